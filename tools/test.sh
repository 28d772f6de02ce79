#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Arguments go to ctest, as in `tools/test.sh -R sim`.
# `tools/test.sh --quick` leaves out the slow tests.
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

if [[ ${1:-} == --quick ]]; then
    set -- --label-exclude slow "${@:2}"
fi

"$root/tools/setup.sh" test
configure build --preset release -DPOGO_TESTS=ON
build_preset release
test_preset release "$@"
