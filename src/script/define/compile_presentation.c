/* compile_presentation.c: levels, counters and screens. */
#include "script/define/loader.h"

typedef struct {
    int32_t order, serial, index;
} rank;

static int compare_ranks(const void *left, const void *right) {
    const rank *a = left, *b = right;
    return a->order != b->order ? a->order - b->order : a->serial - b->serial;
}

/* A declaration's name as a value, so that it can be looked up and complained of as one. */
static node name_as_value(declaration *d) {
    return (node){.type = NODE_TEXT, .line = d->where.line, .from = d, .text = d->name};
}

static const level_info *refer_level(loader *ld, const node *n) {
    const presentation *shown = ld->shown;
    int32_t index = LOADER_FIND(ld, n, "map under levels/", shown->levels, shown->level_count);
    return index == NONE ? NULL : &shown->levels[index];
}

static void compile_level(loader *ld, const declaration *d, level_info *info) {
    section keys = section_of(d);
    info->title = info->name;
    loader_fill(ld, keys, info);
    info->music = refer_file(ld, section_node(keys, "music"));
    info->hero = refer_kind(ld, section_node(keys, "hero"));
    info->darkness = (uint32_t)section_number(keys, "darkness") * 255 / FIXED_ONE << 24 |
                     ((uint32_t)section_number(keys, "darkness_colour") & 0xFFFFFF);
    info->target_ticks = section_number_or(keys, "target_time", 0) * TICKS_PER_SECOND;
    info->skips_results = !section_number(keys, "results");
    info->where = d->where;
    const node *given = section_node(keys, "next");
    const level_info *next = refer_level(ld, given);
    if (next && info->ending)
        loader_error(ld, given, "ending = true ends the game there. Remove one of the two.");
    else if (next && strcmp(info->name, MAP_LEVEL) == 0)
        loader_error(ld, given, "the world map is left by its entrances. Remove it.");
    else if (next)
        info->next = next->name;
}

static void compile_levels(loader *ld) {
    presentation *shown = ld->shown;
    level_info *levels = loader_keep(ld, ld->maps.count, sizeof *levels);
    const level_info **listed = loader_keep(ld, ld->maps.count, sizeof *listed);
    rank *ranks = loader_scratch(ld, ld->maps.count, sizeof *ranks);
    for (size_t i = 0; i < ld->maps.count; i++)
        levels[i] = (level_info){ld->maps.files[i]->name, ld->maps.files[i]->path};
    shown->levels = levels;
    shown->level_count = (int32_t)ld->maps.count;
    for (int32_t i = 0; i < ld->defined[SORT_LEVEL].count; i++) {
        declaration *d = &ld->defined[SORT_LEVEL].items[i];
        node name = name_as_value(d);
        const level_info *found = refer_level(ld, &name);
        level_info unplayable = {d->name};
        compile_level(ld, d, found ? &levels[found - levels] : &unplayable);
        if (found && found->listed)
            ranks[shown->listed_count++] = (rank){0, d->serial, (int32_t)(found - levels)};
    }
    qsort(ranks, (size_t)shown->listed_count, sizeof *ranks, compare_ranks);
    for (int32_t i = 0; i < shown->listed_count; i++)
        listed[i] = &levels[ranks[i].index];
    shown->listed = listed;
}

static const char *refer_level_name(loader *ld, const node *n) {
    const level_info *info = refer_level(ld, n);
    return info ? info->name : NULL;
}

/* What each item of a list refers to, leaving out those that are wrong. */
static const char **refer_each(loader *ld, const node *list, const char *(*refer)(loader *, const node *),
                               int32_t *count) {
    const char **found = loader_keep(ld, (size_t)node_count(list), sizeof *found);
    for (int32_t i = 0; i < node_count(list); i++) {
        found[*count] = refer(ld, list->items[i]);
        *count += found[*count] != NULL;
    }
    return found;
}

