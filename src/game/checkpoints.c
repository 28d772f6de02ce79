#include "game/checkpoints.h"

const byte_writer *checkpoints_find(const checkpoints *list, int32_t tick) {
    for (const checkpoint *c = list->kept; tick > 0 && c < list->kept + MAX_CHECKPOINTS; c++)
        if (c->tick == tick && !c->world.failed)
            return &c->world;
    return NULL;
}

byte_writer *checkpoints_add(checkpoints *list, const allocator *memory, int32_t tick) {
    checkpoint *place = list->kept;
    for (checkpoint *c = list->kept; c < list->kept + MAX_CHECKPOINTS; c++)
        if (place->tick != tick - 1 && (c->tick == tick - 1 || c->tick < place->tick))
            place = c;
    place->tick = tick;
    place->world = (byte_writer){memory, place->world.bytes, .capacity = place->world.capacity};
    return &place->world;
}

void checkpoints_cut(checkpoints *list, int32_t tick) {
    for (checkpoint *c = list->kept; c < list->kept + MAX_CHECKPOINTS; c++) {
        if (c->tick > tick) {
            writer_free(&c->world);
            c->tick = 0;
        }
    }
}
