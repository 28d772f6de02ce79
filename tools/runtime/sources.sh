# shellcheck shell=bash disable=SC2154
# Fetches Debian's source packages, from the archives that this machine's apt uses. tools/runtime.sh sources it.

# in_suite SUITE PROGRAM ARGUMENT...: runs apt on one suite, with lists of its own so that the machine's are left alone.
in_suite() {
    local state=$cache/apt/$1 program=$2
    shift 2
    "$program" -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Prints the suites of this release whose sources could be listed.
list_suites() {
    local release archive suite
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' 'Created-By: Packages' | sort -u |
        while read -r archive suite; do
            [[ $suite =~ ^$release(-security|-updates)?$ ]] || continue
            mkdir -p "$cache/apt/$suite/lists/partial"
            echo "deb-src $archive $suite main" >"$cache/apt/$suite/sources.list"
            if quietly in_suite "$suite" apt-get update; then
                echo "$suite"
            fi
        done
}

# fetch_source PACKAGE SUITE...: unpacks the newest version that is served, which has the security suite's fixes, into
# $sources/PACKAGE, and notes it in $sources/PACKAGE.version.
fetch_source() {
    local package=$1 suite version download=$cache/download
    shift
    while read -r version suite; do
        rm -rf "$download" "${sources:?}/$package"
        mkdir -p "$download" "$sources"
        if (cd "$download" && in_suite "$suite" apt-get source --only-source --download-only "$package=$version") \
            </dev/null &>/dev/null; then
            quietly dpkg-source --no-check --extract "$download"/*.dsc "$sources/$package" # apt checked it
            rm -rf "$download"
            echo "$version" >"$sources/$package.version"
            return
        fi
        say "$suite lists $package $version but does not serve it."
    done < <(for suite; do
        in_suite "$suite" apt-cache showsrc --only-source "$package" 2>/dev/null |
            sed -n "s/^Version: \(.*\)/\1 $suite/p"
    done | sort -s -k 1,1Vr)
    fail "the source of $package cannot be downloaded. Check that \"apt-get update\" works."
}

fetch_sources() {
    local package suites=()
    for package; do
        [[ ! -f $sources/$package.version ]] || continue
        ((${#suites[@]} > 0)) || mapfile -t suites < <(list_suites)
        fetch_source "$package" "${suites[@]}"
    done
}
