/* Each save names the saves that its play went on from, by their ids. So one is known to be safe to drop when another
 * names it. Only saves that still exist are named, which keeps the list short. */
#include "game/profile/saves.h"

#include "base/hash.h"
#include "files/vfs.h"
#include "game/campaign_parts.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static_assert((int)SLOT_COUNT < MAX_SAVE_ANCESTORS, "a save can name every other, and a campaign that one too");

const char *saves_slot_name(int32_t slot) {
    static const char *const names[SLOT_FIRST_KEPT] = {"Autosave", "Quick save", "Slot 1", "Slot 2",
                                                       "Slot 3",   "Slot 4",     "Slot 5", "Slot 6"};
    return slot < SLOT_FIRST_KEPT ? names[slot] : "Kept save";
}

file_name saves_file_name(int32_t slot) {
    file_name name;
    if (slot < SLOT_FIRST_KEPT)
        snprintf(name.text, sizeof name.text, "%.20s.save", profile_slug(saves_slot_name(slot)).text);
    else
        snprintf(name.text, sizeof name.text, "kept-%d.save", (int)(slot - SLOT_FIRST_KEPT + 1));
    return name;
}

static bool slot_path(const profile *p, int32_t slot, user_path *path, report *log) {
    return profile_saves_path(p, path, saves_file_name(slot).text, log);
}

/* A level is known by its name if it is the game's own, and otherwise by where its mod or its map is too. */
static bool lone_path(const profile *p, const content *game, const campaign *c, user_path *path, report *log) {
    const content_level *loaded = play_level(campaign_play(c));
    const vfs *files = content_files(game);
    const vfs_file *file = vfs_lookup(files, loaded->info->path);
    const char *place = strcmp(loaded->source, loaded->info->name) != 0 ? loaded->source
                        : file && file->source != SOURCE_GAME           ? vfs_source_name(files, file->source)
                                                                        : NULL;
    char *absolute = place ? platform_absolute_path(p->memory, place) : NULL;
    uint64_t hash = hash_text(hash_text(HASH_START, absolute ? absolute : place ? place : ""), loaded->info->name);
    mem_free(p->memory, absolute);
    return profile_path(p, path, log, "games/%s/%s/level-%s.save", p->game.text, p->saves.text,
                        profile_unique_slug(loaded->info->name, hash).text);
}

/* ---- Reading ---- */

typedef struct {
    stored_state state;
    save_label label; /* with no picture */
} save_entry;

static save_entry read_entry(const profile *p, const user_path *path, report *log) {
    save_entry entry;
    entry.state = save_read_label(p->memory, path->text, &entry.label, log);
    mem_free(p->memory, entry.label.picture);
    entry.label.picture = NULL;
    return entry;
}

stored_state saves_read_label(const profile *p, int32_t slot, save_label *label, report *log) {
    user_path path;
    *label = (save_label){0};
    return slot_path(p, slot, &path, log) ? save_read_label(p->memory, path.text, label, log) : STORED_MISSING;
}

/* Only saves of format 1 have no serial, and so go by their dates. */
static bool is_later(const save_label *a, const save_label *b) {
    return a->history.serial != b->history.serial ? a->history.serial > b->history.serial : a->date > b->date;
}

int32_t saves_newest(const profile *p, report *log) {
    int32_t newest = NONE;
    save_label best = {0};
    user_path path;
    for (int32_t slot = 0; slot < SLOT_COUNT && slot_path(p, slot, &path, log); slot++) {
        save_entry entry = read_entry(p, &path, log);
        bool may_be_anothers = slot >= SLOT_FIRST_KEPT && entry.label.history.serial == 0;
        if (entry.state == STORED_GOOD && !may_be_anothers && (newest == NONE || is_later(&entry.label, &best))) {
            newest = slot;
            best = entry.label;
        }
    }
    return newest;
}

static void go_on_from(campaign *c, const save_label *label) {
    save_history *history = &c->history;
    *history = label->history;
    if (history->count < MAX_SAVE_ANCESTORS)
        history->ancestors[history->count++] = label->id;
}

