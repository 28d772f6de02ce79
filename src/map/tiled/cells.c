/* Decodes a layer's cells from CSV, or from base64 that may be compressed. Nothing is unpacked past the size needed. */
#include "base/nearest.h"
#include "map/tiled/reader.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

typedef enum { CELLS_GOOD, CELLS_TOO_FEW, CELLS_TOO_MANY, CELLS_DAMAGED, CELLS_NO_MEMORY } outcome;

enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };

static bool is_space(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static const char *skip_spaces(const char *text) {
    while (is_space(*text))
        text++;
    return text;
}

/* `*done` is how many were read. A comma may follow the last, and scripts that write JSON may put 1.0 for 1. */
static outcome decode_csv(const char *text, uint32_t *cells, size_t count, size_t *done) {
    for (text = skip_spaces(text); *text; text = skip_spaces(text + (*text == ','))) {
        uint64_t gid = 0;
        const char *start = text;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++)
            gid = gid * 10 + (uint64_t)(*text - '0');
        if (text == start || gid > UINT32_MAX)
            return CELLS_DAMAGED;
        if (*text == '.')
            text += 1 + strspn(text + 1, "0");
        if (*text && *text != ',' && !is_space(*text))
            return CELLS_DAMAGED;
        if (*done == count)
            return CELLS_TOO_MANY;
        cells[(*done)++] = (uint32_t)gid;
        text = skip_spaces(text);
    }
    return *done == count ? CELLS_GOOD : CELLS_TOO_FEW;
}

static int base64_digit(char c) {
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 26;
    if (c >= '0' && c <= '9')
        return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

static outcome decode_base64(const char *text, uint8_t *out, size_t room, size_t *size) {
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text && *text != '='; text++) {
        int digit = base64_digit(*text);
        if (digit < 0 && is_space(*text))
            continue;
        if (digit < 0)
            return CELLS_DAMAGED;
        bits = bits << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count < 8)
            continue;
        if (*size == room)
            return CELLS_TOO_MANY;
        bit_count -= 8;
        out[(*size)++] = (uint8_t)(bits >> bit_count);
    }
    return text[strspn(text, "= \t\r\n")] ? CELLS_DAMAGED : CELLS_GOOD;
}

static outcome unpack_zlib(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t room, size_t *size) {
    z_stream stream = {.next_in = packed, .avail_in = (uInt)packed_size, .next_out = out, .avail_out = (uInt)room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return CELLS_NO_MEMORY;
    int status = inflate(&stream, Z_FINISH);
    *size = stream.total_out;
    inflateEnd(&stream);
    if (status == Z_STREAM_END || status == Z_MEM_ERROR)
        return status == Z_STREAM_END ? CELLS_GOOD : CELLS_NO_MEMORY;
    return status == Z_BUF_ERROR && *size == room && stream.avail_in > 0 ? CELLS_TOO_MANY : CELLS_DAMAGED;
}

static outcome unpack_zstd(const uint8_t *packed, size_t packed_size, uint8_t *out, size_t room, size_t *size) {
    size_t result = ZSTD_decompress(out, room, packed, packed_size);
    switch (ZSTD_getErrorCode(result)) {
    case ZSTD_error_no_error: *size = result; return CELLS_GOOD;
    case ZSTD_error_dstSize_tooSmall: return CELLS_TOO_MANY;
    case ZSTD_error_memory_allocation: return CELLS_NO_MEMORY;
    default: return CELLS_DAMAGED;
    }
}

static outcome decode_binary(const allocator *memory, const char *text, const char *compression, uint32_t *cells,
                             size_t count, size_t *done) {
    uint8_t *bytes = (uint8_t *)cells;
    size_t room = count * sizeof *cells, size = 0;
    outcome result;
    if (*compression) {
        size_t packed_room = strlen(text), packed_size = 0;
        uint8_t *packed = mem_resize(memory, NULL, packed_room, 1);
        result = packed ? decode_base64(text, packed, packed_room, &packed_size) : CELLS_NO_MEMORY;
        if (result == CELLS_GOOD)
            result =
                (strcmp(compression, "zstd") == 0 ? unpack_zstd : unpack_zlib)(packed, packed_size, bytes, room, &size);
        mem_free(memory, packed);
    } else {
        result = decode_base64(text, bytes, room, &size);
    }
    *done = size / sizeof *cells;
    for (size_t i = 0; i < *done; i++, bytes += 4)
        cells[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return result == CELLS_GOOD && size < room ? CELLS_TOO_FEW : result;
}

bool decode_cells(reader *r, const node *layer, const node *format, const node *holder, uint32_t *cells, size_t count) {
    static const char *const encodings[] = {"", "csv", "base64"}, *const compressions[] = {"", "zlib", "gzip", "zstd"};
    const char *encoding = node_string(format, "encoding"), *compression = node_string(format, "compression");
    bool known_encoding = name_is_among(encoding, encodings, COUNT_OF(encodings));
    if (!known_encoding || !name_is_among(compression, compressions, COUNT_OF(compressions)))
        return reader_error(r, layer,
                            "is stored as \"%.40s\", which Pogo does not read. Choose another Tile Layer Format.",
                            known_encoding ? compression : encoding);
    size_t done = 0;
    switch (strcmp(encoding, "base64") == 0
                ? decode_binary(r->pool->memory, holder->text, compression, cells, count, &done)
                : decode_csv(holder->text, cells, count, &done)) {
    case CELLS_GOOD: return true;
    case CELLS_NO_MEMORY: return report_no_memory(r->log);
    case CELLS_TOO_FEW:
        return reader_error(r, layer, "has %zu cells where its size needs %zu. Save the map again from Tiled.", done,
                            count);
    case CELLS_TOO_MANY:
        return reader_error(r, layer,
                            "has more cells than the %zu that its size allows. Save the map again from Tiled.", count);
    default: return reader_error(r, layer, "has damaged data after %zu cells. Save the map again from Tiled.", done);
    }
}
