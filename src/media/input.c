#include "media/input.h"

#include "sim/world.h"

#include <SDL.h>

enum {
    MAX_PADS = 8,
    MAX_WAITING_PRESSES = 4,
    /* A stick must go further to press than to stay pressed, so that one resting at the edge does not chatter. */
    AXIS_PRESS = 14000,
    AXIS_RELEASE = 10000,
    REPEAT_DELAY_NS = 350000000,
    REPEAT_PERIOD_NS = 90000000,
};

_Static_assert(1 << CONTROL_ALT == BUTTON_ALT && (int)CONTROL_MENU == BUTTON_COUNT,
               "the buttons are the first controls");

typedef struct {
    SDL_GameController *controller; /* NULL in a free place */
    SDL_JoystickID id;
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    bool half_axes[SDL_CONTROLLER_AXIS_MAX * 2];
} pad;

struct input_devices {
    const allocator *memory;
    binding_table table;
    bool keys[SDL_NUM_SCANCODES];
    bool has_pad_support;
    pad pads[MAX_PADS];
    pad *in_use; /* NULL while the keyboard is */

    int32_t waiting[BUTTON_COUNT]; /* presses that no tick has seen */
    unsigned given;                /* the buttons of the last tick */
    unsigned ignored;              /* held since before play began */

    binding repeating; /* the direction that a pad holds in a menu */
    int64_t repeat_ns; /* when it is next due; 0 until it is first asked for */
};

input_devices *input_open(const allocator *memory) {
    input_devices *in = mem_alloc(memory, 1, sizeof *in);
    if (!in)
        return NULL;
    in->memory = memory;
    in->table = bindings_default();
    /* Pads that are already plugged in then arrive as events too. */
    in->has_pad_support = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    return in;
}

void input_close(input_devices *in) {
    if (!in)
        return;
    for (int32_t i = 0; i < MAX_PADS; i++)
        if (in->pads[i].controller)
            SDL_GameControllerClose(in->pads[i].controller);
    if (in->has_pad_support)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    mem_free(in->memory, in);
}

const binding_table *input_bindings(const input_devices *in) {
    return &in->table;
}

void input_set_bindings(input_devices *in, const binding_table *table) {
    in->table = *table;
}

/* What is held. */

static bool is_down(const input_devices *in, binding b) {
    if (b.type == BINDING_KEY)
        return b.code >= 0 && b.code < SDL_NUM_SCANCODES && in->keys[b.code];
    for (const pad *p = in->pads; b.code >= 0 && p < in->pads + MAX_PADS; p++) {
        if (b.type == BINDING_PAD_BUTTON && b.code < (int32_t)COUNT_OF(p->buttons) && p->buttons[b.code])
            return true;
        if (b.type == BINDING_PAD_AXIS && b.code < (int32_t)COUNT_OF(p->half_axes) && p->half_axes[b.code])
            return true;
    }
    return false;
}

bool input_held(const input_devices *in, control c) {
    for (int32_t i = 0; i < MAX_BINDINGS; i++)
        if (is_down(in, in->table.of[c][i]))
            return true;
    return false;
}

unsigned input_take_buttons(input_devices *in) {
    unsigned buttons = 0;
    for (control c = 0; c < CONTROL_MENU; c++) {
        unsigned bit = 1U << c;
        if (in->waiting[c] == 0) {
            buttons |= input_held(in, c) ? bit & ~in->ignored : 0;
        } else if (!(in->given & bit)) {
            buttons |= bit;
            in->waiting[c]--;
        }
    }
    in->given = buttons;
    return buttons;
}

void input_tap(input_devices *in, control c) {
    in->waiting[c] = max_of(in->waiting[c], 1);
}

void input_forget_presses(input_devices *in) {
    SDL_zeroa(in->waiting);
    in->ignored = BUTTON_JUMP | BUTTON_POGO | BUTTON_FIRE | BUTTON_ALT;
}

/* Menus. */

static menu_key menu_key_of(const input_devices *in, binding b) {
    static const struct {
        binding source;
        menu_key means;
    } always[] = {
        {{BINDING_KEY, SDL_SCANCODE_LEFT}, MENU_LEFT},
        {{BINDING_KEY, SDL_SCANCODE_RIGHT}, MENU_RIGHT},
        {{BINDING_KEY, SDL_SCANCODE_UP}, MENU_UP},
        {{BINDING_KEY, SDL_SCANCODE_DOWN}, MENU_DOWN},
        {{BINDING_KEY, SDL_SCANCODE_RETURN}, MENU_ACCEPT},
        {{BINDING_KEY, SDL_SCANCODE_KP_ENTER}, MENU_ACCEPT},
        {{BINDING_KEY, SDL_SCANCODE_ESCAPE}, MENU_BACK},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, MENU_LEFT},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, MENU_RIGHT},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}, MENU_UP},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, MENU_DOWN},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}, MENU_ACCEPT},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}, MENU_BACK},
    };
    static const menu_key by_control[CONTROL_COUNT + 1] = {
        [CONTROL_LEFT] = MENU_LEFT, [CONTROL_RIGHT] = MENU_RIGHT, [CONTROL_UP] = MENU_UP,
        [CONTROL_DOWN] = MENU_DOWN, [CONTROL_JUMP] = MENU_ACCEPT, [CONTROL_MENU] = MENU_BACK};
    for (size_t i = 0; i < COUNT_OF(always); i++)
        if (binding_equals(always[i].source, b))
            return always[i].means;
    return by_control[bindings_find(&in->table, b)];
}

