/* The demo's mods are listed in the settings, and may be in the top-level mods/ too. */
#include "game/profile/mods.h"

#include "files/path.h"

#include <stdio.h>

static void forget_mods(mod_list *list) {
    for (int32_t i = 0; i < list->count; i++)
        report_clear(&list->mods[i].faults);
    arena_free(&list->pool);
    list->mods = NULL;
    list->count = 0;
    list->folder = NULL;
}

void mod_list_free(mod_list *list) {
    forget_mods(list);
    list->order.pool.memory = list->pool.memory;
    config_free(&list->order);
    mem_free(list->pool.memory, list->dropped);
    list->dropped = NULL;
}

/* ---- The stored order ---- */

static bool order_path(const profile *p, user_path *path, report *log) {
    return p->is_demo ? profile_path(p, path, log, SETTINGS_FILE)
                      : profile_path(p, path, log, "games/%s/mods.txt", p->game.text);
}

static bool read_order(mod_list *list, report *log) {
    user_path path;
    list->order.pool.memory = list->pool.memory;
    return list->order_unsaved || (order_path(list->profile, &path, log) && config_read(&list->order, path.text, log));
}

/* `was_read` is false if the file could not be, and then it must not be written either. */
static bool write_order(mod_list *list, bool was_read, report *log) {
    config *order = &list->order;
    user_path path;
    if (config_version(order) == 0 && !config_insert(order, 0, "version = %d", CONFIG_VERSION))
        return report_no_memory(log);
    if (list->order_unsaved)
        return report_error(log, NOWHERE, "the list of mods is not being saved, so changes last only until you quit.");
    list->order_unsaved = !was_read || !order_path(list->profile, &path, log) || !profile_make_folder_for(&path, log) ||
                          !config_write(order, path.text, log);
    return !list->order_unsaved;
}

static const char *mod_on_line(const config_line *line, bool *on) {
    return line->value && config_line_is(line, "mod") ? config_parse_mod(line->value, on) : NULL;
}

/* What a name means if its line was saved in Windows-1252, which format 1 allows. Empty if it cannot have been. */
static user_path from_windows_1252(const char *name) {
    user_path converted = {""};
    size_t size = strlen(name);
    if (size >= sizeof converted.text / 3 || !platform_to_utf8("WINDOWS-1252", name, &size, converted.text))
        converted.text[0] = '\0';
    return converted;
}

/* The count if there is none. */
static size_t find_line(const config *order, const char *wanted) {
    for (size_t at = 0; at < order->count; at++) {
        bool on;
        const char *name = mod_on_line(&order->lines[at], &on);
        if (name && (strcmp(name, wanted) == 0 || strcmp(from_windows_1252(name).text, wanted) == 0))
            return at;
    }
    return order->count;
}

static bool insert_line(config *order, size_t at, const installed_mod *mod) {
    return config_insert(order, at, "mod = %s %s", mod->on ? "on" : "off", mod->name);
}

/* Writes the line of mod `from` beside that of `to`, on the far side, and leaves the others as the file has them. */
static bool store_line(mod_list *list, int32_t from, int32_t to, report *log) {
    config *order = &list->order;
    folder_lock lock = profile_lock(list->profile);
    bool was_read = read_order(list, log);
    size_t at = find_line(order, list->mods[from].name);
    if (at < order->count)
        config_remove(order, at);
    if (from != to)
        at = find_line(order, list->mods[to].name);
    at += to > from && at < order->count;
    bool stored = insert_line(order, at, &list->mods[from]) ? write_order(list, was_read, log) : report_no_memory(log);
    platform_unlock_folder(lock);
    return stored;
}

bool mod_list_toggle(mod_list *list, int32_t index, report *log) {
    list->mods[index].on = !list->mods[index].on;
    return store_line(list, index, index, log);
}

bool mod_list_move(mod_list *list, int32_t from, int32_t to, report *log) {
    return store_line(list, from, to, log);
}

/* ---- The folder ---- */

typedef struct {
    mod_list *list;
    const char *folder;
    installed_mod *found; /* a path is NULL once that mod is in the list */
    size_t count, capacity;
    report *log;
} listing;

/* Replaces what would be lost in writing a line and reading it back. */
static char *storable_name(arena *pool, const char *given) {
    char *name = arena_copy_text(pool, given);
    for (char *at = name; at && *at; at++)
        if (strchr(at == name ? "\r\n \t," : at[1] ? "\r\n" : "\r\n \t", *at))
            *at = '_';
    return name;
}

