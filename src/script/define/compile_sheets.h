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

sheet_facts compile_sheet(loader *ld, const declaration *d, sheet_def *sheet);
/* It may also set the action's `ticks`, whose `next` must be set. */
void compile_frames(loader *ld, const sheet_facts *facts, section keys, action_def *action);
