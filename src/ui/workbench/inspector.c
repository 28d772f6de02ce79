/* The inspector: its keys, its status lines, and the panel of the chosen actor's facts. */
#include "ui/workbench/workbench.h"

#include "ui/look.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/workbench/facts.h"
#include "ui/workbench/shapes.h"

#include <SDL_events.h>
#include <stdio.h>

enum { PANEL_WIDTH = 136, PAD = 3, STATUS_LINES = 2, SCROLL_LINES = 3, CLICK_REACH = 4 };

#define FILL_PANEL UINT32_C(0xE814101F)

typedef struct {
    overlay base;
    bitmap_font font; /* the built-in one, which is small and the same in every game */
    bool open;

    handle chosen;
    uint64_t level_hash; /* of the level that `chosen` is in */
    int32_t first_line;  /* of the panel */
    bool panel_on_left;

    /* A figure that changed with every tick could not be read, so a second's are averaged. */
    int32_t timed_tick, samples;
    int64_t total_ns, shown_ns;
} inspector;

static bool has_world_on_top(const app *a) {
    return a->session && a->session->mode != SESSION_DEMO && a->top->backdrop == session_draw;
}

static shape_view view_of(const app *a) {
    return shapes_view(&a->game->canvas, a->game->view_zoom, session_world(a->session), a->session->blend);
}

static const actor *chosen_actor(const inspector *in, const world *w) {
    const actor *a = in->level_hash == w->level->hash ? world_actor(w, in->chosen) : NULL;
    return a && actor_in_play(a) ? a : NULL;
}

static void choose(inspector *in, const world *w, const actor *a) {
    in->chosen = actor_handle(a);
    in->level_hash = w->level->hash;
    in->first_line = 0;
}

/* It covers the replay viewer's two lines whole. */
static pixel_rect status_of(const inspector *in, const edition *e) {
    int32_t height = STATUS_LINES * max_of(in->font.height + 1, look_row_height(e));
    return (pixel_rect){0, e->page->height - height, e->page->width, height};
}

static pixel_rect panel_of(const inspector *in, const edition *e) {
    return (pixel_rect){in->panel_on_left ? 0 : e->page->width - PANEL_WIDTH, 0, PANEL_WIDTH, status_of(in, e).y};
}

/* ---- Input ---- */

/* The smallest box under the pointer, so that one can be picked from within a trigger. Else one that is nearly so. */
static const actor *actor_at(const shape_view *view, pixel_point at) {
    const actor *best = NULL;
    int64_t best_rank = INT64_MAX;
    for (const actor *a = view->w->actors; a < view->w->actors + view->w->now.slots_used; a++) {
        if (!shapes_in_sight(view, a))
            continue;
        pixel_rect box = shapes_box(view, a);
        pixel_rect near = {box.x - CLICK_REACH, box.y - CLICK_REACH, box.width + 2 * CLICK_REACH,
                           box.height + 2 * CLICK_REACH};
        int64_t rank = (int64_t)box.width * box.height + (pixel_rect_holds(box, at) ? 0 : INT64_MAX / 2);
        if (pixel_rect_holds(near, at) && rank < best_rank) {
            best = a;
            best_rank = rank;
        }
    }
    return best;
}

static void click(const app *a, inspector *in, pixel_point on_page) {
    shape_view view = view_of(a);
    int32_t zoom = a->game->page_zoom;
    if (!chosen_actor(in, view.w) || !pixel_rect_holds(panel_of(in, a->game), on_page))
        choose(in, view.w, actor_at(&view, (pixel_point){on_page.x * zoom, on_page.y * zoom}));
}

static void choose_next(const app *a, inspector *in) {
    shape_view view = view_of(a);
    const actor *from = chosen_actor(in, view.w);
    int32_t count = view.w->now.slots_used;
    for (int32_t i = 0; i < count; i++) {
        const actor *next = &view.w->actors[((from ? from->slot + 1 : 0) + i) % count];
        if (shapes_in_sight(&view, next)) {
            choose(in, view.w, next);
            return;
        }
    }
}

