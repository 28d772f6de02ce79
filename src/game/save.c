#include "game/save.h"

#include "base/platform.h"
#include "game/campaign_parts.h"
#include "game/carried.h"
#include "game/play_parts.h"
#include "game/rules.h"

#include <stdio.h>

/* All of a save up to its level's state. */
typedef struct {
    save_label label;
    bool lone;
    int32_t lives_lost;
    level_record *records;
    int32_t record_count;
    play_head play;
} save_head;

/* ---- The layout ---- */

/* Cuts between characters. */
static void cut_to_fit(char place[SAVE_PLACE_SIZE], const char *title) {
    size_t length = strlen(title);
    if (length >= SAVE_PLACE_SIZE)
        for (length = SAVE_PLACE_SIZE - 1; length > 0 && ((unsigned char)title[length] & 0xC0) == 0x80;)
            length--;
    snprintf(place, SAVE_PLACE_SIZE, "%.*s", (int)length, title);
}

/* A picture that is read lies in the file's bytes. */
static void serial_label(serializer *s, save_label *label) {
    serial_chunk(s, "label");
    const char *place = serial_text(s, label->place, SAVE_PLACE_SIZE - 1);
    memmove(label->place, place, strlen(place) + 1);
    label->date = serial_number(s, label->date, INT64_MIN, INT64_MAX);
    label->difficulty = (difficulty)serial_int(s, (int32_t)label->difficulty, 0, DIFFICULTY_COUNT - 1);
    label->score = serial_number(s, label->score, INT64_MIN, INT64_MAX);
    label->levels_won = serial_int(s, label->levels_won, 0, INT32_MAX);
    if (s->out) {
        write_block(s->out, label->picture, label->picture_size);
    } else {
        byte_reader picture = read_block(&s->in);
        label->picture = picture.left > 0 ? (void *)picture.at : NULL;
        label->picture_size = picture.left;
    }
    if (serial_optional_chunk(s, "history", true)) {
        save_history *history = &label->history;
        history->serial = serial_number(s, history->serial, 0, INT64_MAX - 1);
        history->count = serial_int(s, history->count, 0, MAX_SAVE_ANCESTORS);
        for (int32_t i = 0; i < history->count; i++)
            history->ancestors[i] = serial_word(s, history->ancestors[i], sizeof(uint64_t));
    }
}

static item_count serial_found(serializer *s, item_count count) {
    count.total = serial_int(s, count.total, 0, INT32_MAX);
    count.found = serial_int(s, count.found, 0, count.total);
    return count;
}

static void serial_head(serializer *s, save_head *head) {
    serial_label(s, &head->label);
    serial_chunk(s, "campaign");
    head->lone = serial_flag(s, head->lone);
    head->lives_lost = serial_int(s, head->lives_lost, 0, INT32_MAX);
    serial_start(s, &head->play.start);
    head->records = serial_list(s, head->records, &head->record_count, sizeof *head->records);
    for (int32_t i = 0; i < head->record_count; i++) {
        level_record *record = &head->records[i];
        record->level = serial_text(s, record->level, SIZE_MAX);
        record->best_ticks = serial_int(s, record->best_ticks, 0, MAX_INPUT_TICKS);
        record->items = serial_found(s, record->items);
    }
    serial_chunk(s, "level");
    head->play.level = serial_text(s, head->play.level, SIZE_MAX);
    head->play.level_hash = serial_word(s, head->play.level_hash, sizeof(uint64_t));
    head->play.assists = serial_assists(s, head->play.assists);
    head->play.has_state = serial_flag(s, head->play.has_state);
    serial_later_head(s, &head->play);
    if (serial_optional_chunk(s, "secrets", true))
        for (int32_t i = 0; i < head->record_count; i++)
            head->records[i].secrets = serial_found(s, head->records[i].secrets);
}

