#include "ui/flow.h"

#include "base/platform.h"
#include "game/replay.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/slots.h"

#include <stdio.h>
#include <string.h>

void flow_title(app *a) {
    screen_clear(a);
    session_close(a);
    title_open(a);
}

static void start_playing(app *a) {
    screen_clear(a);
    playing_open(a);
}

void flow_resume(app *a) {
    while (a->top && a->top->below)
        screen_pop(a);
    screen_enter_again(a); /* it may have been on top all along */
}

void flow_new_game(app *a, difficulty chosen) {
    campaign_options options = {.difficulty = chosen, .seed = (uint64_t)platform_clock_ns(), .keeps = PLAY_REWINDS};
    if (!session_open(a, campaign_begin(a->memory, a->game->content, &options, &a->problems), SESSION_PLAYED)) {
        app_show_problems(a, "The game cannot start");
        return;
    }
    start_playing(a);
    story_open(a, STORY_OPENING, NULL);
}

/* A load may warn of the level's map too, which is no concern of the player's. */
static void show_warnings_about(app *a, const report *warnings, const char *path) {
    for (size_t i = 0; i < report_count(warnings); i++)
        if (strncmp(report_text(warnings, i), path, strlen(path)) == 0) {
            const char *text = report_text(warnings, i) + strlen(path), *mark = strstr(text, REPORT_WARNING_MARK);
            report_error(&a->problems, NOWHERE, "%s", mark ? mark + strlen(REPORT_WARNING_MARK) : text);
        }
    if (a->problems.errors > 0)
        app_show_problems(a, "The game has changed");
}

void flow_load(app *a, const char *path) {
    session *old = a->session && a->session->mode == SESSION_PLAYED ? a->session : NULL;
    unsigned keeps = PLAY_REWINDS | (old && old->record_path ? PLAY_RECORDS : 0);
    campaign *c = save_read(a->memory, a->game->content, path, keeps, &a->problems);
    report warnings = {.memory = a->memory};
    if (c) {
        warnings = a->problems;
        a->problems = (report){.memory = a->memory};
    }
    if (old ? session_swap(a, a->game, c) : session_open(a, c, SESSION_PLAYED)) {
        app_pass_on_problems(a);
        start_playing(a);
        if (old)
            app_notice(a, "Loaded");
        show_warnings_about(a, &warnings, path);
    } else {
        app_show_problems(a, "The save cannot be loaded");
    }
    report_clear(&warnings);
}

static bool open_level(app *a, const char *level_name, const char *record_path) {
    campaign_options options = {.difficulty = a->options->difficulty,
                                .seed = a->options->seed,
                                .lone_level = level_name ? level_name : a->game->shown->first_level,
                                .keeps = PLAY_REWINDS | (record_path ? PLAY_RECORDS : 0)};
    if (!session_open(a, campaign_begin(a->memory, a->game->content, &options, &a->problems), SESSION_PLAYED))
        return false;
    a->session->record_path = record_path;
    return true;
}

bool flow_play_level(app *a, const char *level_name) {
    if (!open_level(a, level_name, NULL))
        return false;
    start_playing(a);
    return true;
}

bool flow_watch(app *a, const char *replay_path, const char *level_name) {
    content *game = a->game->content;
    play *p = replay_read(a->memory, game, replay_path, level_name, PLAY_REWINDS, &a->problems);
    if (!p || !session_open(a, campaign_around(a->memory, game, p, PLAY_REWINDS, &a->problems), SESSION_WATCHED))
        return false;
    snprintf(a->session->replay.text, sizeof a->session->replay.text, "%s", replay_path);
    screen_clear(a);
    viewer_open(a);
    return true;
}

/* So that an hour's play is not lost to a misspelt folder. */
static bool can_record(app *a, const char *path) {
    if (platform_path_info(path, true).type == PATH_MISSING)
        return platform_write_file(path, "", 0, &a->problems);
    return stored_may_replace(a->memory, path, STORED_REPLAY, &a->problems);
}

bool flow_start(app *a) {
    const ui_options *options = a->options;
    if (options->replay)
        return flow_watch(a, options->replay, options->level);
    if (!options->level && !options->record) {
        flow_title(a);
        return true;
    }
    if (!open_level(a, options->level, options->record))
        return false;
    if (options->record && !can_record(a, options->record)) {
        a->session->record_path = NULL;
        session_close(a);
        return false;
    }
    start_playing(a);
    return true;
}

