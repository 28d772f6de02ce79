#include "game/serializer.h"

#include "sim/lists.h"

#include <string.h>

#define REAL_EXPONENT UINT64_C(0x7FF0000000000000)

enum { SIZE_BYTES = 4, MAX_LIST = 1 << 20 };

/* ---- Chunks ---- */

void serial_end(serializer *s) {
    for (size_t i = 0; s->chunk_start > 0 && i < SIZE_BYTES && !s->out->failed; i++)
        s->out->bytes[s->chunk_start - SIZE_BYTES + i] = (uint8_t)((s->out->size - s->chunk_start) >> (8 * i));
}

bool serial_optional_chunk(serializer *s, const char *name, bool is_needed) {
    if (s->out && !is_needed)
        return false;
    if (s->out) {
        serial_end(s);
        write_text(s->out, name);
        write_word(s->out, 0, SIZE_BYTES);
        s->chunk_start = s->out->size;
        return true;
    }
    for (byte_reader rest = s->all; s->version > 1 && rest.left > 0 && !s->in.failed;) {
        const char *found = read_text(&rest, SIZE_MAX);
        size_t size = (size_t)read_word(&rest, SIZE_BYTES);
        const uint8_t *bytes = read_raw(&rest, size);
        if (read_require(&s->in, !rest.failed) && strcmp(found, name) == 0) {
            s->in = reader_over(bytes, size);
            return true;
        }
    }
    return false;
}

void serial_chunk(serializer *s, const char *name) {
    read_require(&s->in, s->version == 1 || serial_optional_chunk(s, name, true));
}

/* ---- Types ---- */

int64_t serial_number(serializer *s, int64_t n, int64_t low, int64_t high) {
    if (s->out)
        write_number(s->out, n);
    return s->out ? n : read_number(&s->in, low, high);
}

int32_t serial_int(serializer *s, int32_t n, int32_t low, int32_t high) {
    return (int32_t)serial_number(s, n, low, high);
}

bool serial_flag(serializer *s, bool flag) {
    return serial_number(s, flag, 0, 1);
}

uint64_t serial_word(serializer *s, uint64_t n, size_t size) {
    if (s->out)
        write_word(s->out, n, size);
    return s->out ? n : read_word(&s->in, size);
}

const char *serial_text(serializer *s, const char *text, size_t max_length) {
    if (s->out)
        write_text(s->out, text);
    return s->out ? text : read_text(&s->in, max_length);
}

point serial_point(serializer *s, point p, rect within) {
    fixed x = serial_int(s, p.x, within.left, within.right);
    return (point){x, serial_int(s, p.y, within.top, within.bottom)};
}

handle serial_handle(serializer *s, handle h) {
    uint32_t id = (uint32_t)serial_number(s, h.id, 0, UINT32_MAX);
    return (handle){serial_int(s, h.slot, 0, id ? MAX_ACTORS - 1 : 0), id};
}

static value serial_value(serializer *s, value v, value_type last_type);

static value serial_items(serializer *s, value v) {
    value_list list = s->out ? *v.list : (value_list){0};
    list.items = serial_list(s, list.items, &list.count, sizeof *list.items);
    read_require(&s->in, list.count <= MAX_LIST_ITEMS);
    for (int32_t i = 0; i < list.count; i++) {
        value item = serial_value(s, list.items[i], VALUE_TEXT);
        if (!s->out)
            list.items[i] = item;
    }
    if (s->out)
        return v;
    value_list *read = arena_copy(s->pool, &list, 1, sizeof list);
    return serial_require_memory(s, read) ? value_of_list(read) : (value){0};
}

static value serial_value(serializer *s, value v, value_type last_type) {
    switch ((value_type)serial_int(s, (int32_t)v.type, VALUE_REF, (int32_t)last_type)) {
    case VALUE_LIST: return serial_items(s, v);
    case VALUE_BOOLEAN: return value_boolean(serial_flag(s, v.integer));
    case VALUE_INTEGER: return value_integer(serial_number(s, v.integer, INT64_MIN, INT64_MAX));
    case VALUE_TEXT: return value_text(serial_text(s, v.text, MAX_WORLD_TEXT));
    case VALUE_REF: return value_ref(serial_handle(s, v.ref));
    default: break;
    }
    uint64_t bits = serial_word(s, v.real_bits, sizeof bits);
    return (value){.type = VALUE_REAL,
                   .real_bits = read_require(&s->in, (bits & REAL_EXPONENT) != REAL_EXPONENT) ? bits : 0};
}

named_value serial_var(serializer *s, named_value var) {
    const char *name = serial_text(s, var.name, SIZE_MAX);
    return (named_value){name, serial_value(s, var.value, VALUE_LIST)};
}

void *serial_list(serializer *s, const void *items, int32_t *count, size_t item_size) {
    if (s->out) {
        write_number(s->out, *count);
        return (void *)items;
    }
    *count = read_count(&s->in, MAX_LIST);
    void *list = arena_alloc(s->pool, (size_t)*count, item_size);
    if (!serial_require_memory(s, list))
        *count = 0;
    return list;
}
