#include "game/tape.h"

#include "sim/limits.h"

#include <string.h>

static size_t check_offset(int32_t tick) {
    size_t seconds_begun = ((size_t)tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return seconds_begun * sizeof(uint64_t) + ((size_t)tick - seconds_begun) * sizeof(uint16_t);
}

void tape_free(tape *t) {
    mem_free(t->memory, t->buttons);
    mem_free(t->memory, t->checks);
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

bool tape_add_checks(tape *t, int32_t count) {
    size_t from = check_offset(t->checked), to = check_offset(count);
    if (!MEM_RESERVE(t->memory, t->checks, t->check_capacity, to))
        return false;
    memset(t->checks + from, 0, to - from);
    t->checked = count;
    return true;
}

void tape_set_check(tape *t, int32_t tick, uint64_t hash) {
    for (size_t i = check_offset(tick), end = check_offset(tick + 1); i < end; i++, hash >>= 8)
        t->checks[i] = (uint8_t)hash;
}

bool tape_matches(const tape *t, int32_t tick, uint64_t hash) {
    for (size_t i = check_offset(tick), end = check_offset(tick + 1); i < end; i++, hash >>= 8)
        if (t->checks[i] != (uint8_t)hash)
            return false;
    return true;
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
    write_raw(out, t->checks, check_offset(count));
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
    const uint8_t *checks = count > 0 ? read_raw(in, check_offset(count)) : NULL;
    if (checks && tape_add_checks(t, count))
        memcpy(t->checks, checks, check_offset(count));
    return !checks || t->checked == count;
}
