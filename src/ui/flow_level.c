/* What follows a level: a win, a death, or giving it up. */
#include "ui/flow.h"

#include "game/profile/saves.h"
#include "ui/menus/menus.h"
#include "ui/screens/screens.h"

void flow_resume(app *a) {
    while (a->gui.top && a->gui.top->below)
        gui_pop(&a->gui);
    gui_refresh(&a->gui); /* it may have been on top all along */
}

/* Shows the level that the campaign is now in, or the failure if it has not `moved`. */
static bool arrive(app *a, bool moved) {
    session *s = &a->session;
    flow_resume(a);
    /* The map's first tick puts the hero back at the entrance, where a menu or a save's picture should show her. */
    if (!moved || !session_arrive(s) || (campaign_on_map(s->campaign) && !session_step(s))) {
        failure_open(s);
        return false;
    }
    gui_warn(s->gui, &s->gui->problems);
    return true;
}

static level_result result_of(const session *s) {
    const play *p = session_play(s);
    const level_info *info = play_level(p)->info;
    const level_record *before = campaign_record(s->campaign, info->name);
    level_result result = {.title = label_plain(info->title),
                           .ticks = session_tick(s),
                           .best_before = before ? before->best_ticks : NONE,
                           .ghost_ticks = s->race.ghost ? ghost_winning_tick(s->race.ghost) : NONE,
                           .target_ticks = info->target_ticks,
                           .items = play_items(p),
                           .secrets = play_secrets(p),
                           .alone = campaign_is_lone(s->campaign)};
    result.is_skipped = info->skips_results && !result.alone;
    result.players = play_shares(p, result.shares);
    return result;
}

/* A win is saved even if the level that follows it cannot be shown. */
static void finish_level(app *a, const level_result *result, bool ends_game) {
    session *s = &a->session;
    s->over = session_world(s)->now.status != STATUS_PLAYING;
    if (s->over || arrive(a, true)) {
        if (ends_game && !result->alone)
            s->outcome = GAME_WON;
        if (!result->is_skipped)
            results_open(s->gui, result);
        else if (ends_game)
            story_open(s->gui, STORY_ENDING);
        else
            gui_fade_in(s->gui);
    }
    if (!result->alone && !s->over)
        flow_save(a, (command){COMMAND_SAVE, SLOT_AUTO});
}

void flow_settle(app *a) {
    session *s = &a->session;
    level_result result = result_of(s);
    if (session_world(s)->now.status == STATUS_WON) {
        flow_record(a);
        race_keep_win(&s->race, s->gui, s->campaign);
    }
    campaign_outcome outcome = campaign_settle(s->campaign, &s->gui->problems);
    switch (outcome) {
    case OUTCOME_NONE: break;
    case OUTCOME_FAILED: failure_open(s); break;
    case OUTCOME_ENTERED: arrive(a, true); break;
    case OUTCOME_FINISHED:
    case OUTCOME_ENDING: finish_level(a, &result, outcome == OUTCOME_ENDING); break;
    case OUTCOME_RETRIED:
        flow_resume(a);
        gui_fade_in(s->gui);
        gui_show_warnings(s->gui, &s->gui->problems);
        break;
    case OUTCOME_GAME_OVER:
        s->over = true;
        s->outcome = GAME_LOST;
        game_over_open(s);
        break;
    }
}

void flow_give_up(app *a, bool restarts) {
    session *s = &a->session;
    bool moved = (restarts ? campaign_restart : campaign_leave)(s->campaign, &s->gui->problems);
    s->over &= !moved;
    if (moved && campaign_is_lone(s->campaign))
        s->unsaved_ms = 0;
    arrive(a, moved);
}
