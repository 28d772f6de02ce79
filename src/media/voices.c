#include "media/voices.h"

enum { MAX_COPIES = 3, FAR_EAR_PERCENT = 35 };

static int64_t distance_outside(int64_t n, int64_t low, int64_t high) {
    if (n < low)
        return low - n;
    return n > high ? n - high : 0;
}

stereo voice_levels(rect view, point at) {
    fixed half = max_of((view.right - view.left) / 2, 1);
    int64_t outside = distance_outside(at.x, view.left, view.right) + distance_outside(at.y, view.top, view.bottom);
    int32_t near_ear = outside < half ? scale(FULL_LOUDNESS, half - outside, half) : 0;
    fixed lean = clamp(at.x, view.left, view.right) - view.left - half;
    int32_t far_ear = near_ear - scale(near_ear * (100 - FAR_EAR_PERCENT), abs_of(lean), (int64_t)half * 100);
    return lean < 0 ? (stereo){near_ear, far_ear} : (stereo){far_ear, near_ear};
}

static bool matters_less(const voice *a, const voice *b) {
    return a->priority != b->priority ? a->priority < b->priority : a->serial < b->serial;
}

int32_t voice_choose(const voice voices[VOICE_COUNT], int32_t sound, int32_t priority) {
    int32_t copies = 0;
    for (int32_t i = 0; i < VOICE_COUNT; i++)
        copies += voices[i].busy && voices[i].sound == sound;

    int32_t least = NO_VOICE;
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        if (copies >= MAX_COPIES && !(voices[i].busy && voices[i].sound == sound))
            continue;
        if (!voices[i].busy)
            return i;
        if (least == NO_VOICE || matters_less(&voices[i], &voices[least]))
            least = i;
    }
    return least != NO_VOICE && voices[least].priority <= priority ? least : NO_VOICE;
}