bool save_write(const campaign *c, const char *path, const save_options *options, report *log) {
    const play *p = c->play;
    save_head head = {.label = {.date = options->date,
                                .difficulty = campaign_difficulty(c),
                                .score = campaign_score(c),
                                .levels_won = c->record_count,
                                .history = options->history,
                                .picture = (void *)options->picture,
                                .picture_size = options->picture ? options->picture_size : 0},
                      .lone = c->lone,
                      .lives_lost = c->lives_lost,
                      .records = c->records,
                      .record_count = c->record_count,
                      .play = play_head_of(p)};
    cut_to_fit(head.label.place, p->level->info->title);
    byte_writer out = stored_begin(c->memory, STORED_SAVE);
    serializer s = {.out = &out};
    serial_head(&s, &head);
    if (head.play.has_state)
        play_write(&s, p);
    serial_end(&s);
    return stored_finish(&out, STORED_SAVE, path, options->mode, log);
}

typedef struct {
    const allocator *memory;
    save_label *label;
} label_request;

static void read_label(serializer *file, void *into) {
    const label_request *wanted = into;
    save_label read = {.id = stored_checksum(file)};
    serial_label(file, &read);
    void *copy = read.picture && !file->in.failed ? mem_alloc(wanted->memory, read.picture_size, 1) : NULL;
    if (file->in.failed || !serial_require_memory(file, copy || !read.picture))
        return;
    *wanted->label = read;
    wanted->label->picture = copy ? memcpy(copy, read.picture, read.picture_size) : NULL;
}

stored_state save_read_label(const allocator *memory, const char *path, save_label *label, report *log) {
    *label = (save_label){0};
    return stored_read(memory, path, STORED_SAVE, read_label, &(label_request){memory, label}, log);
}

/* ---- Loading, under content that may have changed since ---- */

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

static bool is_map(const play *p) {
    return strcmp(p->level->level->name, MAP_LEVEL) == 0;
}

static bool expect_read(world_file_result result, const play_head *head, report *log) {
    if (result == WORLD_NO_MEMORY)
        return report_no_memory(log);
    return result == WORLD_READ || stored_report_damage(log, head->path, STORED_SAVE);
}

/* Into a play that has just begun. */
static world_file_result read_level(play *p, const play_head *head, char reason[WORLD_REASON_SIZE]) {
    if (head->has_state && head->level_hash == p->level->level->hash)
        return play_read(p, head->rest, reason);
    snprintf(reason, WORLD_REASON_SIZE, "%s",
             head->has_state ? "its map or tilesets have changed" : "an error had stopped it");
    return WORLD_OUTDATED;
}

static bool resume_level(campaign *c, const play_head *head, report *log) {
    play *p = c->play, *rerun = head->rest.version == 1 ? play_rerun(p, p->game, 0, MAX_TRIAL_TICKS, log) : NULL;
    if (rerun)
        rules_infer(p->world, rerun->world);
    play_free(rerun);
    play_note_assists(p, head->assists);
    c->loaded_whole = true;
    return !log->out_of_memory && play_accept_load(p, log);
}

/* Nothing on the map is there to be gained again, so its variables are kept. */
static bool restart_level(campaign *c, const play_head *head, const char *reason, report *log) {
    if (head->has_state && is_map(c->play) &&
        !(expect_read(play_read_vars(c->play, head->rest), head, log) && campaign_go_on(c, head->level, log)))
        return false;
    report_warning(log, (origin){head->path, 0}, "the level restarts, since %s. All progress before it is kept.",
                   reason);
    return true;
}

/* The level is gone or broken, as when its mod is off. That must not cost the player the campaign. */
static bool leave_level(campaign *c, const play_head *head, const report *faults, report *log) {
    if (faults->out_of_memory)
        return report_no_memory(log);
    if (c->lone)
        return report_error(
            log, (origin){head->path, 0},
            "the save is of the level \"%s\", which did not load. Give the game and mods that it was saved with.",
            head->level);
    if (!campaign_begin_level(c, c->game, campaign_home(c), &head->start, log))
        return false;
    report_warning(log, (origin){head->path, 0},
                   "the level \"%s\" was left, since it no longer loads. All progress before it is kept. (%s)",
                   head->level, report_first_error(faults));
    return true;
}

