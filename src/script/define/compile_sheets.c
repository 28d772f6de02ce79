#include "script/define/compile_sheets.h"

#include "base/hash.h"
#include "script/state.h"
#include "sim/sheet.h"

enum { UNKNOWN_SIDE = 16, MS_PER_SECOND = 1000 };

/* Play can depend on an export's canvas and timing, so those count among the game's sources. */
static void note_source(loader *ld, int64_t n) {
    ld->box->source_hash = hash_number(ld->box->source_hash, n);
}

/* ---- Sheets ---- */

bool frame_fits(loader *ld, section keys, const probed_image *image, int32_t width, int32_t height) {
    return (width <= image->width && height <= image->height) ||
           loader_error(ld, section_node(keys, width > image->width ? "width" : "height"),
                        "%s is only %d x %d px. Give the size of one frame.", image->file->path, (int)image->width,
                        (int)image->height);
}

static const probed_image *cut_grid(loader *ld, section keys, sheet_def *sheet) {
    const probed_image *image = refer_image(ld, section_node(keys, "image"));
    if (!image)
        return NULL;
    int32_t width = section_number_or(keys, "width", image->width ? image->width : UNKNOWN_SIDE);
    int32_t height = section_number_or(keys, "height", image->height ? image->height : UNKNOWN_SIDE);
    if (image->width && !frame_fits(ld, keys, image, width, height))
        return NULL;
    if ((image->width % width || image->height % height) && !section_node(keys, "frames"))
        loader_warning(ld, section_node(keys, image->width % width ? "width" : "height"),
                       "%s is %d x %d px, which is no whole number of frames. Check the size of a frame.",
                       image->file->path, (int)image->width, (int)image->height);
    sheet->width = width;
    sheet->height = height;
    return image;
}

static const probed_image *take_export(loader *ld, section keys, sheet_def *sheet, sheet_facts *facts) {
    const node *named = section_node(keys, "aseprite"), *size = section_node(keys, "width");
    if (size || (size = section_node(keys, "height")))
        loader_warning(ld, size, "Aseprite's export gives the size of each frame. Remove it, or set aseprite = false.");
    const aseprite *export = refer_aseprite(ld, named);
    const probed_image *image = export ? aseprite_image(ld, export, named, section_node(keys, "image")) : NULL;
    if (!image)
        return NULL;
    facts->export = export;
    note_source(ld, sheet->width = export->width);
    note_source(ld, sheet->height = export->height);
    sheet->frames = export->frames;
    sheet->frame_count = export->frame_count;
    return image;
}

/* What an entry leaves out stays as it was. A frame that is cut afresh has its origin at its bottom centre. */
static bool change_frame(loader *ld, section entry, const probed_image *image, sheet_frame *f) {
    sheet_frame was = *f;
    if (section_node(entry, "width") || section_node(entry, "height"))
        *f =
            frame_of_canvas(section_number_or(entry, "width", f->width), section_number_or(entry, "height", f->height));
    f->x = section_number_or(entry, "x", was.x);
    f->y = section_number_or(entry, "y", was.y);
    f->origin_x = section_number_or(entry, "origin_x", f->origin_x);
    f->origin_y = section_number_or(entry, "origin_y", f->origin_y);
    f->odd &= !section_node(entry, "origin_x");
    f->middle = section_node(entry, "origin_y") ? 0 : f->middle;
    return !image->width || (f->x + f->width <= image->width && f->y + f->height <= image->height) ||
           loader_error(ld, entry.own,
                        "that frame, of %d x %d px, lies outside %s, which is %d x %d px. Check its numbers.",
                        (int)f->width, (int)f->height, image->file->path, (int)image->width, (int)image->height);
}

static bool change_frames(loader *ld, section keys, const probed_image *image, sheet_def *sheet) {
    section list = section_table(keys, "frames");
    int32_t count = sheet_frame_count(sheet, image->width, image->height), number = -1;
    sheet_frame *frames = loader_keep(ld, (size_t)count + (size_t)list.own->count, sizeof *frames);
    for (int32_t i = 0; i < count; i++)
        sheet_frame_at(sheet, i, sheet->frames ? INT32_MAX : image->width, sheet->frames ? INT32_MAX : image->height,
                       &frames[i]);
    for (int32_t i = 0; i < list.own->count; i++) {
        section entry = section_item(list, i);
        if (!section_node(entry, "number") && !(section_node(entry, "x") && section_node(entry, "y")))
            return loader_error(ld, entry.own, "it does not say which frame it is. Give its `number`, or `x` and `y`.");
        number = section_number_or(entry, "number", number + 1);
        if (number > count && image->width)
            return loader_error(ld, entry.own, "the sheet has only frames 0 to %d so far. Number a new one %d.",
                                (int)count - 1, (int)count);
        number = min_of(number, count);
        if (number == count)
            frames[count++] = frame_of_canvas(sheet->width, sheet->height);
        if (!change_frame(ld, entry, image, &frames[number]))
            return false;
    }
    if (count > 0 && !sheet->frames) {
        sheet->width = section_number_or(keys, "width", frames->width);
        sheet->height = section_number_or(keys, "height", frames->height);
    }
    sheet->frames = frames;
    sheet->frame_count = count;
    return true;
}

