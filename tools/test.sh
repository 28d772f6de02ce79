#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Arguments go to ctest, as in `tools/test.sh -R sim`.
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

"$root/tools/setup.sh" test
configure build --preset release -DPOGO_TESTS=ON
build_preset release
test_preset release "$@"
