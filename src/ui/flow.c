/* Carries out the screens' commands, and starts and ends sessions. */
#include "ui/flow.h"

#include "files/vfs.h"
#include "game/outputs.h"
#include "game/profile/saves.h"
#include "game/replay.h"
#include "ui/gui/dialog.h"
#include "ui/menus/menus.h"
#include "ui/screens/screens.h"

#include <stdio.h>

/* Less play than this is given up without a question, so that trying a jump again and again stays quick. */
enum { WORTH_ASKING_MS = 30000 };

/* ---- Starting and ending sessions ---- */

static void close_session(app *a) {
    flow_record(a);
    session_close(&a->session);
    if (!app_set_game(a, a->game)) { /* the session may have run on a past release */
        gui_fail(&a->gui);
        a->gui.quitting = true;
    }
}

void flow_title(app *a) {
    gui_clear(&a->gui);
    close_session(a);
    title_open(&a->gui, &a->profile);
}

bool flow_play(app *a, campaign *c, session_mode mode) {
    if (!session_open(&a->session, c, mode))
        return false;
    gui_clear(&a->gui);
    if (mode == SESSION_PLAYED)
        playing_open(&a->session, a->options->watch);
    else
        viewer_open(&a->session);
    return true;
}

bool flow_play_level(app *a, const char *level_name, bool recorded) {
    campaign_options options = {.difficulty = a->options->difficulty,
                                .seed = a->options->seed,
                                .party = input_players(a->gui.input),
                                .lone_level = level_name ? level_name : content_presentation(a->game)->first_level,
                                .keeps = PLAY_REWINDS | (recorded ? PLAY_RECORDS : 0)};
    if (!flow_play(a, campaign_begin(a->gui.memory, a->game, &options, &a->gui.problems), SESSION_PLAYED))
        return false;
    a->session.recorded = recorded;
    return true;
}

bool flow_watch(app *a, const char *replay_path, const char *level_name) {
    gui *g = &a->gui;
    play *p = replay_read(g->memory, a->game, replay_path, level_name, PLAY_REWINDS, &g->problems);
    if (!p || !flow_play(a, campaign_around(g->memory, a->game, p, PLAY_REWINDS, &g->problems), SESSION_WATCHED))
        return false;
    snprintf(a->replay.text, sizeof a->replay.text, "%s", replay_path);
    return true;
}

/* A ghost that no longer matches is only left out, but a file that is no replay at all is a mistake. */
static bool can_read_ghost(gui *g, const char *path) {
    size_t size;
    serializer body;
    char *bytes = platform_read_file(g->memory, path, MAX_STORED_BYTES, &size, &g->problems);
    bool good = bytes && stored_open(bytes, size, STORED_REPLAY, path, &body, &g->problems) == STORED_GOOD;
    mem_free(g->memory, bytes);
    return good;
}

bool flow_start(app *a) {
    const ui_options *options = a->options;
    if (options->ghost && !can_read_ghost(&a->gui, options->ghost))
        return false;
    if (options->replay)
        return flow_watch(a, options->replay, options->level);
    if (options->record && !output_check(a->game, options->record, OUTPUT_REPLAY, options->force, &a->gui.problems))
        return false;
    if (options->record || options->level)
        return flow_play_level(a, options->level, options->record != NULL);
    flow_title(a);
    return true;
}

static void new_game(app *a, difficulty chosen) {
    gui *g = &a->gui;
    campaign_options options = {
        .difficulty = chosen, .seed = (uint64_t)g->now_ns, .party = input_players(g->input), .keeps = PLAY_REWINDS};
    if (flow_play(a, campaign_begin(g->memory, a->game, &options, &g->problems), SESSION_PLAYED))
        story_open(g, STORY_OPENING);
    else
        dialog_open(g, (dialog){.heading = "The game cannot start"});
}

/* A mod may have changed how it goes, and one that broke off half way would look like a fault. So it is run first. */
static void start_demo(app *a, int32_t index) {
    gui *g = &a->gui;
    const vfs *files = content_files(a->game);
    const vfs_file *file =
        vfs_find(files, content_presentation(a->game)->title_screen.demos[index], NOWHERE, &g->problems);
    size_t size;
    char *bytes = file ? vfs_read(files, file, MAX_FILE_BYTES, &size, &g->problems) : NULL;
    if (bytes)
        a->preroll.play =
            replay_decode(g->memory, a->game, bytes, size, file->display, NULL, PLAY_REWINDS, &g->problems);
    mem_free(vfs_memory(files), bytes);
}

/* To the title, by way of the high scores if the game has ended; or out of the program. */
static void leave_game(app *a, command c) {
    gui *g = &a->gui;
    if (!c.confirmed && !flow_autosave(a)) {
        dialog_open(g, (dialog){"The game was not saved", .no = "Back", .yes = "Leave without saving", .then = c});
        return;
    }
    a->session.over = true;
    if (c.type == COMMAND_QUIT) {
        g->quitting = true;
        return;
    }
    bool earns_place = flow_note_score(a);
    flow_title(a);
    if (earns_place)
        name_entry_open(g, &a->score);
}

