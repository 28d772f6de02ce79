#include "ui/view/hud.h"

#include "ui/labels.h"
#include "ui/view/players.h"
#include "ui/view/widgets.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { COUNTER_GAP = 2, BAR_HEIGHT = 8 };

#define FILL_BAR UINT32_C(0xFFDE3A45)

/* A corner's counters run down or up from it, and then start a new column. */
typedef struct {
    int32_t across, along, column_width;
} corner;

/* False if the counter is not to be shown. */
static bool counter_text(const hud_def *def, value v, label *out) {
    double real;
    *out = (label){""};
    v = v.type == VALUE_LIST ? value_integer(v.list->count) : v;
    switch (v.type) {
    case VALUE_BOOLEAN:
        if (!def->icon)
            *out = label_capitalised(def->name);
        return v.integer != 0;
    case VALUE_TEXT: *out = label_plain(v.text); return *v.text != '\0';
    case VALUE_INTEGER:
        *out = label_format("%0*" PRId64, (int)def->digits, v.integer);
        return v.integer != 0 || !def->hide_zero;
    case VALUE_REAL:
        memcpy(&real, &v.real_bits, sizeof real);
        *out = label_format("%0*.10g", (int)def->digits, real);
        return real != 0 || !def->hide_zero;
    default: return false;
    }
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

static void draw_counter(renderer *r, const hud_def *def, const char *text, corner *at) {
    bitmap *to = &r->canvas;
    text_style style = widget_text_style(r, INK_BRIGHT, ALIGN_LEFT);
    style.scale = r->page_zoom;
    sprite icon = sprite_of(renderer_picture(r, def->icon));
    pixel_rect picture = {.width = icon.part.width * r->view_zoom, .height = icon.part.height * r->view_zoom};
    pixel_rect words = {.width = min_of(text_width(&style, text), to->width / 3), .height = text_line_height(&style)};
    int32_t gap = COUNTER_GAP * style.scale, margin = WIDGET_MARGIN * style.scale;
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

static void draw_bar(renderer *r, const world *w) {
    const actor *boss = world_actor(w, w->now.bar);
    if (!boss)
        return;
    int32_t placed = boss->object == NONE ? 0 : w->level->objects[boss->object].health;
    int32_t most = max_of(placed ? placed : boss->kind->health, boss->health), zoom = r->page_zoom;
    bitmap *to = &r->canvas;
    pixel_rect bar = {to->width / 3, 2 * WIDGET_MARGIN * zoom, to->width / 3, BAR_HEIGHT * zoom};
    draw_outline(to, pixel_rect_grown(bar, 1), INK_BRIGHT);
    widget_gauge(to, bar, boss->health, most, FILL_BAR);
}

static value shown_value(const renderer *r, const campaign *c, int32_t var, bool owes_life) {
    value v = campaign_var(c, var);
    if (!owes_life || var != r->presentation->lives_var)
        return v;
    return value_integer(max_of(value_to_count(v), 1) - 1);
}

value hud_lives(const renderer *r, const campaign *c, bool owes_life) {
    return r->presentation->lives_var == NONE ? (value){0} : shown_value(r, c, r->presentation->lives_var, owes_life);
}

typedef struct {
    const translation *language;
    const input_devices *in;
    prompt last;
} wording;

static const char *reword(void *context, const char *text) {
    wording *words = context;
    words->last = label_prompt(words->language, words->in, text);
    return words->last.text;
}

void hud_draw_view(renderer *r, scene *s, const play *p, const input_devices *in, scene_options options) {
    options.darkness = play_level(p)->info->darkness;
    options.shown = r->presentation;
    options.font = &r->font;
    options.reword = reword;
    options.reword_context = &(wording){r->language, in};
    scene_draw(s, r->view, play_world(p), &options);
    players_draw_markers(r, play_world(p), options.blend);
}

void hud_draw(renderer *r, const campaign *c, bool owes_life) {
    const play *p = campaign_play(c);
    corner corners[ANCHOR_COUNT] = {{0}};
    for (int32_t i = 0; i < r->presentation->hud_count; i++) {
        const hud_def *def = &r->presentation->huds[i];
        label text;
        if (def->var != NONE && hud_is_shown(def, play_level(p)->info->name) &&
            counter_text(def, shown_value(r, c, def->var, owes_life), &text))
            draw_counter(r, def, translate(r->language, text.text, (char[TRANSLATED_SIZE]){0}), &corners[def->anchor]);
    }
    draw_bar(r, play_world(p));
    if (!campaign_on_map(c))
        players_draw_panels(r, p);
}

void hud_draw_fade(renderer *r, const world *w, const scene_options *options) {
    draw_fill(&r->canvas, r->canvas.clip,
              fade_colour(&w->now.effects.fade, between_time(w, options->blend), options->gentle_flash));
}

void hud_draw_retry(const renderer *r, const campaign *c, const input_devices *in, bool owes_life, bool fell_low) {
    int lives = owes_life ? (int)hud_lives(r, c, true).integer : NONE;
    label heading = owes_life ? label_format(lives == 1 ? "%d life left" : "%d lives left", lives) : (label){"Ouch!"};
    const char *hints =
        lives == 0 ? "{jump}: give up     Hold {rewind}: rewind" : "{jump}: try again     Hold {rewind}: rewind";
    widget_banner(r, fell_low ? 0 : 100, heading.text, label_prompt(NULL, in, hints).text);
}

void hud_draw_entrance(const renderer *r, const campaign *c, const input_devices *in) {
    const world *w = play_world(campaign_play(c));
    const actor *hero = world_hero(w);
    const level_info *info = hero ? campaign_entrance(c) : NULL;
    if (!info)
        return;
    const level_record *record = campaign_record(c, info->name);
    bool hero_is_low = hero->y - w->now.camera.y > w->defs->view_height / 4 * 3;
    label goals = record ? label_goals(record, info) : (label){""};
    char text[3 * sizeof(label) + 16];
    snprintf(text, sizeof text, "%s%s%s%s%s: enter", record ? label_record(record).text : "", record ? "\n" : "",
             goals.text, *goals.text ? "\n" : "", label_key(in, CONTROL_JUMP).text);
    widget_banner(r, hero_is_low ? 0 : 100, info->title, text);
}
