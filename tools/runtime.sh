#!/usr/bin/env bash
# Builds the player that `pogo pack` puts with a game, into build/runtimes/SYSTEM. It installs what it needs.
#
#     tools/runtime.sh web|windows|linux [CMAKE_FLAG...]
#
# Once the one for Windows is built, build/pogo-windows.zip is Pogo itself for Windows, with every runtime that is built.
# The libraries are built once, from Debian's source packages, and kept in $POGO_CACHE (default ~/.cache/pogo).
# Delete that folder to take newer ones.
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

system=${1:-}
[[ $system =~ ^(web|windows|linux)$ ]] || fail "usage: tools/runtime.sh web|windows|linux [CMAKE_FLAG...]"
shift
[[ -f /etc/debian_version ]] || fail "the runtimes are built from Debian's source packages. Run this on Debian."
cache=${POGO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pogo}
sources=$cache/sources
prefix=$cache/$system
runtimes=$root/build/runtimes
optimise=-O2
[[ $system != web ]] || optimise=-Os

# shellcheck source=tools/runtime/sources.sh
. "$root/tools/runtime/sources.sh"
# shellcheck source=tools/runtime/libraries.sh
. "$root/tools/runtime/libraries.sh"
# shellcheck source=tools/runtime/licences.sh
. "$root/tools/runtime/licences.sh"

# The runtime takes its place only once it is whole.
build_runtime() {
    local work=$root/build-$system
    forget_if_moved "$work"
    configure_for_system "$root" "$work" -DPOGO_RUNTIME="$system" -DPOGO_{TESTS,INSTALL}=OFF "$@"
    quietly cmake --build "$work" --parallel "$jobs"
    rm -rf "$work/whole"
    quietly cmake --install "$work" --prefix "$work/whole"
    print_licences >"$work/whole/LICENCES.txt"
    [[ $system != windows ]] || ln -s ../../../assets "$work/whole/assets" # where pogo.exe looks for the demo
    mkdir -p "$runtimes"
    rm -rf "${runtimes:?}/$system"
    mv "$work/whole" "$runtimes/$system"
}

zip_pogo_for_windows() {
    local top=$root/build-windows/zip/pogo
    rm -rf "$top"
    mkdir -p "$top"
    cp -R "$root/assets" "$root/docs" "$root/README.md" "$runtimes" "$runtimes/windows/LICENCES.txt" "$top"
    rm -rf "$top/runtimes/windows/assets" "$top/docs/examples/embed/build"
    mv "$top/runtimes/windows/pogo.exe" "$top"
    (cd "$top/.." && cmake -E tar cf "$root/build/pogo-windows.zip" --format=zip pogo)
    rm -rf "$top"
}

"$root/tools/setup.sh" "$system"
export PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
[[ $system != linux ]] || PKG_CONFIG_LIBDIR+=:$(pkg-config --variable pc_path pkg-config)
export NODE_PATH=/usr/share/nodejs # where Emscripten's linker finds Debian's acorn
build_libraries
build_runtime "$@"
[[ ! -d $runtimes/windows ]] || zip_pogo_for_windows
say "built build/runtimes/$system"