/* Goes on in the level on `release`, or else restarts it on today's game, or else leaves it. */
static bool load_level(campaign *c, content *release, const play_head *head, report *log) {
    report attempt = {.memory = c->memory}, *faults = c->lone ? log : &attempt;
    char reason[WORLD_REASON_SIZE];
    bool begun = campaign_begin_level(c, release, head->level, &head->start, faults), done;
    world_file_result result = begun ? read_level(c->play, head, reason) : WORLD_OUTDATED;
    world_start afresh = head->start;
    afresh.old_rules = false;
    if (result != WORLD_OUTDATED)
        done = expect_read(result, head, log) && resume_level(c, head, log);
    else if (begun && campaign_begin_level(c, c->game, head->level, &afresh, faults))
        done = restart_level(c, head, reason, log);
    else
        done = leave_level(c, head, faults, log);
    if (done && !c->loaded_whole)
        play_drop_old_rules(c->play);
    report_clear(&attempt);
    return done;
}

/* A save of format 1 has no hash of the scripts, but only the right ones take its buttons to its world. */
static bool leads_to_its_world(const play_head *head, content *candidate, report *log) {
    char reason[WORLD_REASON_SIZE];
    play *p = play_begin(head->memory, candidate, head->level, &head->start, 0, log);
    world_file_result result = p ? read_level(p, head, reason) : WORLD_OUTDATED;
    if (result == WORLD_NO_MEMORY)
        report_no_memory(log);
    play *rerun = result == WORLD_READ ? play_rerun(p, candidate, 0, MAX_TRIAL_TICKS, log) : NULL;
    bool same = rerun && world_hash(rerun->world) == world_hash(p->world);
    play_free(rerun);
    play_free(p);
    return same;
}

/* A map sets its entrances up as it starts, so under other scripts it has to start again. Takes `old`. */
static campaign *with_todays_map(campaign *old, const play_head *head, report *log) {
    const play *p = old->play;
    bool is_todays = p->game == old->game && head->content_hash == content_hash(old->game);
    if (is_todays || !old->loaded_whole || !is_map(p) || p->world->now.status != STATUS_PLAYING ||
        !(old->lone || campaign_home(old)))
        return old;
    campaign *c = campaign_renew_map(old, log);
    if (c)
        c->loaded_whole = true;
    campaign_free(old);
    return c;
}

static campaign *load(content *today, save_head *save, unsigned keeps, report *log) {
    play_head *head = &save->play;
    content *release = release_find(today, head, leads_to_its_world, keeps, log);
    campaign *c = release ? campaign_create(head->memory, today, save->records, save->record_count, keeps, log) : NULL;
    if (!c)
        return NULL;
    c->lone = save->lone;
    c->lives_lost = save->lives_lost;
    if (head->rest.version == 1)
        drop_defaults(&head->start, content_definitions(release));
    if (load_level(c, release, head, log))
        return with_todays_map(c, head, log);
    campaign_free(c);
    return NULL;
}

campaign *save_decode(const allocator *memory, content *game, const void *bytes, size_t size, const char *path,
                      const char *level_name, unsigned keeps, report *log) {
    save_head head = {.play = {.memory = memory, .path = path}};
    serializer *file = &head.play.rest;
    if (stored_open(bytes, size, STORED_SAVE, path, file, log) != STORED_GOOD)
        return NULL;
    arena lists = {.memory = memory};
    file->pool = &lists;
    serial_head(file, &head);
    head.play.level = level_name ? level_name : head.play.level;
    campaign *c = stored_check(file, STORED_SAVE, path, log) ? load(game, &head, keeps, log) : NULL;
    arena_free(&lists);
    return c;
}

campaign *save_read(const allocator *memory, content *game, const char *path, unsigned keeps, report *log) {
    size_t size;
    char *bytes = platform_read_file(memory, path, MAX_STORED_BYTES, &size, log);
    campaign *c = bytes ? save_decode(memory, game, bytes, size, path, NULL, keeps, log) : NULL;
    mem_free(memory, bytes);
    return c;
}
