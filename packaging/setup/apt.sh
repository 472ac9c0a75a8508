# shellcheck shell=bash
# Messages, and installing a distribution's packages.

say() {
    printf 'dev: %s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        fail "This needs root, and there is no sudo. Run it as root, then try again: $*"
    fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

apt_update_once() {
    if [[ -z ${apt_is_updated:-} ]]; then
        # One unreachable third-party source must not stop the install, which reports what it really lacks.
        as_root apt-get update -qq >&2 || say "Some package lists could not be updated."
        apt_is_updated=yes
    fi
}

# Prints the version of a package that apt would install, or nothing.
apt_candidate() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p'
}

# Installs those of the named packages that are missing. Does nothing on a system without apt.
apt_install() {
    has apt-get || return 0
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing with apt: ${missing[*]}"
    apt_update_once
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Prints the Debian mirror that this machine's apt sources name, or nothing.
debian_mirror() {
    # shellcheck disable=SC2016 # apt expands the field name
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Component: main' | sed -n 1p
}
