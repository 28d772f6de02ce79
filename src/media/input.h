/* input.h: the keyboard and every game controller, as controls that are held and presses that are never lost.
 *
 * Players count from 0. The first, while alone, has every device. Otherwise each has a pad, or their own
 * keys of the keyboard. The controls from CONTROL_MENU on are the first player's, and work for all. */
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
    int32_t player;     /* who pressed it, or NONE on a pad that is nobody's */
    bool wants_to_join; /* it is Menu on a free pad */
    bool wants_pause;   /* the window lost focus, or a player's pad was unplugged */
    const char *notice; /* a sentence to show the player, or NULL. It lasts until the next event */
} input_event;

/* Starts with the default bindings. With no controller support there is still the keyboard. NULL if memory ran out. */
input_devices *input_open(const allocator *memory);
void input_close(input_devices *in);

const binding_table *input_bindings(const input_devices *in, int32_t player);
void input_set_bindings(input_devices *in, int32_t player, const binding_table *table);
/* Whether it works a control for anybody who plays. */
bool input_key_is_bound(const input_devices *in, binding key);

/* One who waits gets the next free pad that is plugged in or pressed. */
typedef enum { SEAT_EMPTY, SEAT_KEYBOARD, SEAT_PAD, SEAT_WAITING } seat_state;

seat_state input_seat(const input_devices *in, int32_t player);
/* A bit for each who plays. */
unsigned input_players(const input_devices *in);
/* Each returns the new player, or NONE if there is no room. The first is for an event that `wants_to_join`. */
int32_t input_join_by_pad(input_devices *in);
int32_t input_join_by_keyboard(input_devices *in);
/* The last who plays cannot. */
void input_leave(input_devices *in, int32_t player);
/* From the keyboard to waiting for a pad, or else to the keyboard. */
void input_switch_device(input_devices *in, int32_t player);
/* For the start: the last of them get the pads that there are, and the first share the keyboard. */
void input_seat_players(input_devices *in, int32_t count);

/* Marks a pad, by SDL's id, as the controls on a touch screen. They are the first player's, and join nobody. */
void input_set_touch_pad(input_devices *in, int32_t id);

/* Give it every event, before any screen sees that. */
input_event input_handle(input_devices *in, const union SDL_Event *event);
/* Pads have no repeat of their own: call this each frame in a menu. Gives the held direction when it is due again. */
menu_key input_pad_repeat(input_devices *in, int64_t now_ns);

/* By anybody who plays. */
bool input_held(const input_devices *in, control c);
/* The BUTTON_ bits for one tick. Each press shows for at least a tick, after at least a tick of release. */
unsigned input_take_buttons(input_devices *in, int32_t player);
/* As if the player had tapped one of the simulation's buttons. */
void input_tap(input_devices *in, int32_t player, control c);
/* Call it when play starts or resumes. Drops waiting presses, and ignores jump, pogo, fire and alt until they are
 * pressed anew, so that the key which closed a menu does nothing in the game. */
void input_forget_presses(input_devices *in);

/* Whether the last press came from a pad. */
bool input_uses_pad(const input_devices *in);
/* Each writes a name for the player to `text`, and returns that. A pad's buttons go by the names on the pad in use, or
 * else on the first that is plugged in. With `in` NULL they give the default keys. */
const char *input_label(const input_devices *in, binding b, char text[BINDING_TEXT_SIZE]);
/* What works the control for a player. */
const char *input_player_prompt(const input_devices *in, int32_t player, control c, char text[BINDING_TEXT_SIZE]);
/* The same for the player who is addressed, which is the first unless another who plays has been chosen. For one who
 * is alone it goes by the device in use. */
void input_address(input_devices *in, int32_t player);
const char *input_prompt(const input_devices *in, control c, char text[BINDING_TEXT_SIZE]);
/* The same for MENU_ACCEPT or MENU_BACK. */
const char *input_menu_prompt(const input_devices *in, menu_key key, char text[BINDING_TEXT_SIZE]);
/* Shakes the player's pad, if any. `strength` is a percentage. */
void input_rumble(input_devices *in, int32_t player, int32_t strength, int32_t milliseconds);
