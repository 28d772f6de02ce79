#!/usr/bin/env bash
# Builds the runtimes, and plays games packed with them: on this machine, under Wine and in Chromium.
#
#     tools/check_ports.sh [SYSTEM...]     the default is all three
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

(($# > 0)) || set -- linux web windows
"$root/tools/setup.sh" test lint ports
configure build --preset release
quietly build_preset release --target pogo
for system; do
    "$root/tools/runtime.sh" "$system"
done

# lint_for SYSTEM: runs clang-tidy on the files that only that system compiles, which tools/lint.sh cannot read.
lint_for() {
    local files flags
    case $1 in
    linux) return ;;
    windows)
        files=(src/base/platform_windows.c packaging/windows/*.c)
        flags=(--target=x86_64-w64-mingw32)
        ;;
    web)
        mapfile -t files < <(find src -path 'src/web/*.c' -o -name platform_web.c)
        flags=(-DSDL_DISABLE_ANALYZE_MACROS) # or SDL_strdup becomes strdup, which C11 lacks
        ;;
    esac
    quietly clang-tidy --quiet -p "build-$1" "${flags[@]/#/--extra-arg=}" "${files[@]}"
}

cd "$root"
export POGO=$root/build/pogo PYTHONPATH=$root/tests/support:$root/tests/author
failed=()
for system; do
    lint_for "$system" || failed+=("clang-tidy for $system")
    for test in "$root/tests/ports/$system"*_test.py; do
        start=$SECONDS
        "$python" -B "$test" || failed+=("${test##*/}")
        say "${test##*/} took $((SECONDS - start)) s"
    done
done
((${#failed[@]} == 0)) || fail "failed: ${failed[*]}"
