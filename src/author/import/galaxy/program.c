/* The DOS program: LZEXE's packing, and which edition it is. */
#include "author/import/galaxy/galaxy.h"

#include <assert.h>
#include <string.h>

enum { HEADER_SIZE = 0x20, MAX_IMAGE_SIZE = 640 << 10, PARAGRAPH = 16 };

typedef struct {
    byte_reader in;
    unsigned flags, flag_count;
} lzexe_stream;

/* The next word of flags comes before any data that the last bit calls for. */
static unsigned next_flag(lzexe_stream *s) {
    unsigned flag = s->flags & 1;
    s->flags >>= 1;
    if (--s->flag_count == 0) {
        s->flags = (unsigned)read_word(&s->in, 2);
        s->flag_count = 16;
    }
    return flag;
}

/* Reads what follows a 0 flag. False at the stream's end. */
static bool read_copy(lzexe_stream *s, size_t *distance, size_t *count) {
    if (!next_flag(s)) {
        *count = 2 + 2 * (size_t)next_flag(s);
        *count += next_flag(s);
        *distance = 256 - (size_t)read_word(&s->in, 1);
        return true;
    }
    size_t low = (size_t)read_word(&s->in, 1), high = (size_t)read_word(&s->in, 1);
    *distance = 8192 - (low + 32 * (high & 0xF8));
    *count = (high & 7) + 2;
    if (high & 7)
        return true;
    size_t more = (size_t)read_word(&s->in, 1);
    *count = more > 1 ? more + 1 : 0;
    return more > 0;
}

static bool unpack_lzexe(const galaxy_file *file, uint8_t *out, size_t *size) {
    size_t stub = PARAGRAPH * ((size_t)u16_at(file->bytes + 8) + u16_at(file->bytes + 0x16));
    byte_reader facts = reader_from(file, stub + 8);
    size_t packed = PARAGRAPH * (size_t)read_word(&facts, 2);
    if (!read_require(&facts, packed <= stub))
        return false;
    lzexe_stream s = {reader_over(file->bytes + stub - packed, packed), .flag_count = 1};
    next_flag(&s);
    for (size_t distance, count; read_require(&s.in, *size < MAX_IMAGE_SIZE);) {
        if (next_flag(&s))
            out[(*size)++] = (uint8_t)read_word(&s.in, 1);
        else if (!read_copy(&s, &distance, &count))
            break;
        else if (count > 0 && read_require(&s.in, distance <= *size && count <= MAX_IMAGE_SIZE - *size))
            for (; count > 0; count--, (*size)++)
                out[*size] = out[*size - distance];
    }
    return !s.in.failed;
}

bool program_unpack(arena *pool, const galaxy_file *file, galaxy_file *image, report *log) {
    origin where = {file->name, 0};
    const uint8_t *bytes = file->bytes;
    if (file->size < HEADER_SIZE || memcmp(bytes, "MZ", 2) != 0)
        return report_error(log, where, "this is not a DOS program. Copy it again from Keen 4.");
    size_t last_page = u16_at(bytes + 2) % 512, start = PARAGRAPH * (size_t)u16_at(bytes + 8);
    size_t end = 512 * (size_t)u16_at(bytes + 4) - (last_page ? 512 - last_page : 0);
    if (end > file->size || start > end)
        return report_error(log, where, "the file is cut short. Copy it again from Keen 4.");
    *image = (galaxy_file){file->name, bytes + start, end - start};
    if (memcmp(bytes + 0x1C, "LZ91", 4) != 0)
        return true;
    uint8_t *out = arena_alloc(pool, MAX_IMAGE_SIZE, 1);
    if (!out)
        return report_no_memory(log);
    *image = (galaxy_file){file->name, out, 0};
    return unpack_lzexe(file, out, &image->size) ||
           report_error(log, where, "the packed program is damaged. Copy it again from Keen 4.");
}

static const char *edition_of(size_t image_size) {
    static const struct {
        size_t size;
        const char *name;
    } editions[] = {{246944, "Keen 4 v1.1"},         {241792, "Keen 4 v1.4 for CGA"}, {254832, "Keen 5 v1.4"},
                    {244496, "Keen 5 v1.4 for CGA"}, {254768, "Keen 6 v1.0"},         {260432, "Keen 6 v1.4"},
                    {259632, "Keen 6 v1.5"},         {251232, "Keen 6 v1.4 for CGA"}, {250704, "Keen 6 v1.5 for CGA"}};
    for (size_t i = 0; i < sizeof editions / sizeof *editions; i++)
        if (editions[i].size == image_size)
            return editions[i].name;
    return "another version, or a mod's own program";
}

bool program_open(arena *pool, const galaxy_file *file, galaxy_program *program, report *log) {
    galaxy_file image = {0};
    if (!program_unpack(pool, file, &image, log))
        return false;
    /* Some unpackers pad the image to a whole page. */
    if (image.size < IMAGE_SIZE || image.size >= IMAGE_SIZE + 512 ||
        PARAGRAPH * u16_at(image.bytes + 1) != DATA_SEGMENT)
        return report_error(log, (origin){file->name, 0},
                            "this is %s. Pogo imports only Keen 4 v1.4 for EGA, which is the last shareware version.",
                            edition_of(image.size));
    *program = (galaxy_program){.name = file->name,
                                .original = image.bytes,
                                .image = arena_copy(pool, image.bytes, IMAGE_SIZE, 1),
                                .lines = arena_alloc(pool, IMAGE_SIZE, sizeof *program->lines),
                                .is_read = arena_alloc(pool, IMAGE_SIZE, sizeof *program->is_read)};
    return (program->image && program->lines && program->is_read) || report_no_memory(log);
}

const uint8_t *program_read(const galaxy_program *program, uint32_t address, size_t size) {
    assert(address + size <= IMAGE_SIZE);
    memset(program->is_read + address, true, size);
    return program->image + address;
}

const char *program_text(const galaxy_program *program, uint32_t address) {
    const uint8_t *end = address < IMAGE_SIZE ? memchr(program->image + address, 0, IMAGE_SIZE - address) : NULL;
    return end ? (const char *)program_read(program, address, (size_t)(end - program->image) + 1 - address) : "";
}

origin program_origin(const galaxy_program *program, uint32_t address, size_t size) {
    for (size_t at = address; at < address + size && at < IMAGE_SIZE; at++)
        if (program->lines[at])
            return (origin){program->script, program->lines[at]};
    return (origin){program->name, 0};
}
