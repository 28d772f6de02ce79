/* compile_particles.c: what `world.emit` throws. */
#include "script/define/compile_sheets.h"

/* Returns how many frames it has, or 0 if that is not known. */
static int32_t cut_sheet(loader *ld, const declaration *d, particles_def *def) {
    section keys = section_table(section_of(d), "sheet");
    const probed_image *image =
        keys.own && loader_has_required(ld, d, keys) ? refer_image(ld, section_node(keys, "image")) : NULL;
    if (!image || !image->width)
        return 0;
    def->width = section_number_or(keys, "width", image->width);
    def->height = section_number_or(keys, "height", image->height);
    if (!frame_fits(ld, keys, image, def->width, def->height))
        return 0;
    def->image = image->file->path;
    def->frame_count = (image->width / def->width) * (image->height / def->height);
    return def->frame_count;
}

static void pick_frames(loader *ld, section keys, int32_t sheet_frames, particles_def *def) {
    const node *list = section_node(keys, "frames");
    if (list && !section_node(keys, "sheet"))
        loader_error(ld, list, "it has no `sheet` to take them from. Add one.");
    for (int32_t i = 0; list && sheet_frames && i < list->count; i++)
        if (list->items[i]->whole >= sheet_frames)
            loader_error(ld, list->items[i], "%s has only frames 0 to %d.", def->image, (int)sheet_frames - 1);
    if (list)
        def->frames = compile_numbers(ld, keys, "frames", &def->frame_count);
}

void loader_compile_particles(loader *ld) {
    static const uint32_t white = 0xFFFFFFFF;
    const declaration_list *list = &ld->defined[SORT_PARTICLES];
    particles_def *defs = loader_keep(ld, (size_t)list->count, sizeof *defs);
    for (int32_t i = 0; i < list->count; i++) {
        const declaration *d = &list->items[i];
        section keys = section_of(d);
        ld->at = d->where;
        defs[i] = (particles_def){d->name, .colours = &white, .colour_count = 1};
        loader_fill(ld, keys, &defs[i]);
        if (node_count(section_node(keys, "colour")) > 0)
            defs[i].colours = (const uint32_t *)compile_numbers(ld, keys, "colour", &defs[i].colour_count);
        pick_frames(ld, keys, cut_sheet(ld, d, &defs[i]), &defs[i]);
    }
    ld->defs->particles = defs;
    ld->defs->particles_count = list->count;
}