static bool note_if_mod(void *context, const char *name) {
    listing *l = context;
    arena *pool = &l->list->pool;
    user_path path;
    if (vfs_is_litter(name, strlen(name)) || !profile_path(l->list->profile, &path, l->log, "%s/%s", l->folder, name))
        return true;
    path_type type = platform_path_info(path.text, true).type;
    if (type != PATH_FOLDER && !(type == PATH_FILE && vfs_has_type(name, "zip")))
        return true;
    installed_mod mod = {storable_name(pool, name), arena_copy_text(pool, path.text), true, {.memory = pool->memory}};
    return (mod.name && mod.path && MEM_APPEND(pool->memory, l->found, l->count, l->capacity, mod)) ||
           report_no_memory(l->log);
}

/* `folder` is from the root. The last one that is listed is where the player is told to put mods. */
static void list_folder(listing *l, const char *folder) {
    user_path path;
    if (!profile_path(l->list->profile, &path, l->log, "%s", folder))
        return;
    l->folder = folder;
    l->list->folder = report_if_null(l->log, arena_copy_text(&l->list->pool, path.text));
    if (platform_path_info(path.text, true).type != PATH_FOLDER)
        return;
    int failure = platform_list_folder(path.text, note_if_mod, l);
    if (failure > 0)
        report_error(l->log, (origin){path.text, 0}, "cannot read the folder: %s.", strerror(failure));
}

static int compare_names_then_paths(const void *a, const void *b) {
    int order = compare_by_names(a, b);
    return order ? order : strcmp(((const installed_mod *)a)->path, ((const installed_mod *)b)->path);
}

/* Of two with one name, the one in the game's own folder stays. */
static void sort_found(listing *l) {
    qsort(l->found, l->count, sizeof *l->found, compare_names_then_paths);
    size_t kept = 1;
    for (size_t i = 1; i < l->count; i++) {
        if (compare_by_names(&l->found[kept - 1], &l->found[i]) != 0)
            l->found[kept++] = l->found[i];
        else
            report_error(l->log, (origin){l->found[i].path, 0}, "%s is used in place of this mod. Remove one of them.",
                         l->found[kept - 1].path);
    }
    l->count = kept;
}

static installed_mod *find_mod(const listing *l, const char *name) {
    return bsearch(&(installed_mod){.name = name}, l->found, l->count, sizeof *l->found, compare_by_names);
}

static void take(mod_list *list, installed_mod *mod, bool on) {
    mod->on = on;
    list->mods[list->count++] = *mod;
    mod->path = NULL;
}

static void put_in_order(listing *l) {
    mod_list *list = l->list;
    config *order = &list->order;
    bool was_read = read_order(list, l->log), on;
    user_path path = {""};
    order_path(list->profile, &path, l->log);
    for (size_t i = 0; i < order->count; i++) {
        const char *name = mod_on_line(&order->lines[i], &on);
        installed_mod *mod = name ? find_mod(l, name) : NULL;
        if (name && !mod)
            mod = find_mod(l, from_windows_1252(name).text);
        if (mod && mod->path)
            take(list, mod, on);
        if (!name && order->lines[i].name && !config_line_is(&order->lines[i], "version") && !list->profile->is_demo)
            report_error(l->log, (origin){path.text, (int)i + 1}, CONFIG_MOD_HELP);
    }
    size_t known_lines = order->count;
    for (size_t i = 0; i < l->count; i++) {
        if (!l->found[i].path)
            continue;
        if (!insert_line(order, order->count, &l->found[i]))
            report_no_memory(l->log);
        take(list, &l->found[i], true);
    }
    if (order->count > known_lines && !l->log->out_of_memory)
        write_order(list, was_read, l->log);
}

bool mod_list_scan(mod_list *list, report *log) {
    const profile *p = list->profile;
    forget_mods(list);
    if (!p->root)
        return true;
    report problems = {.memory = p->memory};
    listing l = {list, .log = &problems};
    char own[sizeof p->game.text + 16];
    snprintf(own, sizeof own, "games/%s/mods", p->game.text);
    list_folder(&l, own);
    if (p->is_demo)
        list_folder(&l, "mods");
    list->mods = arena_alloc(&list->pool, l.count + 1, sizeof *list->mods);
    if (list->mods && l.count > 0) {
        sort_found(&l);
        folder_lock lock = profile_lock(p);
        put_in_order(&l);
        platform_unlock_folder(lock);
    }
    mem_free(p->memory, l.found);
    bool enough = (list->mods && !problems.out_of_memory) || report_no_memory(log);
    for (size_t i = 0; enough && i < report_count(&problems); i++)
        report_warning(log, NOWHERE, "%s", report_text(&problems, i));
    report_clear(&problems);
    return enough;
}
