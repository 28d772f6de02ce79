#!/usr/bin/env bash
# Shows that a replay gives the same trace, byte for byte, whatever the compiler, optimisation and processor.
#
#     tools/determinism.sh [BUILD...]     two or more of those in all_builds; the default is all five
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

all_builds=(gcc-O2 gcc-O0 clang-O2 clang-O0 aarch64)
random_ticks=700
work=$root/build-determinism
sysroot=$work/sysroot

# Gives apt a state of its own, so that the machine's packages and architectures stay as they are.
unpack_arm64_libraries() {
    local state=$work/apt names package link
    say "unpacking Debian's arm64 libraries into $sysroot"
    rm -rf "$state" "$sysroot"
    mkdir -p "$state/lists/partial" "$state/archives/partial" "$sysroot"
    : >"$state/status"
    cat >"$state/apt.conf" <<END
#clear APT::Architectures;
#clear APT::Update;
APT { Architecture "arm64"; Architectures "arm64"; Install-Recommends "false"; Sandbox::User "$(id -un)"; };
Dir { State "$state"; State::status "$state/status"; Cache "$state"; };
END
    read -ra names <<<"$("$root/tools/setup.sh" --libraries)"
    quietly apt-get -c "$state/apt.conf" update
    quietly apt-get -c "$state/apt.conf" install -y --download-only "${names[@]}"
    for package in "$state"/archives/{lib*,*-dev,zlib1g}_*.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$sysroot"
    done
    # An absolute link would lead out to this machine's own files.
    while IFS= read -r link; do
        ln -sfnr "$sysroot$(readlink "$link")" "$link"
    done < <(find "$sysroot" -lname '/*')
    rm -rf "$state"
    touch "$sysroot/complete"
}

build() {
    local flags=(-DCMAKE_C_COMPILER="${1%-*}" -DCMAKE_C_FLAGS_RELEASE="-${1#*-}")
    if [[ $1 == aarch64 ]]; then
        "$root/tools/setup.sh" aarch64
        [[ -f $sysroot/complete ]] || unpack_arm64_libraries
        flags=(--toolchain "$root/cmake/aarch64.cmake" -DCMAKE_SYSROOT="$sysroot" -DCMAKE_C_FLAGS_RELEASE=-O2)
    fi
    say "building $1"
    configure "build-determinism/$1" -DCMAKE_BUILD_TYPE=Release -DPOGO_TESTS=OFF -DPOGO_WERROR=ON "${flags[@]}"
    quietly cmake --build "$work/$1" --config Release --target pogo --parallel "$jobs"
}

# run BUILD ARGUMENT...
run() {
    local program=("$work/$1/pogo")
    if [[ $1 == aarch64 ]]; then
        program=(qemu-aarch64 -L "$sysroot" -E LD_LIBRARY_PATH="$sysroot/usr/lib/aarch64-linux-gnu" "${program[@]}")
    fi
    "${program[@]}" run "${@:2}"
}

# compare NAME REPLAY GAME_FLAG...
compare() {
    local name=$1 words=(--replay "$2" "${@:3}" --trace -) build difference trouble=''
    run "${builds[0]}" "${words[@]}" >"$work/trace" || trouble=" ${builds[0]} refuses it."
    for build in "${builds[@]:1}"; do
        if difference=$(run "$build" "${words[@]}" | cmp - "$work/trace" 2>&1); then
            continue
        elif [[ $difference =~ differ:.*line\ ([0-9]+) ]]; then
            trouble+=" $build differs at tick $((BASH_REMATCH[1] - 1))."
        else
            trouble+=" $build refuses it."
        fi
    done
    printf '%-60s %6d ticks %s\n' "$name" $(($(wc -l <"$work/trace") - 1)) "${trouble:- same}"
    rm "$work/trace"
    if [[ -z $trouble ]]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
}

compare_stored_replays() {
    local replay beside flags
    while IFS= read -r replay; do
        beside=${replay%/*}
        flags=(--game assets)
        [[ ! -d $beside/game ]] || flags=(--game "$beside/game")
        [[ ! -d $beside/mod ]] || flags+=(--mod "$beside/mod")
        [[ ! -d ${replay%.*} ]] || flags+=(--mod "${replay%.*}")
        compare "$replay" "$replay" "${flags[@]}"
    done < <(find assets tests -name '*.replay' | sort)
}

# Mostly to the right, so that the hero gets somewhere. The sequence is the same on every run.
random_buttons() {
    local ticks=0 state=1 ways=(right right right right right left up down) acts=('' '' jump jump jump pogo fire alt)
    while ((ticks < random_ticks)); do
        state=$(((state * 1103515245 + 12345) % 2 ** 31))
        ticks=$((ticks + 1 + (state >> 27)))
        echo "$((1 + (state >> 27))) ${ways[state >> 24 & 7]} ${acts[state >> 21 & 7]}"
    done
}

compare_random_play() {
    local game map level
    random_buttons >"$work/buttons.txt"
    for game in assets tests/fixtures/determinism; do
        for map in "$game"/levels/*.tm[xj]; do
            [[ -f $map ]] || continue
            level=$(basename "${map%.*}")
            run "${builds[0]}" "$level" --game "$game" --input "$work/buttons.txt" --seed 7 \
                --record "$work/random.replay" --force >/dev/null
            compare "$map, at random" "$work/random.replay" --game "$game"
        done
    done
}

builds=("$@")
(($# > 0)) || builds=("${all_builds[@]}")
for name in "${builds[@]}"; do
    [[ $# != 1 && " ${all_builds[*]} " == *" $name "* ]] || fail "name two or more of: ${all_builds[*]}"
done

"$root/tools/setup.sh" determinism
cd "$root"
for name in "${builds[@]}"; do
    build "$name"
done

passed=0
failed=0
compare_stored_replays
compare_random_play
echo "determinism: $passed passed, $failed failed"
((passed > 0 && failed == 0))
