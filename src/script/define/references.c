/* references.c: finds the file, kind, action, group, sound or variable that a value names. */
#include "script/define/loader.h"

#include "base/hash.h"

/* Finding the nearest name reads through every file of the game. */
enum { MISSING_FILE_COST = 1 << 17 };

void loader_list_sounds(loader *ld) {
    vfs_listing files;
    if (!vfs_list(ld->files, &ld->scratch, "sounds", AUDIO_TYPES, &files, ld->log))
        loader_stop(ld);
    sound_def *sounds = loader_keep(ld, files.count, sizeof *sounds);
    int32_t count = 0;
    for (size_t i = 0; i < files.count; i++)
        if (count == 0 || strcmp(sounds[count - 1].name, files.files[i]->name) != 0)
            sounds[count++] = (sound_def){files.files[i]->name, files.files[i]->path};
    ld->defs->sounds = ld->sounds = sounds;
    ld->defs->sound_count = count;
}

/* A path is from the root. One that starts with a dot, or that is not found there, is from the script's own folder. */
static const vfs_file *find_file(loader *ld, const node *n) {
    if (!n)
        return NULL;
    loader_charge(ld, REPORT_MAX_TEXT);
    const vfs_file *script = n->from->file;
    if (script && !vfs_lookup(ld->files, n->text)) {
        if (n->text[0] == '.')
            return vfs_refer(ld->files, ld->keep, script, n->text, node_origin(n), ld->log);
        report quiet = {.memory = ld->scratch.memory};
        const vfs_file *beside = vfs_refer(ld->files, ld->keep, script, n->text, NOWHERE, &quiet);
        if (!report_end_trial(&quiet, ld->log))
            loader_stop(ld);
        if (beside)
            return beside;
        loader_charge(ld, MISSING_FILE_COST);
    }
    return vfs_find(ld->files, n->text, node_origin(n), ld->log);
}

static void measure(loader *ld, const node *n, probed_image *image) {
    size_t size;
    char *bytes = vfs_read(ld->files, image->file, MAX_FILE_BYTES, &size, ld->log);
    const char *fault = bytes ? ld->probe->image(bytes, size, &image->width, &image->height) : NULL;
    mem_free(vfs_memory(ld->files), bytes);
    if (fault) {
        loader_error(ld, n, "it cannot be used. %s", fault);
        image->width = image->height = 0;
    }
}

const probed_image *refer_image(loader *ld, const node *n) {
    const vfs_file *file = find_file(ld, n);
    if (!file)
        return NULL;
    probed_image **link = &ld->images[hash_text(HASH_START, file->path) % COUNT_OF(ld->images)];
    while (*link && (*link)->file != file)
        link = &(*link)->next;
    if (!*link) {
        *link = loader_scratch(ld, 1, sizeof **link);
        (*link)->file = file;
        if (ld->probe)
            measure(ld, n, *link);
    }
    return (*link)->width || !ld->probe ? *link : NULL;
}

const char *refer_image_path(loader *ld, const node *n) {
    const probed_image *image = refer_image(ld, n);
    return image ? image->file->path : NULL;
}

const char *refer_file(loader *ld, const node *n) {
    const vfs_file *file = find_file(ld, n);
    return file ? file->path : NULL;
}

const kind_def *refer_kind(loader *ld, const node *n) {
    int32_t index = LOADER_FIND(ld, n, "actor", ld->defs->kinds, ld->defs->kind_count);
    return index == NONE ? NULL : &ld->defs->kinds[index];
}

/* A group may well be empty until some mod fills it, so only one that is nearly another's name is a slip. */
int32_t refer_group(loader *ld, const node *n) {
    if (!n)
        return NONE;
    const definitions *defs = ld->defs;
    int32_t group = FIND_NAMED(defs->groups, defs->group_count, n->text);
    if ((group != NONE && ld->group_states[group] != GROUP_UNCHECKED) || strcmp(n->text, HERO_GROUP) == 0 ||
        ld->some_file_failed)
        return group;
    nearest guess = nearest_to(n->text);
    loader_charge(ld, (size_t)defs->group_count);
    for (int32_t i = 0; i < defs->group_count; i++)
        if (ld->group_states[i] == GROUP_FILLED)
            loader_offer(ld, &guess, defs->groups[i]);
    if (nearest_is_slip(&guess))
        loader_error(ld, n, "no actor is in that group.%s", nearest_hint(&guess));
    else if (group != NONE)
        ld->group_states[group] = GROUP_VACANT;
    return group;
}

const int32_t *refer_groups(loader *ld, const node *list, int32_t *count) {
    int32_t *groups = loader_keep(ld, (size_t)node_count(list), sizeof *groups);
    *count = 0;
    for (int32_t i = 0; i < node_count(list); i++) {
        loader_charge(ld, (size_t)*count);
        int32_t seen = 0;
        groups[*count] = refer_group(ld, list->items[i]);
        while (groups[seen] != groups[*count])
            seen++;
        *count += seen == *count;
    }
    return groups;
}

int32_t refer_sound(loader *ld, const node *n) {
    return LOADER_FIND(ld, n, "sound under sounds/", ld->defs->sounds, ld->defs->sound_count);
}

int32_t refer_world_var(loader *ld, const node *n) {
    const definitions *defs = ld->defs;
    if (n && (ld->some_file_failed || ld->defined[SORT_GAME].items->is_broken))
        return FIND_NAMED(defs->vars, defs->var_count, n->text);
    return LOADER_FIND(ld, n, "variable in the game's `vars`", defs->vars, defs->var_count);
}

int32_t refer_action(loader *ld, const node *n, const kind_def *kind) {
    if (!n)
        return NONE;
    if (strcmp(n->text, "remove") == 0)
        return ACTION_REMOVE;
    int32_t action = kind_action(kind, n->text);
    if (action != NONE || ld->defined[SORT_ACTOR].items[kind - ld->kinds].is_broken)
        return action;
    nearest guess = nearest_to(n->text);
    for (int32_t i = 0; i < kind->action_count; i++)
        loader_offer(ld, &guess, kind->actions[i].name);
    nearest removal = nearest_to(n->text);
    nearest_offer(&removal, "remove");
    loader_error(ld, n, "\"%s\" has no such action.%s", kind->name,
                 nearest_hint(nearest_is_slip(&removal) ? &removal : &guess));
    return NONE;
}
