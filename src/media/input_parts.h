/* input_parts.h: the inside of the devices, for input.c and seats.c. */
#pragma once

#include "media/input.h"
#include "sim/world.h"

#include <SDL.h>

enum { MAX_PADS = 8 };

typedef struct {
    SDL_Joystick *joystick;         /* NULL in a free place */
    SDL_GameController *controller; /* NULL if SDL does not know its layout */
    bool down[BINDING_TYPE_COUNT][MAX_JOY_CODES];
} pad;

typedef struct {
    seat_state state;
    pad *pad; /* with SEAT_PAD */
    binding_table table;

    int32_t waiting[BUTTON_COUNT]; /* presses that no tick has seen */
    unsigned given;                /* the buttons of the last tick */
    unsigned ignored;              /* held since before play began */
} seat;

struct input_devices {
    const allocator *memory;
    bool keys[SDL_NUM_SCANCODES];
    pad pads[MAX_PADS];
    pad *in_use;              /* NULL while the keyboard is */
    SDL_JoystickID touch_pad; /* or NONE */

    seat seats[MAX_PLAYERS];
    int32_t addressed; /* by prompts */
    bool has_begun;    /* player 1 has shown which device is theirs */
    pad *played_on;    /* player 1's pad on the last tick, which a partner's keys in a menu do not take from them */
    pad *asking;       /* whose press was the last to want to join */

    const pad *repeater; /* may be NULL */
    binding repeating;   /* the direction that it holds in a menu */
    int64_t repeat_ns;   /* when it is next due; 0 until it is first asked for */

    char notice[160];
};

/* ---- seats.c. Here and in input.c, a NULL pad stands for the keyboard. ---- */

/* Whose press this is, or NONE on a pad that is nobody's. */
int32_t seats_owner(const input_devices *in, const pad *device, binding source);
/* What it works for that player, or CONTROL_COUNT. */
control seats_control(const input_devices *in, int32_t player, binding source);
/* Whether a press of Menu there is somebody new. */
bool seats_pad_is_free(const input_devices *in, const pad *device);
/* While player 1 is alone, their device is whichever they last played with. */
void seats_note_press(input_devices *in, pad *device, const input_event *press);
/* Gives a pad that nobody has to the first who waits for one. Returns a notice of that, or NULL. */
const char *seats_offer_pad(input_devices *in, pad *device);
/* For a pad that is gone. Returns a notice if a player now waits for one, or NULL. */
const char *seats_lose_pad(input_devices *in, const pad *device);

/* ---- input.c ---- */

/* Opens the pads that are plugged in, without waiting for their events. */
void input_open_pads(input_devices *in);
