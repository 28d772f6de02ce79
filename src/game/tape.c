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

static uint32_t part_at(const tape *t, int32_t index, bool is_rest) {
    return is_rest ? t->rest[index] : t->buttons[index];
}

static void write_runs(byte_writer *out, const tape *t, int32_t ticks, bool is_rest) {
    write_number(out, ticks);
    for (int32_t start = 0, end = 0; start < ticks; start = end) {
        while (end < ticks && part_at(t, end, is_rest) == part_at(t, start, is_rest))
            end++;
        write_number(out, end - start);
        write_word(out, part_at(t, start, is_rest), is_rest ? sizeof *t->rest : 1);
    }
}

static void read_runs(serializer *s, tape *t, bool is_rest) {
    int32_t length = read_int(&s->in, 0, is_rest ? t->length : MAX_INPUT_TICKS);
    for (int32_t start = 0, ticks; start < length && !s->in.failed; start += ticks) {
        ticks = read_int(&s->in, 1, length - start);
        uint32_t part = (uint32_t)read_word(&s->in, is_rest ? sizeof *t->rest : 1);
        serial_require_memory(s, is_rest ? fill_rest(t, start, ticks, part) : tape_append(t, part, ticks));
    }
}

void tape_write(serializer *s, const tape *t, int32_t ticks, int32_t checks) {
    write_runs(s->out, t, ticks, false);
    if (checks != NONE) {
        write_number(s->out, checks);
        write_raw(s->out, t->checks, check_offset(checks));
    }
    for (ticks = min_of(ticks, t->rest_length); ticks > 0 && t->rest[ticks - 1] == 0;)
        ticks--;
    if (serial_optional_chunk(s, "players", ticks > 0))
        write_runs(s->out, t, ticks, true);
}

void tape_read(serializer *s, tape *t, bool has_checks) {
    read_runs(s, t, false);
    int32_t count = has_checks ? read_count(&s->in, t->length + 1) : 0;
    const uint8_t *checks = count > 0 ? read_raw(&s->in, check_offset(count)) : NULL;
    if (checks && serial_require_memory(s, tape_add_checks(t, count)))
        memcpy(t->checks, checks, check_offset(count));
    if (serial_optional_chunk(s, "players", true))
        read_runs(s, t, true);
}
