/* Paints what `draw` hooks asked for. */
#include "media/scene/parts.h"

#include <math.h>

enum { MAX_OVERDRAW = 256, TEXT_PADDING = 2 };

static double real(fixed n) {
    return (double)n / FIXED_ONE;
}

static argb faded(argb colour, fixed alpha) {
    return argb_with_alpha(colour, scale((int32_t)(colour >> 24), alpha, FIXED_ONE));
}

static pixel_point on_bitmap(point p, pixel_point corner) {
    return (pixel_point){nearest_pixel(p.x) - corner.x, nearest_pixel(p.y) - corner.y};
}

/* Each function that paints returns about how many pixels it went over. */
static int64_t area_within(const bitmap *to, double width, double height) {
    return (int64_t)(fmin(width, to->width) * fmin(height, to->height));
}

/* Shapes. */

static void fill_placed(bitmap *to, placement where, argb colour) {
    uint32_t white = ARGB_WHITE;
    const bitmap dot = {&white, 1, 1};
    sprite ink = sprite_of(&dot);
    ink.tint = colour;
    if (where.degrees == 0)
        draw_fill(to,
                  (pixel_rect){(int32_t)floor(where.x + where.left + 0.5), (int32_t)floor(where.y + where.top + 0.5),
                               (int32_t)where.width, (int32_t)where.height},
                  colour);
    else if (colour >> 24)
        draw_placed(to, &ink, &where);
}

static int64_t paint_rect(bitmap *to, const draw_command *c, pixel_point at) {
    /* Its size is rounded apart from its place, so that it does not change as it moves. */
    int32_t across = nearest_pixel(c->end.x - c->at.x), down = nearest_pixel(c->end.y - c->at.y);
    double x = at.x + across / 2.0, y = at.y + down / 2.0, angle = real(c->angle);
    double width = abs_of(across), height = abs_of(down), left = -width / 2, top = -height / 2;
    double edge = c->outline ? nearest_pixel(c->width) : 0, inner = height - 2 * edge;
    argb outline = faded(c->outline, c->alpha);
    if (2 * edge >= fmin(width, height)) {
        fill_placed(to, (placement){x, y, left, top, width, height, angle}, outline);
    } else {
        fill_placed(to, (placement){x, y, left + edge, top + edge, width - 2 * edge, inner, angle},
                    faded(c->colour, c->alpha));
        for (int side = 0; edge > 0 && side < 2; side++) {
            fill_placed(to, (placement){x, y, left, side ? -top - edge : top, width, edge, angle}, outline);
            fill_placed(to, (placement){x, y, side ? -left - edge : left, top + edge, edge, inner, angle}, outline);
        }
    }
    return angle == 0 ? area_within(to, width, height) : area_within(to, width + height, width + height);
}

static int64_t paint_line(bitmap *to, const draw_command *c, pixel_point at, pixel_point end) {
    double dx = end.x - at.x, dy = end.y - at.y, width = nearest_pixel(c->width), length = hypot(dx, dy);
    if (c->width > 0 && width <= 1) {
        draw_line(to, at, end, faded(c->colour, c->alpha));
        return area_within(to, length, 1);
    }
    /* An even width lies between two rows of pixels, and an odd one on the middle of one. */
    double middle = fmod(width, 2) / 2, degrees = atan2(dy, dx) * (180 / 3.14159265358979323846);
    fill_placed(to, (placement){at.x + middle, at.y + middle, -middle, -width / 2, length + 2 * middle, width, degrees},
                faded(c->colour, c->alpha));
    return area_within(to, fabs(dx) + width, fabs(dy) + width);
}

/* How many pixels of a row, on each side of the centre, have their middles within the radius. */
static int32_t half_chord(double radius, int32_t row) {
    double square = radius * radius - (row + 0.5) * (row + 0.5);
    return radius > 0 && square > 0 ? (int32_t)(sqrt(square) + 0.5) : 0;
}

