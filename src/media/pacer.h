/* pacer.h: turns the clock into ticks, and keeps frames from coming faster than the screen shows them.
 *
 *     for (int32_t due = pacer_advance(&pace, now_ns); due > 0; due--) step();
 *     draw(pacer_blend(&pace)), present();
 *     return pacer_next_frame(&pace, now_ns, window_refresh_rate(win));
 */
#pragma once

#include <stdint.h>

/* After a stall the game goes on from where it was, with at most this many ticks in a frame at full speed. */
enum { PACER_MAX_TICKS = 4 };

typedef struct {
    int32_t speed; /* percent of 35 ticks a second. Set it freely */
    int64_t last_ns;
    int64_t progress;      /* toward the next tick */
    int64_t next_frame_ns; /* when the frame after this is due */
} pacer;

/* Starts at full speed. */
pacer pacer_start(int64_t now_ns);
/* Forgets the time since the last call, as after a pause or a load. */
void pacer_resume(pacer *pace, int64_t now_ns);
/* How many ticks have fallen due. */
int32_t pacer_advance(pacer *pace, int64_t now_ns);
/* How far the next tick has come, from 0 up to BLEND_NOW. */
int32_t pacer_blend(const pacer *pace);

/* Notes that a frame was presented, and gives when the next is due: `now_ns` if vsync did the waiting. */
int64_t pacer_next_frame(pacer *pace, int64_t now_ns, int32_t refresh_rate);
