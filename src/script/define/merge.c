/* merge.c: from declarations in the order of running to one table for each name: definitions, patches, `extends`. */
#include "script/define/loader.h"

static node *copy_with_room(loader *ld, const node *n, int32_t room) {
    node *copy = loader_scratch(ld, 1, sizeof *copy);
    *copy = *n;
    copy->items = loader_scratch(ld, (size_t)room, sizeof *copy->items);
    copy->count = 0;
    return copy;
}

node *join_lists(loader *ld, node *first, node *second) {
    if (!first || !second)
        return first ? first : second;
    node *list = copy_with_room(ld, second, first->count + second->count);
    for (int32_t i = 0; i < first->count + second->count; i++)
        list->items[list->count++] = i < first->count ? first->items[i] : second->items[i - first->count];
    return list;
}

/* Turning a hook off also turns off what was appended to it before. */
static node *still_appended(loader *ld, node *append, const node *over) {
    node *left = append->appends ? copy_with_room(ld, append, append->count) : NULL;
    for (int32_t i = 0; left && i < append->count; i++)
        if (!node_is_false(node_item(over, append->items[i]->key)))
            left->items[left->count++] = append->items[i];
    return left ? left : append;
}

static node *merge_values(loader *ld, node *base, node *over, bool appends) {
    /* An export says all that the sheet before it did. */
    const node *export = strcmp(over->key, "sheet") == 0 ? node_item(over, "aseprite") : NULL;
    if (base->type == NODE_TABLE && over->type == NODE_TABLE && (!export || node_is_false(export)))
        return merge_tables(ld, base, over);
    return appends && base->type == NODE_LIST && over->type == NODE_LIST ? join_lists(ld, base, over) : over;
}

node *merge_tables(loader *ld, const node *base, node *over) {
    node *merged = copy_with_room(ld, over, base->count + over->count);
    if (base->count)
        merged->first_only = base->first_only;
    for (int32_t b = 0, o = 0; b < base->count || o < over->count;) {
        int order = b == base->count ? 1 : o == over->count ? -1 : strcmp(base->items[b]->key, over->items[o]->key);
        node *item = order > 0 ? over->items[o] : still_appended(ld, base->items[b], over);
        merged->items[merged->count++] = order ? item : merge_values(ld, item, over->items[o], over->appends);
        b += order <= 0;
        o += order >= 0;
    }
    return merged;
}

static void lay_over(loader *ld, declaration *target, const declaration *over) {
    ld->at = over->where;
    target->is_broken |= over->is_broken;
    if (over->body)
        target->body = target->body ? merge_tables(ld, target->body, over->body) : over->body;
}

static int compare_declarations(const void *left, const void *right) {
    const declaration *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : a->serial - b->serial;
}

static bool gives_way(loader *ld, const declaration *first, const declaration *later) {
    if (first->file->source != SOURCE_GAME || later->file->source == SOURCE_GAME ||
        !ld->mods_are_older(ld->context, ld->log))
        return false;
    report_warning(ld->log, later->where,
                   "%s takes the place of the game's own at %s:%d, which is newer. Rename yours to have both.",
                   later->label, first->where.file, first->where.line);
    return true;
}

/* Only a definition that ran can clash: the stand-in for one that did not, and a bare map, give way to it. */
static void drop_repeats(loader *ld, declaration_list *list) {
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const declaration *d = &list->items[i];
        declaration *first = kept ? &list->items[kept - 1] : NULL;
        if (!first || strcmp(first->name, d->name) != 0)
            list->items[kept++] = *d;
        else if (first->body && d->body && !gives_way(ld, first, d))
            report_error(ld->log, d->where,
                         "%s is already defined at %s:%d. Rename one, or change the first with patch \"%s\" { ... }.",
                         d->label, first->where.file, first->where.line, d->name);
        else if (d->body) {
            bool replaces = first->body != NULL;
            *first = *d;
            first->replaces_the_games = replaces;
        }
    }
    list->count = kept;
}

/* Each map counts as a level, so that it can be patched whether or not it has a definition. */
static void gather(loader *ld, definition_sort sort) {
    size_t maps = sort == SORT_LEVEL ? ld->maps.count : 0, count = maps;
    for (size_t i = 0; i < ld->declared_count; i++)
        count += ld->declared[i]->sort == sort;
    declaration_list *list = &ld->defined[sort];
    list->items = loader_scratch(ld, count, sizeof *list->items);
    for (size_t i = 0; i < ld->declared_count; i++)
        if (ld->declared[i]->sort == sort && !ld->declared[i]->is_patch)
            list->items[list->count++] = *ld->declared[i];
    for (size_t i = 0; i < maps; i++)
        list->items[list->count++] =
            (declaration){ld->maps.files[i]->name, "", sort, .serial = (int32_t)(ld->declared_count + i)};
    qsort(list->items, (size_t)list->count, sizeof *list->items, compare_declarations);
    drop_repeats(ld, list);
}

static void report_no_target(loader *ld, const declaration *patch) {
    nearest guess = nearest_to(patch->name);
    for (definition_sort sort = 0; sort < SORT_GAME; sort++)
        for (int32_t i = 0; i < ld->defined[sort].count && (patch->sort == SORT_COUNT || patch->sort == sort); i++)
            loader_offer(ld, &guess, ld->defined[sort].items[i].name);
    const char *noun =
        patch->sort == SORT_COUNT ? "actor, weapon, level, hud or particles" : sort_keys[patch->sort]->name;
    bool means_game = strcmp(patch->name, "game") == 0;
    report_error(ld->log, patch->where, "%s has nothing to patch: no %s has that name.%s", patch->label, noun,
                 means_game ? " To change the game, call game { ... } again." : nearest_hint(&guess));
}

