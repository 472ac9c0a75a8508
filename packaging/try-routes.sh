#!/usr/bin/env bash
# Tries the committed tree from fresh clones, as a new user would: try-routes.sh [here|trixie|bookworm]…
#   here      this machine: ./dev install and ./dev package. With the clone removed, the installed programs run here,
#             and the archive on a Debian 13 with no Qt and no Graphviz
#   trixie    Debian 13: ./dev run, ./dev test and ./dev package, then the .deb on another bare system
#   bookworm  Debian 12 with its own Qt 6.4: ./dev run and ./dev test
# Needs root, and apt sources that name a Debian mirror.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/setup/apt.sh
source "$root/packaging/setup/apt.sh"
apt_install mmdebstrap debian-archive-keyring
work=$(mktemp -d)
trap 'say "The clones and systems are left in $work."' EXIT

# make_system NAME SUITE
make_system() {
    say "Making a bare Debian $2"
    mmdebstrap --quiet --variant=apt --aptopt='Acquire::Check-Valid-Until "false"' "$2" "$work/$1" "$(debian_mirror)"
    git clone --quiet "$root" "$work/$1/buildscope"
}

# inside NAME COMMAND: the mounts end with the command.
inside() {
    unshare --mount --pid --fork --mount-proc="$work/$1/proc" chroot "$work/$1" \
        env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root bash -euc "cd /buildscope; $2"
}

# exercise PROGRAM_FOLDER OUTPUT_FOLDER: prints commands that use both programs. The graph is only drawn if dot works.
exercise() {
    echo "$1/buildscope-cli report resources/examples/workstation -o $2/report.html
        grep -q '<svg' $2/report.html
        $1/buildscope --examples --view graph --screenshot $2/graph.png"
}

# try_programs NAME PROGRAM_FOLDER
try_programs() {
    inside "$1" "$(exercise "$2" /tmp)"
    cp "$work/$1/tmp/graph.png" "$root/build/tried-$1.png"
}

try_here() {
    git clone --quiet "file://$root" "$work/clone"
    "$work/clone/dev" install "$work/prefix"
    "$work/clone/dev" package
    make_system archive trixie
    tar -xf "$work"/clone/build/packages/*.tar.gz -C "$work/archive/opt" --strip-components=1
    rm -rf "$work/clone"
    (cd "$root" && bash -euc "$(exercise "$work/prefix/bin" "$work")")
    cp "$work/graph.png" "$root/build/tried-install.png"
    try_programs archive /opt/bin
}

try_trixie() {
    make_system trixie trixie
    inside trixie './dev run && ./dev test && ./dev package'
    make_system deb trixie
    cp "$work"/trixie/buildscope/build/packages/*.deb "$work/deb/"
    inside deb 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq /*.deb >/dev/null'
    try_programs deb /usr/bin
}

try_bookworm() {
    make_system bookworm bookworm
    inside bookworm './dev run && ./dev test'
    try_programs bookworm build/bin
}

mkdir -p "$root/build"
(($#)) || set -- here trixie bookworm
for route in "$@"; do
    "try_$route"
    say "$route works. Its screenshots are in build/."
done
trap - EXIT
rm -rf --one-file-system "$work"
