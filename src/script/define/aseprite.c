#include "script/define/aseprite.h"

#include "files/path.h"
#include "script/define/json.h"

enum { DEFAULT_MS = 100, MAX_REPEATS = 65535, MAX_CANVAS = 65535, REQUIRED = INT32_MIN };

#define EXPORT_AGAIN "In Aseprite, use File > Export Sprite Sheet, with JSON Data and Tags on."

/* Only the first fault is reported, and after it what is read means nothing. */
typedef struct {
    loader *ld;
    aseprite *sheet;
    bool failed;
} reader;

PRINTF_LIKE(3, 4) static void fail(reader *r, const json *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!r->failed)
        report_add(r->ld->log, SEVERITY_ERROR, (origin){r->sheet->file->display, at->line}, format, arguments);
    va_end(arguments);
    r->failed = true;
}

/* Aseprite puts `repeat` in quotes. */
static int32_t whole(reader *r, const json *object, const char *key, int32_t low, int32_t high, int32_t otherwise) {
    const json *given = json_member(object, key);
    if (!given && otherwise == REQUIRED)
        fail(r, object, "\"%s\" is missing here. " EXPORT_AGAIN, key);
    if (!given)
        return otherwise == REQUIRED ? low : otherwise;
    char *end = NULL;
    long long n = strtoll(given->text, &end, 10);
    bool is_whole = end > given->text && !end[*end == '.' ? 1 + strspn(end + 1, "0") : 0];
    if (is_whole && n >= low && n <= high)
        return (int32_t)n;
    fail(r, given, "\"%s\" must be a whole number from %d to %d. Mend it, or export it again.", key, (int)low,
         (int)high);
    return low;
}

/* With no `sourceSize`, the frame is its whole canvas. */
static void read_frame(reader *r, const json *entry, int32_t number) {
    const json *part = json_member(entry, "frame"), *rotated = json_member(entry, "rotated");
    const json *canvas = json_member(entry, "sourceSize"), *trim = json_member(entry, "spriteSourceSize");
    if (!part) {
        fail(r, entry, "frame %d has no \"frame\", which says where it is in the image. " EXPORT_AGAIN, (int)number);
        return;
    }
    if (rotated && strcmp(rotated->text, "false") != 0)
        fail(r, rotated, "frame %d is rotated in the image. Export the sheet without rotation.", (int)number);
    int32_t width = whole(r, part, "w", 0, MAX_IMAGE_SIDE, REQUIRED);
    int32_t height = whole(r, part, "h", 0, MAX_IMAGE_SIDE, REQUIRED);
    int32_t canvas_width = canvas ? whole(r, canvas, "w", 1, MAX_CANVAS, REQUIRED) : max_of(width, 1);
    int32_t canvas_height = canvas ? whole(r, canvas, "h", 1, MAX_CANVAS, REQUIRED) : max_of(height, 1);
    sheet_frame *f = &r->sheet->frames[number];
    *f = frame_of_canvas(canvas_width, canvas_height);
    f->x = whole(r, part, "x", 0, MAX_IMAGE_SIDE, REQUIRED);
    f->y = whole(r, part, "y", 0, MAX_IMAGE_SIDE, REQUIRED);
    f->width = width;
    f->height = height;
    if (trim) {
        /* Inner padding lies around what was trimmed, and is counted only in "frame". */
        f->origin_x -= whole(r, trim, "x", -MAX_CANVAS, MAX_CANVAS, REQUIRED);
        f->origin_y -= whole(r, trim, "y", -MAX_CANVAS, MAX_CANVAS, REQUIRED);
        f->origin_x += (width - whole(r, trim, "w", 0, MAX_CANVAS, width)) / 2;
        f->origin_y += (height - whole(r, trim, "h", 0, MAX_CANVAS, height)) / 2;
    }
    r->sheet->durations[number] = whole(r, entry, "duration", 1, MAX_FRAME_MS, DEFAULT_MS);
    r->sheet->lines[number] = part->line;
    if (number == 0) {
        r->sheet->width = canvas_width;
        r->sheet->height = canvas_height;
    }
}

