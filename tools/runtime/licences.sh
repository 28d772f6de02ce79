# shellcheck shell=bash disable=SC2154
# Says what a runtime is made of, and on what terms. tools/runtime.sh sources it.

# licence_section TITLE FILE
licence_section() {
    printf '\n\n======== %s ========\n\n' "$1"
    cat "$2"
}

print_licences() {
    local package toolchain=()
    cat <<END
This program is the Pogo engine, joined with the libraries below. Their terms do not cover the game's own files.
Each library is built from Debian's source package of the version given: see https://snapshot.debian.org.
In Pogo's source, "tools/runtime.sh $system" builds the program again, with these or with your own versions of them.

END
    for package in "${packages[@]}"; do
        echo "  $package $(<"$sources/$package.version")"
    done
    for package in "${!archives[@]}"; do
        dpkg-query -Wf '  ${source:Package} ${source:Version}\n' "$package"
    done | sort
    licence_section Pogo "$root/LICENSE"
    for package in "${packages[@]}"; do
        licence_section "$package" "$sources/$package/debian/copyright"
    done
    for package in $(printf '%s\n' "${!archives[@]}" | sort); do
        licence_section "$(dpkg-query -Wf '${source:Package}' "$package")" "/usr/share/doc/$package/copyright"
    done
    licence_section "GNU Lesser General Public License, for those above that name it" /usr/share/common-licenses/LGPL-2.1
    [[ $system != windows ]] || toolchain=(mingw-w64-common)
    [[ $system != web ]] || toolchain=(emscripten)
    for package in "${toolchain[@]}"; do
        licence_section "$package $(dpkg-query -Wf '${Version}' "$package"), for its C library" \
            "/usr/share/doc/$package/copyright"
    done
}
