#include "game/campaign_parts.h"

#include "base/nearest.h"
#include "game/carried.h"
#include "game/play_parts.h"

#include <string.h>

enum { ENTRANCE_REACH = PX(24) };

/* ---- Progress ---- */

/* Leaves room for one more record. `won` is as in carried_copy. The caller frees the pool either way. */
static bool copy_progress(progress *to, const allocator *memory, const progress *from, const finished_level *won) {
    *to = (progress){.pool = {.memory = memory}, .record_count = from->record_count};
    to->records = arena_alloc(&to->pool, (size_t)from->record_count + 1, sizeof *to->records);
    if (!to->records)
        return false;
    for (int32_t i = 0; i < from->record_count; i++) {
        to->records[i] = from->records[i];
        to->records[i].level = arena_copy_text(&to->pool, from->records[i].level);
        if (!to->records[i].level)
            return false;
    }
    return carried_copy(&to->start, &to->pool, &from->start, NULL, 0, won);
}

static level_record *find_record(const progress *so_far, const char *level_name) {
    for (int32_t i = 0; i < so_far->record_count; i++)
        if (strcmp(so_far->records[i].level, level_name) == 0)
            return &so_far->records[i];
    return NULL;
}

static bool add_record(progress *to, const play *p) {
    const world *w = play_world(p);
    level_record won = {w->level->name, w->now.tick, play_items(p)};
    level_record *best = find_record(to, won.level);
    if (!best) {
        won.level = arena_copy_text(&to->pool, won.level);
        to->records[to->record_count++] = won;
        return won.level;
    }
    best->best_ticks = min_of(best->best_ticks, won.best_ticks);
    if ((int64_t)won.items.found * best->items.total >= (int64_t)best->items.found * won.items.total)
        best->items = won.items;
    return true;
}

/* ---- Lives ---- */

static int32_t lives_var(const campaign *c) {
    return content_presentation(c->play->game)->lives_var;
}

static bool is_number(value v) {
    return v.type == VALUE_INTEGER || v.type == VALUE_REAL;
}

/* Takes lives off, but never the last. */
static value less_lives(value lives, int32_t lost) {
    if (lost == 0 || !is_number(lives))
        return lives;
    int32_t count = value_to_count(lives);
    return count > 1 ? value_integer(max_of(count - lost, 1)) : lives;
}

static bool death_costs(const campaign *c) {
    return !c->lone && !c->assists.unlimited_lives && !campaign_on_map(c) && lives_var(c) != NONE &&
           is_number(play_world(c->play)->vars[lives_var(c)]);
}

/* With a death that is not yet settled. */
static int32_t lives_lost_by_now(const campaign *c) {
    bool just_died = play_world(c->play)->now.status == STATUS_DEAD && death_costs(c);
    return c->lives_lost + (just_died && c->lives_lost < INT32_MAX);
}

/* Going back undoes the lives that were gained, but the player always has the one in play. */
static void set_lives_lost(campaign *c, int32_t lost) {
    int32_t lives = lives_var(c) == NONE ? 0 : value_to_count(play_world(c->play)->vars[lives_var(c)]);
    c->lives_lost = lives > 1 ? min_of(lost, lives - 1) : 0;
}

/* Takes lives off those that the level began with or, if its gains are kept, off those that it has. */
static bool charge_lives(const campaign *c, progress *to, int32_t lost, bool keeps_gains) {
    const world *w = play_world(c->play);
    if (lost == 0 || lives_var(c) == NONE)
        return true;
    named_value lives = {w->defs->vars[lives_var(c)].name, w->vars[lives_var(c)]};
    for (int32_t i = 0; !keeps_gains && i < c->play->start.var_count; i++)
        if (strcmp(c->play->start.vars[i].name, lives.name) == 0)
            lives.value = c->play->start.vars[i].value;
    lives.value = less_lives(lives.value, lost);
    return !is_number(lives.value) || carried_copy(&to->start, &to->pool, &to->start, &lives, 1, NULL);
}

/* ---- Changing level ---- */

/* Takes `next`, which is `ready` unless memory ran out in making it, even if it fails. */
static bool move_to(campaign *c, progress *next, bool ready, const char *level_name, report *log) {
    play *p = ready ? play_begin(c->memory, c->game, level_name, &next->start, c->keeps, log) : NULL;
    if (!p) {
        arena_free(&next->pool);
        return ready ? false : report_no_memory(log);
    }
    play_free(c->play);
    arena_free(&c->progress.pool);
    c->play = p;
    c->progress = *next;
    c->lives_lost = 0;
    play_note_assists(p, c->assists);
    return true;
}

