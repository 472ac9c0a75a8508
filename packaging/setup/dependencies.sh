# shellcheck shell=bash
# Provides Qt 6, KSyntaxHighlighting, Graphviz, libarchive, toml++ and libelf by the first route that fits this machine.
# docs/guide/install.md describes the routes. BUILDSCOPE_ROUTE forces one.

setup_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=packaging/setup/apt.sh
source "$setup_folder/apt.sh"

deps=$(cd "$setup_folder/../.." && pwd)/.deps
build_tools=(g++ cmake ninja-build make graphviz fonts-dejavu-core libgl-dev)
distribution_qt=(qt6-base-dev qt6-svg-dev qt6-qpa-plugins libarchive-dev libtomlplusplus-dev libelf-dev)
conda_packages=(qt6-main=6.12 libarchive tomlplusplus elfutils)
syntax_packages=(libkf6syntaxhighlighting6 libkf6syntaxhighlighting-dev)

conda_tool() {
    command -v micromamba || command -v mamba || command -v conda
}

choose_route() {
    if [[ -n ${BUILDSCOPE_ROUTE:-} ]]; then
        route=$BUILDSCOPE_ROUTE
    elif [[ -e $deps/qt/complete ]]; then
        route=conda
    elif ! has apt-get; then
        route=system
    elif is_installed libkf6syntaxhighlighting-dev; then
        route=distribution
    else
        choose_apt_route
    fi
}

choose_apt_route() {
    [[ -n $(apt_candidate g++) && -n $(apt_candidate qt6-base-dev) ]] || apt_update_once
    local qt_version
    qt_version=$(apt_candidate qt6-base-dev)
    if [[ -n $(apt_candidate libkf6syntaxhighlighting-dev) ]]; then
        route=distribution
    elif conda_tool >/dev/null; then
        route=conda
    elif [[ -n $qt_version ]] && dpkg --compare-versions "$qt_version" ge 6.4; then
        route=plain
    else
        fail "Buildscope needs Qt 6.4 or newer, and this distribution has ${qt_version:-none}." \
            "Install micromamba, mamba or conda and try again; or move to a newer distribution;" \
            "or install Qt yourself and run: cmake --preset release -DCMAKE_PREFIX_PATH=/path/to/qt"
    fi
}

provide_conda_qt() {
    [[ -e $deps/qt/complete && $(<"$deps/qt/complete") == "${conda_packages[*]}" ]] && return
    say "Installing from conda-forge into .deps/qt: ${conda_packages[*]}"
    rm -rf "$deps/qt"
    "$(conda_tool)" create --yes --quiet --prefix "$deps/qt" --override-channels --channel conda-forge \
        "${conda_packages[@]}" >/dev/null
    echo "${conda_packages[*]}" >"$deps/qt/complete"
}

# Debian 13's binaries need only glibc 2.32 and Qt 6.8's public API, so they work with conda-forge's Qt.
# apt gets a source list and state of its own, which leaves the system's set-up as it is.
provide_debian_syntax_highlighting() {
    [[ -e $deps/kf6/complete ]] && return
    local mirror work=$deps/apt keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    mirror=$(debian_mirror)
    [[ -n $mirror ]] || return 1
    say "Unpacking from Debian 13 into .deps/kf6: ${syntax_packages[*]}"
    rm -rf "$work" "$deps/kf6"
    mkdir -p "$work"/{lists/partial,parts,cache}
    echo "deb [signed-by=$keyring] $mirror trixie main" >"$work/sources.list"
    local package apt=(apt-get -qq "-oDir::Etc::SourceList=$work/sources.list" "-oDir::Etc::SourceParts=$work/parts"
        "-oDir::State::Lists=$work/lists" "-oDir::Cache=$work/cache" "-oAPT::Sandbox::User=$(id -un)")
    (cd "$work" && "${apt[@]}" update && "${apt[@]}" download "${syntax_packages[@]}") >&2 || return 1
    for package in "$work"/*.deb; do
        dpkg --extract "$package" "$deps/kf6" || return 1
    done
    rm -rf "$work"
    touch "$deps/kf6/complete"
}

warn_of_plain_sources() {
    say "KSyntaxHighlighting for Qt 6 cannot be had here, so sources will be shown without colours."
}

# Installs what is missing, and sets cmake_options to what CMake needs in order to find it.
# shellcheck disable=SC2034 # cmake_options is for the caller
provide_dependencies() {
    cmake_options=()
    choose_route
    case $route in
    distribution)
        say "Using the distribution's Qt and KSyntaxHighlighting."
        apt_install "${build_tools[@]}" "${distribution_qt[@]}" libkf6syntaxhighlighting-dev
        ;;
    conda)
        say "Using conda-forge's Qt and Debian 13's KSyntaxHighlighting, in .deps/."
        apt_install "${build_tools[@]}" debian-archive-keyring
        provide_conda_qt
        [[ -e $deps/kf6/complete ]] || apt_update_once
        provide_debian_syntax_highlighting || warn_of_plain_sources
        cmake_options=("-DBUILDSCOPE_DEPS=$deps")
        ;;
    plain)
        say "Using the distribution's Qt."
        warn_of_plain_sources
        apt_install "${build_tools[@]}" "${distribution_qt[@]}"
        ;;
    system)
        say "There is no apt here, so nothing is installed. Needed: a C++20 compiler, CMake, Ninja, Qt 6.4 or newer" \
            "(Widgets, Concurrent, Svg, Test), libarchive, toml++, libelf, Graphviz and, for colours," \
            "KF6 KSyntaxHighlighting."
        ;;
    *) fail "BUILDSCOPE_ROUTE must be distribution, conda, plain or system." ;;
    esac
}