static aseprite_tag read_tag(reader *r, const json *entry, int32_t frame_count) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const json *name = json_member(entry, "name"), *direction = json_member(entry, "direction");
    aseprite_tag tag = {loader_keep_text(r->ld, name ? name->text : ""), .line = entry->line};
    if (!name)
        fail(r, entry, "this tag has no \"name\". " EXPORT_AGAIN);
    tag.first = whole(r, entry, "from", 0, INT32_MAX, REQUIRED);
    tag.last = whole(r, entry, "to", tag.first, INT32_MAX, REQUIRED);
    tag.repeats = whole(r, entry, "repeat", 0, MAX_REPEATS, 0);
    if (tag.last >= frame_count)
        fail(r, entry,
             "the tag \"%.80s\" ends at frame %d, but there are only frames 0 to %d. Export all frames, with Ignore "
             "Empty off.",
             tag.name, (int)tag.last, (int)frame_count - 1);
    if (direction && !name_is_among(direction->text, directions, COUNT_OF(directions)))
        fail(r, direction, "\"direction\" must be \"forward\", \"reverse\", \"pingpong\" or \"pingpong_reverse\".");
    tag.reverses = direction && strstr(direction->text, "reverse");
    tag.bounces = direction && strstr(direction->text, "pingpong");
    return tag;
}

static int compare_tags(const void *left, const void *right) {
    const aseprite_tag *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : a->line - b->line;
}

static void read_tags(reader *r, const json *list, int32_t frame_count) {
    aseprite *sheet = r->sheet;
    if (list->type != JSON_ARRAY)
        fail(r, list, "\"frameTags\" must be a list, in brackets. " EXPORT_AGAIN);
    aseprite_tag *tags = sheet->tags = loader_scratch(r->ld, (size_t)list->count, sizeof *tags);
    for (const json *entry = list->first; entry; entry = entry->next)
        tags[sheet->tag_count++] = read_tag(r, entry, frame_count);
    qsort(tags, (size_t)sheet->tag_count, sizeof *tags, compare_tags);
    for (int32_t i = 1; i < sheet->tag_count; i++) {
        if (strcmp(tags[i - 1].name, tags[i].name) == 0) {
            tags[i].twin_line = tags[i - 1].line;
            tags[i - 1].twin_line = tags[i].line;
        }
    }
}

/* The frames of a hash count in the order in which they are written, as those of an array do. */
static void read_export(reader *r, const json *root) {
    aseprite *sheet = r->sheet;
    const json *frames = json_member(root, "frames"), *meta = json_member(root, "meta");
    const json *image = json_member(meta, "image"), *tags = json_member(meta, "frameTags");
    if (!frames || frames->count == 0) {
        fail(r, frames ? frames : root, "it has no \"frames\". " EXPORT_AGAIN);
        return;
    }
    if (frames->count > MAX_ASEPRITE_FRAMES)
        fail(r, frames, "it is past the limit of %d frames. Split the sprite.", MAX_ASEPRITE_FRAMES);
    sheet->frames = loader_keep(r->ld, (size_t)frames->count, sizeof *sheet->frames);
    sheet->durations = loader_scratch(r->ld, (size_t)frames->count, sizeof *sheet->durations);
    sheet->lines = loader_scratch(r->ld, (size_t)frames->count, sizeof *sheet->lines);
    int32_t count = 0;
    for (const json *entry = frames->first; entry; entry = entry->next)
        read_frame(r, entry, count++);
    if (tags)
        read_tags(r, tags, count);
    sheet->image = image && *image->text ? loader_keep_text(r->ld, image->text) : NULL;
    sheet->image_line = image ? image->line : root->line;
    sheet->frame_count = r->failed ? 0 : count;
}

