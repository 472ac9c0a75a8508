#!/usr/bin/env bash
# Copies all that the programs need, the C library aside, into an install, with the licence notices.
# Usage: bundle.sh PREFIX PROGRAM_FOLDER QT_PLUGIN_FOLDER QT_LIBRARY_FOLDER HEADER…
# Each HEADER stands for a library that is compiled into the programs, and so needs its notice alone.
set -euo pipefail
shopt -s nullglob

here=$(dirname "${BASH_SOURCE[0]}")
prefix=$1 programs=$2 qt_plugins=$3 qt_libraries=$4
libraries=$prefix/lib/buildscope
graphviz=$prefix/libexec/buildscope/graphviz
notices=$prefix/share/doc/buildscope/third-party
declare -A noticed

copy_conda_notice() {
    local record
    record=$(grep -lF "\"${1#"${qt_libraries%/lib}"/}\"" "$qt_libraries"/../conda-meta/*.json | head -n 1)
    [[ -z ${noticed[$record]:-} ]] || return 0
    noticed[$record]=yes
    local folder texts
    folder=$notices/$(basename "$record" .json)
    texts=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",$/\1/p' "$record")/info/licenses
    mkdir -p "$folder"
    sed -n 's/^ *"license": "\(.*\)",$/Licence: \1/p' "$record" >"$folder/NOTICE"
    [[ ! -d $texts ]] || cp -r "$texts/." "$folder"
}

copy_notice() {
    local file package
    file=$(realpath "$1")
    if [[ -d $qt_libraries/../conda-meta && $file == "$(realpath "$qt_libraries/..")"/* ]]; then
        copy_conda_notice "${qt_libraries%/lib}${file#"$(realpath "$qt_libraries/..")"}"
    elif [[ $file != /usr/* && $file == */usr/lib/* ]]; then # unpacked from a .deb, not installed
        install -Dm644 -t "$notices/${file##*/}" "${file%/usr/lib/*}"/usr/share/doc/*[0-9]/copyright
    elif package=$(dpkg-query --search "*${file#/usr}" 2>/dev/null); then
        install -Dm644 -t "$notices/${package%%:*}" "/usr/share/doc/${package%%:*}/copyright"
    else
        echo "bundle.sh: no licence notice was found for $file" >&2
    fi
}

# copy FOLDER FILE…
copy() {
    local folder=$1 file
    shift
    for file in "$@"; do
        install -Dm755 -t "$folder" "$file"
        copy_notice "$file"
    done
}

# copy_needed FOLDER BINARY…: the libraries that the binaries load. Of two with one name, the first is taken.
copy_needed() {
    local folder=$1 needed
    shift
    mapfile -t needed < <(ldd "$@" |
        awk '$2 == "=>" && $3 ~ /^\// && $1 !~ /^lib(c|m|dl|rt|pthread|resolv|util)\.so/ && !seen[$1]++' |
        sed -E 's/.* => (.*) \(0x.*/\1/')
    copy "$folder" "${needed[@]}"
}

bundle_qt() {
    local plugin plugins=()
    for plugin in "$qt_plugins"/platforms/libq{xcb,offscreen,wayland}*.so "$qt_plugins"/platforminputcontexts/*compose*.so \
        "$qt_plugins"/wayland-{shell-integration/libxdg,decoration-client/libbradient}*.so; do
        copy "$libraries/qt6/plugins/$(basename "$(dirname "$plugin")")" "$plugin"
        plugins+=("$plugin")
    done
    copy_needed "$libraries" "$programs"/buildscope{,-cli} "${plugins[@]}"
    copy "$libraries/fonts" /usr/share/fonts/truetype/dejavu*/DejaVuSans{,Mono}{,-Bold}.tt[f]
    install -m644 "$here/fonts.conf" "$libraries"
}

bundle_graphviz() {
    local dot plugin_folder plugins
    dot=$(command -v dot)
    plugin_folder=$(dirname "$(ldd "$dot" | awk '/libgvc/ { print $3 }')")/graphviz
    plugins=("$plugin_folder"/libgvplugin_{core,dot_layout}.so.[0-9])
    copy "$graphviz" "$dot" "${plugins[@]}"
    copy_needed "$graphviz" "$dot" "${plugins[@]}"
    install -m755 "$here/dot.sh" "$graphviz/../dot"
    "$graphviz/../dot" -c
}

rm -rf "$libraries" "$graphviz" "$notices"
bundle_qt
bundle_graphviz
for header in "${@:5}"; do
    copy_notice "$header"
done
# Debian's notices point to these texts rather than hold them.
[[ ! -d /usr/share/common-licenses ]] || cp -rL /usr/share/common-licenses "$notices"
