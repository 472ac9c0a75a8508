<?xml version="1.0" encoding="UTF-8"?>
<!-- Each line is coloured on its own, and a line may have any prefix: every rule looks for a phrase in mid-line. -->
<language name="CMake Configure Log" section="Other" version="1" kateversion="5.62" extensions="" license="MIT">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Plain" lineEndContext="#stay">
        <!-- Times and step numbers. Only the look depends on this guess. -->
        <RegExpr String="^\s*+(?:(?:#\d++|\d++&gt;|\d[\dT:.,Z-]*[.:]\d++Z?|\[(?![\d ]++[%/])[^\]]{1,40}+\])(?:\s++|$))++" attribute="Prefix" column="0"/>
        <RegExpr String="CMake (?:Deprecation |Internal )?Error\b.*" attribute="Error"/>
        <RegExpr String="CMake (?:Deprecation )?Warning\b.*" attribute="Warning"/>
        <RegExpr String="CMake Generate step failed.*" attribute="Error"/>
        <RegExpr String="You have changed variables that require.*" attribute="Warning"/>
        <RegExpr String="(?:Call Stack \(most recent|This (?:warning|error) is for project developers|See also &quot;).*" attribute="Quiet"/>
        <RegExpr String="(?:\bFAILED: |ninja: (?:error|build stopped)|(?&lt;=: )\*\*\* ).*" attribute="Error"/>
        <RegExpr String="(?&lt;=: )(?:fatal error|error(?: [A-Z]+\d+)?(?=:)|undefined reference|cannot find)|nvcc fatal" attribute="Error"/>
        <RegExpr String="(?&lt;=: )warning(?: [A-Z]+\d+)?(?=:)" attribute="Warning"/>
        <RegExpr String="\[ *\d+(?:%|/\d+)\]" attribute="Quiet"/>
        <RegExpr String="(?&lt;![^\s'&quot;\]&gt;:|])--(?= |$)" attribute="Quiet" context="Status"/>
        <RegExpr String="(?&lt;![^\s'&quot;])-D ?[\w.-]++(?=[:=])" attribute="Name"/>
      </context>
      <context name="Status" attribute="Plain" lineEndContext="#pop">
        <RegExpr String="Configuring incomplete.*|(?&lt;=- )broken" attribute="Error"/>
        <RegExpr String="(?:Configuring done|Generating done|Build files have been written to).*" attribute="Good"/>
        <RegExpr String="Could NOT find [\w.+-]++|(?&lt;=- )(?:not found|[Ff]ailed|NOTFOUND)" attribute="Absent"/>
        <RegExpr String="(?&lt;=- )(?:found|Success|works|done|skipped|yes)(?=\s*$|\\n)" attribute="Good"/>
        <RegExpr String="(?&lt;=Found )[\w.+-]++(?=[:,])|(?&lt;=compiler identification is )[^\\]++" attribute="Name"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Plain" defStyleNum="dsNormal"/>
      <itemData name="Prefix" defStyleNum="dsComment"/>
      <itemData name="Quiet" defStyleNum="dsComment"/>
      <itemData name="Error" defStyleNum="dsError" bold="true"/>
      <itemData name="Warning" defStyleNum="dsInformation" bold="true"/>
      <itemData name="Absent" defStyleNum="dsInformation"/>
      <itemData name="Good" defStyleNum="dsOthers"/>
      <itemData name="Name" defStyleNum="dsVariable"/>
    </itemDatas>
  </highlighting>
</language>
