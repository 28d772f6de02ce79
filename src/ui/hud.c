#include "ui/hud.h"

#include "base/nearest.h"
#include "ui/labels.h"
#include "ui/look.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { COUNTER_GAP = 2, BAR_HEIGHT = 8, ENTRANCE_REACH = PX(24) };

#define FILL_BAR UINT32_C(0xFFDE3A45)

/* A corner's counters run down or up from it, and then start a new column. */
typedef struct {
    int32_t across, along, column_width;
} corner;

static bool shown_in(const hud_def *def, const char *level_name) {
    return (def->level_count == 0 || name_is_among(level_name, def->levels, (size_t)def->level_count)) &&
           !name_is_among(level_name, def->except, (size_t)def->except_count);
}

/* False if the counter is not to be shown. */
static bool counter_text(const hud_def *def, value v, label *out) {
    double real;
    *out = (label){""};
    switch (v.type) {
    case VALUE_REF: return false;
    case VALUE_BOOLEAN:
        if (!def->icon)
            *out = label_capitalised(def->name);
        return v.integer != 0;
    case VALUE_TEXT: *out = label_plain(v.text); return *v.text != '\0';
    case VALUE_INTEGER:
        snprintf(out->text, sizeof out->text, "%0*" PRId64, (int)def->digits, v.integer);
        return v.integer != 0 || !def->hide_zero;
    case VALUE_REAL:
        memcpy(&real, &v.real_bits, sizeof real);
        snprintf(out->text, sizeof out->text, "%0*.10g", (int)def->digits, real);
        return real != 0 || !def->hide_zero;
    }
    return false;
}

/* An outline keeps it readable over any scenery. */
static void draw_outlined(bitmap *to, text_style style, pixel_rect box, const char *text) {
    argb ink = style.colour;
    style.colour = INK_SHADOW;
    style.shadow = 0;
    for (int32_t i = 0; i < 9; i++)
        text_draw_fitted(to, &style, box.x + (i % 3 - 1) * style.scale, box.y + (i / 3 - 1) * style.scale, box.width,
                         text);
    style.colour = ink;
    text_draw_fitted(to, &style, box.x, box.y, box.width, text);
}

static void draw_counter(edition *e, const hud_def *def, const char *text, corner *at) {
    bitmap *to = &e->canvas;
    text_style style = look_text(e, INK_BRIGHT, ALIGN_LEFT);
    style.scale = e->page_zoom;
    sprite icon = sprite_of(edition_picture(e, def->icon));
    pixel_rect picture = {.width = icon.part.width * e->view_zoom, .height = icon.part.height * e->view_zoom};
    pixel_rect words = {.width = min_of(text_width(&style, text), to->width / 3), .height = text_line_height(&style)};
    int32_t gap = COUNTER_GAP * style.scale, margin = LOOK_MARGIN * style.scale;
    int32_t indent = picture.width + (picture.width && words.width ? gap + 1 : 0), width = indent + words.width;
    int32_t height = max_of(picture.height, words.height);
    if (at->along > 0 && at->along + height > to->height / 2 - margin)
        *at = (corner){.across = at->across + at->column_width + 2 * margin};

    bool right = def->anchor == ANCHOR_TOP_RIGHT || def->anchor == ANCHOR_BOTTOM_RIGHT;
    bool bottom = def->anchor == ANCHOR_BOTTOM_LEFT || def->anchor == ANCHOR_BOTTOM_RIGHT;
    int32_t x = right ? to->width - margin - at->across - width : margin + at->across;
    int32_t y = bottom ? to->height - margin - at->along - height : margin + at->along;
    picture.x = right ? x + width - picture.width : x;
    picture.y = y + (height - picture.height) / 2;
    words.x = right ? x : x + indent;
    words.y = y + (height - words.height) / 2;
    draw_stretched(to, &icon, picture);
    draw_outlined(to, style, words, text);
    at->along += height + gap;
    at->column_width = max_of(at->column_width, width);
}

static void draw_bar(edition *e, const world *w) {
    const actor *boss = world_actor(w, w->now.bar);
    if (!boss)
        return;
    int32_t placed = boss->object == NONE ? 0 : w->level->objects[boss->object].health;
    int32_t most = max_of(placed ? placed : boss->kind->health, boss->health), zoom = e->page_zoom;
    bitmap *to = &e->canvas;
    pixel_rect bar = {to->width / 3, 2 * LOOK_MARGIN * zoom, to->width / 3, BAR_HEIGHT * zoom};
    draw_outline(to, (pixel_rect){bar.x - 1, bar.y - 1, bar.width + 2, bar.height + 2}, INK_BRIGHT);
    look_gauge(to, bar, boss->health, most, FILL_BAR);
}

void hud_draw(edition *e, const campaign *c) {
    const play *p = campaign_play(c);
    corner corners[ANCHOR_COUNT] = {{0}};
    for (int32_t i = 0; i < e->shown->hud_count; i++) {
        const hud_def *def = &e->shown->huds[i];
        label text;
        if (shown_in(def, play_level(p)->info->name) && counter_text(def, campaign_var(c, def->var), &text))
            draw_counter(e, def, text.text, &corners[def->anchor]);
    }
    draw_bar(e, play_world(p));
}

static const level_info *level_behind(const edition *e, const world *w, const actor *a) {
    int32_t var = FIND_NAMED(a->kind->vars, a->kind->var_count, "level");
    if (var == NONE || !a->visible || actor_vars(w, a)[var].type != VALUE_TEXT)
        return NULL;
    return content_find_level(e->content, actor_vars(w, a)[var].text);
}

void hud_draw_plaque(const edition *e, const campaign *c, const input_devices *in) {
    world *w = play_world(campaign_play(c));
    const actor *hero = world_hero(w);
    if (!hero || !campaign_on_map(c) || w->now.speech_count > 0)
        return;
    world_query near = {.group = NONE, .has_near = true, .near = {hero->x, hero->y}, .radius = ENTRANCE_REACH};
    const level_info *info = NULL;
    for (int32_t i = 0, count = world_find(w, &near); i < count && !info; i++)
        if (&w->actors[w->found[i]] != hero)
            info = level_behind(e, w, &w->actors[w->found[i]]);
    if (!info)
        return;
    const level_record *record = campaign_record(c, info->name);
    bool hero_is_low = hero->y - w->now.camera.y > w->defs->view_height / 4 * 3;
    char text[2 * sizeof(label) + 16];
    snprintf(text, sizeof text, "%s%s%s: enter", record ? label_record(record).text : "", record ? "\n" : "",
             label_key(in, CONTROL_JUMP).text);
    look_banner(e, hero_is_low ? 0 : 100, info->title, text);
}
