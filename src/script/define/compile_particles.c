/* compile_particles.c: what `world.emit` throws. */
#include "script/define/loader.h"

/* Returns how many frames it has, or 0 if that is not known. */
static int32_t compile_sheet(loader *ld, const declaration *d, particles_def *def) {
    section keys = section_table(section_of(d), "sheet");
    const probed_image *image =
        keys.own && loader_has_required(ld, d, keys) ? refer_image(ld, section_node(keys, "image")) : NULL;
    if (!image || !image->width)
        return 0;
    def->width = section_number_or(keys, "width", image->width);
    def->height = section_number_or(keys, "height", image->height);
    if (def->width > image->width || def->height > image->height)
        return loader_error(ld, section_node(keys, def->width > image->width ? "width" : "height"),
                            "%s is only %d x %d px. Give the size of one frame.", image->file->path, (int)image->width,
                            (int)image->height);
    def->image = image->file->path;
    def->frame_count = (image->width / def->width) * (image->height / def->height);
    return def->frame_count;
}

static void compile_frames(loader *ld, section keys, int32_t sheet_frames, particles_def *def) {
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
    for (int32_t i = 0; i < list->count && !ld->stopped; i++) {
        const declaration *d = &list->items[i];
        section keys = section_of(d);
        const node *colours = section_node(keys, "colour");
        ld->at = d->where;
        defs[i] = (particles_def){
            .name = d->name,
            .count = section_number(keys, "count"),
            .life = section_number(keys, "life"),
            .speed = section_number(keys, "speed"),
            .gravity = section_number(keys, "gravity"),
            .angle = section_number(keys, "angle"),
            .spread = section_number(keys, "spread"),
            .fades = section_number(keys, "fade"),
            .size = section_number(keys, "size"),
            .colours = &white,
            .colour_count = 1,
        };
        if (colours && colours->count)
            defs[i].colours = (const uint32_t *)compile_numbers(ld, keys, "colour", &defs[i].colour_count);
        compile_frames(ld, keys, compile_sheet(ld, d, &defs[i]), &defs[i]);
    }
    ld->defs->particles = defs;
    ld->defs->particles_count = list->count;
}
