#include "game/tape.h"

#include "sim/limits.h"

#include <string.h>

static size_t check_offset(int32_t tick) {
    size_t seconds_begun = ((size_t)tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return seconds_begun * sizeof(uint64_t) + ((size_t)tick - seconds_begun) * sizeof(uint16_t);
}

void tape_free(tape *t) {
    mem_free(t->memory, t->buttons);
    mem_free(t->memory, t->rest);
    mem_free(t->memory, t->checks);
    *t = (tape){.memory = t->memory};
}

/* Gives the ticks from `start`, which is not before `rest_length`, this rest. */
static bool fill_rest(tape *t, int32_t start, int32_t ticks, uint32_t rest) {
    if (rest == 0)
        return true;
    if (!MEM_RESERVE(t->memory, t->rest, t->rest_capacity, (size_t)start + (size_t)ticks))
        return false;
    for (; t->rest_length < start + ticks; t->rest_length++)
        t->rest[t->rest_length] = t->rest_length < start ? 0 : rest;
    return true;
}

bool tape_append(tape *t, tick_input input, int32_t ticks) {
    if (ticks == 0)
        return true;
    t->rest_length = min_of(t->rest_length, t->length);
    if (!MEM_RESERVE(t->memory, t->buttons, t->button_capacity, (size_t)t->length + (size_t)ticks) ||
        !fill_rest(t, t->length, ticks, (uint32_t)(input >> 8)))
        return false;
    memset(t->buttons + t->length, (uint8_t)input, (size_t)ticks);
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

void tape_write_players(serializer *s, const tape *t, int32_t ticks) {
    for (ticks = min_of(ticks, t->rest_length); ticks > 0 && t->rest[ticks - 1] == 0;)
        ticks--;
    if (ticks == 0)
        return;
    serial_chunk(s, "players");
    write_number(s->out, ticks);
    for (int32_t start = 0, end = 0; start < ticks; start = end) {
        while (end < ticks && t->rest[end] == t->rest[start])
            end++;
        write_number(s->out, end - start);
        write_word(s->out, t->rest[start], sizeof *t->rest);
    }
}

bool tape_read_players(serializer *s, tape *t) {
    byte_reader *in = &s->in;
    int32_t length = serial_optional_chunk(s, "players") ? read_int(in, 0, t->length) : 0;
    for (int32_t start = 0, ticks; start < length && !in->failed; start += ticks) {
        ticks = read_int(in, 1, length - start);
        if (!fill_rest(t, start, ticks, (uint32_t)read_word(in, sizeof *t->rest)))
            return false;
    }
    return true;
}