/* False if it has nothing to show. */
static bool compile_hud(loader *ld, declaration *d, hud_def *hud) {
    section keys = section_of(d);
    node name = name_as_value(d);
    const node *var = section_node(keys, "var");
    *hud = (hud_def){d->name, .where = d->where};
    loader_fill(ld, keys, hud);
    const node *draw = section_node(keys, "draw");
    if (draw)
        hud->draw = memcpy(loader_keep(ld, 1, sizeof(hook)), draw->function, sizeof(hook));
    hud->var = refer_world_var(ld, var || draw || d->is_broken ? var : &name);
    hud->icon = refer_image_path(ld, section_node(keys, "icon"));
    hud->levels = refer_each(ld, section_node(keys, "levels"), refer_level_name, &hud->level_count);
    hud->except = refer_each(ld, section_node(keys, "except"), refer_level_name, &hud->except_count);
    static const char *const the_map[] = {MAP_LEVEL};
    if (draw && !section_written(keys, "levels") && !section_written(keys, "except")) {
        hud->except = the_map;
        hud->except_count = 1;
    }
    return hud->var != NONE || draw;
}

static void compile_huds(loader *ld) {
    const declaration_list *list = &ld->defined[SORT_HUD];
    hud_def *huds = loader_keep(ld, (size_t)list->count, sizeof *huds);
    rank *ranks = loader_scratch(ld, (size_t)list->count, sizeof *ranks);
    for (int32_t i = 0; i < list->count; i++)
        ranks[i] = (rank){section_number(section_of(&list->items[i]), "order"), list->items[i].serial, i};
    qsort(ranks, (size_t)list->count, sizeof *ranks, compare_ranks);
    for (int32_t i = 0; i < list->count; i++)
        ld->shown->hud_count += compile_hud(ld, &list->items[ranks[i].index], &huds[ld->shown->hud_count]);
    ld->shown->huds = huds;
}

static void compile_story(loader *ld, section keys, story_def *story) {
    section list = section_table(keys, "pages");
    story_page *pages = loader_keep(ld, (size_t)node_count(list.own), sizeof *pages);
    *story = (story_def){refer_file(ld, section_node(keys, "music")), pages, node_count(list.own)};
    for (int32_t i = 0; i < story->page_count; i++) {
        pages[i] = (story_page){refer_image_path(ld, section_node(section_item(list, i), "image")), ""};
        loader_fill(ld, section_item(list, i), &pages[i]);
    }
}

static title_layer compile_title_layer(loader *ld, section keys) {
    const probed_image *image = refer_image(ld, section_node(keys, "image"));
    title_layer layer = {image ? image->file->path : NULL};
    loader_fill(ld, keys, &layer);
    if (image && layer.width > 0 && image->width % layer.width != 0)
        loader_error(ld, section_node(keys, "width"), "%s is %d px wide, which is no whole number of such frames.",
                     layer.image, (int)image->width);
    return layer;
}

/* Layers are made for one image, so those of the game must not cover a mod's. */
static bool is_replaced_since(const node *given, const probed_image *image, const node *layers) {
    int32_t source = layers->from->file->source;
    return given->from->file->source > source || image->file->source > source;
}

static void compile_title_pictures(loader *ld, section screen, title_screen_def *title) {
    const node *given = section_node(screen, "image"), *list = section_node(screen, "layers");
    const probed_image *image = refer_image(ld, given);
    title->image = image ? image->file->path : NULL;
    if (node_count(list) > MAX_TITLE_LAYERS)
        loader_error(ld, list, "%d layers is the limit. Join some into one image.", MAX_TITLE_LAYERS);
    else if (node_count(list) > 0 && !section_written(screen, "image"))
        loader_error(ld, list, "they are drawn over the title's `image`, and it has none. Give it one.");
    if (!list || !image || list->count > MAX_TITLE_LAYERS || is_replaced_since(given, image, list))
        return;
    title_layer *layers = loader_keep(ld, (size_t)list->count, sizeof *layers);
    title->layers = layers;
    for (int32_t i = 0; i < list->count; i++) {
        section keys = section_item(section_table(screen, "layers"), i);
        if (loader_has_required(ld, list->from, keys))
            layers[title->layer_count++] = compile_title_layer(ld, keys);
    }
}

