/* GAMEMAPS: each plane is packed with RLEW, and that with Carmack's scheme. */
#include "author/import/galaxy/galaxy.h"

enum { NEAR_COPY = 0xA7, FAR_COPY = 0xA8, LEVEL_HEADER_SIZE = 22, MAX_PLANE_WORDS = 1 << 15 };

/* `out` has room for MAX_PLANE_WORDS. */
static bool expand_carmack(byte_reader in, uint16_t *out, size_t *size) {
    *size = (size_t)read_word(&in, 2) / 2;
    for (size_t done = 0; done < *size && !in.failed;) {
        size_t count = (size_t)read_word(&in, 1), tag = (size_t)read_word(&in, 1);
        if ((tag != NEAR_COPY && tag != FAR_COPY) || count == 0) {
            bool is_escaped = tag == NEAR_COPY || tag == FAR_COPY;
            out[done++] = (uint16_t)(tag << 8 | (is_escaped ? read_word(&in, 1) : count));
            continue;
        }
        size_t from = tag == NEAR_COPY ? done - (size_t)read_word(&in, 1) : (size_t)read_word(&in, 2);
        if (read_require(&in, from < done))
            for (; count > 0 && done < *size; count--)
                out[done++] = out[from++];
    }
    return !in.failed;
}

/* The first word is a size, which the level's header has given already. */
static bool expand_rlew(const uint16_t *in, size_t size, uint16_t tag, uint16_t *out, size_t wanted) {
    size_t done = 0;
    for (size_t at = 1; at < size && done < wanted; at++) {
        size_t count = 1;
        if (in[at] == tag) {
            if (at + 2 >= size)
                return false;
            count = in[at + 1];
            at += 2;
        }
        for (; count > 0 && done < wanted; count--)
            out[done++] = in[at];
    }
    return done == wanted;
}

static bool refuse_level(const galaxy_file *file, int32_t number, bool is_cut, report *log) {
    return report_error(log, (origin){file->name, 0},
                        is_cut ? "the file is cut short: level %d lies past its end. Copy it again."
                               : "level %d is damaged, or the file does not go with the program's table of levels. "
                                 "Copy it again, with the patch script if it is a mod's.",
                        (int)number);
}

bool maps_read_level(arena *pool, const galaxy_file *file, const uint8_t *head, int32_t number, galaxy_level *out,
                     report *log) {
    int32_t start = (int32_t)u32_at(head + 2 + 4 * (size_t)number);
    *out = (galaxy_level){0};
    if (start <= 0)
        return true;
    byte_reader in = reader_from(file, (size_t)start);
    const uint8_t *header = read_raw(&in, LEVEL_HEADER_SIZE);
    if (!header)
        return refuse_level(file, number, true, log);
    size_t cells = (size_t)u16_at(header + 18) * u16_at(header + 20);
    if (cells == 0 || cells >= MAX_PLANE_WORDS)
        return refuse_level(file, number, false, log);
    *out = (galaxy_level){u16_at(header + 18), u16_at(header + 20)};
    uint16_t *runs = arena_alloc(pool, MAX_PLANE_WORDS, sizeof *runs);
    for (size_t plane = 0; plane < PLANE_COUNT; plane++) {
        byte_reader packed = reader_from(file, u32_at(header + 4 * plane));
        size_t run_count;
        if (!runs || !(out->planes[plane] = arena_alloc(pool, cells, sizeof *runs)))
            return report_no_memory(log);
        if (!expand_carmack(packed, runs, &run_count) ||
            !expand_rlew(runs, run_count, u16_at(head), out->planes[plane], cells))
            return refuse_level(file, number, packed.left < u16_at(header + 12 + 2 * plane), log);
    }
    return true;
}