static aseprite *read_file(loader *ld, const vfs_file *file) {
    aseprite *sheet = loader_scratch(ld, 1, sizeof *sheet);
    sheet->file = file;
    size_t size = loader_read(ld, file, MAX_ASEPRITE_BYTES);
    loader_charge(ld, size);
    const json *root = ld->text ? json_parse(&ld->tree, ld->text, size, file->display, ld->log) : NULL;
    if (root)
        read_export(&(reader){ld, sheet}, root);
    return sheet;
}

const aseprite *refer_aseprite(loader *ld, const node *n) {
    const char *path = refer_file(ld, n), *type = path ? vfs_extension(path) : "";
    if (vfs_word_in("ase aseprite png", type, strlen(type))) {
        loader_error(ld, n, "it must be the JSON file of an export. " EXPORT_AGAIN);
        return NULL;
    }
    const vfs_file *file = path ? vfs_lookup(ld->files, path) : NULL;
    if (!file)
        return NULL;
    aseprite **link = &ld->exports;
    for (; *link && (*link)->file != file; link = &(*link)->next)
        loader_charge(ld, 1);
    if (!*link)
        *link = read_file(ld, file);
    return (*link)->frame_count > 0 ? *link : NULL;
}

/* Older releases write the whole path on the artist's machine, and the image is then beside the JSON. */
static const probed_image *own_image(loader *ld, const aseprite *sheet, const node *n) {
    origin where = {sheet->file->display, sheet->image_line};
    const char *path = sheet->image;
    if (!path) {
        report_error(ld->log, where,
                     "it names no \"image\". Export it with an Output File, or give the sheet an `image` as well.");
        return NULL;
    }
    for (const char *c = path; vfs_is_absolute(sheet->image) && *c; c++)
        path = *c == '/' || *c == '\\' ? c + 1 : path;
    const vfs_file *file = vfs_refer(ld->files, ld->keep, sheet->file, path, where, ld->log);
    node named = *n;
    named.text = file ? file->path : NULL;
    return file ? refer_image(ld, &named) : NULL;
}

const probed_image *aseprite_image(loader *ld, const aseprite *sheet, const node *n, const node *instead) {
    const probed_image *image = instead ? refer_image(ld, instead) : own_image(ld, sheet, n);
    loader_charge(ld, (size_t)sheet->frame_count);
    for (int32_t i = 0; image && image->width && i < sheet->frame_count; i++) {
        const sheet_frame *f = &sheet->frames[i];
        if (f->x + f->width > image->width || f->y + f->height > image->height) {
            report_error(ld->log, (origin){sheet->file->display, sheet->lines[i]},
                         "frame %d lies outside %s, which is %d x %d px. Export the image and the JSON together.",
                         (int)i, image->file->path, (int)image->width, (int)image->height);
            return NULL;
        }
    }
    return image;
}

/* A ping-pong does not show the frames at its ends twice. */
frame_sequence aseprite_animation(loader *ld, const aseprite *sheet, const aseprite_tag *tag) {
    int32_t steps = tag->last - tag->first;
    bool bounces = tag->bounces && steps > 0;
    int32_t count = bounces ? 2 * steps : steps + 1;
    int32_t *frames = loader_keep(ld, (size_t)count, sizeof *frames);
    int32_t *end_ms = loader_keep(ld, (size_t)count, sizeof *end_ms);
    for (int32_t i = 0; i < count; i++) {
        int32_t along = i <= steps ? i : count - i;
        frames[i] = tag->reverses ? tag->last - along : tag->first + along;
        end_ms[i] = (i ? end_ms[i - 1] : 0) + sheet->durations[frames[i]];
    }
    int64_t last = bounces ? (int64_t)tag->repeats * steps : (int64_t)tag->repeats * count - 1;
    return (frame_sequence){frames, count, end_ms,
                            tag->repeats ? last / count * end_ms[count - 1] + end_ms[last % count] : 0};
}
