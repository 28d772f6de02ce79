/* Making a campaign of a save, under content that may have changed since. */
#include "game/save.h"

#include "base/platform.h"
#include "game/campaign_parts.h"
#include "game/carried.h"
#include "game/play_parts.h"
#include "game/release.h"
#include "game/rules.h"

#include <string.h>

/* All of a save up to its level's state. Texts lie in the file's bytes. */
typedef struct {
    const allocator *memory;
    const char *path;
    bool lone;
    int32_t lives_lost;
    progress progress;
    content_id made_on;
    play_assists assists;
    bool has_state;
    chunk_reader rest;
} save_head;

/* ---- The campaign ---- */

static bool read_records(byte_reader *in, progress *to) {
    to->record_count = read_count(in, MAX_CARRIED);
    to->records = arena_alloc(&to->pool, (size_t)to->record_count, sizeof *to->records);
    for (int32_t i = 0; to->records && i < to->record_count; i++) {
        level_record *record = &to->records[i];
        record->level = read_text(in, SIZE_MAX);
        record->best_ticks = read_int(in, 0, MAX_INPUT_TICKS);
        record->items.total = read_int(in, 0, INT32_MAX);
        record->items.found = read_int(in, 0, record->items.total);
    }
    return to->records;
}

static bool read_head(save_head *head, report *log) {
    save_label_read(&head->rest, &(save_label){0});
    byte_reader *in = chunk_require(&head->rest, "campaign");
    head->lone = read_flag(in);
    head->lives_lost = read_int(in, 0, INT32_MAX);
    if (!carried_read(in, &head->progress.start, &head->progress.pool) || !read_records(in, &head->progress))
        return report_no_memory(log);
    chunk_require(&head->rest, "level");
    head->made_on.level = read_text(in, SIZE_MAX);
    head->made_on.level_hash = read_word(in, sizeof(uint64_t));
    head->assists = assists_read(in);
    head->has_state = read_flag(in);
    release_read(&head->rest, &head->made_on);
    return !in->failed || stored_report_damage(log, head->path, STORED_SAVE);
}

/* Format 1 holds every variable. One that is at its default is taken to be one that play has not changed. */
static void drop_defaults(world_start *start, const definitions *defs) {
    named_value *vars = (named_value *)start->vars; /* the head's own list */
    int32_t kept = 0;
    for (int32_t i = 0; i < start->var_count; i++) {
        int32_t var = FIND_NAMED(defs->vars, defs->var_count, vars[i].name);
        if (var == NONE || !value_equals(vars[i].value, defs->vars[var].initial))
            vars[kept++] = vars[i];
    }
    start->var_count = kept;
}

/* ---- The level ---- */

static bool is_map(const play *p) {
    return strcmp(p->level->level->name, MAP_LEVEL) == 0;
}

static bool expect_read(world_file_result result, const save_head *head, report *log) {
    if (result == WORLD_NO_MEMORY)
        return report_no_memory(log);
    return result == WORLD_READ || stored_report_damage(log, head->path, STORED_SAVE);
}

/* Nothing on the map is there to be gained again, so its variables are kept. */
static bool restart_level(campaign *c, const save_head *head, const char *reason, report *log) {
    if (!campaign_begin_level(c, c->game, head->made_on.level, log))
        return false;
    if (head->has_state && is_map(c->play) &&
        !(expect_read(play_read_vars(c->play, head->rest), head, log) &&
          campaign_go_on(c, head->made_on.level, NULL, log)))
        return false;
    report_warning(log, (origin){head->path, 0}, "the level restarts, since %s. All progress before it is kept.",
                   reason);
    return true;
}

static bool resume_level(campaign *c, const save_head *head, report *log) {
    play *p = c->play;
    if (!head->has_state)
        return restart_level(c, head, "an error had stopped it", log);
    if (head->made_on.level_hash != p->level->level->hash)
        return restart_level(c, head, "its map or tilesets have changed", log);
    char reason[WORLD_REASON_SIZE];
    world_file_result result = play_read(p, head->rest, reason);
    if (result == WORLD_OUTDATED)
        return restart_level(c, head, reason, log);
    if (!expect_read(result, head, log))
        return false;
    play *rerun = head->rest.version == 1 ? play_rerun(p, p->game, 0, log) : NULL;
    if (rerun)
        rules_infer(p->world, rerun->world);
    play_free(rerun);
    play_note_assists(p, head->assists);
    c->loaded_whole = true;
    return !log->out_of_memory && play_accept_load(p, log);
}

