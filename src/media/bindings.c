#include "media/bindings.h"

#include "sim/limits.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

const char *const control_names[CONTROL_COUNT] = {"left",       "right",      "up",         "down",      "jump",
                                                  "pogo",       "fire",       "alt",        "menu",      "rewind",
                                                  "quick_save", "quick_load", "screenshot", "inspector", "fullscreen"};

#define KEY(name)                                                                                                      \
    { BINDING_KEY, SDL_SCANCODE_##name }
#define PAD(name)                                                                                                      \
    { BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_##name }
#define AXIS(name, positive)                                                                                           \
    { BINDING_PAD_AXIS, SDL_CONTROLLER_AXIS_##name * 2 + (positive) }

static binding_table first_players_defaults(void) {
    return (binding_table){{
        [CONTROL_LEFT] = {KEY(LEFT), KEY(A), PAD(DPAD_LEFT), AXIS(LEFTX, 0)},
        [CONTROL_RIGHT] = {KEY(RIGHT), KEY(D), PAD(DPAD_RIGHT), AXIS(LEFTX, 1)},
        [CONTROL_UP] = {KEY(UP), KEY(W), PAD(DPAD_UP), AXIS(LEFTY, 0)},
        [CONTROL_DOWN] = {KEY(DOWN), KEY(S), PAD(DPAD_DOWN), AXIS(LEFTY, 1)},
        [CONTROL_JUMP] = {KEY(Z), KEY(SPACE), PAD(A)},
        [CONTROL_POGO] = {KEY(X), PAD(B), PAD(RIGHTSHOULDER)},
        [CONTROL_FIRE] = {KEY(C), PAD(X), AXIS(TRIGGERRIGHT, 1)},
        [CONTROL_ALT] = {KEY(V), PAD(Y)},
        [CONTROL_MENU] = {KEY(ESCAPE), PAD(START)},
        [CONTROL_REWIND] = {KEY(R), KEY(BACKSPACE), PAD(LEFTSHOULDER)},
        [CONTROL_QUICK_SAVE] = {KEY(F5)},
        [CONTROL_QUICK_LOAD] = {KEY(F9)},
        [CONTROL_SCREENSHOT] = {KEY(F12)},
        [CONTROL_INSPECTOR] = {KEY(F3)},
        [CONTROL_FULLSCREEN] = {KEY(F11)},
    }};
}

binding_table bindings_default(int32_t player) {
    static const binding keys[MAX_PLAYERS - 1][CONTROL_MENU] = {
        {KEY(LEFT), KEY(RIGHT), KEY(UP), KEY(DOWN), KEY(J), KEY(K), KEY(L), KEY(I)},
        {KEY(KP_4), KEY(KP_6), KEY(KP_8), KEY(KP_5), KEY(KP_0), KEY(KP_1), KEY(KP_2), KEY(KP_3)},
        {KEY(F), KEY(H), KEY(T), KEY(G), KEY(B), KEY(N), KEY(M), KEY(Y)}};
    binding_table first = first_players_defaults(), own = {0};
    for (control c = 0; player > 0 && c < CONTROL_MENU; c++) {
        bindings_add(&own, c, keys[player - 1][c]);
        for (int32_t i = 0; i < MAX_BINDINGS; i++)
            if (binding_on_pad(first.of[c][i]))
                bindings_add(&own, c, first.of[c][i]);
    }
    return player > 0 ? own : first;
}

int32_t bindings_count(const binding_table *table, control c) {
    int32_t count = 0;
    while (count < MAX_BINDINGS && table->of[c][count].type != BINDING_NONE)
        count++;
    return count;
}

void bindings_clear(binding_table *table, control c) {
    memset(table->of[c], 0, sizeof table->of[c]);
}

void bindings_remove(binding_table *table, control c, binding b) {
    int32_t kept = 0;
    for (int32_t i = 0; i < MAX_BINDINGS; i++)
        if (!binding_equals(table->of[c][i], b))
            table->of[c][kept++] = table->of[c][i];
    while (kept < MAX_BINDINGS)
        table->of[c][kept++] = (binding){BINDING_NONE, 0};
}

control bindings_find(const binding_table *table, binding b) {
    for (control c = 0; b.type != BINDING_NONE && c < CONTROL_COUNT; c++)
        for (int32_t i = 0; i < MAX_BINDINGS; i++)
            if (binding_equals(table->of[c][i], b))
                return c;
    return CONTROL_COUNT;
}

static int32_t device_of(binding_type type) {
    return (type >= BINDING_PAD_BUTTON) + (type >= BINDING_JOY_BUTTON);
}

binding bindings_first(const binding_table *table, control c, binding_type like) {
    for (int32_t i = 0; i < bindings_count(table, c); i++)
        if (device_of(table->of[c][i].type) == device_of(like))
            return table->of[c][i];
    return table->of[c][0];
}

void bindings_add(binding_table *table, control c, binding b) {
    control owner = bindings_find(table, b);
    if (b.type == BINDING_NONE || owner == c)
        return;
    if (owner != CONTROL_COUNT)
        bindings_remove(table, owner, b);
    if (bindings_count(table, c) == MAX_BINDINGS)
        bindings_remove(table, c, bindings_first(table, c, b.type));
    table->of[c][bindings_count(table, c)] = b;
}

/* Names. */

bool binding_is_valid(binding b) {
    static const int32_t code_counts[BINDING_TYPE_COUNT] = {0,
                                                            SDL_NUM_SCANCODES,
                                                            SDL_CONTROLLER_BUTTON_MAX,
                                                            SDL_CONTROLLER_AXIS_MAX * 2,
                                                            MAX_JOY_CODES,
                                                            MAX_JOY_CODES,
                                                            MAX_JOY_CODES};
    return b.code >= 0 && b.code < code_counts[b.type];
}

/* The keys that are stored by name. SDL's own names differ from system to system, and some are punctuation. */
static const char *const key_names[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_RETURN] = "enter",
    [SDL_SCANCODE_ESCAPE] = "escape",
    [SDL_SCANCODE_BACKSPACE] = "backspace",
    [SDL_SCANCODE_TAB] = "tab",
    [SDL_SCANCODE_SPACE] = "space",
    [SDL_SCANCODE_MINUS] = "minus",
    [SDL_SCANCODE_EQUALS] = "equals",
    [SDL_SCANCODE_LEFTBRACKET] = "left_bracket",
    [SDL_SCANCODE_RIGHTBRACKET] = "right_bracket",
    [SDL_SCANCODE_BACKSLASH] = "backslash",
    [SDL_SCANCODE_SEMICOLON] = "semicolon",
    [SDL_SCANCODE_APOSTROPHE] = "apostrophe",
    [SDL_SCANCODE_GRAVE] = "grave",
    [SDL_SCANCODE_COMMA] = "comma",
    [SDL_SCANCODE_PERIOD] = "period",
    [SDL_SCANCODE_SLASH] = "slash",
    [SDL_SCANCODE_CAPSLOCK] = "caps_lock",
    [SDL_SCANCODE_PAUSE] = "pause",
    [SDL_SCANCODE_INSERT] = "insert",
    [SDL_SCANCODE_HOME] = "home",
    [SDL_SCANCODE_PAGEUP] = "page_up",
    [SDL_SCANCODE_DELETE] = "delete",
    [SDL_SCANCODE_END] = "end",
    [SDL_SCANCODE_PAGEDOWN] = "page_down",
    [SDL_SCANCODE_RIGHT] = "right",
    [SDL_SCANCODE_LEFT] = "left",
    [SDL_SCANCODE_DOWN] = "down",
    [SDL_SCANCODE_UP] = "up",
    [SDL_SCANCODE_KP_ENTER] = "keypad_enter",
    [SDL_SCANCODE_LCTRL] = "left_ctrl",
    [SDL_SCANCODE_LSHIFT] = "left_shift",
    [SDL_SCANCODE_LALT] = "left_alt",
    [SDL_SCANCODE_RCTRL] = "right_ctrl",
    [SDL_SCANCODE_RSHIFT] = "right_shift",
    [SDL_SCANCODE_RALT] = "right_alt",
};

/* A key with no name goes by its scancode, which is its number in the USB standard. */
static void format_key(int32_t code, char text[BINDING_TEXT_SIZE]) {
    if (key_names[code])
        snprintf(text, BINDING_TEXT_SIZE, "key:%s", key_names[code]);
    else if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z)
        snprintf(text, BINDING_TEXT_SIZE, "key:%c", 'a' + code - SDL_SCANCODE_A);
    else if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0)
        snprintf(text, BINDING_TEXT_SIZE, "key:%d", (code - SDL_SCANCODE_1 + 1) % 10);
    else if (code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_0)
        snprintf(text, BINDING_TEXT_SIZE, "key:keypad_%d", (code - SDL_SCANCODE_KP_1 + 1) % 10);
    else if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12)
        snprintf(text, BINDING_TEXT_SIZE, "key:f%d", code - SDL_SCANCODE_F1 + 1);
    else
        snprintf(text, BINDING_TEXT_SIZE, "key:code_%d", code);
}

