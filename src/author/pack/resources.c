/* Gives a Windows program a section of resources. The layouts are those of Microsoft's "PE Format". */
#include "author/pack/packer.h"
#include "base/utf8.h"

#include <string.h>

enum { TYPE_ICON = 3, TYPE_ICON_GROUP = 14, TYPE_VERSION = 16, TYPE_MANIFEST = 24, LANGUAGE = 0x409 };
enum { ICON_COUNT = 5, MAX_RESOURCES = ICON_COUNT + 3, MAX_TITLE_UNITS = 200, MAX_FILE_STEP = 1 << 16 };

/* From the start of the file, of its PE signature, and of a section's header. */
enum { AT_SIGNATURE = 0x3C };
enum {
    AT_SECTION_COUNT = 6,
    AT_HEADER_SIZE = 20,
    AT_HEADER = 24,
    AT_MEMORY_STEP = 56,
    AT_FILE_STEP = 60,
    AT_IMAGE_SIZE = 80,
    AT_HEADERS_SIZE = 84,
    AT_CHECKSUM = 88,
    AT_RESOURCES = 152,
};
enum { AT_MEMORY_SIZE = 8, AT_ADDRESS = 12, AT_FILE_SIZE = 16, AT_OFFSET = 20, AT_FLAGS = 36, SECTION_SIZE = 40 };

/* Resources are listed by type, and then by id, and each has bytes of its own. */
typedef struct {
    struct {
        uint32_t type, id;
        byte_writer data;
    } items[MAX_RESOURCES];
    size_t count;
} resources;

static size_t round_up(size_t n, size_t step) {
    return (n + step - 1) / step * step;
}

static void pad(byte_writer *out, size_t step) {
    while (out->size % step != 0 && !out->failed)
        write_word(out, 0, 1);
}

static void put(byte_writer *out, size_t at, uint64_t n, size_t size) {
    for (size_t i = 0; i < size && !out->failed; i++)
        out->bytes[at + i] = (uint8_t)(n >> 8 * i);
}

static size_t get(const zip_input *file, size_t at, size_t size) {
    byte_reader in = reader_over(file->bytes, file->size);
    read_raw(&in, at);
    return (size_t)read_word(&in, size);
}

static byte_writer *add(packer *p, resources *r, uint32_t type, uint32_t id) {
    r->items[r->count].type = type;
    r->items[r->count].id = id;
    r->items[r->count].data.memory = p->pool.memory;
    return &r->items[r->count++].data;
}

static bool add_icons(packer *p, resources *r) {
    static const int32_t sides[ICON_COUNT] = {16, 32, 48, 64, 256};
    for (uint32_t i = 0; i < ICON_COUNT; i++) {
        zip_input png;
        if (!pack_icon(p, sides[i], &png))
            return false;
        write_raw(add(p, r, TYPE_ICON, i + 1), png.bytes, png.size);
    }
    byte_writer *group = add(p, r, TYPE_ICON_GROUP, 1);
    write_word(group, (uint64_t)ICON_COUNT << 32 | 1 << 16, 6);
    for (uint32_t i = 0; i < ICON_COUNT; i++) {
        write_word(group, (uint64_t)(sides[i] & 255) * 0x101, 4); /* the width and the height; 0 means 256 */
        write_word(group, 32 << 16 | 1, 4);                       /* one plane of 32 bits */
        write_word(group, r->items[i].data.size, 4);
        write_word(group, i + 1, 2);
    }
    return true;
}

/* Returns how many units it wrote, with the terminator. */
static size_t write_utf16(byte_writer *out, const char *text) {
    size_t units = 1;
    for (const char *end = text + strlen(text); text < end && units < MAX_TITLE_UNITS; units++) {
        uint32_t c = utf8_next(&text, end);
        if (c > 0xFFFF) {
            write_word(out, 0xD800 + ((c - 0x10000) >> 10), 2);
            units++;
        }
        write_word(out, c > 0xFFFF ? 0xDC00 + (c & 0x3FF) : c < ' ' ? ' ' : c, 2);
    }
    write_word(out, 0, 2);
    return units;
}

/* A block starts with its size, its value's size, whether that is text, and its key. Returns where it starts. */
static size_t start_block(byte_writer *out, const char *key, size_t binary_size) {
    pad(out, 4);
    size_t start = out->size;
    write_word(out, (uint64_t)(binary_size == 0) << 32 | binary_size << 16, 6);
    write_utf16(out, key);
    pad(out, 4);
    return start;
}

static void end_block(byte_writer *out, size_t start) {
    put(out, start, out->size - start, 2);
}

