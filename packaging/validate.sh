#!/usr/bin/env bash
# Checks the desktop file, the AppStream data, the icons, the manual pages and the completion, each with its usual tool.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

desktop-file-validate desktop/*.desktop
appstreamcli validate --no-net desktop/*.metainfo.xml
xmllint --noout desktop/*.xml bundle/fonts.conf ../resources/{icons,syntax}/*
bash -n completion.bash
for page in man/*.1; do
    warnings=$(LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings --local-file "$page" 2>&1 >/dev/null)
    [[ -z $warnings ]] || { echo "$page: $warnings" >&2 && exit 1; }
done