static const char *button_name(int32_t code) {
    const char *name = SDL_GameControllerGetStringForButton((SDL_GameControllerButton)code);
    return name ? name : "unknown";
}

const char *binding_format(binding b, char text[BINDING_TEXT_SIZE]) {
    static const char *const ways[] = {"up", "right", "down", "left"};
    char sign = b.code % 2 ? '+' : '-';
    switch (binding_is_valid(b) ? b.type : BINDING_NONE) {
    case BINDING_KEY: format_key(b.code, text); break;
    case BINDING_PAD_BUTTON: snprintf(text, BINDING_TEXT_SIZE, "pad:%s", button_name(b.code)); break;
    case BINDING_PAD_AXIS:
        snprintf(text, BINDING_TEXT_SIZE, "pad:%s%c",
                 SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)(b.code / 2)), sign);
        break;
    case BINDING_JOY_BUTTON: snprintf(text, BINDING_TEXT_SIZE, "joy:button%d", b.code + 1); break;
    case BINDING_JOY_AXIS: snprintf(text, BINDING_TEXT_SIZE, "joy:axis%d%c", b.code / 2 + 1, sign); break;
    case BINDING_JOY_HAT: snprintf(text, BINDING_TEXT_SIZE, "joy:hat%d_%s", b.code / 4 + 1, ways[b.code % 4]); break;
    default: snprintf(text, BINDING_TEXT_SIZE, "none");
    }
    return text;
}