static void hold(app *a, bool held) {
    a->session->held = held;
    session_resume_clock(a);
}

static void step(app *a, bool forward) {
    hold(a, true);
    if (!(forward ? session_step(a) : session_seek(a, -1)))
        failure_open(a);
}

/* False if it is none of the inspector's. */
static bool take_key(app *a, inspector *in, const SDL_KeyboardEvent *key) {
    switch (key->keysym.scancode) {
    case SDL_SCANCODE_P: hold(a, key->repeat ? a->session->held : !a->session->held); return true;
    case SDL_SCANCODE_PERIOD: step(a, true); return true;
    case SDL_SCANCODE_COMMA: step(a, false); return true;
    case SDL_SCANCODE_TAB: choose_next(a, in); return true;
    case SDL_SCANCODE_PAGEUP: in->first_line -= SCROLL_LINES; return true;
    case SDL_SCANCODE_PAGEDOWN: in->first_line += SCROLL_LINES; return true;
    default: return false;
    }
}

static bool take_input(app *a, overlay *o, const ui_event *event) {
    inspector *in = (inspector *)o;
    if (!has_world_on_top(a))
        return false;
    if (event->keys.pressed == CONTROL_INSPECTOR) {
        in->open = !in->open;
        if (!in->open && a->session->mode == SESSION_PLAYED)
            hold(a, false);
        return true;
    }
    if (!in->open)
        return false;
    in->first_line += event->wheel * SCROLL_LINES;
    if (event->clicked)
        click(a, in, event->mouse);
    if (event->raw->type != SDL_KEYDOWN)
        return event->clicked || event->moved || event->wheel;
    binding key = {BINDING_KEY, (int32_t)event->raw->key.keysym.scancode};
    return bindings_find(input_bindings(a->input), key) == CONTROL_COUNT && take_key(a, in, &event->raw->key);
}

/* ---- The panel ---- */

/* Lays facts out a line each, or two brief ones side by side. */
typedef struct {
    const inspector *in;
    bitmap *to; /* NULL only counts the lines */
    pixel_rect box;
    int32_t lines;
    bool half_free; /* of the last line */
} listing;

static void list_fact(void *context, const fact *f) {
    listing *l = context;
    bool on_right = f->is_brief && l->half_free;
    l->half_free = f->is_brief && !on_right;
    l->lines += !on_right;
    int32_t height = l->in->font.height, y = (l->lines - 1 - l->in->first_line) * height;
    if (!l->to || y < 0 || y + height > l->box.height)
        return;
    int32_t width = f->is_brief ? l->box.width / 2 - PAD : l->box.width;
    pixel_rect cell = {on_right ? l->box.x + l->box.width - width : l->box.x, l->box.y + y, width, height};
    text_style name = {&l->in->font, f->is_heading ? INK_ACCENT : INK_PLAIN};
    text_style told = {&l->in->font, INK_VALUE, .align = ALIGN_RIGHT};
    int32_t used = text_draw_fitted(l->to, &name, cell.x, cell.y,
                                    max_of(width - text_width(&told, f->value.text) - PAD, width / 2), f->name);
    text_draw_fitted(l->to, &told, cell.x + width, cell.y, width - used - PAD, f->value.text);
    if (f->is_heading)
        draw_fill(l->to, (pixel_rect){cell.x + used + PAD, cell.y + height / 2, width - used - PAD, 1}, INK_DISABLED);
}

/* It changes sides only when it would hide the actor, so that it does not hop about. */
static void keep_clear(inspector *in, const edition *e, pixel_rect box) {
    int32_t middle = (box.x + box.width / 2) / e->page_zoom;
    if (middle < PANEL_WIDTH + LOOK_MARGIN || middle > e->page->width - PANEL_WIDTH - LOOK_MARGIN)
        in->panel_on_left = middle > e->page->width / 2;
}

