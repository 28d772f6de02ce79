/* actor_tiles.c: a tile for each kind that can be placed, with a picture that is cut from its sheet. */
#include "author/new/parts.h"
#include "base/hash.h"
#include "media/image_cache.h"
#include "media/image_file.h"
#include "sim/sheet.h"

#define TILESET_ENDING "_actors.tsx"

typedef struct {
    const char *image; /* the picture that Pogo draws for it, from the tileset's folder */
    bool has_tile;     /* in any tileset, or it needs none */
    bool is_drawn;     /* a tile of the actors' tileset shows `image` */
} kind_tile;

typedef struct {
    workspace *w;
    const definitions *defs;
    kind_tile *kinds;
    const vfs_file *tileset; /* the actors', or NULL while there is none */
    const vfs_file *visited;
} survey;

/* A kind's name may hold anything, and two may differ only in case. */
static const char *image_of(workspace *w, const char *kind) {
    char stem[STARTER_NAME_SIZE];
    make_stem(kind, stem);
    if (strcmp(stem, kind) == 0)
        return workspace_format(w, "generated/actor_%s.png", stem);
    return workspace_format(w, "generated/actor_%s-%08x.png", stem, (uint32_t)hash_text(HASH_START, kind));
}

static void note_tile(void *context, const char *class_name, const char *image) {
    survey *s = context;
    const kind_def *kind = definitions_kind(s->defs, class_name);
    kind_tile *tile = kind ? &s->kinds[kind - s->defs->kinds] : NULL;
    if (!tile)
        return;
    tile->has_tile = true;
    tile->is_drawn |= s->visited == s->tileset && strcmp(image, tile->image) == 0;
}

static bool is_actors_tileset(const workspace *w, const vfs_file *file) {
    const char *ending = strrchr(file->path, '_');
    return workspace_owns(w, file) && vfs_is_under(file->path, "tilesets") && ending &&
           strcmp(ending, TILESET_ENDING) == 0 && !strchr(file->name, '/');
}

/* A broken one of the game beneath is not this folder's to mend, and has no tile for its kinds. */
static bool survey_tileset(survey *s) {
    if (workspace_owns(s->w, s->visited))
        return tiled_visit_tiles(s->w->files, s->visited, note_tile, s, s->w->log);
    report ignored = {.memory = s->w->pool.memory};
    tiled_visit_tiles(s->w->files, s->visited, note_tile, s, &ignored);
    return report_end_trial(&ignored, s->w->log);
}

static bool survey_tilesets(survey *s) {
    vfs_listing all;
    if (!vfs_list(s->w->files, &s->w->pool, "", "tsx tsj", &all, s->w->log))
        return false;
    for (size_t i = 0; i < all.count; i++) {
        s->visited = all.files[i];
        if (!s->tileset && is_actors_tileset(s->w, s->visited))
            s->tileset = s->visited;
        if (!survey_tileset(s))
            return false;
    }
    return true;
}

/* Nobody places a shot, and a level's own hero is placed by the class `hero`. */
static bool survey_kinds(survey *s, const definitions *beneath) {
    const definitions *defs = s->defs;
    const presentation *shown = content_presentation(s->w->game);
    for (int32_t i = 0; i < defs->kind_count; i++) {
        s->kinds[i] =
            (kind_tile){image_of(s->w, defs->kinds[i].name), beneath && definitions_kind(beneath, defs->kinds[i].name)};
        if (!s->kinds[i].image)
            return false;
    }
    for (const weapon_def *weapon = defs->weapons; weapon < defs->weapons + defs->weapon_count; weapon++)
        s->kinds[weapon->shot - defs->kinds].has_tile = true;
    for (const level_info *info = shown->levels; info < shown->levels + shown->level_count; info++)
        if (info->hero && strcmp(info->hero->name, "hero") != 0)
            s->kinds[info->hero - defs->kinds].has_tile = true;
    return true;
}

static bool write_part(workspace *w, const char *path, const bitmap *sheet, pixel_rect part) {
    bitmap picture;
    if (!bitmap_init(&picture, w->pool.memory, part.width, part.height))
        return report_no_memory(w->log);
    for (int32_t y = 0; y < part.height; y++)
        memcpy(bitmap_at(&picture, 0, y), bitmap_at(sheet, part.x, part.y + y), (size_t)part.width * sizeof(uint32_t));
    size_t size = 0;
    uint8_t *png = image_encode_png(&picture, w->pool.memory, &size);
    bool ok = png ? workspace_write(w, path, png, size) : report_no_memory(w->log);
    mem_free(w->pool.memory, png);
    bitmap_free(&picture);
    return ok;
}

/* Writes the first frame that the kind shows, and gives the tile its size. That stays 0 if the frame is empty. */
static bool draw_tile(workspace *w, const char *tileset_path, const kind_def *kind, tiled_tile *tile) {
    const char *path =
        workspace_format(w, "%.*s/%s", (int)(strrchr(tileset_path, '/') - tileset_path), tileset_path, tile->image);
    image_cache *images = report_if_null(w->log, image_cache_create(w->pool.memory, w->files));
    const bitmap *sheet = path && images ? image_cache_get(images, kind->sheet.image, w->log) : NULL;
    actor_picture shown = {0};
    pixel_rect part = {0};
    if (sheet) {
        actor_picture_of(&(actor){.kind = kind, .action = &kind->actions[kind->start], .frame = NONE, .dir = 1},
                         sheet->width, sheet->height, &shown);
        part = pixel_rect_overlap((pixel_rect){shown.x, shown.y, shown.width, shown.height}, bitmap_bounds(sheet));
    }
    tile->width = part.width;
    tile->height = part.height;
    bool ok = sheet && (part.width == 0 || write_part(w, path, sheet, part));
    image_cache_destroy(images);
    return ok;
}

bool refresh_actor_tiles(workspace *w, const definitions *beneath) {
    survey s = {w, content_definitions(w->game)};
    s.kinds = arena_alloc(&w->pool, (size_t)s.defs->kind_count + 1, sizeof *s.kinds);
    tiled_tile *tiles = arena_alloc(&w->pool, (size_t)s.defs->kind_count + 1, sizeof *tiles);
    if (!s.kinds || !tiles)
        return report_no_memory(w->log);
    tiled_text tileset;
    const char *name = workspace_format(w, "%s_actors", w->name);
    if (!name || !survey_kinds(&s, beneath) || !survey_tilesets(&s) ||
        !workspace_read(w, s.tileset ? s.tileset->path : workspace_format(w, "tilesets/%s.tsx", name), &tileset))
        return false;
    int32_t count = 0;
    for (int32_t i = 0; i < s.defs->kind_count; i++) {
        const kind_def *kind = &s.defs->kinds[i];
        if (!kind->sheet.image || (s.kinds[i].has_tile && !s.kinds[i].is_drawn))
            continue;
        tiles[count] = (tiled_tile){kind->name, s.kinds[i].image, .is_new = !s.kinds[i].has_tile};
        if (!draw_tile(w, tileset.path, kind, &tiles[count]))
            return false;
        count += tiles[count].width > 0;
    }
    bool ok = tiled_update_tileset(&w->pool, &tileset, name, tiles, count, w->log) && workspace_store(w, &tileset);
    writer_free(&tileset.updated);
    return ok;
}
