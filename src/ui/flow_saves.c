/* When the game, its recording and its score are stored, and what the player is told of it. */
#include "ui/flow.h"

#include "game/outputs.h"
#include "game/profile/saves.h"
#include "media/image_file.h"
#include "ui/gui/dialog.h"
#include "ui/menus/menus.h"
#include "ui/view/widgets.h"

#include <SDL_stdinc.h>
#include <string.h>
#include <time.h>

/* ---- Loading ---- */

/* A load may warn of a line in the level's map too, which is no concern of the player's. */
static void show_changes(gui *g, const report *warnings) {
    for (size_t i = 0; i < report_count(warnings); i++) {
        const char *text = report_text(warnings, i), *mark = strstr(text, REPORT_WARNING_MARK);
        size_t place = mark ? (size_t)(mark - text) : 0, length = strlen(".save: ");
        if (mark && (place == 0 || (place >= length && SDL_strncasecmp(mark - length, ".save: ", length) == 0)))
            report_error(&g->problems, NOWHERE, "%s", mark + strlen(REPORT_WARNING_MARK));
    }
    if (g->problems.errors > 0)
        dialog_open(g, (dialog){.heading = "The game has changed"});
}

void flow_show_loaded(app *a, campaign *loaded) {
    gui *g = &a->gui;
    bool was_playing = session_is_played(&a->session);
    if (!flow_play(a, loaded, SESSION_PLAYED)) {
        dialog_open(g, (dialog){.heading = "The save cannot be loaded"});
        return;
    }
    if (was_playing)
        gui_notice(g, "Loaded");
    report warnings = g->problems;
    g->problems = (report){.memory = g->memory};
    show_changes(g, &warnings);
    report_clear(&warnings);
}

void flow_quick_load(app *a) {
    gui *g = &a->gui;
    bool recorded = a->session.recorded;
    unsigned keeps = PLAY_REWINDS | (recorded ? PLAY_RECORDS : 0);
    campaign *loaded = saves_quick_load(&a->profile, a->game, a->session.campaign, keeps, &g->problems);
    if (loaded || g->problems.errors > 0)
        flow_show_loaded(a, loaded);
    else
        gui_notice(g, "There is no quick save yet. %s makes one.", label_key(g->input, CONTROL_QUICK_SAVE).text);
    a->session.recorded = recorded;
}

/* ---- Saving ---- */

/* NULL if memory ran out, which is no reason not to save. */
static uint8_t *take_picture(const session *s, size_t *size) {
    const bitmap *view = s->gui->renderer->view;
    pixel_rect fit = widget_fit(view, (pixel_rect){0, 0, min_of(SAVE_PICTURE_WIDTH, view->width), SAVE_PICTURE_HEIGHT});
    session_draw_view(s);
    gui_wake_at(s->gui, s->gui->now_ns);
    bitmap small;
    if (!bitmap_shrink(&small, s->gui->memory, view, max_of(fit.width, 1), max_of(fit.height, 1)))
        return NULL;
    uint8_t *png = image_encode_png(&small, s->gui->memory, size);
    bitmap_free(&small);
    return png;
}

static bool write_slot(app *a, int32_t slot, uint64_t given_up) {
    session *s = &a->session;
    gui *g = s->gui;
    size_t size = 0;
    uint8_t *picture = take_picture(s, &size);
    save_request request = {.slot = slot, .picture = picture, .picture_size = picture ? size : 0, .given_up = given_up};
    gui_warn(g, &g->problems);
    bool written = saves_write(&a->profile, a->game, s->campaign, &request, &g->problems);
    mem_free(g->memory, picture);
    if (written) {
        s->unsaved_ms = 0;
        gui_show_warnings(g, &g->problems);
    }
    return written;
}

void flow_save(app *a, command c) {
    gui *g = &a->gui;
    int32_t slot = c.number;
    if (slot != SLOT_AUTO && !session_is_live(&a->session)) {
        gui_notice(g, "You cannot save now");
        return;
    }
    save_label there = {0};
    bool taken =
        slot >= SLOT_FIRST_NUMBERED && saves_read_label(&a->profile, slot, &there, &g->problems) == STORED_GOOD;
    mem_free(g->memory, there.picture);
    if (taken && !(c.confirmed && c.save_id == there.id)) {
        dialog_open(g, (dialog){saves_slot_name(slot),
                                "There is a save here already.",
                                "Keep it",
                                "Replace it",
                                {COMMAND_SAVE, slot, .save_id = there.id}});
    } else if (!write_slot(a, slot, there.id)) {
        dialog_open(g, (dialog){.heading = "The game was not saved"});
    } else if (slot != SLOT_AUTO) {
        audio_play(g->audio, "save");
        gui_notice(g, "Saved");
    }
}

bool flow_autosave(app *a) {
    session *s = &a->session;
    if (!session_is_played(s) || s->over || campaign_is_lone(s->campaign))
        return true;
    /* A save that opens on a death is of no use, so the death is settled first. A win waits for the player's return. */
    if (!session_skip_defeat(s))
        gui_warn(s->gui, &s->gui->problems);
    if (session_world(s)->now.status == STATUS_DEAD) {
        campaign_outcome outcome = campaign_settle(s->campaign, &s->gui->problems);
        if (outcome == OUTCOME_GAME_OVER)
            s->outcome = GAME_LOST;
        if (outcome != OUTCOME_RETRIED)
            return outcome != OUTCOME_FAILED;
    }
    return write_slot(a, SLOT_AUTO, 0);
}

/* ---- The recording ---- */

void flow_record(app *a) {
    if (!a->session.recorded)
        return;
    gui *g = &a->gui;
    bool won = session_world(&a->session)->now.status == STATUS_WON;
    if (a->recorded_win && !won)
        return;
    gui_warn(g, &g->problems);
    if (output_record(a->game, session_play(&a->session), a->options->record, a->options->force, &g->problems) ==
        RECORDING_FAILED) {
        gui_notice(g, "The replay was not written: %s", report_first_error(&g->problems));
        gui_fail(g);
        return;
    }
    a->recorded_win = won;
    gui_show_warnings(g, &g->problems);
}

/* ---- The score ---- */

bool flow_note_score(app *a) {
    session *s = &a->session;
    if (s->outcome == GAME_GOES_ON)
        return false;
    a->score = (score_entry){.score = campaign_score(s->campaign),
                             .date = time(NULL),
                             .difficulty = campaign_difficulty(s->campaign),
                             .ended = s->outcome == GAME_WON};
    campaign_records(s->campaign, &a->score.levels_won);
    s->outcome = GAME_GOES_ON;
    score_table table;
    saves_read_scores(&a->profile, &table, &s->gui->problems);
    gui_warn(s->gui, &s->gui->problems);
    int64_t latest = 0; /* the name that was given last is likely to be wanted again */
    for (int32_t i = 0; i < table.count; i++)
        if (table.entries[i].date > latest) {
            latest = table.entries[i].date;
            memcpy(a->score.name, table.entries[i].name, sizeof a->score.name);
        }
    if (scores_rank(&table, a->score.score) == NONE)
        a->score.score = 0;
    return a->score.score != 0;
}

int32_t flow_store_score(app *a) {
    score_entry entry = a->score;
    if (entry.score == 0)
        return NONE;
    a->score.score = 0;
    if (entry.name[strspn(entry.name, " ")] == '\0')
        memcpy(entry.name, "Player", sizeof "Player");
    int32_t rank = saves_add_score(&a->profile, &entry, &a->gui.problems);
    if (a->gui.problems.errors == 0)
        gui_show_warnings(&a->gui, &a->gui.problems);
    return rank;
}
