#include "game/world_file/parts.h"

#include "base/angle.h"

enum { CAMERA_MARGIN = PX(1 << 16) }; /* more than a view, which may be larger than the map */

static void serial_speech(serializer *s, speech *said) {
    said->speaker = serial_handle(s, said->speaker);
    said->text = serial_text(s, said->text, MAX_TEXT_BYTES);
    said->choice_count = serial_int(s, said->choice_count, 0, MAX_CHOICES);
    for (int32_t i = 0; i < said->choice_count; i++)
        said->choices[i] = serial_text(s, said->choices[i], MAX_TEXT_BYTES);
    said->selected = serial_int(s, said->selected, 0, max_of(said->choice_count - 1, 0));
}

static void serial_camera(serializer *s, camera *c, rect reach) {
    c->x = serial_int(s, c->x, reach.left, reach.right);
    c->y = serial_int(s, c->y, reach.top, reach.bottom);
    c->look = serial_int(s, c->look, -CAMERA_MARGIN, CAMERA_MARGIN);
    c->settled = serial_flag(s, c->settled);
    c->hero_y = c->settled ? serial_int(s, c->hero_y, reach.top, reach.bottom) : 0;
    c->lock = serial_handle(s, c->lock);
}

void serial_state(serializer *s, world_state *now, rect bounds) {
    serial_chunk(s, "state");
    now->tick = serial_int(s, now->tick, 0, MAX_INPUT_TICKS);
    now->status = (world_status)serial_int(s, (int32_t)now->status, 0, STATUS_COUNT - 1);
    now->exit = serial_flag(s, now->exit) ? serial_text(s, now->exit, MAX_WORLD_TEXT) : NULL;
    read_require(&s->in, now->exit || now->status != STATUS_WON);
    now->random = serial_word(s, now->random, sizeof now->random);
    now->players[0].held = (uint8_t)serial_word(s, now->players[0].held, 1);
    now->players[0].pressed = (uint8_t)serial_word(s, now->players[0].pressed, 1);
    now->last_id = (uint32_t)serial_number(s, now->last_id, 0, UINT32_MAX);
    now->players[0].hero = serial_handle(s, now->players[0].hero);
    now->bar = serial_handle(s, now->bar);
    now->checkpoint_tick = serial_int(s, now->checkpoint_tick, 0, now->tick);
    serial_camera(s, &now->camera, rect_grown(bounds, CAMERA_MARGIN));
    now->speech_count = serial_int(s, now->speech_count, 0, MAX_SPEECHES);
    for (int32_t i = 0; i < now->speech_count; i++)
        serial_speech(s, &now->speeches[i]);
}

static int64_t serial_party_number(void *s, int64_t n, int64_t low, int64_t high) {
    return serial_number(s, n, low, high);
}

void serial_party(serializer *s, world_state *now) {
    now->party.is_shared = serial_optional_chunk(s, "party", now->party.is_shared);
    if (!now->party.is_shared)
        return;
    party_visit(&now->party, now->players, serial_party_number, s);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        uint32_t id = now->players[player].hero.id;
        read_require(&s->in, id == 0 || now->party.members >> player & 1);
        for (int other = 0; other < player; other++)
            read_require(&s->in, id == 0 || id != now->players[other].hero.id);
    }
}

rect serial_block_area(serializer *s, rect area) {
    point corner = serial_point(s, (point){area.left, area.top}, around_zero(FARTHEST + MAX_BOX));
    point size =
        serial_point(s, (point){area.right - area.left, area.bottom - area.top}, (rect){0, 0, MAX_BOX, MAX_BOX});
    return (rect){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

void serial_shot(serializer *s, shot *flight, int32_t tick) {
    flight->wielder = serial_handle(s, flight->wielder);
    flight->next_shot = serial_int(s, flight->next_shot, NONE, MAX_ACTORS - 1);
    flight->next_pool = serial_int(s, flight->next_pool, NONE, MAX_ACTORS - 1);
    flight->ready_on = serial_int(s, flight->ready_on, 0, tick + MAX_ACTION_TICKS);
    flight->fired_on = serial_int(s, flight->fired_on, 0, tick);
    flight->start = serial_point(s, flight->start, around_zero(FARTHEST));
    flight->direction = serial_point(s, flight->direction, around_zero(ANGLE_UNIT));
}
