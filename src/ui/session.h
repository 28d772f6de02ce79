/* session.h: the campaign or replay that is on the screen: its clock, its scene, and its sound, shaking and rumble. */
#pragma once

#include "game/campaign.h"
#include "media/pacer.h"
#include "media/scene.h"
#include "ui/app.h"
#include "ui/user_files.h"

typedef enum {
    SESSION_PLAYED,  /* by the player's buttons */
    SESSION_WATCHED, /* from its tape */
    SESSION_DEMO,    /* the same, behind the title */
} session_mode;

typedef enum { GAME_GOES_ON, GAME_LOST, GAME_WON } game_outcome;

typedef struct session {
    session_mode mode;
    campaign *campaign;
    scene *scene; /* NULL if the level's pictures could not be loaded */

    pacer pace;
    int32_t blend;   /* at which to draw it */
    bool held;       /* the clock runs no ticks, though session_step still does */
    int64_t step_ns; /* how long the latest tick took */

    int32_t shake_ticks;
    bool hero_defeated;
    int32_t hero_health;
    int32_t speech_from, speech_until; /* the ticks between which a tape shows its speech box */

    game_outcome outcome;    /* once it is decided, a high score is due however the session ends */
    bool over;               /* there is nothing left to save */
    const char *record_path; /* or NULL */
    bool recorded_win;
    user_path replay; /* the file that is being watched, if any */
} session;

static inline play *session_play(const session *s) {
    return campaign_play(s->campaign);
}

static inline world *session_world(const session *s) {
    return play_world(session_play(s));
}

/* A function here that returns false has put the reason in the app's `problems`. */

/* Makes a session of `c` in place of the app's. It takes `c`, which may be NULL after a failure. */
bool session_open(app *a, campaign *c, session_mode mode);
/* Writes the recording, if there is one. */
void session_close(app *a);
/* Puts another campaign under the open session, which otherwise goes on as it was. `c` was made from `game`, which is
 * the app's or a fresh one to replace it. It takes both, and on failure changes nothing. */
bool session_swap(app *a, edition *game, campaign *c);
/* Call it when the campaign has gone to another level. */
bool session_arrive(app *a);
/* Call it when the clock has not been running. */
void session_resume_clock(app *a);
/* The same, when another screen has been on top or the world has been replaced. */
void session_resume(app *a);

/* How many ticks the clock asks for, at a percentage of full speed. Sets `blend`. */
int32_t session_ticks_due(app *a, int32_t speed);
/* One tick, by the player's buttons or from the tape. After a failure the world is back on the tick before. */
bool session_step(app *a);
/* Goes some ticks forward or back along the tape, in silence. */
bool session_seek(app *a, int32_t ticks);
/* Runs a defeated hero's last moments at once. */
bool session_skip_defeat(app *a);

/* Writes the attempt so far to `record_path`, if there is one. An unfinished attempt does not replace a win. */
bool session_record(app *a);

/* The world and its counters: a screen's `backdrop`. */
void session_draw(app *a, screen *s);
/* The speech box of a world that runs from its tape. The tape does not tell when a long text's pages were turned, so
 * they share the time until it is answered. */
void session_draw_taped_speech(app *a);
/* The world alone, on the edition's view. */
void session_draw_view(app *a);
