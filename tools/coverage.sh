#!/usr/bin/env bash
# Runs the tests in build-coverage/, and prints the line coverage of each folder of the core. Arguments go to ctest.
# build-coverage/report/index.html then shows which lines were missed.
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

folders=(base sim stock files map script content game)
report=$root/build-coverage/report

"$root/tools/setup.sh" test coverage
configure build-coverage --preset coverage
quietly build_preset coverage
find "$root/build-coverage" -name '*.gcda' -delete
status=0
test_preset coverage "$@" || status=$?

rm -rf "$report"
mkdir -p "$report"
cd "$root"
# The solver's threads race on the counters, which can leave a branch with a count below zero.
gcovr --gcov-ignore-parse-errors -j "$jobs" --filter "src/($(IFS='|' && echo "${folders[*]}"))/" \
    --csv "$report/files.csv" --html-details "$report/index.html" build-coverage/CMakeFiles
printf '\n%-8s %7s %7s %7s\n' folder lines run share
for folder in "${folders[@]}"; do
    awk -F, -v folder="$folder" 'index($1, "src/" folder "/") == 1 { lines += $2; run += $3 }
        END { printf "%-8s %7d %7d %6.1f%%\n", folder, lines, run, lines ? 100 * run / lines : 0 }' "$report/files.csv"
done
exit "$status"