/* The level is gone or broken, as when its mod is off. That must not cost the player the campaign. */
static bool begin_at_home(campaign *c, const save_head *head, const char *why, report *log) {
    if (!campaign_begin_level(c, c->game, campaign_home(c), log))
        return false;
    report_warning(log, (origin){head->path, 0},
                   "the level \"%s\" was left, since it no longer loads. All progress before it is kept. (%s)",
                   head->made_on.level, why);
    return true;
}

static bool load_level(campaign *c, content *release, const save_head *head, report *log) {
    const char *name = head->made_on.level;
    c->lone = head->lone;
    c->lives_lost = head->lives_lost;
    if (c->lone) {
        if (campaign_begin_level(c, release, name, log))
            return resume_level(c, head, log);
        return !log->out_of_memory &&
               report_error(log, (origin){head->path, 0},
                            "the save is of the level \"%s\", which did not load. Give the game and mods that it was "
                            "saved with.",
                            name);
    }
    report attempt = {.memory = c->memory};
    bool done;
    if (campaign_begin_level(c, release, name, &attempt))
        done = resume_level(c, head, log);
    else if (attempt.out_of_memory)
        done = report_no_memory(log);
    else
        done = begin_at_home(c, head, report_first_error(&attempt), log);
    report_clear(&attempt);
    return done;
}

/* A save of format 1 has no hash of the scripts, but only the right ones take its buttons to its world. */
static bool leads_to_its_world(void *file, content *candidate, report *log) {
    const save_head *head = file;
    char reason[WORLD_REASON_SIZE];
    play *p = head->has_state ? play_begin(head->memory, candidate, head->made_on.level, &head->progress.start, 0, log)
                              : NULL;
    world_file_result result = p ? play_read(p, head->rest, reason) : WORLD_OUTDATED;
    if (result == WORLD_NO_MEMORY)
        report_no_memory(log);
    play *rerun = result == WORLD_READ ? play_rerun(p, candidate, 0, log) : NULL;
    bool same = rerun && world_hash(rerun->world) == world_hash(p->world);
    play_free(rerun);
    play_free(p);
    return same;
}

/* A map sets its entrances up as it starts, so under other scripts it has to start again. Takes `old`. */
static campaign *with_todays_map(campaign *old, const save_head *head, report *log) {
    const play *p = old->play;
    bool is_todays = p->game == old->game && head->made_on.content_hash == content_hash(old->game);
    if (is_todays || !old->loaded_whole || !is_map(p) || p->world->now.status != STATUS_PLAYING ||
        !(old->lone || campaign_home(old)))
        return old;
    campaign *c = campaign_renew_map(old, log);
    if (c)
        c->loaded_whole = true;
    campaign_free(old);
    return c;
}

static campaign *load(content *today, save_head *head, unsigned keeps, report *log) {
    content *release = keeps & PLAY_TODAY ? today
                                          : release_find(head->memory, today, &head->made_on, leads_to_its_world, head,
                                                         head->path, log);
    if (!release)
        return NULL;
    if (head->rest.version == 1)
        drop_defaults(&head->progress.start, content_definitions(release));
    campaign *c = campaign_create(head->memory, today, &head->progress, keeps, log);
    if (c && load_level(c, release, head, log))
        return with_todays_map(c, head, log);
    campaign_free(c);
    return NULL;
}

campaign *save_decode(const allocator *memory, content *game, const void *bytes, size_t size, const char *path,
                      const char *level_name, unsigned keeps, report *log) {
    byte_reader in;
    if (stored_open(bytes, size, STORED_SAVE, path, &in, log) != STORED_GOOD)
        return NULL;
    save_head head = {memory, path, .progress = {.pool = {.memory = memory}},
                      .rest = chunks_over(in, stored_version(bytes))};
    bool read = read_head(&head, log);
    head.made_on.level = level_name ? level_name : head.made_on.level;
    campaign *c = read ? load(game, &head, keeps, log) : NULL;
    arena_free(&head.progress.pool);
    return c;
}

campaign *save_read(const allocator *memory, content *game, const char *path, unsigned keeps, report *log) {
    size_t size;
    char *bytes = platform_read_file(memory, path, MAX_STORED_BYTES, &size, log);
    campaign *c = bytes ? save_decode(memory, game, bytes, size, path, NULL, keeps, log) : NULL;
    mem_free(memory, bytes);
    return c;
}