static bool is_direction(menu_key key) {
    return key >= MENU_LEFT && key <= MENU_DOWN;
}

static bool pad_is_repeating(const input_devices *in) {
    return is_down(in, in->repeating);
}

menu_key input_pad_repeat(input_devices *in, int64_t now_ns) {
    if (!pad_is_repeating(in))
        return MENU_NONE;
    if (in->repeat_ns == 0)
        in->repeat_ns = now_ns + REPEAT_DELAY_NS;
    if (now_ns < in->repeat_ns)
        return MENU_NONE;
    in->repeat_ns = now_ns + REPEAT_PERIOD_NS;
    return menu_key_of(in, in->repeating);
}

/* Events. */

static const input_event nothing = {.pressed = CONTROL_COUNT};

/* `flag` is where the state of `source` is kept, on the pad `device` or with NULL on the keyboard. */
static input_event set_down(input_devices *in, pad *device, binding source, bool *flag, bool down) {
    if (!down || *flag) {
        *flag = down;
        return nothing;
    }
    input_event event = {source, bindings_find(&in->table, source), menu_key_of(in, source), false};
    if (event.pressed < CONTROL_MENU) {
        int32_t *waiting = &in->waiting[event.pressed];
        if (!input_held(in, event.pressed) && *waiting < MAX_WAITING_PRESSES)
            ++*waiting;
        in->ignored &= ~(1U << event.pressed);
    }
    *flag = true;
    in->in_use = device;
    if (device && is_direction(event.menu)) {
        in->repeating = source;
        in->repeat_ns = 0;
    }
    return event;
}

static input_event on_key(input_devices *in, const SDL_KeyboardEvent *key) {
    binding source = {BINDING_KEY, (int32_t)key->keysym.scancode};
    if (source.code <= SDL_SCANCODE_UNKNOWN || source.code >= SDL_NUM_SCANCODES)
        return nothing;
    if (!key->repeat)
        return set_down(in, NULL, source, &in->keys[source.code], key->type == SDL_KEYDOWN);
    menu_key again = menu_key_of(in, source);
    return (input_event){.pressed = CONTROL_COUNT, .menu = is_direction(again) ? again : MENU_NONE};
}

static pad *pad_with_id(input_devices *in, SDL_JoystickID id) {
    for (pad *p = in->pads; p < in->pads + MAX_PADS; p++)
        if (p->controller && p->id == id)
            return p;
    return NULL;
}

/* This one event names a pad by its device index. All others give its instance id. */
static input_event on_pad_added(input_devices *in, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    for (pad *p = in->pads; id >= 0 && p < in->pads + MAX_PADS && !pad_with_id(in, id); p++)
        if (!p->controller)
            *p = (pad){.controller = SDL_GameControllerOpen(device_index), .id = id};
    return nothing;
}

static input_event on_pad_removed(input_devices *in, SDL_JoystickID id) {
    pad *p = pad_with_id(in, id);
    if (!p)
        return nothing;
    bool was_in_use = p == in->in_use;
    SDL_GameControllerClose(p->controller);
    *p = (pad){0};
    if (was_in_use)
        in->in_use = NULL;
    return (input_event){.pressed = CONTROL_COUNT, .wants_pause = was_in_use};
}

static input_event on_pad_button(input_devices *in, const SDL_ControllerButtonEvent *button) {
    pad *p = pad_with_id(in, button->which);
    if (!p || button->button >= COUNT_OF(p->buttons))
        return nothing;
    return set_down(in, p, (binding){BINDING_PAD_BUTTON, button->button}, &p->buttons[button->button],
                    button->type == SDL_CONTROLLERBUTTONDOWN);
}

static input_event on_pad_axis(input_devices *in, const SDL_ControllerAxisEvent *axis) {
    pad *p = pad_with_id(in, axis->which);
    if (!p || axis->axis >= SDL_CONTROLLER_AXIS_MAX)
        return nothing;
    int32_t half = axis->axis * 2 + (axis->value > 0);
    bool down = abs_of(axis->value) >= (p->half_axes[half] ? AXIS_RELEASE : AXIS_PRESS);
    p->half_axes[half ^ 1] = false;
    return set_down(in, p, (binding){BINDING_PAD_AXIS, half}, &p->half_axes[half], down);
}

static input_event on_window(input_devices *in, const SDL_WindowEvent *change) {
    if (change->event != SDL_WINDOWEVENT_FOCUS_LOST)
        return nothing;
    SDL_zeroa(in->keys);
    return (input_event){.pressed = CONTROL_COUNT, .wants_pause = true};
}

input_event input_handle(input_devices *in, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return on_key(in, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return on_pad_button(in, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION: return on_pad_axis(in, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED: return on_pad_added(in, event->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED: return on_pad_removed(in, event->cdevice.which);
    case SDL_WINDOWEVENT: return on_window(in, &event->window);
    default: return nothing;
    }
}

/* The device in use. */

bool input_uses_pad(const input_devices *in) {
    return in->in_use != NULL;
}

const char *input_prompt(const input_devices *in, control c, char text[BINDING_TEXT_SIZE]) {
    return binding_label(bindings_first(&in->table, c, input_uses_pad(in)), text);
}

void input_rumble(input_devices *in, int32_t strength, int32_t milliseconds) {
    Uint16 power = (Uint16)(clamp(strength, 0, 100) * UINT16_MAX / 100);
    if (in->in_use)
        SDL_GameControllerRumble(in->in_use->controller, power, power, (Uint32)max_of(milliseconds, 1));
}
