#include "media/input_parts.h"

#include <stdio.h>

enum {
    MAX_WAITING_PRESSES = 4,
    /* A stick must go further to press than to stay pressed, so that one resting at the edge does not chatter. */
    AXIS_PRESS = 14000,
    AXIS_RELEASE = 10000,
    REPEAT_DELAY_NS = 350000000,
    REPEAT_PERIOD_NS = 90000000,
    NINTENDO_USB_VENDOR = 0x057E,
};

_Static_assert(1 << CONTROL_ALT == BUTTON_ALT && (int)CONTROL_MENU == BUTTON_COUNT,
               "the buttons are the first controls");

input_devices *input_open(const allocator *memory) {
    input_devices *in = mem_alloc(memory, 1, sizeof *in);
    if (!in)
        return NULL;
    in->memory = memory;
    in->touch_pad = NONE;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        in->seats[i].table = bindings_default(i);
    in->seats[0].state = SEAT_KEYBOARD;
    /* Over Bluetooth these pads rumble only in their extended mode. */
    SDL_SetHint("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1");
    SDL_SetHint("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* pads that are already plugged in then arrive as events too */
    return in;
}

static void close_pad(pad *p) {
    SDL_GameControllerClose(p->controller);
    SDL_JoystickClose(p->joystick);
    *p = (pad){0};
}

void input_close(input_devices *in) {
    if (!in)
        return;
    for (int32_t i = 0; i < MAX_PADS; i++)
        close_pad(&in->pads[i]);
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    mem_free(in->memory, in);
}

const binding_table *input_bindings(const input_devices *in, int32_t player) {
    return &in->seats[player].table;
}

bool input_key_is_bound(const input_devices *in, binding key) {
    return seats_control(in, seats_owner(in, NULL, key), key) != CONTROL_COUNT;
}

void input_set_bindings(input_devices *in, int32_t player, const binding_table *table) {
    in->seats[player].table = *table;
}

/* What is held. */

static bool works(const input_devices *in, const pad *device, binding b, int32_t player, control c) {
    bool is_down = device ? device->down[b.type][b.code] : b.type == BINDING_KEY && in->keys[b.code];
    return is_down && seats_owner(in, device, b) == player && seats_control(in, player, b) == c;
}

static bool is_held_by_any_of(const input_devices *in, const binding *list, int32_t player, control c) {
    bool held = false;
    for (const binding *b = list; b < list + MAX_BINDINGS && binding_is_valid(*b); b++) {
        if (b->type == BINDING_KEY)
            held |= works(in, NULL, *b, player, c);
        for (const pad *p = in->pads; b->type != BINDING_KEY && p < in->pads + MAX_PADS; p++)
            held |= works(in, p, *b, player, c);
    }
    return held;
}

static bool is_held(const input_devices *in, int32_t player, control c) {
    return is_held_by_any_of(in, in->seats[player].table.of[c], player, c) ||
           (player > 0 && is_held_by_any_of(in, in->seats[0].table.of[c], player, c));
}

bool input_held(const input_devices *in, control c) {
    bool held = false;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        held |= is_held(in, i, c);
    return held;
}

unsigned input_take_buttons(input_devices *in, int32_t player) {
    seat *s = &in->seats[player];
    unsigned buttons = 0;
    for (control c = 0; c < CONTROL_MENU; c++) {
        unsigned bit = 1U << c;
        if (s->waiting[c] == 0) {
            buttons |= is_held(in, player, c) ? bit & ~s->ignored : 0;
        } else if (!(s->given & bit)) {
            buttons |= bit;
            s->waiting[c]--;
        }
    }
    s->given = buttons;
    in->played_on = in->seats[0].pad;
    return buttons;
}

void input_tap(input_devices *in, int32_t player, control c) {
    in->seats[player].waiting[c] = max_of(in->seats[player].waiting[c], 1);
}

void input_forget_presses(input_devices *in) {
    for (seat *s = in->seats; s < in->seats + MAX_PLAYERS; s++) {
        SDL_zeroa(s->waiting);
        s->ignored = BUTTON_JUMP | BUTTON_POGO | BUTTON_FIRE | BUTTON_ALT;
    }
}

/* Menus. */

static const struct {
    binding source;
    menu_key means;
} menu_bindings[] = {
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

static menu_key menu_key_of(const input_devices *in, const pad *device, binding b) {
    static const menu_key by_control[CONTROL_COUNT + 1] = {
        [CONTROL_LEFT] = MENU_LEFT, [CONTROL_RIGHT] = MENU_RIGHT, [CONTROL_UP] = MENU_UP,
        [CONTROL_DOWN] = MENU_DOWN, [CONTROL_JUMP] = MENU_ACCEPT, [CONTROL_MENU] = MENU_BACK};
    for (size_t i = 0; i < COUNT_OF(menu_bindings); i++)
        if (binding_equals(menu_bindings[i].source, b))
            return menu_bindings[i].means;
    return by_control[seats_control(in, seats_owner(in, device, b), b)];
}

static bool is_direction(menu_key key) {
    return key >= MENU_LEFT && key <= MENU_DOWN;
}

menu_key input_pad_repeat(input_devices *in, int64_t now_ns) {
    if (!in->repeater || !in->repeater->down[in->repeating.type][in->repeating.code])
        return MENU_NONE;
    if (in->repeat_ns == 0)
        in->repeat_ns = now_ns + REPEAT_DELAY_NS;
    if (now_ns < in->repeat_ns)
        return MENU_NONE;
    in->repeat_ns = now_ns + REPEAT_PERIOD_NS;
    return menu_key_of(in, in->repeater, in->repeating);
}

/* Events. */

static const input_event nothing = {.pressed = CONTROL_COUNT};

static void queue_press(input_devices *in, int32_t player, control c) {
    seat *s = &in->seats[player];
    if (!is_held(in, player, c) && s->waiting[c] < MAX_WAITING_PRESSES)
        s->waiting[c]++;
    s->ignored &= ~(1U << c);
}

static input_event set_down(input_devices *in, pad *device, binding source, bool down) {
    bool *flag = device ? &device->down[source.type][source.code] : &in->keys[source.code];
    if (!down || *flag) {
        *flag = down;
        return nothing;
    }
    const char *given = seats_offer_pad(in, device);
    if (given) {
        *flag = true;
        return (input_event){.pressed = CONTROL_COUNT, .notice = given};
    }
    int32_t player = seats_owner(in, device, source);
    input_event event = {source, seats_control(in, player, source), menu_key_of(in, device, source), player};
    event.wants_to_join = event.pressed == CONTROL_MENU && seats_pad_is_free(in, device);
    in->asking = event.wants_to_join ? device : NULL;
    if (event.pressed < CONTROL_MENU)
        queue_press(in, player, event.pressed);
    *flag = true;
    seats_note_press(in, device, &event);
    if (source.type < BINDING_JOY_BUTTON || event.pressed != CONTROL_COUNT)
        in->in_use = device;
    if (device && is_direction(event.menu)) {
        in->repeater = device;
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
        return set_down(in, NULL, source, key->type == SDL_KEYDOWN);
    menu_key again = menu_key_of(in, NULL, source);
    return (input_event){.pressed = CONTROL_COUNT, .menu = is_direction(again) ? again : MENU_NONE};
}

static pad *pad_with_id(input_devices *in, SDL_JoystickID id) {
    for (pad *p = in->pads; p < in->pads + MAX_PADS; p++)
        if (p->joystick && SDL_JoystickInstanceID(p->joystick) == id)
            return p;
    return NULL;
}

/* This one event names a pad by its device index. All others give its instance id. */
static input_event on_pad_added(input_devices *in, int index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    if (id < 0 || pad_with_id(in, id))
        return nothing;
    pad *p = in->pads;
    while (p < in->pads + MAX_PADS && p->joystick)
        p++;
    const char *trouble = "cannot be used: too many pads are plugged in.";
    if (p < in->pads + MAX_PADS) {
        p->joystick = SDL_JoystickOpen(index);
        p->controller = p->joystick ? SDL_GameControllerOpen(index) : NULL;
        bool is_bound =
            bindings_first(&in->seats[0].table, CONTROL_JUMP, BINDING_JOY_BUTTON).type >= BINDING_JOY_BUTTON;
        if (p->controller || (p->joystick && is_bound))
            return (input_event){.pressed = CONTROL_COUNT, .notice = seats_offer_pad(in, p)};
        trouble = p->joystick ? "is an unknown pad. Set its buttons in Options, Controls." : "cannot be opened.";
    }
    const char *name = SDL_JoystickNameForIndex(index);
    snprintf(in->notice, sizeof in->notice, "\"%.40s\" %s", name ? name : "Joystick", trouble);
    return (input_event){.pressed = CONTROL_COUNT, .notice = in->notice};
}

void input_open_pads(input_devices *in) {
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_IsGameController(index))
            on_pad_added(in, index);
}

static input_event on_pad_removed(input_devices *in, SDL_JoystickID id) {
    pad *p = pad_with_id(in, id);
    if (!p)
        return nothing;
    bool was_played_on = p == in->seats[0].pad;
    const char *notice = seats_lose_pad(in, p);
    close_pad(p);
    if (p == in->in_use)
        in->in_use = NULL;
    return (input_event){.pressed = CONTROL_COUNT, .wants_pause = was_played_on || notice, .notice = notice};
}

/* The pad, if it has such an input. One whose layout is known sends a joystick's events too, which do not count. */
static pad *pad_with_input(input_devices *in, SDL_JoystickID id, binding source) {
    pad *p = pad_with_id(in, id);
    return p && binding_is_valid(source) && (p->controller != NULL) == (source.type < BINDING_JOY_BUTTON) ? p : NULL;
}

static input_event on_button(input_devices *in, SDL_JoystickID id, binding source, bool down) {
    pad *p = pad_with_input(in, id, source);
    return p ? set_down(in, p, source, down) : nothing;
}

static input_event on_axis(input_devices *in, SDL_JoystickID id, binding_type type, int axis, int32_t tilt) {
    binding half = {type, axis * 2 + (tilt > 0)};
    pad *p = pad_with_input(in, id, half);
    if (!p)
        return nothing;
    p->down[type][half.code ^ 1] = false;
    /* A joystick's trigger or throttle rests at one end of its axis, which is no press. */
    Sint16 rest = 0;
    if (type == BINDING_JOY_AXIS)
        SDL_JoystickGetAxisInitialState(p->joystick, axis, &rest);
    if (abs_of(rest) >= AXIS_PRESS && (rest > 0) == (tilt > 0))
        return nothing;
    return set_down(in, p, half, abs_of(tilt) >= (p->down[type][half.code] ? AXIS_RELEASE : AXIS_PRESS));
}

static input_event on_hat(input_devices *in, const SDL_JoyHatEvent *hat) {
    input_event meant = nothing;
    for (int way = 0; way < 4; way++) {
        input_event one =
            on_button(in, hat->which, (binding){BINDING_JOY_HAT, hat->hat * 4 + way}, hat->value >> way & 1);
        meant = one.source.type != BINDING_NONE ? one : meant;
    }
    return meant;
}

static input_event on_window(input_devices *in, const SDL_WindowEvent *change) {
    if (change->event != SDL_WINDOWEVENT_FOCUS_LOST)
        return nothing;
    SDL_zeroa(in->keys);
    return (input_event){.pressed = CONTROL_COUNT, .wants_pause = true};
}

input_event input_handle(input_devices *in, const SDL_Event *e) {
    switch (e->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return on_key(in, &e->key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return on_button(in, e->cbutton.which, (binding){BINDING_PAD_BUTTON, e->cbutton.button},
                         e->type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return on_button(in, e->jbutton.which, (binding){BINDING_JOY_BUTTON, e->jbutton.button},
                         e->type == SDL_JOYBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION: return on_axis(in, e->caxis.which, BINDING_PAD_AXIS, e->caxis.axis, e->caxis.value);
    case SDL_JOYAXISMOTION: return on_axis(in, e->jaxis.which, BINDING_JOY_AXIS, e->jaxis.axis, e->jaxis.value);
    case SDL_JOYHATMOTION: return on_hat(in, &e->jhat);
    case SDL_JOYDEVICEADDED: return on_pad_added(in, e->jdevice.which);
    case SDL_JOYDEVICEREMOVED: return on_pad_removed(in, e->jdevice.which);
    case SDL_WINDOWEVENT: return on_window(in, &e->window);
    default: return nothing;
    }
}

/* The device in use. */

bool input_uses_pad(const input_devices *in) {
    return in->in_use != NULL;
}

static pad_style style_of(SDL_GameController *controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3: return PAD_PS3;
    case SDL_CONTROLLER_TYPE_PS4: return PAD_PS4;
    case SDL_CONTROLLER_TYPE_PS5: return PAD_PS5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PAD_NINTENDO;
    default: return SDL_GameControllerGetVendor(controller) == NINTENDO_USB_VENDOR ? PAD_NINTENDO : PAD_XBOX;
    }
}

static const char *label_on(const input_devices *in, const pad *device, binding b, char text[BINDING_TEXT_SIZE]) {
    SDL_GameController *controller = device ? device->controller : NULL;
    for (int32_t i = 0; in && !controller && i < MAX_PADS; i++)
        controller = in->pads[i].controller;
    return binding_name(b, controller ? style_of(controller) : PAD_XBOX, text);
}

const char *input_label(const input_devices *in, binding b, char text[BINDING_TEXT_SIZE]) {
    return label_on(in, in ? in->in_use : NULL, b, text);
}

static binding_type type_of(const pad *device) {
    return !device ? BINDING_KEY : device->controller ? BINDING_PAD_BUTTON : BINDING_JOY_BUTTON;
}

static const char *prompt_on(const input_devices *in, const pad *device, int32_t player, control c,
                             char text[BINDING_TEXT_SIZE]) {
    int32_t owner = c < CONTROL_MENU ? player : 0;
    binding_table table = in->seats[owner].table;
    for (int32_t i = bindings_count(&table, c) - 1; i >= 0; i--) {
        binding b = table.of[c][i];
        if (b.type == BINDING_KEY && seats_owner(in, NULL, b) != owner) /* a partner has taken it */
            bindings_remove(&table, c, b);
    }
    return label_on(in, device, bindings_first(&table, c, type_of(device)), text);
}

const char *input_player_prompt(const input_devices *in, int32_t player, control c, char text[BINDING_TEXT_SIZE]) {
    return prompt_on(in, in->seats[player].pad, player, c, text);
}

void input_address(input_devices *in, int32_t player) {
    in->addressed = player;
}

const char *input_prompt(const input_devices *in, control c, char text[BINDING_TEXT_SIZE]) {
    if (!in)
        return input_label(NULL, bindings_default(0).of[c][0], text);
    if (input_players(in) == FIRST_PLAYER)
        return prompt_on(in, in->in_use, 0, c, text);
    bool plays = in->seats[in->addressed].state != SEAT_EMPTY;
    return input_player_prompt(in, plays ? in->addressed : party_first(input_players(in)), c, text);
}

const char *input_menu_prompt(const input_devices *in, menu_key key, char text[BINDING_TEXT_SIZE]) {
    binding_type type = type_of(in ? in->in_use : NULL);
    for (size_t i = 0; i < COUNT_OF(menu_bindings); i++)
        if (menu_bindings[i].means == key && menu_bindings[i].source.type == type)
            return input_label(in, menu_bindings[i].source, text);
    return input_prompt(in, key == MENU_ACCEPT ? CONTROL_JUMP : CONTROL_MENU, text);
}

void input_rumble(input_devices *in, int32_t player, int32_t strength, int32_t milliseconds) {
    Uint16 power = (Uint16)(clamp(strength, 0, 100) * UINT16_MAX / 100);
    if (in->seats[player].pad)
        SDL_JoystickRumble(in->seats[player].pad->joystick, power, power, (Uint32)max_of(milliseconds, 1));
}
