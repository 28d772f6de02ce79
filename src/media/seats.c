/* Who plays, and on which device. */
#include "media/input_parts.h"

#include <stdio.h>

unsigned input_players(const input_devices *in) {
    unsigned players = 0;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        players |= (unsigned)(in->seats[i].state != SEAT_EMPTY) << i;
    return players;
}

seat_state input_seat(const input_devices *in, int32_t player) {
    return in->seats[player].state;
}

static bool is_alone(const input_devices *in) {
    return input_players(in) == FIRST_PLAYER;
}

static int32_t first_seat(const input_devices *in, seat_state state) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (in->seats[i].state == state)
            return i;
    return NONE;
}

static int32_t holder_of(const input_devices *in, const pad *device) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (in->seats[i].pad == device)
            return i;
    return NONE;
}

static void set_device(seat *s, pad *device) {
    s->state = device ? SEAT_PAD : SEAT_KEYBOARD;
    s->pad = device;
}

/* ---- Whose press it is ---- */

void input_set_touch_pad(input_devices *in, int32_t id) {
    in->touch_pad = id;
}

static bool is_touch(const input_devices *in, const pad *device) {
    return SDL_JoystickInstanceID(device->joystick) == in->touch_pad;
}

int32_t seats_owner(const input_devices *in, const pad *device, binding source) {
    if (device)
        return is_alone(in) || is_touch(in, device) ? 0 : holder_of(in, device);
    int32_t player = MAX_PLAYERS - 1;
    while (player > 0 && !(in->seats[player].state == SEAT_KEYBOARD &&
                           bindings_find(&in->seats[player].table, source) < CONTROL_MENU))
        player--;
    return player;
}

control seats_control(const input_devices *in, int32_t player, binding source) {
    control shared = bindings_find(&in->seats[0].table, source);
    if (player == NONE)
        return shared == CONTROL_MENU ? shared : CONTROL_COUNT;
    const binding_table *table = &in->seats[player].table;
    control own = bindings_find(table, source);
    /* A second pad that SDL does not know is likely to be the twin of the first. */
    bool borrows =
        source.type >= BINDING_JOY_BUTTON && bindings_first(table, CONTROL_JUMP, source.type).type < BINDING_JOY_BUTTON;
    return own == CONTROL_COUNT && (shared >= CONTROL_MENU || borrows) ? shared : own;
}

bool seats_pad_is_free(const input_devices *in, const pad *device) {
    return device && !is_touch(in, device) && holder_of(in, device) == NONE && in->has_begun;
}

void seats_note_press(input_devices *in, pad *device, const input_event *press) {
    bool plays = press->pressed < CONTROL_MENU || press->menu == MENU_ACCEPT || (device && press->menu != MENU_NONE);
    if (!is_alone(in) || !plays || press->wants_to_join)
        return;
    set_device(&in->seats[0], device);
    in->has_begun = true;
}

/* ---- Pads that come and go ---- */

const char *seats_offer_pad(input_devices *in, pad *device) {
    int32_t player = device && holder_of(in, device) == NONE ? first_seat(in, SEAT_WAITING) : NONE;
    if (player == NONE || (player > 0 && is_touch(in, device)))
        return NULL;
    set_device(&in->seats[player], device);
    snprintf(in->notice, sizeof in->notice, "Player %d has this pad now", (int)player + 1);
    return in->notice;
}

const char *seats_lose_pad(input_devices *in, const pad *device) {
    in->played_on = in->played_on == device ? NULL : in->played_on;
    in->asking = NULL;
    int32_t player = holder_of(in, device);
    if (player == NONE)
        return NULL;
    set_device(&in->seats[player], NULL);
    if (is_alone(in)) {
        in->has_begun = false; /* so that Start on it, once it is back, is no second player */
        return NULL;
    }
    in->seats[player].state = SEAT_WAITING;
    snprintf(in->notice, sizeof in->notice, "The pad of player %d was unplugged", (int)player + 1);
    return in->notice;
}

/* ---- Joining and leaving ---- */

static int32_t join(input_devices *in, pad *device) {
    int32_t player = first_seat(in, SEAT_EMPTY);
    if (player == NONE)
        return NONE;
    if (is_alone(in) && !device && !in->seats[0].pad)
        set_device(&in->seats[0], in->played_on);
    in->has_begun = true;
    in->seats[player] = (seat){.table = in->seats[player].table};
    set_device(&in->seats[player], device);
    return player;
}

int32_t input_join_by_pad(input_devices *in) {
    return seats_pad_is_free(in, in->asking) ? join(in, in->asking) : NONE;
}

int32_t input_join_by_keyboard(input_devices *in) {
    return join(in, NULL);
}

void input_leave(input_devices *in, int32_t player) {
    if (input_players(in) == 1U << player)
        return;
    in->seats[player] = (seat){.table = in->seats[player].table};
    if (is_alone(in) && in->seats[0].state == SEAT_WAITING) {
        set_device(&in->seats[0], NULL);
        in->has_begun = false;
    }
}

void input_switch_device(input_devices *in, int32_t player) {
    seat *s = &in->seats[player];
    if (s->state == SEAT_EMPTY || is_alone(in))
        return;
    s->state = s->state == SEAT_KEYBOARD ? SEAT_WAITING : SEAT_KEYBOARD;
    s->pad = NULL;
}

void input_seat_players(input_devices *in, int32_t count) {
    if (count <= 1)
        return;
    input_open_pads(in);
    pad *usable[MAX_PADS];
    int32_t pads = 0;
    for (pad *p = in->pads; p < in->pads + MAX_PADS && pads < count; p++)
        if (p->controller)
            usable[pads++] = p;
    for (int32_t i = 0, on_keyboard = count - pads; i < count; i++)
        set_device(&in->seats[i], i < on_keyboard ? NULL : usable[i - on_keyboard]);
    in->has_begun = true;
}
