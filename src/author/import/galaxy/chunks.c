/* The Huffman-coded chunks of EGAGRAPH and AUDIO. */
#include "author/import/galaxy/galaxy.h"

enum { ROOT_NODE = 254, ABSENT = 0xFFFFFF, MAX_CODE_BYTES = 4 };

/* A dictionary may have a cycle, so the input that a chunk may take is bounded by its size. */
static bool expand_huffman(byte_reader in, const uint8_t *dictionary, uint8_t *out, size_t size) {
    size_t done = 0, node = ROOT_NODE, most = MAX_CODE_BYTES * size + 32;
    for (size_t bit = 0; done < size && bit / 8 < in.left && bit / 8 < most; bit++) {
        size_t next = u16_at(dictionary + 4 * node + 2 * (size_t)(in.at[bit / 8] >> bit % 8 & 1));
        if (next > 256 + ROOT_NODE)
            return false;
        if (next < 256)
            out[done++] = (uint8_t)next;
        node = next < 256 ? ROOT_NODE : next - 256;
    }
    return done == size;
}

static size_t start_of(const chunk_file *from, int32_t number) {
    byte_reader entry = reader_over(from->head + from->entry_size * (size_t)number, from->entry_size);
    return (size_t)read_word(&entry, from->entry_size);
}

bool chunk_refuse(const chunk_file *from, int32_t number, report *log) {
    return report_error(log, (origin){from->file.name, 0},
                        "chunk %d is damaged, or the file does not go with the program's table of chunks. Copy it "
                        "again, with the patch script if it is a mod's.",
                        (int)number);
}

/* Whether the next chunk that is present starts past the file's end. Every table ends with the file's size. */
static bool is_cut(const chunk_file *from, int32_t number) {
    do
        number++;
    while (from->entry_size == 3 && number < GRAPHICS_CHUNKS && start_of(from, number) == ABSENT);
    return start_of(from, number) > from->file.size;
}

bool chunk_read(arena *pool, const chunk_file *from, int32_t number, size_t size, byte_reader *out, report *log) {
    size_t start = start_of(from, number);
    *out = (byte_reader){0};
    if (start == ABSENT || start == UINT32_MAX)
        return true;
    byte_reader in = reader_from(&from->file, start);
    size = size ? size : (size_t)read_word(&in, 4);
    if (size > MAX_CHUNK_BYTES)
        return chunk_refuse(from, number, log);
    uint8_t *bytes = arena_alloc(pool, size + 1, 1);
    if (!bytes)
        return report_no_memory(log);
    *out = reader_over(bytes, size);
    if (!in.failed && expand_huffman(in, from->dictionary, bytes, size))
        return true;
    if (!in.failed && !is_cut(from, number))
        return chunk_refuse(from, number, log);
    return report_error(log, (origin){from->file.name, 0},
                        "the file is cut short: chunk %d lies past its end. Copy it again.", (int)number);
}
