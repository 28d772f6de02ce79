/* ui.h: the game in a window, from its title screen to its ending. docs/playing.md tells what the player sees. */
#pragma once

#include "content/content.h"
#include "ui/gui/command.h"

#include <signal.h>

struct background_check;

/* The functions of author/check/background.h. They are handed in, so that a build can leave that folder out. */
typedef struct {
    struct background_check *(*create)(const allocator *memory);
    void (*free)(struct background_check *check);
    bool (*start)(struct background_check *check, const content_options *options, const content_options *edited,
                  report *log);
    const report *(*poll)(struct background_check *check);
} ui_checker;

typedef struct {
    const content_options *content;    /* the mods in the user folder go under these ones */
    const char *user_folder;           /* NULL: nothing is kept */
    const char *level;                 /* to play alone, or to stand in for the replay's. NULL: start at the title */
    difficulty difficulty;             /* of that level */
    uint64_t seed;                     /* of that level */
    int players;                       /* how many play from the start, or 0 if that was not said */
    const char *record, *replay;       /* paths, or NULL */
    const char *ghost;                 /* a replay to race in that level, or NULL */
    const char *language;              /* in place of the setting, or NULL */
    const volatile sig_atomic_t *stop; /* may be NULL. Once it is set, the game is saved and ends, with no question */
    bool watch;                        /* reload the game when its files change */
    bool force;                        /* the recording may replace any file */
    const ui_checker *checker;         /* with `watch`, checks the game after each load. May be NULL */
    /* May be NULL. True if it takes a command, to post it later: a browser may still lack the files for it. */
    bool (*defers)(void *context, command c);
    void *context;
} ui_options;

typedef struct app app;

/* Times are nanoseconds, above 0, on any clock that never goes back. `options` and `log` must outlive the app.
 * NULL if the game could not start. */
app *ui_open(const allocator *memory, const ui_options *options, int64_t now_ns, report *log);

enum { UI_QUIT = -1 };

/* Takes the waiting events, and draws a frame if one is due. It never sleeps. Returns when to call it again if no event
 * comes first, or UI_QUIT. Calling it sooner does no harm. */
int64_t ui_frame(app *a, int64_t now_ns);

/* False if a replay did not match, or the progress or the recording could not be written at the end. Faults that the
 * player was shown and got past are left as warnings. */
bool ui_close(app *a);

/* The desktop's loop over those three, which returns when the player quits. */
bool ui_run(const allocator *memory, const ui_options *options, report *log);
