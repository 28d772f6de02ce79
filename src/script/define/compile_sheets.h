/* compile_sheets.h: a kind's pictures, and the frames of its actions. */
#pragma once

#include "script/define/aseprite.h"

/* What the actions need to know of their kind's sheet. */
typedef struct {
    const sheet_def *sheet;
    const aseprite *export; /* or NULL */
    int32_t frame_count;    /* 0 if that is not known */
    bool is_broken;         /* it has an error already */
} sheet_facts;

/* False, with an error, if a frame of that size is larger than the image. */
bool frame_fits(loader *ld, section keys, const probed_image *image, int32_t width, int32_t height);
sheet_facts compile_sheet(loader *ld, const declaration *d, sheet_def *sheet);
/* It may also set the action's `ticks`, whose `next` must be set. */
void compile_frames(loader *ld, const sheet_facts *facts, section keys, action_def *action);
