#!/usr/bin/env bash
# Installs the packages that are missing, with apt. On other systems it names them.
#
#     tools/setup.sh [PURPOSE...]     what the table below lists for these purposes, and for `play`
#     tools/setup.sh --libraries      only prints apt's names for the libraries that the program links
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

# A probe is a program, or starts with pc: (a pkg-config module), h: (a C header), py: (a Python module) or f: (a file).
# `fuzzer` looks for libFuzzer. A bar parts alternatives. A dash means that the system needs or has no such package.
packages='
purposes        probe                       apt                    dnf                  pacman           brew
play            cc                          gcc                    gcc                  gcc              -
play            h:stdio.h                   libc6-dev              glibc-devel          glibc            -
play            make                        make                   make                 make             -
play            cmake                       cmake                  cmake                cmake            cmake
play            pkg-config                  pkg-config             pkgconf-pkg-config   pkgconf          pkgconf
play            pc:sdl2                     libsdl2-dev            SDL2-devel           sdl2             sdl2
play            pc:libpng                   libpng-dev             libpng-devel         libpng           libpng
play            pc:libjpeg                  libjpeg-dev            libjpeg-turbo-devel  libjpeg-turbo    jpeg-turbo
play            h:gif_lib.h                 libgif-dev             giflib-devel         giflib           giflib
play            pc:vorbisfile               libvorbis-dev          libvorbis-devel      libvorbis        libvorbis
play            pc:opusfile                 libopusfile-dev        opusfile-devel       opusfile         opusfile
play            pc:flac                     libflac-dev            flac-devel           flac             flac
play            pc:libmpg123                libmpg123-dev          mpg123-devel         mpg123           mpg123
play            pc:libxmp                   libxmp-dev             libxmp-devel         libxmp           libxmp
play            pc:adplug                   libadplug-dev          adplug-devel         adplug           adplug
play            pc:lua5.4|pc:lua-5.4|pc:lua54|pc:lua>=5.4,lua<5.5  liblua5.4-dev  lua-devel  lua54       lua@5.4
play            pc:libzip                   libzip-dev             libzip-devel         libzip           libzip
play            pc:libutf8proc              libutf8proc-dev        utf8proc-devel       libutf8proc      utf8proc
play            pc:yajl                     libyajl-dev            yajl-devel           yajl             yajl
play            pc:expat                    libexpat1-dev          expat-devel          expat            expat
play            pc:zlib                     zlib1g-dev             zlib-devel           zlib             zlib
play            pc:libzstd                  libzstd-dev            libzstd-devel        zstd             zstd
test,lint       pc:cmocka                   libcmocka-dev          libcmocka-devel      cmocka           cmocka
test,lint,art   py:json                     python3                python3              python           python
test            Xvfb                        xvfb                   xorg-x11-server-Xvfb xorg-server-xvfb xorg-server
test            xauth                       xauth                  xorg-x11-xauth       xorg-xauth       xauth
test            xdotool                     xdotool                xdotool              xdotool          xdotool
test            tiled                       tiled                  tiled                tiled            tiled
lint            clang-format                clang-format           clang-tools-extra    clang            clang-format
lint            clang-tidy                  clang-tidy             clang-tools-extra    clang            llvm
lint            luacheck                    lua-check              -                    luacheck         luacheck
lint            eslint                      eslint                 -                    eslint           eslint
lint            shellcheck                  shellcheck             ShellCheck           shellcheck       shellcheck
lint            py:flake8                   flake8                 python3-flake8       flake8           -
lint            py:mypy                     mypy                   python3-mypy         mypy             -
lint            py:PIL-stubs                python3-typeshed       -                    -                -
lint,art        py:PIL                      python3-pil            python3-pillow       python-pillow    pillow
lint,art        py:numpy                    python3-numpy          python3-numpy        python-numpy     numpy
art             oggenc                      vorbis-tools           vorbis-tools         vorbis-tools     vorbis-tools
coverage        gcovr                       gcovr                  gcovr                gcovr            gcovr
determinism     gcc                         gcc                    gcc                  gcc              gcc
determinism     clang                       clang                  clang                clang            llvm
fuzz            clang                       clang                  clang                clang            llvm
fuzz            fuzzer                      libclang-rt-dev        compiler-rt          compiler-rt      -
aarch64         aarch64-linux-gnu-gcc       gcc-aarch64-linux-gnu  -                    -                -
aarch64         qemu-aarch64                qemu-user              qemu-user            qemu-user        -
package         git                         git                    git                  git              git
package         dpkg-shlibdeps              dpkg-dev               dpkg-dev             dpkg             dpkg
package         file                        file                   file                 file             -
package         desktop-file-validate  desktop-file-utils  desktop-file-utils  desktop-file-utils  desktop-file-utils
package         groff                       groff-base             groff-base           groff            groff
web,windows,linux ninja                     ninja-build            -                    -                -
web,windows,linux dpkg-source               dpkg-dev               -                    -                -
linux           c++                         g++                    -                    -                -
windows         x86_64-w64-mingw32-gcc      gcc-mingw-w64-x86-64-win32 -                -                -
web             emcc                        emscripten             -                    -                -
web             esbuild                     esbuild                -                    -                -
ports           wine                        wine                   -                    -                -
ports           f:/usr/lib/wine/wine64      wine64                 -                    -                -
ports           xwininfo                    x11-utils              -                    -                -
ports           f:/usr/share/fonts/X11/misc/7x13.pcf.gz  xfonts-base  -                 -                -
ports           chromium                    chromium               -                    -                -
'
managers=(apt dnf pacman brew)

