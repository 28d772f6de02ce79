/* The desktop's loop: the only code of the program that waits. */
#include "ui/ui.h"

#include "base/platform.h"

#include <SDL.h>

enum { MILLISECOND_NS = 1000000, PAD_POLL_MS = 20 };

/* With a pad plugged in, SDL's own wait wakes a thousand times a second, so it is not used then. */
static void wait_until(int64_t when_ns) {
    int64_t wait_ms = (when_ns - platform_clock_ns() + MILLISECOND_NS - 1) / MILLISECOND_NS;
    if (wait_ms <= 0)
        return;
    if (SDL_WasInit(SDL_INIT_JOYSTICK) && SDL_NumJoysticks() > 0)
        SDL_Delay((Uint32)(wait_ms < PAD_POLL_MS ? wait_ms : PAD_POLL_MS));
    else
        SDL_WaitEventTimeout(NULL, (int)wait_ms);
}

bool ui_run(const allocator *memory, const ui_options *options, report *log) {
    app *a = ui_open(memory, options, platform_clock_ns(), log);
    if (!a)
        return false;
    for (int64_t next_ns; (next_ns = ui_frame(a, platform_clock_ns())) != UI_QUIT;)
        wait_until(next_ns);
    return ui_close(a);
}
