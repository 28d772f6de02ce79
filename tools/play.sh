#!/usr/bin/env bash
# Installs what is missing, builds the program, and starts it with the arguments given.
# With no display it plays without a window, and writes build/screenshot.png.
# shellcheck source=tools/common.sh
. "$(dirname -- "$0")/common.sh"

pogo=$root/build/pogo
screenshot=$root/build/screenshot.png

has_display() {
    [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} || $(uname) == Darwin ]]
}

opens_a_window() {
    [[ " $* " != *" --help "* && " $* " != *" -h "* && ${1:-} != --version && ${1:-play} =~ ^(play$|-) ]]
}

# Plays the first level's replay to its end, and then again to part of the way, where there is more to see.
play_first_level() {
    local summary replay ticks
    summary=$("$pogo" run --ticks 0)
    replay=$root/assets/replays/${summary%%:*}.replay
    if [[ ! -f $replay ]]; then
        "$pogo" run --input <(echo "35 right") --screenshot "$screenshot"
        return
    fi
    summary=$("$pogo" run --replay "$replay")
    echo "$summary"
    ticks=${summary##* at tick }
    "$pogo" run --replay "$replay" --ticks $((${ticks%%,*} * 2 / 5)) --screenshot "$screenshot" >/dev/null
}

# Takes the arguments of `pogo play`, and runs the replay that they name or else two seconds of the level.
play_as_asked() {
    local word words=(--screenshot "$screenshot")
    [[ " $*" == *" --replay"* ]] || words+=(--ticks 70)
    for word; do
        [[ $word == --watch ]] || words+=("$word")
    done
    "$pogo" run "${words[@]}"
}

"$root/tools/setup.sh" play
[[ -x $pogo ]] || say "building build/pogo, which takes a minute or so."
configure build --preset release
quietly build_preset release --target pogo

if has_display || ! opens_a_window "$@"; then
    exec "$pogo" "$@"
fi
say "there is no display, so Pogo plays without a window."
[[ ${1:-} != play ]] || shift
if (($# == 0)); then
    play_first_level
else
    play_as_asked "$@"
fi
say "wrote $screenshot"
