#include "game/campaign_parts.h"

#include "base/nearest.h"
#include "game/carried.h"
#include "game/play_parts.h"

enum { ENTRANCE_REACH = PX(24) };

/* ---- Records ---- */

/* Makes room for the record and copies its name, after which add_record cannot fail. */
static bool reserve_record(campaign *c, level_record *record, report *log) {
    const level_record *known = campaign_record(c, record->level);
    record->level = known ? known->level : arena_copy_text(&c->record_names, record->level);
    return (record->level && MEM_RESERVE(c->memory, c->records, c->record_capacity, (size_t)c->record_count + 1)) ||
           report_no_memory(log);
}

static item_count better_share(item_count won, item_count known) {
    return (int64_t)won.found * known.total < (int64_t)known.found * won.total ? known : won;
}

static void add_record(campaign *c, level_record won) {
    int32_t place = SCAN_NAMED(c->records, c->record_count, won.level);
    if (place != NONE) {
        const level_record *known = &c->records[place];
        won.items = better_share(won.items, known->items);
        won.secrets = better_share(won.secrets, known->secrets);
        won.best_ticks = min_of(won.best_ticks, known->best_ticks);
    }
    c->records[place == NONE ? c->record_count++ : place] = won;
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

/* The same with those that a party has spent on coming back, which going back in time would give again. */
static int32_t with_lives_spent(const campaign *c, int32_t lost) {
    int32_t spent = c->lone ? 0 : play_world(c->play)->now.party.lives_spent;
    return lost + min_of(spent, INT32_MAX - lost);
}

/* Going back undoes the lives that were gained, but the player always has the one in play. */
static void set_lives_lost(campaign *c, int32_t lost) {
    lost = max_of(lost - with_lives_spent(c, 0), 0);
    int32_t lives = lives_var(c) == NONE ? 0 : value_to_count(play_world(c->play)->vars[lives_var(c)]);
    c->lives_lost = lives > 1 ? min_of(lost, lives - 1) : 0;
}

static bool charge_lives(const campaign *c, bool keeps_gains, world_start *start, arena *scratch) {
    int32_t lost = keeps_gains ? lives_lost_by_now(c) : with_lives_spent(c, lives_lost_by_now(c));
    if (lost == 0 || lives_var(c) == NONE)
        return true;
    const var_def *var = &play_world(c->play)->defs->vars[lives_var(c)];
    named_value lives = {var->name, less_lives(carried_value(start, var), lost)};
    return !is_number(lives.value) || carried_set_vars(start, scratch, &lives, 1);
}

bool campaign_step(campaign *c, tick_input input, report *log) {
    if (!death_costs(c))
        input |= INPUT_LIVES_FREE;
    else if (value_to_count(campaign_var(c, lives_var(c))) <= 1)
        input |= INPUT_LIVES_OUT;
    return play_step(c->play, c->assists.invincible ? input | INPUT_INVINCIBLE : input, log);
}

/* ---- Changing level ---- */

static bool move_to(campaign *c, const char *level_name, bool keeps_gains, const finished_level *won, report *log) {
    arena scratch = {.memory = c->memory};
    world_start start = play_world(c->play)->start;
    start.old_rules = false;
    start.party = play_world(c->play)->now.party.members;
    bool ready = (!won || carried_add_finished(&start, &scratch, *won)) &&
                 (!keeps_gains || carried_add_changes(&start, &scratch, c->play->world, &c->play->unclaimed)) &&
                 charge_lives(c, keeps_gains, &start, &scratch);
    bool moved = ready ? campaign_begin_level(c, c->game, level_name, &start, log) : report_no_memory(log);
    arena_free(&scratch);
    if (moved)
        c->lives_lost = 0;
    return moved;
}

bool campaign_go_on(campaign *c, const char *level_name, report *log) {
    return move_to(c, level_name, true, NULL, log);
}

bool campaign_enter(campaign *c, const char *level_name, report *log) {
    return move_to(c, level_name, false, NULL, log);
}

bool campaign_leave(campaign *c, report *log) {
    return campaign_can_leave(c) ? campaign_enter(c, MAP_LEVEL, log)
                                 : report_error(log, NOWHERE, "there is no world map to go back to from here.");
}

bool campaign_restart(campaign *c, report *log) {
    int32_t lost = with_lives_spent(c, lives_lost_by_now(c));
    if (!play_restart(c->play, log))
        return false;
    set_lives_lost(c, lost);
    return true;
}

static campaign_outcome settle_death(campaign *c, report *log) {
    if (death_costs(c) && value_to_count(campaign_var(c, lives_var(c))) <= 1)
        return OUTCOME_GAME_OVER;
    int32_t lost = with_lives_spent(c, lives_lost_by_now(c));
    if (!play_retry(c->play, log))
        return OUTCOME_FAILED;
    set_lives_lost(c, lost);
    return OUTCOME_RETRIED;
}

static campaign_outcome refuse_exit(const campaign *c, const char *exit, report *log) {
    const presentation *shown = content_presentation(c->game);
    report_error(log, (origin){play_level(c->play)->info->path, 0}, "%s leads to \"%s\", and no level has that name.%s",
                 campaign_on_map(c) ? "the world map" : "the exit", exit,
                 NEAREST_HINT(exit, shown->levels, shown->level_count));
    return OUTCOME_FAILED;
}

static campaign_outcome settle_map(campaign *c, const char *exit, report *log) {
    if (!content_find_level(c->game, exit))
        return refuse_exit(c, exit, log);
    return campaign_go_on(c, exit, log) ? OUTCOME_ENTERED : OUTCOME_FAILED;
}

static campaign_outcome settle_win(campaign *c, const char *exit, report *log) {
    const content_level *won = play_level(c->play);
    /* Where a level of a past release leads is for today's game to say. */
    const level_info *info = content_find_level(c->game, won->level->name);
    info = info ? info : won->info;
    bool ends = info->ending || presentation_ends_by(content_presentation(c->game), exit);
    const char *home = campaign_home(c), *destination = info->next && !ends ? info->next : home;
    if (c->lone)
        destination = NULL;
    else if (!home && !ends && content_find_level(c->game, exit))
        destination = exit;
    else if (*exit && !presentation_allows_exit(content_presentation(c->play->game), won->level, exit))
        return refuse_exit(c, exit, log);
    campaign_outcome outcome = ends || !destination ? OUTCOME_ENDING : OUTCOME_FINISHED;
    level_record record = {won->level->name, play_world(c->play)->now.tick, play_items(c->play), play_secrets(c->play)};
    if (!reserve_record(c, &record, log) ||
        (destination && !move_to(c, destination, true, &(finished_level){record.level, exit}, log)))
        return OUTCOME_FAILED;
    add_record(c, record);
    return outcome;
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

campaign *campaign_create(const allocator *memory, content *game, const level_record *records, int32_t record_count,
                          unsigned keeps, report *log) {
    campaign *c = report_if_null(log, mem_alloc(memory, 1, sizeof *c));
    if (!c)
        return NULL;
    *c = (campaign){.memory = memory, .game = game, .keeps = keeps, .record_names = {.memory = memory}};
    bool copied = MEM_RESERVE(memory, c->records, c->record_capacity, (size_t)record_count + 1);
    for (int32_t i = 0; copied && i < record_count; i++) {
        c->records[i] = records[i];
        c->records[i].level = arena_copy_text(&c->record_names, records[i].level);
        copied = c->records[i].level;
    }
    c->record_count = record_count;
    if (copied)
        return c;
    campaign_free(c);
    report_no_memory(log);
    return NULL;
}

bool campaign_begin_level(campaign *c, content *game, const char *level_name, const world_start *start, report *log) {
    play *p = play_begin(c->memory, game, level_name, start, c->keeps, log);
    if (!p)
        return false;
    play_free(c->play);
    c->play = p;
    play_note_assists(p, c->assists);
    return true;
}

const char *campaign_home(const campaign *c) {
    return content_find_level(c->game, MAP_LEVEL) ? MAP_LEVEL : NULL;
}

campaign *campaign_begin(const allocator *memory, content *game, const campaign_options *options, report *log) {
    world_start start = {.seed = options->seed, .difficulty = options->difficulty, .party = options->party};
    campaign *c = campaign_create(memory, game, NULL, 0, options->keeps, log);
    if (!c)
        return NULL;
    c->lone = options->lone_level != NULL;
    if (campaign_begin_level(c, game, c->lone ? options->lone_level : campaign_home(c), &start, log))
        return c;
    campaign_free(c);
    return NULL;
}

campaign *campaign_around(const allocator *memory, content *game, play *p, unsigned keeps, report *log) {
    campaign *c = p ? campaign_create(memory, content_today(game), NULL, 0, keeps, log) : NULL;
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
    arena_free(&c->record_names);
    mem_free(c->memory, c->records);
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
    return play_world(c->play)->start.difficulty;
}

bool campaign_loaded_whole(const campaign *c) {
    return c->loaded_whole;
}

static const level_info *entrance_near(const campaign *c, const actor *hero) {
    const world *w = play_world(c->play);
    const char *entrance_var = content_presentation(c->play->game)->entrance_var;
    const level_info *found = NULL;
    int64_t least = (int64_t)ENTRANCE_REACH * ENTRANCE_REACH + 1;
    for (const actor *a = w->actors; hero && a < w->actors + w->now.slots_used; a++) {
        if (actor_is_hero(w, a) || !actor_in_play(a) || !a->visible)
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

const level_info *campaign_entrance(const campaign *c) {
    const level_info *found = NULL;
    for (int player = 0; player < MAX_PLAYERS && !found && campaign_on_map(c); player++)
        found = entrance_near(c, party_hero(play_world(c->play), player));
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
    int32_t found = SCAN_NAMED(c->records, c->record_count, level_name);
    return found == NONE ? NULL : &c->records[found];
}

const level_record *campaign_records(const campaign *c, int32_t *count) {
    *count = c->record_count;
    return c->records;
}