/* A campaign that lacks part of its save, as when a mod is off, does not go on from it, and so never replaces it. */
static campaign *load(const profile *p, content *game, const user_path *path, const char *level_name, unsigned keeps,
                      report *log) {
    report repeated = {.memory = p->memory};
    size_t size;
    folder_lock lock = profile_lock(p);
    save_entry entry = read_entry(p, path, &repeated);
    char *bytes = platform_read_file(p->memory, path->text, MAX_STORED_BYTES, &size, log);
    platform_unlock_folder(lock);
    campaign *c = bytes ? save_decode(p->memory, game, bytes, size, path->text, level_name, keeps, log) : NULL;
    if (c && entry.state == STORED_GOOD && campaign_loaded_whole(c))
        go_on_from(c, &entry.label);
    mem_free(p->memory, bytes);
    report_clear(&repeated);
    return c;
}

campaign *saves_load(const profile *p, content *game, int32_t slot, unsigned keeps, report *log) {
    user_path path;
    return slot_path(p, slot, &path, log) ? load(p, game, &path, NULL, keeps, log) : NULL;
}

/* Release 1.0 had one file for all the levels of a name, so it is this level's only if it goes on exactly. */
static campaign *load_old_lone_save(const profile *p, content *game, const content_level *loaded, unsigned keeps) {
    report quiet = {.memory = p->memory};
    user_path path;
    campaign *c = NULL;
    if (profile_path(p, &path, &quiet, "saves/%s/level-%s.save", p->title.text, profile_slug(loaded->info->name).text))
        c = load(p, game, &path, loaded->source, keeps, &quiet);
    report_clear(&quiet);
    if (c && campaign_loaded_whole(c))
        return c;
    campaign_free(c);
    return NULL;
}

campaign *saves_quick_load(const profile *p, content *game, const campaign *playing, unsigned keeps, report *log) {
    const content_level *lone = campaign_is_lone(playing) ? play_level(campaign_play(playing)) : NULL;
    user_path path;
    if (!(lone ? lone_path(p, game, playing, &path, log) : slot_path(p, SLOT_QUICK, &path, log)))
        return NULL;
    if (profile_exists(&path))
        return load(p, game, &path, lone ? lone->source : NULL, keeps, log);
    return lone ? load_old_lone_save(p, game, lone, keeps) : NULL;
}

/* ---- Writing ---- */

/* One write, and the saves as they were before it. */
typedef struct {
    const profile *p;
    bool lone; /* then `entries` holds only that level's quick save */
    int32_t slot;
    user_path path;
    save_entry entries[SLOT_COUNT];
    save_history history; /* of the new save */
    report *log;
} save_job;

static bool names(const save_history *history, uint64_t id) {
    for (int32_t i = 0; i < history->count; i++)
        if (history->ancestors[i] == id)
            return true;
    return false;
}

static bool take_stock(save_job *job, const save_history *played) {
    report quiet = {.memory = job->p->memory};
    int64_t latest = 0;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        user_path path = job->path;
        if (slot != job->slot && (job->lone || !slot_path(job->p, slot, &path, &quiet)))
            continue;
        job->entries[slot] = read_entry(job->p, &path, &quiet);
        const save_label *label = &job->entries[slot].label;
        latest = label->history.serial > latest ? label->history.serial : latest;
        if (job->entries[slot].state == STORED_GOOD && names(played, label->id))
            job->history.ancestors[job->history.count++] = label->id;
    }
    job->history.serial = latest + (latest < INT64_MAX - 1); /* the most that a label may hold */
    return report_end_trial(&quiet, job->log);
}

/* Whether the new save, or one that will still be there after it, holds all the progress of this one. */
static bool is_superseded(const save_job *job, int32_t slot) {
    uint64_t id = job->entries[slot].label.id;
    bool found = names(&job->history, id);
    for (int32_t other = 0; other < SLOT_COUNT; other++) {
        const save_label *label = &job->entries[other].label;
        found |= other != slot && other != job->slot && (label->id == id || names(&label->history, id));
    }
    return job->entries[slot].state == STORED_GOOD && found;
}

static bool is_further(const save_label *a, const save_label *b) {
    return a->levels_won != b->levels_won ? a->levels_won > b->levels_won
           : a->score != b->score         ? a->score > b->score
                                          : is_later(a, b);
}

/* An empty one, or else the oldest but for the furthest. */
static int32_t choose_kept_slot(const save_entry *entries) {
    int32_t furthest = SLOT_FIRST_KEPT, oldest = NONE;
    for (int32_t slot = SLOT_FIRST_KEPT; slot < SLOT_COUNT; slot++) {
        if (entries[slot].state == STORED_MISSING)
            return slot;
        if (is_further(&entries[slot].label, &entries[furthest].label))
            furthest = slot;
    }
    for (int32_t slot = SLOT_FIRST_KEPT; slot < SLOT_COUNT; slot++)
        if (slot != furthest && (oldest == NONE || is_later(&entries[oldest].label, &entries[slot].label)))
            oldest = slot;
    return oldest;
}