static int64_t paint_circle(bitmap *to, const draw_command *c, pixel_point at) {
    double radius = real(c->radius), inside = c->outline ? radius - real(c->width) : radius;
    argb fill = faded(c->colour, c->alpha), outline = faded(c->outline, c->alpha);
    int32_t reach = (int32_t)radius + 1;
    for (int32_t y = max_of(at.y - reach, 0); y < min_of(at.y + reach, to->height); y++) {
        int32_t outer = half_chord(radius, y - at.y), inner = half_chord(inside, y - at.y);
        draw_fill(to, (pixel_rect){at.x - inner, y, 2 * inner, 1}, fill);
        if (outer > inner) {
            draw_fill(to, (pixel_rect){at.x - outer, y, outer - inner, 1}, outline);
            draw_fill(to, (pixel_rect){at.x + inner, y, outer - inner, 1}, outline);
        }
    }
    return area_within(to, 2 * radius, 2 * radius);
}

/* Text. */

static void paint_lines(bitmap *to, const text_style *style, pixel_point at, const char *text, int32_t width) {
    for (text_line line; at.y < to->height && text_wrap(style, &text, width, &line); at.y += text_line_height(style))
        text_draw_line(to, style, at.x, at.y, line);
}

static pixel_rect text_bounds(const text_style *style, pixel_point at, const char *text, int32_t width) {
    pixel_rect box = {at.x, at.y};
    for (text_line line; text_wrap(style, &text, width, &line); box.height += text_line_height(style))
        box.width = max_of(box.width, text_line_width(style, line));
    int32_t padding = TEXT_PADDING * style->scale;
    return (pixel_rect){box.x - box.width * (int32_t)style->align / 2 - padding, box.y - padding,
                        box.width + 2 * padding, box.height + 2 * padding};
}

/* How many lines a text takes, or INT32_MAX if a word must be split. */
static int32_t lines_of_whole_words(const text_style *style, const char *text, int32_t width) {
    int32_t count = 0;
    for (text_line line; text_wrap(style, &text, width, &line); count++)
        if (*text != '\0' && text == line.start + line.length)
            return INT32_MAX;
    return count;
}

/* The least width at which a short text takes no more lines, so that no word is left alone on the last. */
static int32_t balanced_width(const text_style *style, const char *text, int32_t width) {
    enum { MOST_BALANCED_LINES = 4 };
    int32_t lines = lines_of_whole_words(style, text, width);
    if (lines < 2 || lines > MOST_BALANCED_LINES)
        return width;
    for (int32_t too_narrow = 0; width - too_narrow > 1;) {
        int32_t middle = too_narrow + (width - too_narrow) / 2;
        if (lines_of_whole_words(style, text, middle) > lines)
            too_narrow = middle;
        else
            width = middle;
    }
    return width;
}

static int64_t paint_text(scene *s, const viewpoint *view, const draw_command *c, pixel_point at) {
    const scene_options *options = &view->options;
    if (!options->font)
        return 0;
    const char *text = options->reword ? options->reword(options->reword_context, c->text) : c->text;
    text_style style = {options->font, c->outline, 0, (text_align)c->align, c->scale / FIXED_ONE};
    int32_t width = c->width ? nearest_pixel(c->width) : INT32_MAX;
    if (c->width && style.align == ALIGN_CENTRE)
        width = balanced_width(&style, text, width);
    pixel_rect box = pixel_rect_overlap(text_bounds(&style, at, text, width), bitmap_bounds(view->to));
    /* An outline is many copies of the text, so it all fades as one picture. */
    bitmap *to = c->alpha < FIXED_ONE ? scene_scratch(s, view->to) : view->to;
    if (!to || box.width == 0)
        return 0;
    if (to != view->to) {
        to->clip = box;
        draw_clear(to, 0);
    }
    draw_fill(to, box, c->background);
    for (int32_t i = 0; c->outline && i < 9; i++)
        if (i != 4)
            paint_lines(to, &style, (pixel_point){at.x + (i % 3 - 1) * style.scale, at.y + (i / 3 - 1) * style.scale},
                        text, width);
    style.colour = c->colour;
    style.shadow = c->shadow;
    paint_lines(to, &style, at, text, width);
    if (to != view->to) {
        sprite whole = sprite_part(to, box);
        whole.tint = faded(ARGB_WHITE, c->alpha);
        draw_sprite(view->to, &whole, box.x, box.y);
    }
    return (int64_t)box.width * box.height * (c->outline ? 9 : 1);
}

/* Pictures. */

