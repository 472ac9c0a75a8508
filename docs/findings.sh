#!/usr/bin/env bash
# Writes the table in docs/reference/findings.md from the rules. The text around the table is kept.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

page=docs/reference/findings.md
rewritten=$(awk -F '\t' '
    NR == FNR { if (/^[a-z]/ && $1 != "id") rows = rows "| `" $1 "` | " $2 " | " $3 " |\n"; next }
    /^## / { isPastTable = 1 }
    isPastTable || !/^\| `/ { print }
    !isPastTable && /^\| --- / { printf "%s", rows }
' resources/knowledge/rules.tsv $page)
printf '%s\n' "$rewritten" >$page
