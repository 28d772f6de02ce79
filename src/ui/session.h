/* session.h: the campaign or replay that is on the screen: its clock, its scene, and its sound and rumble.
 *
 * A function here that returns false has put the reason in the gui's `problems`. */
#pragma once

#include "game/campaign.h"
#include "media/pacer.h"
#include "media/scene.h"
#include "ui/gui/gui.h"
#include "ui/race.h"
#include "ui/settings.h"

typedef enum {
    SESSION_PLAYED,  /* by the player's buttons */
    SESSION_WATCHED, /* from its tape */
    SESSION_DEMO,    /* the same, behind the title */
} session_mode;

/* A far seek is spread over frames: it goes some ticks at a time until the frame's share is spent. */
enum { SEEK_SLICE_TICKS = 16, SEEK_SHARE_MS = 10 };

typedef enum { GAME_GOES_ON, GAME_LOST, GAME_WON } game_outcome;

/* Start one as `(session){.gui = g, .settings = s, .race = r}`. */
typedef struct {
    gui *gui;
    const settings *settings;
    race race;

    session_mode mode;
    campaign *campaign; /* NULL while nothing is played */
    scene *scene;       /* NULL if the level's pictures could not be loaded */

    pacer pace;
    int64_t stopped_ns; /* when the clock was stopped, or 0 while it runs */
    int32_t blend;      /* at which to draw it */
    bool paused;        /* the clock runs no ticks, though session_step still does */
    int64_t step_ns;    /* how long the latest tick took */
    int64_t unsaved_ms; /* of play since it was begun, loaded or saved */

    bool hero_defeated;
    bool fell_low;                     /* the hero was in the lower half of the view when last seen standing */
    int32_t healths[MAX_PLAYERS];      /* of each player's hero; NONE for one who is not standing */
    int32_t speech_from, speech_until; /* the ticks between which a tape shows its speech box */

    game_outcome outcome; /* once it is decided, a high score is due however the session ends */
    bool over;            /* there is nothing left to save */
    bool recorded;        /* to the file that --record names */
} session;

static inline play *session_play(const session *s) {
    return campaign_play(s->campaign);
}

static inline const world *session_world(const session *s) {
    return play_world(session_play(s));
}

static inline int32_t session_tick(const session *s) {
    return session_world(s)->now.tick;
}

static inline bool session_is_played(const session *s) {
    return s->campaign && s->mode == SESSION_PLAYED;
}

/* Whether the level goes on, and the hero is not on the way out of it. */
static inline bool session_is_live(const session *s) {
    return !s->hero_defeated && session_world(s)->now.status == STATUS_PLAYING;
}

/* Plays `c` in place of what was played, with the pictures and sounds of the content that `c` runs on. It takes `c`,
 * which may be NULL after a failure. If it fails it changes nothing. */
bool session_open(session *s, campaign *c, session_mode mode);
void session_close(session *s);
/* Call it when the campaign has gone to another level. */
bool session_arrive(session *s);
/* The time until the next frame is not counted. */
void session_stop_clock(session *s);
/* The same, when another screen has been on top or the world has been replaced. */
void session_resume(session *s);

/* Call it each frame. A little at a time, it makes ready a ghost, and after a load the ticks before the save. */
void session_prepare(session *s);

/* How many ticks the clock asks for, at a percentage of full speed. Sets `blend`. */
int32_t session_ticks_due(session *s, int32_t speed);
/* One tick, by the player's buttons or from the tape, or many of a cutscene that is being skipped. After a failure the
 * world is back on the tick before. It runs none if the last frame could not be drawn. */
bool session_step(session *s);
/* Goes some ticks forward or back along the tape, in silence, and no further back than is ready. */
bool session_seek(session *s, int32_t ticks);
/* Runs a defeated hero's last moments at once. */
bool session_skip_defeat(session *s);

/* Plays the level's music, or what a script has put in its place. */
void session_play_music(const session *s);

/* Whether the hero is defeated, and trying again will cost a life. */
bool session_owes_life(const session *s);

/* The first member of a screen that shows the session. */
typedef struct {
    screen screen;
    session *session;
} session_screen;

/* The world and its counters: the `backdrop` of a session_screen. */
void session_draw(void *self);
/* The world alone, on the renderer's view. */
void session_draw_view(const session *s);
/* The speech box of a world that runs from its tape. The tape does not tell when a long text's pages were turned, so
 * they share the time until it is answered. */
void session_draw_taped_speech(session *s);