void flow_end(app *a) {
    gui *g = &a->gui;
    flow_cancel_preroll(a);
    if (!flow_autosave(a)) {
        saves_rescue(&a->profile, a->session.campaign, &g->problems);
        gui_fail(g);
    }
    flow_note_score(a);
    flow_store_score(a);
    flow_record(a);
    session_close(&a->session);
}

static void store_and_show_score(app *a) {
    int32_t rank = flow_store_score(a);
    if (a->gui.problems.errors > 0)
        dialog_open(&a->gui, (dialog){.heading = "The score was not saved"});
    else
        high_scores_open(&a->gui, &a->profile, rank);
}

/* ---- Commands ---- */

/* What to ask before a command, so that no slip of a finger throws play away. Its heading is NULL if nothing. */
static dialog question_before(const session *s, command_type type) {
    if (!session_is_played(s) || s->over)
        return (dialog){0};
    static const char in_level[] = "What you have done in this level is given up.";
    static const char unsaved[] = "What you have played since you last saved is given up.";
    bool has_unsaved = s->unsaved_ms >= WORTH_ASKING_MS;
    if (type == COMMAND_RESTART)
        return (dialog){"Restart the level?", in_level, "Back", "Restart"};
    if (type == COMMAND_LEAVE)
        return (dialog){"Leave the level?", in_level, "Back", "Leave"};
    if ((type == COMMAND_LOAD || type == COMMAND_QUICK_LOAD) && has_unsaved)
        return (dialog){"Load the save?", unsaved, "Back", "Load"};
    /* These three save a whole game first. A level that is played alone has no autosave. */
    if ((type == COMMAND_TITLE || type == COMMAND_QUIT || type == COMMAND_OPEN_DROPPED) && has_unsaved &&
        campaign_is_lone(s->campaign))
        return (dialog){"End this attempt?", unsaved, "Back", "End it"};
    return (dialog){0};
}

void flow_run(app *a, command c) {
    gui *g = &a->gui;
    session *s = &a->session;
    flow_cancel_preroll(a);
    dialog question = c.confirmed ? (dialog){0} : question_before(s, c.type);
    if (question.heading) {
        question.then = c;
        dialog_open(g, question);
        return;
    }
    switch (c.type) {
    case COMMAND_NONE: break;
    case COMMAND_SHOW_LOAD: saves_open(g, &a->profile, COMMAND_LOAD); break;
    case COMMAND_SHOW_SAVE: saves_open(g, &a->profile, COMMAND_SAVE); break;
    case COMMAND_SHOW_OPTIONS: options_open(g, &a->settings); break;
    case COMMAND_SHOW_CONTROLS: controls_open(g, &a->settings, 0); break;
    case COMMAND_SHOW_PLAYERS: players_open(g, &a->settings); break;
    case COMMAND_SHOW_MODS: mod_list_open(g, &a->mods); break;
    case COMMAND_SHOW_SCORES: high_scores_open(g, &a->profile, NONE); break;
    case COMMAND_SHOW_PAUSE: pause_open(s); break;
    case COMMAND_SHOW_FAILURE: failure_open(s); break;

    case COMMAND_RESET_CONTROLS: a->settings.bindings[c.number] = bindings_default(c.number); /* fall through */
    case COMMAND_APPLY_SETTINGS:
        app_apply_settings(a);
        gui_pick_language(g);
        break;
    case COMMAND_RELOAD_MODS: flow_reload_mods(a); break;
    case COMMAND_START_DEMO: start_demo(a, c.number); break;
    case COMMAND_END_DEMO:
        gui_pop(g);
        gui_fade_in(g);
        close_session(a);
        break;
    case COMMAND_STORE_SCORE: store_and_show_score(a); break;

    case COMMAND_NEW_GAME: new_game(a, (difficulty)c.number); break;
    case COMMAND_LOAD:
        flow_show_loaded(a, saves_load(&a->profile, a->game, c.number, PLAY_REWINDS, &g->problems));
        break;
    case COMMAND_SAVE: flow_save(a, c); break;
    case COMMAND_QUICK_LOAD: flow_quick_load(a); break;
    case COMMAND_OPEN_DROPPED: flow_open_file(a, a->dropped.text); break;
    case COMMAND_SETTLE: flow_settle(a); break;
    case COMMAND_GO_ON:
        gui_pop(g);
        if (s->outcome == GAME_WON)
            story_open(g, STORY_ENDING);
        break;
    case COMMAND_RESTART:
    case COMMAND_LEAVE: flow_give_up(a, c.type == COMMAND_RESTART); break;
    case COMMAND_TAKE_OVER:
        s->mode = SESSION_PLAYED;
        s->paused = false;
        gui_clear(g);
        playing_open(s, a->options->watch);
        break;
    case COMMAND_TITLE:
    case COMMAND_QUIT: leave_game(a, c); break;
    }
}
