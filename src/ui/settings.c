#include "ui/settings.h"

#include "base/fixed.h"

enum { NOTCH_PERCENT = 10 };

const option_def option_defs[OPTION_COUNT] = {
    [OPTION_FULLSCREEN] = {"fullscreen", "Fullscreen", "Fills the screen instead of a window.", {"off", "on"}},
    [OPTION_FITTED] = {"scaling",
                       "Scaling",
                       "Whole keeps every pixel the same size. Fitted fills the window.",
                       {"whole", "fitted"}},
    [OPTION_TALL_PIXELS] = {"pixel_shape",
                            "Pixel shape",
                            "Tall pixels give a 320 x 200 game the shape 4:3.",
                            {"square", "tall"}},
    [OPTION_SMOOTHING] = {"smoothing",
                          "Smooth motion",
                          "Draws frames between the game's 35 ticks a second.",
                          {"off", "on"},
                          .initial = 1},
    [OPTION_MUSIC] = {"music_volume", "Music", "How loud the music is.", .initial = 80},
    [OPTION_EFFECTS] = {"effects_volume", "Effects", "How loud the sound effects are.", .initial = 80},
    [OPTION_RUMBLE] = {"rumble", "Rumble", "Shakes the gamepad on knocks and crashes.", {"off", "on"}, .initial = 1},
    [OPTION_GHOST] = {"ghost",
                      "Race your best run",
                      "It runs beside you as a ghost when you play a level again.",
                      {"off", "on"}},
    [OPTION_SPEED] = {"game_speed", "Game speed", "Slows the whole game down.", .initial = 100, .lowest = 30},
    [OPTION_UNLIMITED_LIVES] = {"unlimited_lives", "Unlimited lives", "Trying again costs no life.", {"off", "on"}},
    [OPTION_INVINCIBLE] = {"invincible",
                           "Invincible",
                           "Nothing hurts you. A fall off the map still does.",
                           {"off", "on"}},
    [OPTION_LESS_FLASHING] = {"less_flashing",
                              "Less flashing",
                              "What is hit pales a little instead of turning white.",
                              {"off", "on"}},
    [OPTION_LESS_SHAKING] = {"less_shaking", "Less shaking", "The picture holds still through crashes.", {"off", "on"}},
    [OPTION_RUMBLE_2] = {"player2.rumble", .words = {"off", "on"}, .initial = 1},
    [OPTION_RUMBLE_3] = {"player3.rumble", .words = {"off", "on"}, .initial = 1},
    [OPTION_RUMBLE_4] = {"player4.rumble", .words = {"off", "on"}, .initial = 1},
};

settings settings_initial(void) {
    settings s = {.language = "auto"};
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        s.bindings[i] = bindings_default(i);
    for (int i = 0; i < OPTION_COUNT; i++)
        s.of[i] = option_defs[i].initial;
    return s;
}

void settings_adjust(settings *s, option which, int32_t step) {
    const option_def *def = &option_defs[which];
    int32_t *n = &s->of[which];
    if (def->words[0])
        *n = !*n;
    else if (step == 0 && *n == 100)
        *n = def->lowest;
    else
        *n = clamp(*n + (step < 0 ? -NOTCH_PERCENT : NOTCH_PERCENT), def->lowest, 100);
}

window_options settings_window(const settings *s) {
    return (window_options){.fullscreen = s->of[OPTION_FULLSCREEN],
                            .fitted = s->of[OPTION_FITTED],
                            .tall_pixels = s->of[OPTION_TALL_PIXELS]};
}
