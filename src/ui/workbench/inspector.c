/* The inspector: its keys, its status lines, and the panel of the chosen actor's or the world's properties. */
#include "ui/workbench/inspector.h"

#include "ui/view/widgets.h"
#include "ui/workbench/properties.h"
#include "ui/workbench/shapes.h"

#include <SDL_events.h>
#include <stdio.h>

enum { PANEL_WIDTH = 136, PAD = 3, STATUS_LINES = 2, SCROLL_LINES = 3, CLICK_REACH = 4 };

#define FILL_PANEL UINT32_C(0xE814101F)

static bool has_world_on_top(const session *s) {
    return s->campaign && s->mode != SESSION_DEMO && s->gui->top->backdrop == session_draw;
}

static shape_view view_of(const session *s) {
    renderer *r = s->gui->renderer;
    return (shape_view){&r->canvas, session_world(s), s->blend, r->view_zoom,
                        between_camera(session_world(s), s->blend)};
}

static const actor *chosen_actor(const inspector *in, const world *w) {
    const actor *a = in->level_hash == w->level->hash ? world_actor(w, in->chosen) : NULL;
    return a && actor_in_play(a) ? a : NULL;
}

static void choose(inspector *in, const world *w, const actor *a) {
    in->chosen = actor_handle(a);
    in->level_hash = w->level->hash;
    in->first_line = 0;
    in->shows_world = false;
}

/* It covers the replay viewer's two lines whole. */
static pixel_rect status_of(const inspector *in, const renderer *r) {
    int32_t height = STATUS_LINES * max_of(in->font.height + 1, widget_row_height(r));
    return (pixel_rect){0, r->page->height - height, r->page->width, height};
}

static pixel_rect panel_of(const inspector *in, const renderer *r) {
    return (pixel_rect){in->panel_on_left ? 0 : r->page->width - PANEL_WIDTH, 0, PANEL_WIDTH, status_of(in, r).y};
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
        int64_t rank = (int64_t)box.width * box.height + (pixel_rect_holds(box, at) ? 0 : INT64_MAX / 2);
        if (pixel_rect_holds(pixel_rect_grown(box, CLICK_REACH), at) && rank < best_rank) {
            best = a;
            best_rank = rank;
        }
    }
    return best;
}

static void click(const session *s, inspector *in, pixel_point on_page) {
    shape_view view = view_of(s);
    int32_t zoom = s->gui->renderer->page_zoom;
    if (!(chosen_actor(in, view.w) || in->shows_world) || !pixel_rect_holds(panel_of(in, s->gui->renderer), on_page))
        choose(in, view.w, actor_at(&view, (pixel_point){on_page.x * zoom, on_page.y * zoom}));
}