static void draw_facts(inspector *in, const edition *e, const world *w, const actor *chosen) {
    pixel_rect panel = panel_of(in, e);
    pixel_rect box = {panel.x + PAD, panel.y + 1, panel.width - 3 * PAD, panel.height - 2};
    listing counted = {in, NULL, box};
    facts_of_actor(w, chosen, list_fact, &counted);
    int32_t shown = min_of(box.height / in->font.height, counted.lines);
    in->first_line = clamp(in->first_line, 0, counted.lines - shown);
    draw_fill(e->page, panel, FILL_PANEL);
    facts_of_actor(w, chosen, list_fact, &(listing){in, e->page, box});
    if (shown < counted.lines)
        draw_fill(e->page,
                  (pixel_rect){panel.x + panel.width - PAD, scale(panel.height, in->first_line, counted.lines), 2,
                               scale(panel.height, shown, counted.lines)},
                  INK_FAINT);
}

/* ---- The status lines ---- */

static void time_ticks(inspector *in, const session *s) {
    if (in->timed_tick == session_world(s)->now.tick)
        return;
    in->timed_tick = session_world(s)->now.tick;
    in->total_ns += s->step_ns;
    if (++in->samples < TICKS_PER_SECOND && !s->held && in->shown_ns > 0)
        return;
    in->shown_ns = in->total_ns / in->samples;
    in->total_ns = in->samples = 0;
}

static label key_label(SDL_Scancode key) {
    label out;
    binding_label((binding){BINDING_KEY, (int32_t)key}, out.text);
    return out;
}

static void draw_status(const inspector *in, const edition *e, const session *s) {
    pixel_rect strip = status_of(in, e);
    int32_t y = strip.y + (strip.height - STATUS_LINES * in->font.height) / 2, width = strip.width - 2 * PAD;
    char text[4 * sizeof(label)];
    draw_fill(e->page, strip, INK_SHADOW);
    snprintf(text, sizeof text, "%s %d, %.3f ms", s->held ? "Paused at" : "Tick", (int)session_world(s)->now.tick,
             (double)in->shown_ns / (double)MILLISECONDS(1));
    int32_t used = text_draw(e->page, &(text_style){&in->font, s->held ? INK_ACCENT : INK_BRIGHT}, PAD, y, text);
    text_draw_fitted(e->page, &(text_style){&in->font, INK_BRIGHT, .align = ALIGN_RIGHT}, PAD + width, y,
                     width - used - PAD, facts_of_pools(session_world(s)).text);
    snprintf(text, sizeof text, "[%s] %s   [%s] back   [%s] step   Click or [Tab]: actor   Wheel: scroll",
             key_label(SDL_SCANCODE_P).text, s->held ? "run" : "pause", key_label(SDL_SCANCODE_COMMA).text,
             key_label(SDL_SCANCODE_PERIOD).text);
    text_draw_fitted(e->page, &(text_style){&in->font, INK_FAINT}, PAD, y + in->font.height, width, text);
}

static void draw(app *a, overlay *o) {
    inspector *in = (inspector *)o;
    if (!in->open || !has_world_on_top(a))
        return;
    shape_view view = view_of(a);
    const actor *chosen = chosen_actor(in, view.w);
    shapes_draw(&view, chosen);
    if (chosen) {
        keep_clear(in, a->game, shapes_box(&view, chosen));
        draw_facts(in, a->game, view.w, chosen);
    }
    time_ticks(in, a->session);
    draw_status(in, a->game, a->session);
}

static void close_inspector(app *a, overlay *o) {
    font_free(&((inspector *)o)->font);
    mem_free(a->memory, o);
}

bool inspector_attach(app *a) {
    inspector *in = mem_alloc(a->memory, 1, sizeof *in);
    if (!in)
        return report_no_memory(&a->problems);
    in->base = (overlay){a->overlays, .input = take_input, .draw = draw, .close = close_inspector};
    a->overlays = &in->base;
    return font_init_builtin(&in->font, a->memory) || report_no_memory(&a->problems);
}
