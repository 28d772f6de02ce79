/* bindings.h: which keys and pad inputs work which control, and their names. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The first eight are the simulation's buttons, in the order of their bits. */
typedef enum {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_JUMP,
    CONTROL_POGO,
    CONTROL_FIRE,
    CONTROL_ALT,
    CONTROL_MENU,
    CONTROL_REWIND,
    CONTROL_QUICK_SAVE,
    CONTROL_QUICK_LOAD,
    CONTROL_SCREENSHOT,
    CONTROL_INSPECTOR,
    CONTROL_FULLSCREEN,
    CONTROL_COUNT
} control;

/* As a settings file has them: "left", "quick_save". */
extern const char *const control_names[CONTROL_COUNT];

/* A pad is a device whose layout SDL knows. Any other is a joystick, whose inputs have only numbers. */
typedef enum {
    BINDING_NONE,
    BINDING_KEY,        /* an SDL scancode */
    BINDING_PAD_BUTTON, /* an SDL_GameControllerButton */
    BINDING_PAD_AXIS,   /* twice an SDL_GameControllerAxis, plus 1 for its positive half */
    BINDING_JOY_BUTTON,
    BINDING_JOY_AXIS, /* twice the axis, plus 1 for its positive half */
    BINDING_JOY_HAT,  /* four times the hat, plus 0 to 3 for up, right, down and left */
    BINDING_TYPE_COUNT
} binding_type;

typedef struct {
    binding_type type;
    int32_t code;
} binding;

/* Whose names a pad's buttons go by. */
typedef enum { PAD_XBOX, PAD_NINTENDO, PAD_PS3, PAD_PS4, PAD_PS5, PAD_STYLE_COUNT } pad_style;

enum { MAX_JOY_CODES = 128 };
enum { MAX_BINDINGS = 6, BINDING_TEXT_SIZE = 48 };

/* Each control's list is packed at the front, and the rest of it is BINDING_NONE. */
typedef struct {
    binding of[CONTROL_COUNT][MAX_BINDINGS];
} binding_table;

static inline bool binding_equals(binding a, binding b) {
    return a.type == b.type && a.code == b.code;
}

static inline bool binding_on_pad(binding b) {
    return b.type > BINDING_KEY;
}

bool binding_is_valid(binding b);

/* Players count from 0. Each after the first has only the simulation's buttons, with keys of their own. */
binding_table bindings_default(int32_t player);
int32_t bindings_count(const binding_table *table, control c);
/* Takes `b` from any other control that has it. If the list is full, its oldest for the same device makes room. */
void bindings_add(binding_table *table, control c, binding b);
void bindings_remove(binding_table *table, control c, binding b);
void bindings_clear(binding_table *table, control c);
/* The control that `b` works, or CONTROL_COUNT. */
control bindings_find(const binding_table *table, binding b);
/* The control's first binding on the sort of device that has `like`, else its first of all, else BINDING_NONE. */
binding bindings_first(const binding_table *table, control c, binding_type like);

/* For a settings file: one word of letters, digits and `_:+-` that no keyboard layout changes, such as "key:z",
 * "key:left_shift", "pad:a", "pad:leftx-" or "joy:button3". Returns `text`. */
const char *binding_format(binding b, char text[BINDING_TEXT_SIZE]);
/* In any letter case. BINDING_NONE if it names nothing. */
binding binding_parse(const char *text);
/* For the player: what the key says in today's layout, such as "Z", "Space" or "Pad A". Returns `text`. */
const char *binding_name(binding b, pad_style style, char text[BINDING_TEXT_SIZE]);
