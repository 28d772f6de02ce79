/* inspector.h: boxes, tile shapes, single steps and properties, over any screen that shows a world. */
#pragma once

#include "ui/session.h"

/* Start one as all zero, with its font made by font_init_builtin: it is small, and the same in every game. */
typedef struct {
    bitmap_font font;
    bool open;

    handle chosen;
    bool shows_world;    /* in the panel, while no actor is chosen */
    uint64_t level_hash; /* of the level that `chosen` is in */
    int32_t first_line;  /* of the panel */
    bool panel_on_left;

    /* A number that changed with every tick could not be read, so a second's are averaged. */
    int32_t timed_tick, samples;
    int64_t total_ns, shown_ns;
} inspector;

/* True keeps the event from the screen. */
bool inspector_input(inspector *in, session *s, const ui_event *event);
void inspector_draw(inspector *in, const session *s);
