#include "media/pacer.h"

#include "media/between.h"

#define SECOND_NS INT64_C(1000000000)
/* Progress counts nanoseconds x ticks a second x percent, so that nothing is lost to rounding. */
#define WHOLE_TICK (SECOND_NS * 100)

enum { MAX_SPEED_PERCENT = 10000 };

pacer pacer_start(int64_t now_ns) {
    return (pacer){.speed = 100, .last_ns = now_ns, .next_frame_ns = now_ns};
}

void pacer_resume(pacer *pace, int64_t now_ns) {
    pace->last_ns = now_ns;
}

int32_t pacer_advance(pacer *pace, int64_t now_ns) {
    int64_t passed = now_ns > pace->last_ns ? now_ns - pace->last_ns : 0;
    int32_t speed = clamp(pace->speed, 0, MAX_SPEED_PERCENT);
    pace->last_ns = now_ns;
    pace->progress += (passed < SECOND_NS ? passed : SECOND_NS) * TICKS_PER_SECOND * speed;
    int32_t due = (int32_t)(pace->progress / WHOLE_TICK);
    pace->progress %= WHOLE_TICK;
    return min_of(due, PACER_MAX_TICKS * max_of(speed, 100) / 100);
}

int32_t pacer_blend(const pacer *pace) {
    return (int32_t)(pace->progress * BLEND_NOW / WHOLE_TICK);
}

/* The schedule runs a little faster than the screen, whose rate is known only roughly. Working vsync is then always
 * the slower of the two, and a wait never makes a frame miss it. */
int64_t pacer_next_frame(pacer *pace, int64_t now_ns, int32_t refresh_rate) {
    int64_t period = SECOND_NS / (max_of(refresh_rate, 1) + 2);
    pace->next_frame_ns += period;
    if (pace->next_frame_ns < now_ns)
        pace->next_frame_ns = now_ns;
    if (pace->next_frame_ns > now_ns + period)
        pace->next_frame_ns = now_ns + period;
    return pace->next_frame_ns;
}
