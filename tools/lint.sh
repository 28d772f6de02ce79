#!/usr/bin/env bash
# Runs every linter, and fails if any has something to say.
#
#     tools/lint.sh [--fix] [--quick] [FILE or FOLDER...]     the default is the whole project
#
# --fix lets clang-format rewrite the files. --quick leaves out clang-tidy, which takes nearly all of the time.
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

format=(--dry-run --Werror)
quick=false
places=()
for word; do
    case $word in
    --fix) format=(-i) ;;
    --quick) quick=true ;;
    *)
        [[ -e $word ]] || fail "\"$word\" is not a file, a folder, --fix or --quick."
        place=$(realpath -- "$word")
        places+=(".${place#"$root"}")
        ;;
    esac
done
((${#places[@]} > 0)) || places=(.)

"$root/tools/setup.sh" lint
cd "$root"
failed=()

# lint NAME PATTERN COMMAND...: gives the command the chosen files whose paths match a regular expression.
lint() {
    local name=$1 pattern=$2 file files=() start=$SECONDS
    shift 2
    while IFS= read -r file; do
        files+=("$file")
    done < <(find "${places[@]}" \( -name build -o -path './build-*' -o -name .git -o -name '.*cache' \) -prune -o -type f -print |
        sed 's,^\./,,' | grep -E "$pattern" | sort -u)
    ((${#files[@]} > 0)) || return 0
    "$@" "${files[@]}" || failed+=("$name")
    say "$name: ${#files[@]} files in $((SECONDS - start)) s"
}

tidy() {
    local files
    configure build --preset release -DPOGO_TESTS=ON || return
    quietly build_preset release --target pogo_engine_id || return
    # Files for other systems have no place in this build, so it cannot read them.
    mapfile -t files < <(printf '%s\n' "$@" | grep -vE '^packaging/|^src/web/|/platform_(windows|web)\.c$')
    ((${#files[@]} > 0)) || return 0
    # Each file's findings are printed whole, and without clang's count of what it ignored in system headers.
    # shellcheck disable=SC2016
    printf '%s\0' "${files[@]}" | xargs -0 -n 1 -P "$jobs" sh -c \
        'said=$(clang-tidy --quiet -p build "$0" 2>&1) || { printf "%s\n" "$said" | grep -v " generated\.$"; exit 1; }'
}

lint clang-format '\.[ch]$' clang-format "${format[@]}"
lint luacheck '\.lua$' luacheck --quiet --no-color
lint eslint '\.js$' env NODE_PATH=/usr/share/nodejs eslint --format unix
lint shellcheck '\.sh$|^\.ci/run$' shellcheck --external-sources
lint flake8 '\.py$' "$python" -m flake8
lint mypy '^tools/.*\.py$' "$python" -m mypy --strict
$quick || lint clang-tidy '\.c$' tidy

((${#failed[@]} == 0)) || fail "failed: ${failed[*]}"
