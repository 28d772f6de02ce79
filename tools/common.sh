# shellcheck shell=bash disable=SC2034
# What the scripts in this folder share. They source it, and work from any folder.
set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# Debian's Python modules serve only its own Python, which need not be the first on PATH.
python=python3
if [[ -f /etc/debian_version ]]; then
    python=/usr/bin/python3
fi

say() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# Runs a command, and shows its output only if it fails, less a build's lines of progress.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        sed -E '/^\[ *[0-9]+(%|\/[0-9]+)\] /d' <<<"$output" >&2
        return 1
    }
}

# forget_if_moved BUILD_FOLDER
forget_if_moved() {
    local made_for
    [[ -f $1/CMakeCache.txt ]] || return 0
    made_for=$(sed -n 's/^CMAKE_CACHEFILE_DIR:INTERNAL=//p' "$1/CMakeCache.txt")
    if [[ ! $made_for -ef $1 ]]; then
        say "$1 was configured in another place, so it is configured afresh."
        rm -rf "$1/CMakeCache.txt" "$1/CMakeFiles"
    fi
}

# configure FOLDER CMAKE_FLAG...: FOLDER is under the root. One that exists keeps its generator and its compiler.
configure() {
    forget_if_moved "$root/$1"
    quietly cmake -S "$root" -B "$root/$1" "${@:2}"
}

# build_preset PRESET CMAKE_BUILD_FLAG...
build_preset() {
    (cd "$root" && cmake --build --preset "$@" --parallel "$jobs")
}

# test_preset PRESET CTEST_FLAG...
test_preset() {
    (cd "$root" && ctest --parallel "$jobs" --preset "$@")
}
