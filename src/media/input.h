/* input.h: the keyboard and every game controller, as controls that are held and presses that are never lost. */
#pragma once

#include "base/memory.h"
#include "media/bindings.h"

union SDL_Event;
typedef struct input_devices input_devices;

/* Arrows, Enter, Escape and a pad's usual buttons work menus whatever the bindings are. The player's own directions
 * and jump do too. */
typedef enum { MENU_NONE, MENU_LEFT, MENU_RIGHT, MENU_UP, MENU_DOWN, MENU_ACCEPT, MENU_BACK } menu_key;

/* What an event meant. */
typedef struct {
    binding source;     /* what went down, for rebinding; BINDING_NONE if nothing did. Never a key's own repeat */
    control pressed;    /* what that is bound to, or CONTROL_COUNT */
    menu_key menu;      /* directions come again with a key's repeat */
    bool wants_pause;   /* the window lost focus, or the pad in use was unplugged */
    const char *notice; /* a sentence to show the player, or NULL. It lasts until the next event */
} input_event;

/* Starts with the default bindings. With no controller support there is still the keyboard. NULL if memory ran out. */
input_devices *input_open(const allocator *memory);
void input_close(input_devices *in);

const binding_table *input_bindings(const input_devices *in);
void input_set_bindings(input_devices *in, const binding_table *table);

/* Give it every event, before any screen sees that. */
input_event input_handle(input_devices *in, const union SDL_Event *event);
/* Pads have no repeat of their own: call this each frame in a menu. Gives the held direction when it is due again. */
menu_key input_pad_repeat(input_devices *in, int64_t now_ns);

bool input_held(const input_devices *in, control c);
/* The BUTTON_ bits for one tick. Each press shows for at least a tick, after at least a tick of release. */
unsigned input_take_buttons(input_devices *in);
/* As if the player had tapped one of the simulation's buttons. */
void input_tap(input_devices *in, control c);
/* Call it when play starts or resumes. Drops waiting presses, and ignores jump, pogo, fire and alt until they are
 * pressed anew, so that the key which closed a menu does nothing in the game. */
void input_forget_presses(input_devices *in);

/* Whether the last press came from a pad. */
bool input_uses_pad(const input_devices *in);
/* Each writes a name for the player to `text`, and returns that. A pad's buttons go by the names on the pad in use, or
 * else on the first that is plugged in. With `in` NULL they give the default keys. */
const char *input_label(const input_devices *in, binding b, char text[BINDING_TEXT_SIZE]);
/* What works the control on the device in use. */
const char *input_prompt(const input_devices *in, control c, char text[BINDING_TEXT_SIZE]);
/* The same for MENU_ACCEPT or MENU_BACK. */
const char *input_menu_prompt(const input_devices *in, menu_key key, char text[BINDING_TEXT_SIZE]);
/* Shakes the pad in use, if any. `strength` is a percentage. */
void input_rumble(input_devices *in, int32_t strength, int32_t milliseconds);
