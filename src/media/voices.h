/* voices.h: how loud a sound is in each ear, and which of the mixer's channels it gets. It needs no device. */
#pragma once

#include "base/fixed.h"

enum { VOICE_COUNT = 24, FULL_LOUDNESS = 255, NO_VOICE = -1 };

/* Each from 0 to FULL_LOUDNESS. */
typedef struct {
    int32_t left, right;
} stereo;

/* A sound leans to the side of the view that it is on, and dies away over half a view's width outside it. */
stereo voice_levels(rect view, point at);

typedef struct {
    bool busy;
    int32_t sound;
    int32_t priority; /* from its own priority and its loudness */
    uint64_t serial;  /* later sounds have greater ones */
} voice;

/* A free voice, else the oldest of the lowest priority if that is not above the new sound's, else NO_VOICE. A sound
 * that already plays several times over competes only with itself, so that a crowd neither clips nor drowns the rest.
 */
int32_t voice_choose(const voice voices[VOICE_COUNT], int32_t sound, int32_t priority);
