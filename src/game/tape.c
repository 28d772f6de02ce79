#include "game/tape.h"

#include "sim/limits.h"

#include <string.h>

static bool is_on_the_second(int32_t tick) {
    return tick % TICKS_PER_SECOND == 0;
}

static size_t check_size(int32_t tick) {
    return is_on_the_second(tick) ? sizeof(uint64_t) : sizeof(uint16_t);
}

static uint64_t check_at(const tape *t, int32_t tick) {
    return is_on_the_second(tick) ? t->hashes[tick / TICKS_PER_SECOND] : t->digests[tick];
}

void tape_free(tape *t) {
    mem_free(t->memory, t->buttons);
    mem_free(t->memory, t->digests);
    mem_free(t->memory, t->hashes);
    *t = (tape){.memory = t->memory};
}

bool tape_append(tape *t, unsigned buttons, int32_t ticks) {
    if (ticks == 0)
        return true;
    if (!MEM_RESERVE(t->memory, t->buttons, t->button_capacity, (size_t)t->length + (size_t)ticks))
        return false;
    memset(t->buttons + t->length, (uint8_t)buttons, (size_t)ticks);
    t->length += ticks;
    return true;
}

void tape_cut(tape *t, int32_t tick) {
    t->length = min_of(t->length, tick);
    t->checked = min_of(t->checked, tick + 1);
}

bool tape_add_check(tape *t, uint64_t hash) {
    size_t tick = (size_t)t->checked, second = tick / TICKS_PER_SECOND;
    if (!MEM_RESERVE(t->memory, t->digests, t->digest_capacity, tick + 1) ||
        !MEM_RESERVE(t->memory, t->hashes, t->hash_capacity, second + 1))
        return false;
    tape_set_check(t, t->checked++, hash);
    return true;
}

void tape_set_check(tape *t, int32_t tick, uint64_t hash) {
    t->digests[tick] = (uint16_t)hash;
    if (is_on_the_second(tick))
        t->hashes[tick / TICKS_PER_SECOND] = hash;
}

bool tape_matches(const tape *t, int32_t tick, uint64_t hash) {
    return check_at(t, tick) == (is_on_the_second(tick) ? hash : (uint16_t)hash);
}

void tape_write_buttons(byte_writer *out, const tape *t, int32_t ticks) {
    write_number(out, ticks);
    for (int32_t start = 0, end = 0; start < ticks; start = end) {
        while (end < ticks && t->buttons[end] == t->buttons[start])
            end++;
        write_number(out, end - start);
        write_word(out, t->buttons[start], 1);
    }
}

void tape_write_checks(byte_writer *out, const tape *t, int32_t count) {
    write_number(out, count);
    for (int32_t tick = 0; tick < count; tick++)
        write_word(out, check_at(t, tick), check_size(tick));
}

bool tape_read_buttons(byte_reader *in, tape *t) {
    int32_t length = read_int(in, 0, MAX_INPUT_TICKS);
    while (t->length < length && !in->failed) {
        int32_t ticks = read_int(in, 1, length - t->length);
        if (!tape_append(t, (unsigned)read_word(in, 1), ticks))
            return false;
    }
    return true;
}

bool tape_read_checks(byte_reader *in, tape *t) {
    int32_t count = read_count(in, t->length + 1);
    while (t->checked < count && !in->failed)
        if (!tape_add_check(t, read_word(in, check_size(t->checked))))
            return false;
    return true;
}