static int32_t keys_taken(definition_sort sort, const node *body) {
    int32_t taken = 0;
    for (int32_t i = 0; body && body->type == NODE_TABLE && i < body->count; i++)
        taken += keys_find(sort_keys[sort], body->items[i]->key) != NULL;
    return taken;
}

/* Of the things that have the patch's name, the one that takes the most of its keys. */
static declaration *find_target(loader *ld, const declaration *patch) {
    declaration *best = NULL, *rival = NULL;
    int32_t most = -1;
    for (definition_sort sort = 0; sort < SORT_GAME; sort++) {
        bool allowed = patch->sort == SORT_COUNT || patch->sort == sort;
        int32_t index = allowed ? FIND_NAMED(ld->defined[sort].items, ld->defined[sort].count, patch->name) : NONE;
        declaration *target = index == NONE ? NULL : &ld->defined[sort].items[index];
        int32_t taken = target ? keys_taken(sort, patch->body) : -1;
        if (taken > most) {
            best = target;
            rival = NULL;
            most = taken;
        } else if (target && taken == most) {
            rival = target;
        }
    }
    if (!best)
        report_no_target(ld, patch);
    if (!best || !rival || most == 0)
        return best;
    const char *one = sort_keys[best->sort]->name, *other = sort_keys[rival->sort]->name;
    report_error(ld->log, patch->where,
                 "%s could mean the %s or the %s of that name. Write patch.%s \"%s\" or patch.%s \"%s\".", patch->label,
                 one, other, one, patch->name, other, patch->name);
    return NULL;
}

static void apply_patch(loader *ld, declaration *patch) {
    declaration *target = find_target(ld, patch);
    if (!target || (target->replaces_the_games && patch->file->source == SOURCE_GAME))
        return;
    patch->sort = target->sort;
    validate_declaration(ld, patch);
    lay_over(ld, target, patch);
}

/* The declaration that `d` extends, or NULL. */
static declaration *parent_of(loader *ld, declaration *d, const node *extends) {
    declaration_list *list = &ld->defined[d->sort];
    int32_t index = LOADER_FIND(ld, extends, sort_keys[d->sort]->name, list->items, list->count);
    if (index != NONE && list->items[index].is_extending) {
        loader_error(ld, extends, "that leads back to \"%s\" in a cycle. Remove one `extends`.", d->name);
        return NULL;
    }
    return index == NONE ? NULL : &list->items[index];
}

/* `below` counts the declarations that are waiting on this one. */
static void extend(loader *ld, declaration *d, int32_t below) {
    const node *extends = node_item(d->body, "extends");
    if (d->is_extended || !extends || node_is_false(extends))
        return;
    d->is_extending = true;
    declaration *parent = parent_of(ld, d, extends);
    if (parent && below < MAX_NESTING)
        extend(ld, parent, below + 1);
    if (parent && (below >= MAX_NESTING || parent->depth >= MAX_NESTING)) {
        loader_error(ld, extends, "a chain of `extends` may be at most %d long. Shorten it.", MAX_NESTING);
        parent = NULL;
    }
    if (parent) {
        declaration own = *d;
        d->body = parent->body;
        d->is_broken = parent->is_broken;
        d->depth = parent->depth + 1;
        lay_over(ld, d, &own);
    }
    d->is_broken |= !parent;
    d->is_extending = false;
    d->is_extended = true;
}

/* The places of the game's camera are px of the game's view. */
static node *without_games_camera(loader *ld, const node *game) {
    node *rest = copy_with_room(ld, game, game->count);
    for (int32_t i = 0; i < game->count; i++)
        if (strcmp(game->items[i]->key, "camera") != 0 || game->items[i]->from->file->source != SOURCE_GAME)
            rest->items[rest->count++] = game->items[i];
    return rest;
}

static void merge_game(loader *ld) {
    declaration *game = loader_scratch(ld, 1, sizeof *game);
    *game = (declaration){"", "game", SORT_GAME};
    for (size_t i = 0; i < ld->declared_count; i++) {
        const declaration *d = ld->declared[i];
        if (d->sort != SORT_GAME)
            continue;
        const node *mods = d->file->source == SOURCE_GAME ? NULL : d->body, *id = node_item(mods, "id");
        if (id) /* it decides whose saves are opened */
            loader_error(ld, id,
                         "a mod cannot give or change its game's id. Remove it, or play this folder with --game.");
        if (game->body && node_item(mods, "view"))
            game->body = without_games_camera(ld, game->body);
        lay_over(ld, game, d);
    }
    ld->defined[SORT_GAME] = (declaration_list){game, 1};
}

void loader_merge(loader *ld) {
    for (size_t i = 0; i < ld->declared_count; i++)
        if (!ld->declared[i]->is_patch)
            validate_declaration(ld, ld->declared[i]);
    merge_game(ld);
    for (definition_sort sort = 0; sort < SORT_GAME; sort++)
        gather(ld, sort);
    for (size_t i = 0; i < ld->declared_count; i++)
        if (ld->declared[i]->is_patch)
            apply_patch(ld, ld->declared[i]);
    for (definition_sort sort = 0; sort < SORT_GAME; sort++)
        for (int32_t i = 0; i < ld->defined[sort].count; i++)
            extend(ld, &ld->defined[sort].items[i], 0);
}