sheet_facts compile_sheet(loader *ld, const declaration *d, sheet_def *sheet) {
    section keys = section_table(section_of(d), "sheet");
    sheet_def made = {.x = section_number(keys, "x"), section_number(keys, "y"), section_number(keys, "mirror")};
    sheet_facts facts = {sheet, .is_broken = d->is_broken};
    sheet->mirror = made.mirror;
    if (!keys.own)
        return facts;
    bool is_export = section_node(keys, "aseprite");
    if (!is_export && !section_node(keys, "image") && !d->is_broken)
        report_error(ld->log, node_origin(keys.own),
                     "%s has no `image` for the sheet. Add it, as a file's path in quotes, or give `aseprite`.",
                     d->label);
    const probed_image *image = is_export ? take_export(ld, keys, &made, &facts) : cut_grid(ld, keys, &made);
    if (!image || (section_node(keys, "frames") && !change_frames(ld, keys, image, &made)))
        return (sheet_facts){sheet, .is_broken = true};
    made.image = image->file->path;
    *sheet = made;
    facts.frame_count = image->width || is_export ? sheet_frame_count(sheet, image->width, image->height) : 0;
    if (!sheet->frames)
        sheet->frame_count = facts.frame_count;
    return facts;
}

/* ---- Frames ---- */

static frame_sequence play_tag(loader *ld, const aseprite *export, const aseprite_tag *tag) {
    frame_sequence played = aseprite_animation(ld, export, tag);
    note_source(ld, played.stop_ms);
    for (int32_t i = 0; i < played.count; i++)
        note_source(ld, (int64_t)played.frames[i] << 32 | played.end_ms[i]);
    return played;
}

static const aseprite_tag *refer_tag(loader *ld, const sheet_facts *facts, const node *n) {
    const aseprite *export = facts->export;
    if (!export && !facts->is_broken)
        loader_error(ld, n,
                     "only a sheet from Aseprite has tags. Give numbers, or sheet = { aseprite = \"FILE.json\" }.");
    else if (export && export->tag_count == 0)
        loader_error(ld, n, "%s has no tags. Add one in Aseprite, and export with Tags on.", export->file->path);
    if (!export || export->tag_count == 0)
        return NULL;
    int32_t found = LOADER_FIND(ld, n, "tag of the sheet", export->tags, export->tag_count);
    const aseprite_tag *tag = found == NONE ? NULL : &export->tags[found];
    if (tag && tag->twin_line)
        loader_error(ld, n, "%s has two tags of that name, on lines %d and %d. Rename one in Aseprite.",
                     export->file->path, min_of(tag->line, tag->twin_line), max_of(tag->line, tag->twin_line));
    return tag;
}

static frame_sequence compile_animation(loader *ld, const sheet_facts *facts, section keys, const char *key) {
    const node *given = section_node(keys, key);
    const aseprite *export = facts->export;
    const sheet_def *sheet = facts->sheet;
    if (!given && export && export->tag_count == 0)
        return play_tag(ld, export, &(aseprite_tag){.last = export->frame_count - 1});
    const aseprite_tag *tag = given && given->type == NODE_TEXT ? refer_tag(ld, facts, given) : NULL;
    if (tag)
        return play_tag(ld, export, tag);
    for (int32_t i = 0; given && facts->frame_count && i < given->count; i++) {
        if (given->items[i]->whole < facts->frame_count)
            continue;
        if (sheet->frames)
            loader_error(ld, given->items[i], "the sheet has only frames 0 to %d.", (int)facts->frame_count - 1);
        else
            loader_error(ld, given->items[i], "%s has only frames 0 to %d, at %d x %d px each.", sheet->image,
                         (int)facts->frame_count - 1, (int)sheet->width, (int)sheet->height);
        keys = (section){keys.keys}; /* so that the default is used below */
    }
    frame_sequence numbered = {0};
    numbered.frames = compile_numbers(ld, keys, key, &numbered.count);
    return numbered;
}

void compile_frames(loader *ld, const sheet_facts *facts, section keys, action_def *action) {
    const node *frames = section_node(keys, "frames"), *pace = section_node(keys, "frame_ticks");
    action->right = compile_animation(ld, facts, keys, "frames");
    /* The kind's left frames go with the kind's frames. */
    section left = {keys.keys, keys.own, node_item(keys.own, "frames") ? NULL : keys.inherited};
    if (section_node(left, "frames_left"))
        action->left = compile_animation(ld, facts, left, "frames_left");
    const frame_sequence *tag = &action->right;
    if (!tag->end_ms)
        return;
    if (frames && pace && frames->parent == pace->parent)
        loader_warning(ld, pace, "a tag plays at the durations that it has in Aseprite. Change them there.");
    int64_t ms = tag->stop_ms ? tag->stop_ms : tag->end_ms[tag->count - 1];
    int64_t ticks = (ms * TICKS_PER_SECOND + MS_PER_SECOND - 1) / MS_PER_SECOND;
    if (action->next != NONE && !section_node(keys, "ticks"))
        action->ticks = ticks < MAX_ACTION_TICKS ? (int32_t)ticks : MAX_ACTION_TICKS;
}