static bool move_to_older(const save_job *job, const user_path *from, user_path *to) {
    user_path older;
    return profile_saves_path(job->p, &older, "older", job->log) &&
           profile_move_numbered(from, &older, "/", ".save", to, job->log);
}

/* Moves what is in the slot to a place where it is safe, and gives that place. */
static bool make_way(save_job *job, user_path *moved) {
    if (job->entries[job->slot].state == STORED_UNREADABLE)
        return profile_set_aside(&job->path, moved, job->log);
    if (job->lone)
        return move_to_older(job, &job->path, moved);
    int32_t kept = choose_kept_slot(job->entries);
    user_path older;
    if (!slot_path(job->p, kept, moved, job->log) ||
        (job->entries[kept].state != STORED_MISSING && !move_to_older(job, moved, &older)))
        return false;
    job->entries[kept] = (save_entry){STORED_MISSING};
    return profile_move(&job->path, moved, job->log);
}

static void drop_superseded_kept_saves(save_job *job) {
    user_path path;
    for (int32_t slot = SLOT_FIRST_KEPT; slot < SLOT_COUNT; slot++)
        if (is_superseded(job, slot) && slot_path(job->p, slot, &path, job->log) && remove(path.text) == 0)
            job->entries[slot] = (save_entry){STORED_MISSING};
}

static void tell_of_move(const save_job *job, const user_path *moved) {
    if (job->entries[job->slot].state == STORED_UNREADABLE)
        report_warning(job->log, NOWHERE, "The old save was damaged, and is set aside as %s.",
                       strrchr(moved->text, '/') + 1);
    else if (!job->lone)
        report_warning(job->log, NOWHERE, "The save that was there is kept under Load game.");
}

static bool write_locked(save_job *job, campaign *c, const save_request *request) {
    if (!take_stock(job, &c->history))
        return false;
    const save_entry *old = &job->entries[job->slot];
    bool given_up = old->state == STORED_GOOD && old->label.id == request->given_up;
    bool keeps_old = old->state != STORED_MISSING && !given_up && !is_superseded(job, job->slot);
    user_path moved;
    if (keeps_old && !make_way(job, &moved))
        return false;
    save_options options = {.date = time(NULL),
                            .picture = request->picture,
                            .picture_size = request->picture_size,
                            .mode = OVERWRITE_ANY,
                            .history = job->history};
    if (!save_write(c, job->path.text, &options, job->log)) {
        if (keeps_old)
            profile_move(&moved, &job->path, job->log);
        return false;
    }
    if (keeps_old)
        tell_of_move(job, &moved);
    drop_superseded_kept_saves(job);
    report quiet = {.memory = job->p->memory};
    save_entry written = read_entry(job->p, &job->path, &quiet);
    if (written.state == STORED_GOOD)
        go_on_from(c, &written.label);
    report_clear(&quiet);
    return true;
}

bool saves_write(const profile *p, content *game, campaign *c, const save_request *request, report *log) {
    assert(request->slot < SLOT_FIRST_KEPT);
    save_job job = {p, request->slot == SLOT_QUICK && campaign_is_lone(c), request->slot, .log = log};
    if (!(job.lone ? lone_path(p, game, c, &job.path, log) : slot_path(p, job.slot, &job.path, log)) ||
        !profile_make_folder_for(&job.path, log))
        return false;
    folder_lock lock = profile_lock(p);
    bool written = write_locked(&job, c, request);
    platform_unlock_folder(lock);
    return written;
}

bool saves_rescue(const profile *p, const campaign *c, report *log) {
    user_path path;
    snprintf(path.text, sizeof path.text, "%s/%s-%" PRIx64 ".save", platform_temporary_folder(), p->title.text,
             hash_number(HASH_START, platform_clock_ns()));
    if (!platform_write_new_file(path.text, "", 0, log) ||
        !save_write(c, path.text, &(save_options){.date = time(NULL)}, log))
        return false;
    report_warning(
        log, (origin){path.text, 0},
        "the game was saved here instead. Move the file somewhere safe, and drop it on the window to go on.");
    return true;
}