/* The name that Task Manager and a file's properties show. */
static void write_version(byte_writer *out, const char *title) {
    static const uint32_t facts[13] = {0xFEEF04BD, 0x10000, [8] = 0x40004, [9] = 1}; /* a program for Windows NT */
    static const char *const keys[] = {"FileDescription", "ProductName"};
    size_t whole = start_block(out, "VS_VERSION_INFO", sizeof facts);
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        write_word(out, facts[i], 4);
    size_t strings = start_block(out, "StringFileInfo", 0), table = start_block(out, "040904B0", 0);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        size_t string = start_block(out, keys[i], 0);
        put(out, string + 2, write_utf16(out, title), 2);
        end_block(out, string);
    }
    end_block(out, table);
    end_block(out, strings);
    size_t variables = start_block(out, "VarFileInfo", 0), translation = start_block(out, "Translation", 4);
    write_word(out, 0x4B0 << 16 | LANGUAGE, 4);
    end_block(out, translation);
    end_block(out, variables);
    end_block(out, whole);
}

/* Writes a directory with room for its entries, and returns where the first goes. */
static size_t start_directory(byte_writer *out, size_t count) {
    write_word(out, 0, 8);
    write_word(out, (uint64_t)count << 48, 8);
    for (size_t i = 0; i < count; i++)
        write_word(out, 0, 8);
    return out->size - 8 * count;
}

/* Fills in the entry at `*at` to lead to what is written next. */
static void fill_entry(byte_writer *out, size_t *at, uint32_t id, bool is_directory) {
    put(out, *at, (uint64_t)is_directory << 63 | (uint64_t)out->size << 32 | id, 8);
    *at += 8;
}

/* A tree of type, id and language, for a section that is loaded at `address`. */
static void write_tree(byte_writer *out, const resources *r, size_t address) {
    size_t types = start_directory(out, r->count > ICON_COUNT ? r->count - ICON_COUNT + 1 : r->count), ids = 0;
    for (size_t i = 0; i < r->count; i++) {
        const byte_writer *data = &r->items[i].data;
        if (r->items[i].id == 1) {
            fill_entry(out, &types, r->items[i].type, true);
            ids = start_directory(out, r->items[i].type == TYPE_ICON ? ICON_COUNT : 1);
        }
        fill_entry(out, &ids, r->items[i].id, true);
        size_t languages = start_directory(out, 1);
        fill_entry(out, &languages, LANGUAGE, false);
        write_word(out, (uint64_t)data->size << 32 | (address + out->size + 16), 8);
        write_word(out, 0, 8);
        write_raw(out, data->bytes, data->size);
        pad(out, 8);
        out->failed |= data->failed;
    }
}

static bool append_section(packer *p, const zip_input *program, const resources *r, byte_writer *out) {
    size_t pe = get(program, AT_SIGNATURE, 4), count = get(program, pe + AT_SECTION_COUNT, 2);
    size_t section = pe + AT_HEADER + get(program, pe + AT_HEADER_SIZE, 2) + count * SECTION_SIZE;
    size_t address = get(program, pe + AT_IMAGE_SIZE, 4), headers = get(program, pe + AT_HEADERS_SIZE, 4);
    size_t memory_step = get(program, pe + AT_MEMORY_STEP, 4), file_step = get(program, pe + AT_FILE_STEP, 4);
    if (get(program, pe, 4) != ('P' | 'E' << 8) || memory_step == 0 || file_step == 0 || file_step > MAX_FILE_STEP ||
        headers > program->size || section < pe + AT_RESOURCES + 8 || section + SECTION_SIZE > headers)
        return report_error(p->log, (origin){p->runtime, 0},
                            "the runtime is damaged. Build it again with \"tools/runtime.sh windows\".");
    byte_writer tree = {.memory = p->pool.memory};
    write_tree(&tree, r, address);
    write_raw(out, program->bytes, program->size);
    pad(out, file_step);
    put(out, section, UINT64_C(0x637273722E), 8); /* ".rsrc" */
    put(out, section + AT_MEMORY_SIZE, tree.size, 4);
    put(out, section + AT_ADDRESS, address, 4);
    put(out, section + AT_FILE_SIZE, round_up(tree.size, file_step), 4);
    put(out, section + AT_OFFSET, out->size, 4);
    put(out, section + AT_FLAGS, 0x40000040, 4); /* data that may be read */
    put(out, pe + AT_SECTION_COUNT, count + 1, 2);
    put(out, pe + AT_IMAGE_SIZE, address + round_up(tree.size, memory_step), 4);
    put(out, pe + AT_CHECKSUM, 0, 4);
    put(out, pe + AT_RESOURCES, (uint64_t)tree.size << 32 | address, 8);
    write_raw(out, tree.bytes, tree.size);
    pad(out, file_step);
    out->failed |= tree.failed;
    writer_free(&tree);
    return !out->failed || report_no_memory(p->log);
}

bool pack_add_resources(packer *p, const zip_input *program, const zip_input *manifest, byte_writer *out) {
    const presentation *shown = content_presentation(p->game);
    resources r = {0};
    bool ok = !shown->icon || add_icons(p, &r);
    write_version(add(p, &r, TYPE_VERSION, 1), shown->title);
    write_raw(add(p, &r, TYPE_MANIFEST, 1), manifest->bytes, manifest->size);
    ok = ok && append_section(p, program, &r, out);
    for (size_t i = 0; i < r.count; i++)
        writer_free(&r.items[i].data);
    return ok;
}
