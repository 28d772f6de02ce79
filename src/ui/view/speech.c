/* The speech box. The world decides what it says and which choice is selected, so this only draws. */
#include "ui/view/hud.h"

#include "sim/camera.h"
#include "ui/labels.h"
#include "ui/view/widgets.h"

enum { USUAL_WIDTH = 24 /* lines' heights */, LEAST_CHOICES_SHOWN = 2 };

#define SKIP_HINT "{alt}: skip"

typedef struct {
    pixel_rect panel, portrait, box; /* the other two are inside the panel, and the box has the words */
    int32_t text_height, choices_shown, pages;
    prompt words;
} speech_layout;

static int32_t page_y(const renderer *r, const world *w, fixed y) {
    return scale(y - w->now.camera.y, r->page->height, w->defs->view_height);
}

/* `top` if a box there leaves the actor in sight, or else just over its head. */
static int32_t clear_of(const renderer *r, const world *w, const actor *a, int32_t top, int32_t height) {
    if (!a)
        return top;
    int32_t edge = widget_room(r).y, over = page_y(r, w, a->y - a->height) - 2 * edge - height;
    return page_y(r, w, a->y) <= top ? top : clamp(over, edge, top);
}

/* As low as it can be without hiding the hero, which spares the counters. It spares the speaker too, where it can. */
static int32_t top_of_box(const renderer *r, const world *w, int32_t height) {
    const actor *hero = camera_subject(w), *speaker = world_actor(w, w->now.speeches[0].speaker);
    int32_t top = clear_of(r, w, hero, r->page->height - widget_room(r).y - height, height);
    int32_t higher = clear_of(r, w, hero, clear_of(r, w, speaker, top, height), height);
    return higher > widget_room(r).y ? higher : top;
}

/* At the size of the view's pixels, unless that would crowd out the words. */
static pixel_rect portrait_size(const renderer *r, const bitmap *picture) {
    if (!picture)
        return (pixel_rect){0};
    pixel_rect room = {0, 0, min_of(picture->width * r->view_zoom, r->page->width / 3),
                       min_of(picture->height * r->view_zoom, r->page->height / 2)};
    return widget_fit(picture, room);
}

static speech_layout lay_out(const renderer *r, const world *w, const input_devices *in) {
    const speech *said = &w->now.speeches[0];
    speech_layout layout = {.words = label_prompt(r->language, in, said->text)};
    const char *text = layout.words.text;
    int32_t row = widget_row_height(r), line = r->font.height;
    pixel_rect portrait = portrait_size(r, renderer_picture(r, said->portrait));
    int32_t indent = portrait.width > 0 ? portrait.width + 2 * WIDGET_GAP : 0;
    int32_t most_width = widget_room(r).width - indent, most_height = widget_room(r).height;
    int32_t width = USUAL_WIDTH * row;
    for (int32_t i = 0; i < said->choice_count; i++)
        width = max_of(width, widget_text_width(r, label_prompt(r->language, in, said->choices[i]).text) +
                                  2 * widget_cursor_width(r));
    if (width > most_width || widget_count_lines(r, text, width) * line > most_height / 2)
        width = most_width;

    int32_t lines = widget_count_lines(r, text, width), room = most_height - line - WIDGET_GAP;
    layout.choices_shown = min_of(max_of((room - lines * line) / row, LEAST_CHOICES_SHOWN), said->choice_count);
    int32_t page_lines = max_of(min_of(lines, (room - layout.choices_shown * row) / line), 1);
    layout.text_height = page_lines * line;
    layout.pages = (max_of(lines, 1) + page_lines - 1) / page_lines;
    int32_t height = layout.text_height + (said->choice_count ? WIDGET_GAP + layout.choices_shown * row : 0) + line;
    height = max_of(height, portrait.height);

    layout.panel =
        (pixel_rect){(r->page->width - width - indent) / 2, top_of_box(r, w, height), width + indent, height};
    layout.portrait = (pixel_rect){layout.panel.x, layout.panel.y, portrait.width, portrait.height};
    layout.box = (pixel_rect){layout.panel.x + indent, layout.panel.y, width, height};
    return layout;
}

static void draw_choices(const renderer *r, const speech *said, const speech_layout *layout, const input_devices *in) {
    pixel_rect row = layout->box;
    row.y += layout->text_height + WIDGET_GAP;
    row.height = widget_row_height(r);
    int32_t first = max_of(said->selected - layout->choices_shown + 1, 0), indent = widget_cursor_width(r);
    for (int32_t i = first; i < first + layout->choices_shown; i++, row.y += row.height) {
        if (i == said->selected)
            widget_selection(r, row);
        widget_text(r, i == said->selected ? INK_ACCENT : INK_PLAIN, ALIGN_LEFT,
                    (pixel_rect){row.x + indent, row.y, row.width - indent, row.height},
                    label_prompt(r->language, in, said->choices[i]).text);
    }
}

int32_t hud_speech_pages(const renderer *r, const world *w, const input_devices *in) {
    return w->now.speech_count ? lay_out(r, w, in).pages : 0;
}

static void draw_corner_hint(const renderer *r, const char *hint) {
    int32_t width = widget_text_width(r, hint) + 2 * WIDGET_GAP, height = widget_row_height(r);
    pixel_rect strip = {r->page->width - width, r->page->height - height, width, height};
    draw_fill(r->page, strip, FILL_STRIP);
    widget_text(r, INK_FAINT, ALIGN_CENTRE, strip, hint);
}

void hud_draw_speech(const renderer *r, const world *w, const input_devices *in, int32_t page) {
    const cutscene_state *c = &w->now.cutscene;
    bool can_skip = c->def && c->def->skippable && !c->skipping;
    if (w->now.speech_count == 0) {
        if (can_skip)
            draw_corner_hint(r, label_prompt(r->language, in, SKIP_HINT).text);
        return;
    }
    const speech *said = &w->now.speeches[0];
    speech_layout layout = lay_out(r, w, in);
    pixel_rect box = layout.box;
    bool last = page >= layout.pages - 1;
    widget_panel(r, layout.panel);
    sprite portrait = sprite_of(renderer_picture(r, said->portrait));
    draw_stretched(r->page, &portrait, layout.portrait);
    widget_lines(r, (pixel_rect){box.x, box.y, box.width, layout.text_height}, layout.words.text,
                 min_of(page, layout.pages - 1) * layout.text_height / r->font.height);
    if (last)
        draw_choices(r, said, &layout, in);
    const char *hint = !last ? "{jump}: more" : said->choice_count ? "{jump}: choose" : "{jump}: go on";
    pixel_rect foot = {box.x, box.y + box.height - r->font.height, box.width};
    foot.width -= WIDGET_GAP + widget_text(r, INK_FAINT, ALIGN_RIGHT, foot, label_prompt(r->language, in, hint).text);
    if (can_skip)
        widget_text(r, INK_FAINT, ALIGN_LEFT, foot, label_prompt(r->language, in, SKIP_HINT).text);
}
