#!/usr/bin/env bash
# Fuzzes the readers of files under the sanitizers, one after another.
#
#     tools/fuzz.sh [SECONDS [TARGET...]]     600 seconds of each target, unless told otherwise
#
# Each target's corpus, log and findings are kept under $FUZZ_DIR (default build-fuzz/runs), and a later run goes on
# from there. To see a finding again: FUZZ_TARGET=TARGET build-fuzz/tests/fuzzer FILE
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

seconds=${1:-600}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "usage: tools/fuzz.sh [SECONDS [TARGET...]]"
runs=${FUZZ_DIR:-$root/build-fuzz/runs}
fuzzer=$root/build-fuzz/tests/fuzzer

"$root/tools/setup.sh" test fuzz
configure build-fuzz --preset fuzz
quietly build_preset fuzz
mapfile -t known < <(FUZZ_TARGET='' "$fuzzer" || true)
targets=("${@:2}")
((${#targets[@]})) || targets=("${known[@]}")

# The words that a target's reader knows: the short strings in its source.
dictionary() {
    local sources=()
    case $1 in
    tmx | json | project | classes | tileset) sources=(src/map) ;;
    definitions) sources=(src/script src/sim src/stock) ;;
    pat) sources=(src/author/import/galaxy/script.c) ;;
    aseprite) sources=(src/script/define/aseprite.c) ;;
    settings) sources=(src/ui/settings*.c src/media/bindings.c) ;;
    *) sources=(src/files src/sim/definitions.c) ;;
    esac
    grep -rohE '"[a-z_0-9]{2,24}"' "${sources[@]}" | sort -u
}

# Inputs pass through files, so a folder in memory is much the quickest.
[[ -w /dev/shm ]] && export TMPDIR=${TMPDIR:-/dev/shm}
# libvorbisfile 1.3.7 loses a list of serial numbers when a later link of a chained file is damaged. A stream that we
# left open would still show, by what libvorbis and libogg hold for it.
mkdir -p "$runs"
echo leak:libvorbisfile.so >"$runs/leaks"
export LSAN_OPTIONS="suppressions='$runs/leaks':print_suppressions=0"
TIMEFORMAT='%0U s in the program, %0S s in the system'
status=0
cd "$root"
for target in "${targets[@]}"; do
    [[ " ${known[*]} " == *" $target "* ]] || fail "there is no target \"$target\". There are: ${known[*]}."
    folder=$runs/$target
    mkdir -p "$folder/corpus"
    dictionary "$target" >"$folder/words"
    printf '%s: ' "$target"
    { time FUZZ_TARGET=$target FUZZ_SEEDS=$folder/corpus "$fuzzer" "$folder/corpus" -max_total_time="$seconds" \
        -dict="$folder/words" -artifact_prefix="$folder/" -max_len=8192 -timeout=60 -entropic_scale_per_exec_time=1 \
        -print_final_stats=1 >"$folder/log" 2>&1; } 2>"$folder/time" || {
        printf 'FAILED (see %s) after ' "$folder/log"
        status=1
    }
    printf '%s inputs, %s\n' "$(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log")" "$(<"$folder/time")"
done
exit "$status"
