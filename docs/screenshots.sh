#!/usr/bin/env bash
# Takes the manual's pictures from the bundled examples. Run ./dev build first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

XDG_CONFIG_HOME=$(mktemp -d)
trap 'rm -r "$XDG_CONFIG_HOME"' EXIT
export XDG_CONFIG_HOME QT_QPA_PLATFORM=offscreen
mkdir -p docs/images

# shoot VIEW OPTION…
shoot() {
    build/bin/buildscope --size 1280x760 --theme light --view "$@" --screenshot "docs/images/$1.png"
}

examples=resources/examples
shoot graph $examples/{ci,workstation,laptop}
shoot overview $examples/workstation
shoot flags $examples/workstation --select attention
shoot time $examples/workstation
shoot binaries $examples/workstation --select train
shoot problems $examples/ci --theme dark
shoot compare $examples/{workstation,laptop,ci}