static void choose_next(const session *s, inspector *in) {
    shape_view view = view_of(s);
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

static void step(session *s, bool forward) {
    s->paused = true;
    if (!(forward ? session_step(s) : session_seek(s, -1)))
        gui_post(s->gui, COMMAND_SHOW_FAILURE, 0);
}

/* False if it is none of the inspector's. */
static bool take_key(session *s, inspector *in, const SDL_KeyboardEvent *key) {
    switch (key->keysym.scancode) {
    case SDL_SCANCODE_P: s->paused ^= !key->repeat; return true;
    case SDL_SCANCODE_G:
        choose(in, session_world(s), NULL);
        in->shows_world = true;
        return true;
    case SDL_SCANCODE_PERIOD: step(s, true); return true;
    case SDL_SCANCODE_COMMA: step(s, false); return true;
    case SDL_SCANCODE_TAB: choose_next(s, in); return true;
    case SDL_SCANCODE_PAGEUP: in->first_line -= SCROLL_LINES; return true;
    case SDL_SCANCODE_PAGEDOWN: in->first_line += SCROLL_LINES; return true;
    default: return false;
    }
}

bool inspector_input(inspector *in, session *s, const ui_event *event) {
    if (!has_world_on_top(s))
        return false;
    if (event->keys.pressed == CONTROL_INSPECTOR) {
        in->open = !in->open;
        if (!in->open && s->mode == SESSION_PLAYED)
            s->paused = false;
        return true;
    }
    if (!in->open)
        return false;
    in->first_line += event->wheel * SCROLL_LINES;
    if (event->clicked)
        click(s, in, event->mouse);
    if (event->raw->type != SDL_KEYDOWN)
        return event->clicked || event->moved || event->wheel;
    binding key = {BINDING_KEY, (int32_t)event->raw->key.keysym.scancode};
    return !input_key_is_bound(s->gui->input, key) && take_key(s, in, &event->raw->key);
}

/* ---- The panel ---- */

/* Lays properties out a line each, or two brief ones side by side. */
typedef struct {
    const inspector *in;
    bitmap *to; /* NULL only counts the lines */
    pixel_rect box;
    int32_t lines;
    bool half_free; /* of the last line */
} listing;

static void list_property(void *context, const property *f) {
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
static void keep_clear(inspector *in, const renderer *r, pixel_rect box) {
    int32_t middle = (box.x + box.width / 2) / r->page_zoom;
    if (middle < PANEL_WIDTH + WIDGET_MARGIN || middle > r->page->width - PANEL_WIDTH - WIDGET_MARGIN)
        in->panel_on_left = middle > r->page->width / 2;
}

static void draw_panel_of(inspector *in, const renderer *r, const world *w, const actor *chosen) {
    pixel_rect panel = panel_of(in, r);
    pixel_rect box = {panel.x + PAD, panel.y + 1, panel.width - 3 * PAD, panel.height - 2};
    listing counted = {in, NULL, box};
    properties_list(w, chosen, list_property, &counted);
    int32_t shown = min_of(box.height / in->font.height, counted.lines);
    in->first_line = clamp(in->first_line, 0, counted.lines - shown);
    draw_fill(r->page, panel, FILL_PANEL);
    properties_list(w, chosen, list_property, &(listing){in, r->page, box});
    if (shown < counted.lines)
        draw_fill(r->page,
                  (pixel_rect){panel.x + panel.width - PAD, scale(panel.height, in->first_line, counted.lines), 2,
                               scale(panel.height, shown, counted.lines)},
                  INK_FAINT);
}

/* ---- The status lines ---- */

static void time_ticks(inspector *in, const session *s) {
    if (in->timed_tick == session_tick(s))
        return;
    in->timed_tick = session_tick(s);
    in->total_ns += s->step_ns;
    if (++in->samples < TICKS_PER_SECOND && !s->paused && in->shown_ns > 0)
        return;
    in->shown_ns = in->total_ns / in->samples;
    in->total_ns = in->samples = 0;
}

static label key_label(SDL_Scancode key) {
    label out;
    input_label(NULL, (binding){BINDING_KEY, (int32_t)key}, out.text);
    return out;
}

static void draw_status(const inspector *in, const renderer *r, const session *s) {
    pixel_rect strip = status_of(in, r);
    int32_t y = strip.y + (strip.height - STATUS_LINES * in->font.height) / 2, width = strip.width - 2 * PAD;
    char text[5 * sizeof(label)];
    draw_fill(r->page, strip, INK_SHADOW);
    snprintf(text, sizeof text, "%s %d, %.3f ms", s->paused ? "Paused at" : "Tick", (int)session_tick(s),
             (double)in->shown_ns / (double)MILLISECONDS(1));
    int32_t used = text_draw(r->page, &(text_style){&in->font, s->paused ? INK_ACCENT : INK_BRIGHT}, PAD, y, text);
    text_draw_fitted(r->page, &(text_style){&in->font, INK_BRIGHT, .align = ALIGN_RIGHT}, PAD + width, y,
                     width - used - PAD, properties_of_pools(session_world(s)).text);
    snprintf(text, sizeof text, "[%s] %s   [%s] back   [%s] step   Click or [Tab]: actor   [%s] world",
             key_label(SDL_SCANCODE_P).text, s->paused ? "run" : "pause", key_label(SDL_SCANCODE_COMMA).text,
             key_label(SDL_SCANCODE_PERIOD).text, key_label(SDL_SCANCODE_G).text);
    text_draw_fitted(r->page, &(text_style){&in->font, INK_FAINT}, PAD, y + in->font.height, width, text);
}

void inspector_draw(inspector *in, const session *s) {
    if (!in->open || !has_world_on_top(s))
        return;
    const renderer *r = s->gui->renderer;
    shape_view view = view_of(s);
    const actor *chosen = chosen_actor(in, view.w);
    shapes_draw(&view, chosen);
    if (chosen)
        keep_clear(in, r, shapes_box(&view, chosen));
    if (chosen || in->shows_world)
        draw_panel_of(in, r, view.w, chosen);
    time_ticks(in, s);
    draw_status(in, r, s);
}
