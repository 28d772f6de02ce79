#!/usr/bin/env bash
# Builds the runtimes, and plays games packed with them: on this machine, under Wine and in Chromium.
#
#     tools/check_ports.sh [SYSTEM...]     the default is all three
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

(($# > 0)) || set -- linux web windows
"$root/tools/setup.sh" test ports
configure build --preset release
quietly build_preset release --target pogo
for system; do
    "$root/tools/runtime.sh" "$system"
done

export POGO=$root/build/pogo PYTHONPATH=$root/tests/support
failed=()
for system; do
    for test in "$root/tests/ports/$system"*_test.py; do
        start=$SECONDS
        "$python" -B "$test" || failed+=("${test##*/}")
        say "${test##*/} took $((SECONDS - start)) s"
    done
done
((${#failed[@]} == 0)) || fail "failed: ${failed[*]}"