/* Shows the level that the campaign is now in, or the failure if it has not `moved`. */
static bool arrive(app *a, bool moved) {
    flow_resume(a);
    /* The map's first tick puts the hero back at his entrance, where a menu or a save's picture should show him. */
    if (!moved || !session_arrive(a) || (campaign_on_map(a->session->campaign) && !session_step(a))) {
        failure_open(a);
        return false;
    }
    app_pass_on_problems(a);
    return true;
}

static level_result result_of(const session *s) {
    const play *p = session_play(s);
    const level_info *info = play_level(p)->info;
    const level_record *before = campaign_record(s->campaign, info->name);
    return (level_result){.title = label_plain(info->title),
                          .ticks = play_world(p)->now.tick,
                          .best_before = before ? before->best_ticks : NONE,
                          .items = play_items(p)};
}

static void finish_level(app *a, const level_result *result, bool ends_game) {
    session *s = a->session;
    bool lone = campaign_is_lone(s->campaign);
    s->over = session_world(s)->now.status != STATUS_PLAYING;
    if (!s->over && !arrive(a, true))
        return;
    if (ends_game && !lone)
        s->outcome = GAME_WON;
    results_open(a, result, lone ? RESULTS_ALONE : ends_game ? RESULTS_ENDING : RESULTS_ONWARD);
    if (!lone && !s->over)
        slot_write_and_tell(a, SLOT_AUTO, OVERWRITE_GOOD);
}

void flow_settle(app *a) {
    session *s = a->session;
    level_result result = result_of(s);
    if (session_world(s)->now.status == STATUS_WON && !session_record(a)) {
        app_notice(a, "The replay was not written: %s", report_first_error(&a->problems));
        app_fail(a);
    }
    campaign_outcome outcome = campaign_settle(s->campaign, &a->problems);
    switch (outcome) {
    case OUTCOME_NONE: break;
    case OUTCOME_FAILED: failure_open(a); break;
    case OUTCOME_ENTERED: arrive(a, true); break;
    case OUTCOME_FINISHED:
    case OUTCOME_ENDING: finish_level(a, &result, outcome == OUTCOME_ENDING); break;
    case OUTCOME_RETRIED:
        flow_resume(a);
        app_fade_in(a);
        break;
    case OUTCOME_GAME_OVER:
        s->over = true;
        s->outcome = GAME_LOST;
        game_over_open(a);
        break;
    }
}

void flow_restart(app *a) {
    bool restarted = campaign_restart(a->session->campaign, &a->problems);
    a->session->over &= !restarted;
    arrive(a, restarted);
}

void flow_leave_level(app *a) {
    bool left = campaign_leave(a->session->campaign, &a->problems);
    a->session->over &= !left;
    arrive(a, left);
}

bool flow_save_progress(app *a) {
    session *s = a->session;
    if (!s || s->mode != SESSION_PLAYED || s->over || campaign_is_lone(s->campaign))
        return true;
    /* A save that opens on a death is of no use, so the death is settled first. A win waits for the player's return. */
    if (!session_skip_defeat(a))
        app_pass_on_problems(a);
    if (session_world(s)->now.status == STATUS_DEAD) {
        campaign_outcome outcome = campaign_settle(s->campaign, &a->problems);
        if (outcome != OUTCOME_RETRIED)
            return outcome != OUTCOME_FAILED;
    }
    return slot_write(a, SLOT_AUTO, OVERWRITE_GOOD);
}

bool flow_load_game(app *a) {
    user_path folder;
    size_t known = a->settings.mod_count;
    if (!user_file(&folder, a->options->user_folder, &a->problems, MODS_FOLDER) ||
        !mods_scan(&a->mods, folder.text, &a->settings, &a->problems))
        app_pass_on_problems(a);
    a->settings_changed |= a->settings.mod_count != known;
    edition *fresh = mods_load(&a->mods, a->options->content, &a->problems);
    if (!fresh)
        return false;
    app_pass_on_problems(a);
    if (a->game)
        app_set_edition(a, fresh);
    else
        a->game = fresh;
    return true;
}
