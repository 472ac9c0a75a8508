<?xml version="1.0" encoding="UTF-8"?>
<language name="CMake Cache" section="Other" version="1" kateversion="5.62" extensions="CMakeCache.txt" license="MIT">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Plain" lineEndContext="#stay">
        <RegExpr String="^\s*(#|//).*" attribute="Comment" column="0"/>
        <RegExpr String="^(&quot;[^&quot;]*+&quot;|[^:=]++)(?=[:=])" attribute="Key" context="Type" column="0"/>
      </context>
      <context name="Type" attribute="Type" lineEndContext="#pop">
        <DetectChar char=":" attribute="Plain"/>
        <DetectChar char="=" attribute="Plain" context="#pop!Value"/>
      </context>
      <context name="Value" attribute="Value" lineEndContext="#pop">
        <RegExpr String="(?&lt;=[=;])[^;]*NOTFOUND(?=;|$)" attribute="Not found"/>
        <RegExpr String="(?&lt;==)(ON|OFF|TRUE|FALSE|YES|NO)$" insensitive="true" attribute="Switch"/>
        <DetectChar char=";" attribute="Plain"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Plain" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Key" defStyleNum="dsVariable"/>
      <itemData name="Type" defStyleNum="dsFunction"/>
      <itemData name="Value" defStyleNum="dsOthers"/>
      <itemData name="Switch" defStyleNum="dsKeyword"/>
      <itemData name="Not found" defStyleNum="dsWarning"/>
    </itemDatas>
  </highlighting>
</language>