binding binding_parse(const char *text) {
    char known[BINDING_TEXT_SIZE];
    for (binding_type type = BINDING_KEY; type < BINDING_TYPE_COUNT; type++)
        for (binding b = {type, 0}; binding_is_valid(b); b.code++)
            if (SDL_strcasecmp(binding_format(b, known), text) == 0)
                return b;
    return (binding){BINDING_NONE, 0};
}

/* A game's font has only Latin letters, so a key of another script goes by its place on a US keyboard. */
static void label_key(SDL_Scancode code, char text[BINDING_TEXT_SIZE]) {
    SDL_Keycode key = SDL_WasInit(SDL_INIT_VIDEO) ? SDL_GetKeyFromScancode(code) : SDLK_UNKNOWN;
    const char *name = key > ' ' && key <= 0xFF ? SDL_GetKeyName(key) : SDL_GetScancodeName(code);
    if (code == SDL_SCANCODE_RETURN)
        name = "Enter";
    if (*name)
        snprintf(text, BINDING_TEXT_SIZE, "%s", name);
    else
        snprintf(text, BINDING_TEXT_SIZE, "Key %d", (int)code);
}

/* SDL knows a Nintendo pad's A, B, X and Y by their letters, unless the player has told it to go by their places. */
static const char *pad_button_label(int32_t code, pad_style style) {
    /* In SDL's order. */
    static const char *const buttons[PAD_STYLE_COUNT][SDL_CONTROLLER_BUTTON_DPAD_UP] = {
        [PAD_XBOX] = {"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB"},
        [PAD_NINTENDO] = {"A", "B", "X", "Y", "Minus", "Home", "Plus", "L Stick", "R Stick", "L", "R"},
        [PAD_PS3] = {"Cross", "Circle", "Square", "Triangle", "Select", "PS", "Start", "L3", "R3", "L1", "R1"},
        [PAD_PS4] = {"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1"},
        [PAD_PS5] = {"Cross", "Circle", "Square", "Triangle", "Create", "PS", "Options", "L3", "R3", "L1", "R1"}};
    static const char *const d_pad[] = {"Up", "Down", "Left", "Right"};
    static const char *const extra[PAD_STYLE_COUNT] = {"Share", "Capture", "Extra", "Extra", "Mute"};
    if (style == PAD_NINTENDO && code <= SDL_CONTROLLER_BUTTON_Y &&
        !SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE))
        code ^= 1;
    if (code < SDL_CONTROLLER_BUTTON_DPAD_UP)
        return buttons[style][code];
    if (code <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        return d_pad[code - SDL_CONTROLLER_BUTTON_DPAD_UP];
    return code == SDL_CONTROLLER_BUTTON_MISC1 ? extra[style] : button_name(code);
}

static const char *pad_axis_label(int32_t code, pad_style style) {
    static const char *const sticks[] = {"Stick Left",   "Stick Right",   "Stick Up",   "Stick Down",
                                         "R-Stick Left", "R-Stick Right", "R-Stick Up", "R-Stick Down"};
    static const char *const triggers[][2] = {{"Pad LT", "Pad RT"}, {"Pad ZL", "Pad ZR"}, {"Pad L2", "Pad R2"}};
    int32_t trigger = code / 2 - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    return trigger < 0 ? sticks[code] : triggers[style < PAD_PS3 ? style : PAD_PS3][trigger];
}

const char *binding_name(binding b, pad_style style, char text[BINDING_TEXT_SIZE]) {
    static const char *const ways[] = {"Up", "Right", "Down", "Left"};
    switch (binding_is_valid(b) ? b.type : BINDING_NONE) {
    case BINDING_KEY: label_key((SDL_Scancode)b.code, text); break;
    case BINDING_PAD_BUTTON: snprintf(text, BINDING_TEXT_SIZE, "Pad %s", pad_button_label(b.code, style)); break;
    case BINDING_PAD_AXIS: snprintf(text, BINDING_TEXT_SIZE, "%s", pad_axis_label(b.code, style)); break;
    case BINDING_JOY_BUTTON: snprintf(text, BINDING_TEXT_SIZE, "Button %d", b.code + 1); break;
    case BINDING_JOY_AXIS: snprintf(text, BINDING_TEXT_SIZE, "Axis %d%c", b.code / 2 + 1, "-+"[b.code % 2]); break;
    case BINDING_JOY_HAT: snprintf(text, BINDING_TEXT_SIZE, "Hat %d %s", b.code / 4 + 1, ways[b.code % 4]); break;
    default: snprintf(text, BINDING_TEXT_SIZE, "(none)");
    }
    return text;
}
