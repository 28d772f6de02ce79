#include "ui/view/renderer.h"

#include "media/draw.h"

/* The layouts are made for lines of about this height on the smallest page. */
enum { USUAL_LINE_HEIGHT = 12 };

/* All of them now, so that no screen meets a bad one later. */
static bool load_pictures(renderer *r, report *log) {
    const presentation *p = r->presentation;
    size_t errors = log->errors;
    for (int32_t i = 0; i < p->story.page_count; i++)
        image_cache_get(r->images, p->story.pages[i].image, log);
    for (int32_t i = 0; i < p->ending.page_count; i++)
        image_cache_get(r->images, p->ending.pages[i].image, log);
    image_cache_get(r->images, p->font, log);
    r->panel = image_cache_get(r->images, p->panel, log);
    r->cursor = image_cache_get(r->images, p->cursor, log);
    r->icon = image_cache_get(r->images, p->icon, log);
    image_cache_get(r->images, p->title_screen.image, log);
    for (int32_t i = 0; i < p->title_screen.layer_count; i++)
        image_cache_get(r->images, p->title_screen.layers[i].image, log);
    for (int32_t i = 0; i < p->hud_count; i++)
        image_cache_get(r->images, p->huds[i].icon, log);
    return log->errors == errors;
}

static bool load_font(renderer *r, report *log) {
    if (r->presentation->font)
        return font_init(&r->font, r->memory, renderer_picture(r, r->presentation->font), r->presentation->font, log);
    return font_init_builtin(&r->font, r->memory) || report_no_memory(log);
}

static int32_t divide_up(int32_t n, int32_t divisor) {
    return (n + divisor - 1) / divisor;
}

static bool make_layers(renderer *r, int32_t width, int32_t height) {
    int32_t line = max_of(r->font.height, USUAL_LINE_HEIGHT);
    int32_t page_width = PAGE_MIN_WIDTH * line / USUAL_LINE_HEIGHT,
            page_height = PAGE_MIN_HEIGHT * line / USUAL_LINE_HEIGHT;
    r->view_zoom = max_of(divide_up(page_width, width), divide_up(page_height, height));
    r->page_zoom = max_of(min_of(width / page_width, height / page_height), 1);
    r->view = r->view_zoom > 1 ? &r->smaller : &r->canvas;
    r->page = r->page_zoom > 1 ? &r->smaller : &r->canvas;
    if (!bitmap_init(&r->canvas, r->memory, width * r->view_zoom, height * r->view_zoom))
        return false;
    return r->view == r->page ||
           bitmap_init(&r->smaller, r->memory, divide_up(width, r->page_zoom), divide_up(height, r->page_zoom));
}

static bool set_up(renderer *r, report *log) {
    static const presentation blank = {.title = DEFAULT_TITLE, .lives_var = NONE, .score_var = NONE};
    int32_t width = DEFAULT_VIEW_WIDTH, height = DEFAULT_VIEW_HEIGHT;
    r->presentation = &blank;
    if (r->content) {
        r->presentation = content_presentation(r->content);
        width = content_definitions(r->content)->view_width / FIXED_ONE;
        height = content_definitions(r->content)->view_height / FIXED_ONE;
        r->images = image_cache_create(r->memory, content_files(r->content));
        if (!(r->images ? load_pictures(r, log) : report_no_memory(log)))
            return false;
    }
    return load_font(r, log) && (make_layers(r, width, height) || report_no_memory(log));
}

renderer *renderer_create(const allocator *memory, content *game, report *log) {
    renderer *r = report_if_null(log, mem_alloc(memory, 1, sizeof *r));
    if (!r)
        return NULL;
    *r = (renderer){.memory = memory, .content = game};
    if (set_up(r, log))
        return r;
    renderer_free(r);
    return NULL;
}

void renderer_free(renderer *r) {
    if (!r)
        return;
    bitmap_free(&r->smaller);
    bitmap_free(&r->canvas);
    font_free(&r->font);
    image_cache_destroy(r->images);
    mem_free(r->memory, r);
}

const bitmap *renderer_picture(const renderer *r, const char *path) {
    report repeated = {.memory = r->memory};
    const bitmap *picture = image_cache_get(r->images, path, &repeated);
    report_clear(&repeated);
    return picture;
}

static void enlarge(renderer *r, int32_t zoom) {
    sprite layer = sprite_of(&r->smaller);
    draw_stretched(&r->canvas, &layer, (pixel_rect){0, 0, r->smaller.width * zoom, r->smaller.height * zoom});
}

void renderer_begin_frame(renderer *r) {
    draw_clear(&r->canvas, ARGB_BLACK);
    if (r->page_zoom > 1)
        draw_clear(r->page, 0);
}

void renderer_show_view(renderer *r) {
    if (r->view_zoom > 1)
        enlarge(r, r->view_zoom);
}

void renderer_end_frame(renderer *r) {
    if (r->page_zoom > 1)
        enlarge(r, r->page_zoom);
}
