#include "ui/edition.h"

#include "media/draw.h"

/* The layouts are made for lines of about this height on the smallest page. */
enum { USUAL_LINE_HEIGHT = 12 };

static bool load_picture(edition *e, const char *path, report *log) {
    return !path || image_cache_get(e->images, path, log);
}

static bool load_story(edition *e, const story_def *story, report *log) {
    bool loaded = true;
    for (int32_t i = 0; i < story->page_count; i++)
        loaded &= load_picture(e, story->pages[i].image, log);
    return loaded;
}

/* All of them now, so that no screen meets a bad one later. */
static bool load_pictures(edition *e, report *log) {
    const presentation *p = e->shown;
    const char *paths[] = {p->font, p->panel, p->cursor, p->icon, p->title_screen.image};
    bool loaded = load_story(e, &p->story, log);
    loaded &= load_story(e, &p->ending, log);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        loaded &= load_picture(e, paths[i], log);
    for (int32_t i = 0; i < p->hud_count; i++)
        loaded &= load_picture(e, p->huds[i].icon, log);
    e->panel = edition_picture(e, p->panel);
    e->cursor = edition_picture(e, p->cursor);
    e->icon = edition_picture(e, p->icon);
    return loaded;
}

static bool load_font(edition *e, report *log) {
    if (e->shown->font)
        return font_init(&e->font, e->memory, edition_picture(e, e->shown->font), e->shown->font, log);
    return font_init_builtin(&e->font, e->memory) || report_no_memory(log);
}

static int32_t divide_up(int32_t n, int32_t divisor) {
    return (n + divisor - 1) / divisor;
}

static bool make_layers(edition *e, int32_t width, int32_t height) {
    int32_t line = max_of(e->font.height, USUAL_LINE_HEIGHT);
    int32_t page_width = PAGE_MIN_WIDTH * line / USUAL_LINE_HEIGHT,
            page_height = PAGE_MIN_HEIGHT * line / USUAL_LINE_HEIGHT;
    e->view_zoom = max_of(divide_up(page_width, width), divide_up(page_height, height));
    e->page_zoom = max_of(min_of(width / page_width, height / page_height), 1);
    e->view = e->view_zoom > 1 ? &e->smaller : &e->canvas;
    e->page = e->page_zoom > 1 ? &e->smaller : &e->canvas;
    if (!bitmap_init(&e->canvas, e->memory, width * e->view_zoom, height * e->view_zoom))
        return false;
    return e->view == e->page ||
           bitmap_init(&e->smaller, e->memory, divide_up(width, e->page_zoom), divide_up(height, e->page_zoom));
}

static bool fill(edition *e, const content_options *options, report *log) {
    e->content = content_load(e->memory, options, log);
    if (!e->content)
        return false;
    e->shown = content_presentation(e->content);
    e->images = image_cache_create(e->memory, content_files(e->content));
    if (!e->images)
        return report_no_memory(log);
    const definitions *defs = content_definitions(e->content);
    return load_pictures(e, log) && load_font(e, log) &&
           (make_layers(e, defs->view_width / FIXED_ONE, defs->view_height / FIXED_ONE) || report_no_memory(log));
}

static bool fill_blank(edition *e, report *log) {
    static const presentation nothing = {DEFAULT_TITLE, .lives_var = NONE, .score_var = NONE};
    e->shown = &nothing;
    return load_font(e, log) && (make_layers(e, DEFAULT_VIEW_WIDTH, DEFAULT_VIEW_HEIGHT) || report_no_memory(log));
}

edition *edition_load(const allocator *memory, const content_options *options, report *log) {
    edition *e = mem_alloc(memory, 1, sizeof *e);
    if (!e) {
        report_no_memory(log);
        return NULL;
    }
    e->memory = memory;
    if (options ? fill(e, options, log) : fill_blank(e, log))
        return e;
    edition_free(e);
    return NULL;
}

edition *edition_blank(const allocator *memory, report *log) {
    return edition_load(memory, NULL, log);
}

void edition_free(edition *e) {
    if (!e)
        return;
    bitmap_free(&e->smaller);
    bitmap_free(&e->canvas);
    font_free(&e->font);
    image_cache_destroy(e->images);
    content_free(e->content);
    mem_free(e->memory, e);
}

const bitmap *edition_picture(const edition *e, const char *path) {
    report repeated = {.memory = e->memory};
    const bitmap *picture = image_cache_get(e->images, path, &repeated);
    report_clear(&repeated);
    return picture;
}

static void enlarge(edition *e, int32_t zoom) {
    sprite layer = sprite_of(&e->smaller);
    draw_stretched(&e->canvas, &layer, (pixel_rect){0, 0, e->smaller.width * zoom, e->smaller.height * zoom});
}

void edition_begin_frame(edition *e) {
    draw_clear(&e->canvas, ARGB_BLACK);
    if (e->page_zoom > 1)
        draw_clear(e->page, 0);
}

void edition_show_view(edition *e) {
    if (e->view_zoom > 1)
        enlarge(e, e->view_zoom);
}

void edition_end_frame(edition *e) {
    if (e->page_zoom > 1)
        enlarge(e, e->page_zoom);
}
