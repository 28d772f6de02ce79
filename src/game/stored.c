#include "game/stored.h"

#include "base/hash.h"
#include "base/platform.h"
#include "game/versions.h"

#include <string.h>

enum { MARK_SIZE = 8, VERSION_SIZE = 4, HEAD_SIZE = MARK_SIZE + VERSION_SIZE, CHECKSUM_SIZE = 8 };

static const struct {
    const char *mark, *noun;
    uint32_t version;
} formats[] = {
    [STORED_SAVE] = {"POGOSAVE", "save", SAVE_VERSION},
    [STORED_REPLAY] = {"POGOPLAY", "replay", REPLAY_VERSION},
    [STORED_SCORES] = {"POGOBEST", "table of scores", 1},
};

static bool has_mark(const uint8_t *bytes, size_t size, size_t type) {
    return size >= MARK_SIZE && memcmp(bytes, formats[type].mark, MARK_SIZE) == 0;
}

static bool report_stranger(const uint8_t *bytes, size_t size, stored_type type, origin where, report *log) {
    for (size_t other = 0; other < COUNT_OF(formats); other++)
        if (has_mark(bytes, size, other))
            return report_error(log, where, "this is a %s, where a %s is needed.", formats[other].noun,
                                formats[type].noun);
    return report_error(log, where,
                        size ? "this is not a Pogo %s, or its start is damaged." : "the file is empty, not a %s.",
                        formats[type].noun);
}

bool stored_report_damage(report *log, const char *path, stored_type type) {
    return report_error(log, (origin){path, 0}, "the %s is damaged or cut short. Use another copy of it.",
                        formats[type].noun);
}

stored_state stored_open(const void *bytes, size_t size, stored_type type, const char *path, serializer *body,
                         report *log) {
    if (!has_mark(bytes, size, type)) {
        report_stranger(bytes, size, type, (origin){path, 0}, log);
        return STORED_UNREADABLE;
    }
    byte_reader in = reader_over(bytes, size);
    read_raw(&in, MARK_SIZE);
    uint32_t version = (uint32_t)read_word(&in, VERSION_SIZE);
    /* The version comes first, since a later format may end otherwise. */
    if (version > formats[type].version) {
        report_error(log, (origin){path, 0},
                     "the %s is from a newer Pogo: it has format version %u, and this release reads up to %u. "
                     "Use a newer release.",
                     formats[type].noun, (unsigned)version, (unsigned)formats[type].version);
        return STORED_NEWER;
    }
    if (version > 0 && in.left >= CHECKSUM_SIZE) {
        size_t body_size = in.left - CHECKSUM_SIZE;
        *body = serial_reader(reader_over(read_raw(&in, body_size), body_size), version);
        if (read_word(&in, CHECKSUM_SIZE) == hash_bytes(HASH_START, bytes, HEAD_SIZE + body_size))
            return STORED_GOOD;
    }
    stored_report_damage(log, path, type);
    return STORED_UNREADABLE;
}

bool stored_check(const serializer *body, stored_type type, const char *path, report *log) {
    return body->out_of_memory ? report_no_memory(log) : !body->in.failed || stored_report_damage(log, path, type);
}

uint64_t stored_checksum(const serializer *body) {
    byte_reader in = reader_over(body->all.at + body->all.left, CHECKSUM_SIZE);
    return read_word(&in, CHECKSUM_SIZE);
}

stored_state stored_read(const allocator *memory, const char *path, stored_type type,
                         void (*read)(serializer *body, void *into), void *into, report *log) {
    path_info info = platform_path_info(path, true);
    if (info.type == PATH_MISSING || info.type == PATH_OTHER || (info.type == PATH_FILE && info.size == 0))
        return STORED_MISSING;
    size_t size;
    serializer body;
    char *bytes = platform_read_file(memory, path, MAX_STORED_BYTES, &size, log);
    stored_state state = bytes ? stored_open(bytes, size, type, path, &body, log) : STORED_UNREADABLE;
    if (state == STORED_GOOD && read) {
        read(&body, into);
        state = stored_check(&body, type, path, log) ? STORED_GOOD : STORED_UNREADABLE;
    }
    mem_free(memory, bytes);
    return state;
}

bool stored_may_replace(const allocator *memory, const char *path, stored_type type, report *log) {
    if (!platform_check_writable(path, log))
        return false;
    stored_state state = stored_read(memory, path, type, NULL, NULL, log);
    if (state == STORED_MISSING || state == STORED_GOOD)
        return true;
    return report_error(log, (origin){path, 0}, "the file was not overwritten. Move it away, or choose another name.");
}

byte_writer stored_begin(const allocator *memory, stored_type type) {
    byte_writer out = {.memory = memory};
    write_raw(&out, formats[type].mark, MARK_SIZE);
    write_word(&out, formats[type].version, VERSION_SIZE);
    return out;
}

static bool seal(byte_writer *out, const char *path, report *log) {
    write_word(out, hash_bytes(HASH_START, out->bytes, out->size), CHECKSUM_SIZE);
    if (out->failed)
        return report_no_memory(log);
    return out->size <= MAX_STORED_BYTES ||
           report_error(log, (origin){path, 0}, "the file would pass the limit of %d MiB.", MAX_STORED_BYTES >> 20);
}

bool stored_finish(byte_writer *out, stored_type type, const char *path, overwrite mode, report *log) {
    bool done = seal(out, path, log) && (mode == OVERWRITE_ANY || stored_may_replace(out->memory, path, type, log)) &&
                platform_write_file(path, out->bytes, out->size, log);
    writer_free(out);
    return done;
}