bool campaign_go_on(campaign *c, const char *level_name, const finished_level *won, report *log) {
    progress next;
    bool ready = copy_progress(&next, c->memory, &c->progress, won) && (!won || add_record(&next, c->play)) &&
                 carried_with_changes(&next.start, &next.pool, &next.start, c->play->world, &c->play->unclaimed) &&
                 charge_lives(c, &next, c->lives_lost, true);
    return move_to(c, &next, ready, level_name, log);
}

bool campaign_enter(campaign *c, const char *level_name, report *log) {
    progress next;
    bool ready =
        copy_progress(&next, c->memory, &c->progress, NULL) && charge_lives(c, &next, lives_lost_by_now(c), false);
    return move_to(c, &next, ready, level_name, log);
}

bool campaign_leave(campaign *c, report *log) {
    return campaign_can_leave(c) ? campaign_enter(c, MAP_LEVEL, log)
                                 : report_error(log, NOWHERE, "there is no world map to go back to from here.");
}

bool campaign_restart(campaign *c, report *log) {
    int32_t lost = lives_lost_by_now(c);
    if (!play_restart(c->play, log))
        return false;
    set_lives_lost(c, lost);
    return true;
}

static campaign_outcome settle_death(campaign *c, report *log) {
    if (death_costs(c) && value_to_count(campaign_var(c, lives_var(c))) <= 1)
        return OUTCOME_GAME_OVER;
    int32_t lost = lives_lost_by_now(c);
    if (!play_retry(c->play, log))
        return OUTCOME_FAILED;
    set_lives_lost(c, lost);
    return OUTCOME_RETRIED;
}

static campaign_outcome refuse_exit(const campaign *c, const char *exit, report *log) {
    const presentation *shown = content_presentation(c->game);
    nearest guess = nearest_to(exit);
    for (int32_t i = 0; i < shown->level_count; i++)
        nearest_offer(&guess, shown->levels[i].name);
    report_error(log, (origin){play_level(c->play)->info->path, 0}, "%s leads to \"%s\", and no level has that name.%s",
                 campaign_on_map(c) ? "the world map" : "the exit", exit, nearest_hint(&guess));
    return OUTCOME_FAILED;
}

static campaign_outcome settle_map(campaign *c, const char *exit, report *log) {
    if (!content_find_level(c->game, exit))
        return refuse_exit(c, exit, log);
    return campaign_go_on(c, exit, NULL, log) ? OUTCOME_ENTERED : OUTCOME_FAILED;
}

/* The play stays, and so does the start that it was begun from. */
static campaign_outcome end_in_place(campaign *c, report *log) {
    progress next;
    if (!copy_progress(&next, c->memory, &c->progress, NULL) || !add_record(&next, c->play)) {
        arena_free(&next.pool);
        report_no_memory(log);
        return OUTCOME_FAILED;
    }
    arena_free(&c->progress.pool);
    c->progress = next;
    return OUTCOME_ENDING;
}

static campaign_outcome settle_win(campaign *c, const char *exit, report *log) {
    const content_level *won = play_level(c->play);
    if (c->lone)
        return end_in_place(c, log);
    /* Where a level of a past release leads is for today's game to say. */
    const level_info *info = content_find_level(c->game, won->level->name);
    info = info ? info : won->info;
    const char *home = campaign_home(c), *destination = info->next && !info->ending ? info->next : home;
    if (!home && !info->ending && content_find_level(c->game, exit))
        destination = exit;
    else if (*exit && !presentation_allows_exit(content_presentation(c->play->game), won->level, exit))
        return refuse_exit(c, exit, log);
    if (!destination)
        return end_in_place(c, log);
    campaign_outcome outcome = info->ending ? OUTCOME_ENDING : OUTCOME_FINISHED;
    return campaign_go_on(c, destination, &(finished_level){won->level->name, exit}, log) ? outcome : OUTCOME_FAILED;
}

campaign_outcome campaign_settle(campaign *c, report *log) {
    const world_state *now = &play_world(c->play)->now;
    const char *exit = now->exit ? now->exit : "";
    if (now->status == STATUS_PLAYING)
        return OUTCOME_NONE;
    if (now->status == STATUS_DEAD)
        return settle_death(c, log);
    return campaign_on_map(c) ? settle_map(c, exit, log) : settle_win(c, exit, log);
}

/* ---- Beginning and ending ---- */

