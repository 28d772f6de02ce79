#!/usr/bin/env bash
# Installs and packs a copy of the checkout, deletes that copy, and then uses each result as a stranger would.
# It works in a temporary folder, and installs nothing of Pogo's on this machine.
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

"$root/tools/setup.sh" test package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_DATA_HOME=$work/user
passed=0

pass() {
    echo "ok: $*"
    passed=$((passed + 1))
}

# The copy holds what a commit of the working tree would.
copy_checkout() {
    git init -q -b main source
    git -C "$root" --git-dir="$work/source/.git" --work-tree=. add -A
    git -C source -c user.name=check -c user.email=check@localhost -c commit.gpgsign=false commit -qnm "A copy"
    git -C source checkout -q .
}

install_and_pack() {
    quietly cmake -S source -B source/build -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG= -DPOGO_TESTS=OFF
    quietly cmake --build source/build --config Debug --parallel "$jobs"
    # With no runtime built, the build's own player stands in for one.
    cp -R "$root/build/runtimes" source/build 2>/dev/null || mkdir source/build/runtimes
    if [[ ! -d source/build/runtimes/linux ]]; then
        install -D -t source/build/runtimes/linux source/build/{player,engine.txt}
        cp source/LICENSE source/build/runtimes/linux/LICENCES.txt
    fi
    mapfile -t systems < <(ls source/build/runtimes)
    quietly cmake --install source/build --config Debug --prefix "$work/prefix"
    quietly cpack --config source/build/CPackConfig.cmake -C Debug -G 'TGZ;DEB' -B "$work/packages"
}

# runs_example FOLDER HOW
runs_example() {
    [[ $("$1/embed" example/game) == *"bounce 4, vy = -1.5" ]] || fail "the example is wrong when built with $2."
    pass "the example, built with $2"
}

# example_with_cmake HOW CMAKE_FLAG
example_with_cmake() {
    quietly cmake -S example -B "$1" -G 'Unix Makefiles' "$2"
    quietly cmake --build "$1" --parallel "$jobs"
    runs_example "$1" "$1"
}

# compile_with_pkg_config FILE FOLDER: the flags go through the shell's parser, as they do in a makefile.
compile_with_pkg_config() {
    local flags
    flags=$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs pogo)
    mkdir -p "$2"
    eval "cc -o \"\$2/\$(basename \"\$1\" .c)\" \"\$1\" $flags -Wl,-rpath,\"\$libraries\""
}

# The first program of docs/library.md names no game, so the library has to find the demo.
library_finds_the_demo() {
    awk '/^```c$/ { inside = 1; next } inside && /^```$/ { exit } inside' "$prefix/share/doc/pogo/library.md" >first.c
    compile_with_pkg_config first.c first
    [[ $(first/first) == "x = "* ]] || fail "the first program of docs/library.md does not run."
    pass "the library finds the demo"
}

# plays PREFIX NAME: through a link to the program, as from a folder on PATH.
plays() {
    ln -sf "$1/bin/pogo" link
    rm -f shot.png
    [[ $(./link run --input <(echo "70 right") --screenshot shot.png) == *" at tick "[1-9]* && -s shot.png ]] ||
        fail "$2 does not play the first level."
    find "$1/share/pogo/assets" -name '*.replay' -print0 | quietly xargs -0 -r -n 1 ./link run --replay ||
        fail "$2 does not play the demo's replays."
    diff -r "$root/assets" "$1/share/pogo/assets" -x '*.tiled-session' || fail "$2 lacks some of the demo."
    pass "$2 plays"
}

# packs PREFIX NAME
packs() {
    local system
    [[ -d small ]] || quietly "$1/bin/pogo" new small --standalone
    for system in "${systems[@]}"; do
        quietly "$1/bin/pogo" pack --game small --for "$system" -o "packed/$system" ||
            fail "$2 does not pack a game for $system."
    done
    pass "$2 packs for ${systems[*]}"
}

starts_a_mod() {
    quietly "$prefix/bin/pogo" new mod
    quietly "$prefix/bin/pogo" check --mod mod
    pass "the installed copy starts a mod, and checks it"
}

opens_a_window() {
    # shellcheck disable=SC2016
    SDL_AUDIODRIVER=dummy WAYLAND_DISPLAY='' xvfb-run -a sh -c '"$0" & game=$!
        timeout 60 xdotool search --sync --onlyvisible --class pogo >/dev/null; found=$?
        kill "$game"; wait "$game" && exit "$found"' "$prefix/bin/pogo" || fail "the installed copy opens no window."
    pass "the installed copy opens a window"
}

suits_a_desktop() {
    local said
    said=$(desktop-file-validate "$prefix/share/applications/pogo.desktop" &&
        groff -man -ww -z "$prefix/share/man/man6/pogo.6" 2>&1) || fail "$said"
    [[ -z $said ]] || fail "$said"
    [[ $(file -b "$prefix/share/icons/hicolor/64x64/apps/pogo.png") == "PNG image data, 64 x 64"* ]] ||
        fail "the icon is not of the size that its folder says."
    pass "the desktop entry, the icon and the manual page"
}

deb_names_its_dependencies() {
    local depends library
    depends=$(dpkg-deb --field packages/*.deb Depends)
    for library in libsdl2-2 libpng libvorbisfile liblua5.4 libzip libutf8proc libexpat libyajl zlib1g libzstd; do
        [[ $depends == *"$library"* ]] || fail "the .deb does not depend on $library: $depends"
    done
    pass "the .deb names its dependencies"
}

needs_its_own_assets() {
    rm -r "$prefix/share/pogo"
    [[ $("$prefix/bin/pogo" run 2>&1) == *"the demo game is not in"* ]] || fail "it found a demo other than its own."
    pass "the installed copy has no other demo to fall back on"
}

copy_checkout
install_and_pack
cp -R prefix/share/doc/pogo/examples/embed example
example_with_cmake FetchContent -DPOGO_GIT_URL="file://$work/source"
rm -rf source FetchContent

prefix="$work/moved to/here"
mkdir "moved to"
mv prefix "$prefix"
libraries=$(dirname "$(find "$prefix" -name libpogo.so)")
example_with_cmake find_package -DCMAKE_PREFIX_PATH="$prefix"
compile_with_pkg_config example/embed.c pkg-config
runs_example pkg-config pkg-config
suits_a_desktop
deb_names_its_dependencies
library_finds_the_demo
plays "$prefix" "the installed copy"
packs "$prefix" "the installed copy"
opens_a_window
starts_a_mod

mkdir tar
tar -xzf packages/*.tar.gz -C tar --strip-components 1
plays "$work/tar" "the .tar.gz"
packs "$work/tar" "the .tar.gz"
dpkg-deb --extract packages/*.deb deb
plays "$work/deb/usr" "the .deb"
packs "$work/deb/usr" "the .deb"
needs_its_own_assets
echo "install: $passed passed, 0 failed"
