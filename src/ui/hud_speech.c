/* The speech box. The world decides what it says and which choice is selected, so this only draws. */
#include "ui/hud.h"

#include "ui/labels.h"
#include "ui/look.h"

enum { USUAL_WIDTH = 24 /* lines' heights */, LEAST_CHOICES_SHOWN = 2 };

typedef struct {
    pixel_rect box;
    int32_t text_height, choices_shown, pages;
} speech_layout;

static int32_t page_y(const edition *e, const world *w, fixed y) {
    return scale(y - w->now.camera.y, e->page->height, w->defs->view_height);
}

/* At the bottom, unless it would hide the hero there. Then just over the hero's head, which spares the counters. */
static int32_t top_of_box(const edition *e, const world *w, int32_t height) {
    int32_t edge = LOOK_MARGIN + look_padding(e), lowest = e->page->height - edge - height;
    const actor *hero = world_hero(w);
    if (!hero || page_y(e, w, hero->y) <= lowest)
        return lowest;
    return clamp(page_y(e, w, hero->y - hero->height) - 2 * edge - height, edge, lowest);
}

static speech_layout lay_out(const edition *e, const world *w, const char *text, const input_devices *in) {
    const speech *said = &w->now.speeches[0];
    text_style style = look_text(e, INK_BRIGHT, ALIGN_LEFT);
    int32_t edge = LOOK_MARGIN + look_padding(e), row = look_row_height(e), line = e->font.height;
    int32_t most_width = e->page->width - 2 * edge, most_height = e->page->height - 2 * edge;
    int32_t width = USUAL_WIDTH * row;
    for (int32_t i = 0; i < said->choice_count; i++) {
        char choice[PROMPT_SIZE];
        width =
            max_of(width, text_width(&style, label_prompts(in, said->choices[i], choice)) + 2 * look_cursor_width(e));
    }
    if (width > most_width || text_count_lines(&style, text, width) * line > most_height / 2)
        width = most_width;

    int32_t lines = text_count_lines(&style, text, width), room = most_height - line - LOOK_GAP;
    speech_layout layout = {0};
    layout.choices_shown = min_of(max_of((room - lines * line) / row, LEAST_CHOICES_SHOWN), said->choice_count);
    int32_t page_lines = max_of(min_of(lines, (room - layout.choices_shown * row) / line), 1);
    layout.text_height = page_lines * line;
    layout.pages = (max_of(lines, 1) + page_lines - 1) / page_lines;
    int32_t height = layout.text_height + (said->choice_count ? LOOK_GAP + layout.choices_shown * row : 0) + line;

    layout.box = (pixel_rect){(e->page->width - width) / 2, top_of_box(e, w, height), width, height};
    return layout;
}

static void draw_choices(const edition *e, const speech *said, const speech_layout *layout, const input_devices *in) {
    pixel_rect row = layout->box;
    row.y += layout->text_height + LOOK_GAP;
    row.height = look_row_height(e);
    int32_t first = max_of(said->selected - layout->choices_shown + 1, 0), indent = look_cursor_width(e);
    for (int32_t i = first; i < first + layout->choices_shown; i++, row.y += row.height) {
        if (i == said->selected)
            look_selection(e, row);
        char choice[PROMPT_SIZE];
        text_style style = look_text(e, i == said->selected ? INK_ACCENT : INK_PLAIN, ALIGN_LEFT);
        text_draw_fitted(e->page, &style, row.x + indent, row.y + (row.height - e->font.height) / 2, row.width - indent,
                         label_prompts(in, said->choices[i], choice));
    }
}

int32_t hud_speech_pages(const edition *e, const world *w, const input_devices *in) {
    char text[PROMPT_SIZE];
    return w->now.speech_count ? lay_out(e, w, label_prompts(in, w->now.speeches[0].text, text), in).pages : 0;
}

void hud_draw_speech(const edition *e, const world *w, const input_devices *in, int32_t page) {
    if (w->now.speech_count == 0)
        return;
    const speech *said = &w->now.speeches[0];
    char text[PROMPT_SIZE];
    speech_layout layout = lay_out(e, w, label_prompts(in, said->text, text), in);
    pixel_rect box = layout.box;
    bool last = page >= layout.pages - 1;
    look_panel(e, box);
    look_lines(e, (pixel_rect){box.x, box.y, box.width, layout.text_height}, text,
               min_of(page, layout.pages - 1) * layout.text_height / e->font.height);
    if (last)
        draw_choices(e, said, &layout, in);
    const char *hint = !last ? "{jump}: more" : said->choice_count ? "{jump}: choose" : "{jump}: go on";
    text_style style = look_text(e, INK_FAINT, ALIGN_RIGHT);
    text_draw(e->page, &style, box.x + box.width, box.y + box.height - e->font.height, label_prompts(in, hint, text));
}