passes() {
    case $1 in
    *'|'*) passes "${1%%|*}" || passes "${1#*|}" ;;
    pc:*) pkg-config --exists "$(sed -E 's/[<>]=?/ & /g' <<<"${1#pc:}")" ;;
    h:*) cc -E - <<<"#include <${1#h:}>" ;;
    py:*) "$python" -c 'import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))' "${1#py:}" ;;
    f:*) [[ -e ${1#f:} ]] ;;
    fuzzer) compgen -G "$(clang -print-runtime-dir)/libclang_rt.fuzzer*" ;;
    *) have "$1" ;;
    esac >/dev/null 2>&1
}

# Prints the rows that serve one of the purposes and fail their probe.
missing_rows() {
    local purposes probe names purpose
    while read -r purposes probe names; do
        for purpose in play "$@"; do
            if [[ ,$purposes, == *,"$purpose",* ]]; then
                passes "$probe" || echo "$probe $names"
                break
            fi
        done
    done <<<"$packages"
}

# names_for MANAGER ROWS
names_for() {
    local column=2 manager
    for manager in "${managers[@]}"; do
        [[ $manager != "$1" ]] || break
        column=$((column + 1))
    done
    awk -v c="$column" '$c != "-" && !seen[$c]++ { printf "%s%s", gap, $c; gap = " " }' <<<"$2"
}

install_with_apt() {
    local names apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    read -ra names <<<"$(names_for apt "$1")"
    if [[ $(id -u) != 0 ]]; then
        have sudo || fail "packages are missing, and there is no sudo. As root, run: apt-get install ${names[*]}"
        apt=(sudo "${apt[@]}")
    fi
    say "installing with apt: ${names[*]}"
    "${apt[@]}" update >&2 || say "apt could not update every list of packages. Trying those that it has."
    quietly "${apt[@]}" install -y --no-install-recommends "${names[@]}" </dev/null ||
        fail "apt failed. As root, run: apt-get install ${names[*]}"
}

name_the_packages() {
    say "these are missing: $(awk '{ sub(/\|.*/, "", $1); sub(/^.*:/, "", $1); printf "%s ", $1 }' <<<"$1")"
    cat >&2 <<END
Install them, and run this again:
  Fedora:  sudo dnf install $(names_for dnf "$1")
  Arch:    sudo pacman -S --needed $(names_for pacman "$1")
  macOS:   xcode-select --install; brew install $(names_for brew "$1")
END
}

if [[ ${1:-} == --libraries ]]; then
    names_for apt "$(awk '$1 == "play" && $2 ~ /^(pc|h):/ { $1 = ""; print }' <<<"$packages")"
    exit
fi

known=$(awk 'NR > 2 && NF { gsub(/,/, "\n", $1); print $1 }' <<<"$packages" | sort -u | tr '\n' ' ')
for purpose; do
    if [[ " $known" != *" $purpose "* ]]; then
        say "no purpose is named \"$purpose\". Choose from: $known"
        exit 2
    fi
done

missing=$(missing_rows "$@")
[[ -n $missing ]] || exit 0
if ! have apt-get || ! have dpkg; then
    name_the_packages "$missing"
    exit 1
fi
install_with_apt "$missing"
missing=$(missing_rows "$@")
[[ -z $missing ]] || fail "apt installed $(names_for apt "$missing"), but they are not found. Check PATH and PKG_CONFIG_PATH."
