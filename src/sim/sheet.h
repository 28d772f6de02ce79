/* sheet.h: which part of its image an actor shows, and where. All is in px. */
#pragma once

#include "sim/actor.h"

/* False if the sheet has no such frame. A sheet that is a plain grid needs the size of its image. */
bool sheet_frame_at(const sheet_def *sheet, int32_t number, int32_t image_width, int32_t image_height,
                    sheet_frame *frame);
int32_t sheet_frame_count(const sheet_def *sheet, int32_t image_width, int32_t image_height);

typedef struct {
    int32_t x, y, width, height; /* in the image; it may be empty */
    int32_t left, top;           /* unmirrored, from the actor's x, y; or with `rotate`, from the middle of its box */
    bool odd;                    /* it is mirrored about a line half a pixel left of the actor */
    bool mirrors;                /* when the actor faces left */
} actor_picture;

/* False if its kind has no sheet, or that has no such frame. */
bool actor_picture_of(const actor *a, int32_t image_width, int32_t image_height, actor_picture *picture);
/* No picture of the kind lies further than this from the actor. */
int64_t kind_reach(const kind_def *kind);

/* Whether `mercy_ticks` hides it for this tick. */
static inline bool actor_blinks(const actor *a) {
    enum { BLINK_TICKS = 3 };
    return a->flash == 0 && (a->mercy + BLINK_TICKS - 1) / BLINK_TICKS % 2 == 1;
}