static void compile_high_scores(loader *ld, section game) {
    presentation *shown = ld->shown;
    const node *list = section_node(game, "high_scores");
    if (node_count(list) > MAX_SCORES)
        loader_error(ld, list, "the table has %d places. Take out the rest.", MAX_SCORES);
    for (int32_t i = 0; i < min_of(node_count(list), MAX_SCORES); i++) {
        section keys = section_item(section_table(game, "high_scores"), i);
        if (!loader_has_required(ld, list->from, keys))
            continue;
        seeded_score *seed = &shown->high_scores[shown->high_score_count++];
        loader_fill(ld, keys, seed);
        if (seed > shown->high_scores && seed->score > seed[-1].score)
            loader_error(ld, section_node(keys, "score"), "it beats the one before it. Put the highest first.");
    }
}

static void compile_sounds(loader *ld, section game) {
    section all = section_table(game, "sounds");
    for (int32_t i = 0; i < node_count(all.own); i++) {
        const node *given = all.own->items[i];
        node name = *given;
        name.text = given->key;
        int32_t index = node_is_false(given) ? NONE : refer_sound(ld, &name);
        if (index != NONE)
            ld->sounds[index].priority = section_number(section_item(all, i), "priority");
    }
}

static int32_t special_var(loader *ld, section game, const char *key, const char *usual) {
    if (section_written(game, key))
        return refer_world_var(ld, section_node(game, key));
    return FIND_NAMED(ld->defs->vars, ld->defs->var_count, usual);
}

/* Windows takes these, and the last two with any digit after them, for devices. */
static bool is_device(const char *id) {
    static const char *const devices[] = {"con", "prn", "aux", "nul"};
    bool is_port = text_after(id, "com") || text_after(id, "lpt");
    return name_is_among(id, devices, COUNT_OF(devices)) || (is_port && id[3] >= '0' && id[3] <= '9' && !id[4]);
}

/* It names a folder, on systems that ignore letter case too. */
static const char *compile_id(loader *ld, const node *n) {
    if (!n)
        return NULL;
    if (n->text[strspn(n->text, "abcdefghijklmnopqrstuvwxyz0123456789_-")] || *n->text == '-')
        loader_error(ld, n, "it names a folder. Use only a to z, digits, _ and -, and do not start with -.");
    else if (is_device(n->text))
        loader_error(ld, n, "it names a folder, and Windows keeps that name for a device. Choose another.");
    else
        return loader_keep_text(ld, n->text);
    return NULL;
}

void loader_compile_presentation(loader *ld) {
    section game = section_of(ld->defined[SORT_GAME].items), screen = section_table(game, "title_screen");
    presentation *shown = ld->shown;
    compile_levels(ld);
    compile_huds(ld);
    compile_sounds(ld, game);
    shown->id = compile_id(ld, section_node(game, "id"));
    shown->entrance_var = DEFAULT_ENTRANCE_VAR;
    shown->title = DEFAULT_TITLE;
    loader_fill(ld, game, shown);
    shown->first_level = refer_level_name(ld, section_node(game, "first_level"));
    if (!shown->first_level && shown->level_count)
        shown->first_level = shown->listed_count ? shown->listed[0]->name : shown->levels[0].name;
    shown->font = refer_image_path(ld, section_node(game, "font"));
    shown->panel = refer_image_path(ld, section_node(game, "panel"));
    shown->cursor = refer_image_path(ld, section_node(game, "cursor"));
    shown->icon = refer_image_path(ld, section_node(game, "icon"));
    compile_title_pictures(ld, screen, &shown->title_screen);
    compile_high_scores(ld, game);
    shown->title_screen.music = refer_file(ld, section_node(screen, "music"));
    shown->title_screen.show_title = section_number(screen, "show_title");
    shown->title_screen.demos =
        refer_each(ld, section_node(screen, "demos"), refer_file, &shown->title_screen.demo_count);
    compile_story(ld, section_table(game, "story"), &shown->story);
    compile_story(ld, section_table(game, "ending"), &shown->ending);
    shown->lives_var = special_var(ld, game, "lives_var", "lives");
    shown->score_var = special_var(ld, game, "score_var", "score");
    ld->defs->lives = shown->lives_var == NONE ? NULL : &ld->defs->vars[shown->lives_var];
    ld->defs->score = shown->score_var == NONE ? NULL : &ld->defs->vars[shown->score_var];
}