campaign *campaign_create(const allocator *memory, content *game, const progress *so_far, unsigned keeps, report *log) {
    campaign *c = mem_alloc(memory, 1, sizeof *c);
    if (c) {
        *c = (campaign){.memory = memory, .game = game, .keeps = keeps};
        if (copy_progress(&c->progress, memory, so_far, NULL))
            return c;
    }
    campaign_free(c);
    report_no_memory(log);
    return NULL;
}

bool campaign_begin_level(campaign *c, content *game, const char *level_name, report *log) {
    play_free(c->play);
    c->play = play_begin(c->memory, game, level_name, &c->progress.start, c->keeps, log);
    return c->play;
}

const char *campaign_home(const campaign *c) {
    return content_find_level(c->game, MAP_LEVEL) ? MAP_LEVEL : NULL;
}

campaign *campaign_begin(const allocator *memory, content *game, const campaign_options *options, report *log) {
    progress fresh = {.start = {.seed = options->seed, .difficulty = options->difficulty}};
    campaign *c = campaign_create(memory, game, &fresh, options->keeps, log);
    if (!c)
        return NULL;
    c->lone = options->lone_level != NULL;
    c->play = play_begin(memory, game, c->lone ? options->lone_level : campaign_home(c), &fresh.start, c->keeps, log);
    if (c->play)
        return c;
    campaign_free(c);
    return NULL;
}

campaign *campaign_around(const allocator *memory, content *game, play *p, unsigned keeps, report *log) {
    campaign *c =
        p ? campaign_create(memory, content_today(game), &(progress){.start = p->world->start}, keeps, log) : NULL;
    if (!c) {
        play_free(p);
        return NULL;
    }
    c->lone = true;
    c->play = p;
    return c;
}

void campaign_free(campaign *c) {
    if (!c)
        return;
    play_free(c->play);
    arena_free(&c->progress.pool);
    mem_free(c->memory, c);
}

/* ---- What the player is shown ---- */

play *campaign_play(const campaign *c) {
    return c->play;
}

bool campaign_on_map(const campaign *c) {
    return !c->lone && strcmp(play_world(c->play)->level->name, MAP_LEVEL) == 0;
}

bool campaign_is_lone(const campaign *c) {
    return c->lone;
}

bool campaign_can_leave(const campaign *c) {
    return !c->lone && !campaign_on_map(c) && campaign_home(c);
}

difficulty campaign_difficulty(const campaign *c) {
    return c->progress.start.difficulty;
}

save_history *campaign_history(campaign *c) {
    return &c->history;
}

bool campaign_loaded_whole(const campaign *c) {
    return c->loaded_whole;
}

const level_info *campaign_entrance(const campaign *c) {
    const world *w = play_world(c->play);
    const actor *hero = campaign_on_map(c) ? world_hero(w) : NULL;
    const char *entrance_var = content_presentation(c->play->game)->entrance_var;
    const level_info *found = NULL;
    int64_t least = (int64_t)ENTRANCE_REACH * ENTRANCE_REACH + 1;
    for (const actor *a = w->actors; hero && a < w->actors + w->now.slots_used; a++) {
        if (a == hero || !actor_in_play(a) || !a->visible)
            continue;
        int64_t dx = (int64_t)a->x - hero->x, dy = (int64_t)a->y - hero->y;
        int32_t var = dx * dx + dy * dy < least ? FIND_NAMED(a->kind->vars, a->kind->var_count, entrance_var) : NONE;
        value name = var == NONE ? (value){0} : actor_vars(w, a)[var];
        const level_info *info = name.type == VALUE_TEXT ? content_find_level(c->game, name.text) : NULL;
        if (info) {
            found = info;
            least = dx * dx + dy * dy;
        }
    }
    return found;
}

void campaign_set_assists(campaign *c, play_assists assists) {
    c->assists = assists;
    play_note_assists(c->play, assists);
}

value campaign_var(const campaign *c, int32_t var) {
    value v = play_world(c->play)->vars[var];
    return var == lives_var(c) ? less_lives(v, c->lives_lost) : v;
}

int64_t campaign_score(const campaign *c) {
    int32_t var = content_presentation(c->play->game)->score_var;
    value score = var == NONE ? value_integer(0) : campaign_var(c, var);
    return score.type == VALUE_INTEGER ? score.integer : value_to_count(score);
}

const level_record *campaign_record(const campaign *c, const char *level_name) {
    return find_record(&c->progress, level_name);
}

const level_record *campaign_records(const campaign *c, int32_t *count) {
    *count = c->progress.record_count;
    return c->progress.records;
}