static sprite_style style_of(const draw_command *c) {
    return (sprite_style){faded(c->colour, c->alpha), real(c->scale), real(c->angle),
                          (c->flip_x ? FLIP_X : 0U) | (c->flip_y ? FLIP_Y : 0U)};
}

const bitmap *command_picture(draw_list *list, image_cache *images, const draw_command *c) {
    const char *path = c->model ? c->model->kind->sheet.image : c->text;
    report problems = {.memory = list->pool.memory};
    const bitmap *picture = image_cache_get(images, path, &problems);
    if (problems.out_of_memory)
        world_fail_no_memory(&list->copy);
    else if (path && !picture)
        world_fail(&list->copy, "%s:%d: this image cannot be drawn. %s", c->where.file, c->where.line,
                   report_first_error(&problems));
    report_clear(&problems);
    if (picture && (c->part.right > picture->width || c->part.bottom > picture->height))
        world_fail(&list->copy, "%s:%d: this part reaches outside %s, which is %d x %d px. Make it smaller.",
                   c->where.file, c->where.line, path, (int)picture->width, (int)picture->height);
    if (picture && c->model && !sprites_frame(picture, c->model).picture)
        world_fail(&list->copy, "%s:%d: %s has no frame %d. Count its frames from 0.", c->where.file, c->where.line,
                   path, (int)actor_frame(c->model));
    return list->copy.failed ? NULL : picture;
}

static int64_t paint_image(scene *s, bitmap *to, const draw_command *c, pixel_point at) {
    const bitmap *picture = command_picture(&s->list, s->images, c);
    rect part = c->part;
    sprite image =
        c->has_part
            ? sprite_part(picture, (pixel_rect){part.left, part.top, part.right - part.left, part.bottom - part.top})
            : sprite_of(picture);
    sprite_style style = style_of(c);
    image.tint = style.tint;
    image.flips = style.flips;
    double width = image.part.width * style.scale, height = image.part.height * style.scale;
    double left = at.x - floor(width * c->align / 2);
    draw_placed(
        to, &image,
        &(placement){left + width / 2, at.y + height / 2, -width / 2, -height / 2, width, height, style.degrees});
    return area_within(to, width, height);
}

static int64_t paint_sprite(scene *s, bitmap *to, const draw_command *c, pixel_point at) {
    bool has_sheet = command_picture(&s->list, s->images, c) != NULL;
    sprite frame = sprites_frame(has_sheet ? sprites_sheet(s, &s->list.copy, c->model) : NULL, c->model);
    sprite_style style = style_of(c);
    sprites_place(to, c->model, at, &frame, &style);
    return area_within(to, fmax(frame.part.width, real(c->model->width)) * style.scale,
                       fmax(frame.part.height, real(c->model->height)) * style.scale);
}

/* The list. */

static int64_t paint(scene *s, const viewpoint *view, const draw_command *c) {
    pixel_point at = on_bitmap(c->at, view->corner);
    switch (c->type) {
    case DRAW_RECT: return paint_rect(view->to, c, at);
    case DRAW_LINE: return paint_line(view->to, c, at, on_bitmap(c->end, view->corner));
    case DRAW_CIRCLE: return paint_circle(view->to, c, at);
    case DRAW_TEXT: return paint_text(s, view, c, at);
    case DRAW_IMAGE: return paint_image(s, view->to, c, at);
    case DRAW_SPRITE: return paint_sprite(s, view->to, c, at);
    case DRAW_LIGHT: break;
    }
    return 0;
}

bool commands_spend(scene *s, const bitmap *to, const draw_command *c, int64_t pixels) {
    s->painted += pixels;
    if (s->painted > (int64_t)MAX_OVERDRAW * max_of(to->width * to->height, DEFAULT_VIEW_WIDTH * DEFAULT_VIEW_HEIGHT))
        world_fail(&s->list.copy,
                   "%s:%d: one frame's drawing is past the limit of %d times the view's area. Draw fewer or smaller "
                   "things.",
                   c->where.file, c->where.line, MAX_OVERDRAW);
    return !s->list.copy.failed;
}

void commands_paint(scene *s, const viewpoint *view, size_t first, size_t end) {
    for (size_t i = first; i < end && !s->list.copy.failed; i++)
        commands_spend(s, view->to, &s->list.commands[i], paint(s, view, &s->list.commands[i]));
}
