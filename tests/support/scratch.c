#include "support/scratch.h"

#include "base/platform.h"
#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

scratch scratch_make(void) {
    scratch folder = {.strings = {.memory = &mem_system}};
    const char *parent = getenv("TMPDIR");
    char *path = (char *)scratch_format(&folder, "%s/pogo-test-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(path));
    folder.path = path;
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

void scratch_remove(scratch *folder) {
    assert_int_equal(nftw(folder->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
    arena_free(&folder->strings);
}

const char *scratch_format(scratch *folder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    assert_true(length >= 0);
    const char *kept = arena_copy_text(&folder->strings, text);
    free(text);
    assert_non_null(kept);
    return kept;
}

const char *scratch_problems(scratch *folder, const report *log) {
    const char *all = "";
    for (size_t i = 0; i < report_count(log); i++)
        all = scratch_format(folder, "%s%s\n", all, report_text(log, i));
    return all;
}

const char *scratch_path(scratch *folder, const char *name) {
    return scratch_format(folder, "%s/%s", folder->path, name);
}

const char *scratch_write_bytes(scratch *folder, const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(folder, name);
    report log = {.memory = &mem_system};
    assert_true(platform_make_folder(scratch_format(folder, "%.*s", (int)(strrchr(path, '/') - path), path), &log));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write(scratch *folder, const char *name, const char *text) {
    return scratch_write_bytes(folder, name, text, strlen(text));
}

/* A file that is put together in memory. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} draft;

static void draft_start(draft *d) {
    d->stream = open_memstream(&d->bytes, &d->size);
    assert_non_null(d->stream);
}

static const char *draft_write(draft *d, scratch *folder, const char *name) {
    fclose(d->stream);
    const char *path = scratch_write_bytes(folder, name, d->bytes, d->size);
    free(d->bytes);
    return path;
}

static void put_little(FILE *out, uint64_t n, int size) {
    for (int i = 0; i < size; i++)
        fputc((int)(n >> 8 * i & 0xFF), out);
}

static void store_big(uint8_t *at, uint64_t n) {
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(n >> 8 * (3 - i));
}

static uint8_t *deflated(scratch *folder, const void *bytes, size_t size, uLongf *packed_size) {
    *packed_size = compressBound(size);
    uint8_t *packed = arena_alloc(&folder->strings, *packed_size, 1);
    assert_int_equal(compress(packed, packed_size, bytes, size), Z_OK);
    return packed;
}

static void put_png_chunk(FILE *out, const char *tag, const uint8_t *bytes, size_t size) {
    uint8_t length[4], check[4];
    store_big(length, size);
    store_big(check, crc32(crc32(0, (const uint8_t *)tag, 4), bytes, (uInt)size));
    fwrite(length, 1, 4, out);
    fputs(tag, out);
    fwrite(bytes, 1, size, out);
    fwrite(check, 1, 4, out);
}

const char *scratch_write_png(scratch *folder, const char *name, int width, int height) {
    uint8_t header[13] = {[8] = 8, [9] = 2}; /* 8 bits each of red, green and blue */
    store_big(header, (uint64_t)width);
    store_big(header + 4, (uint64_t)height);
    size_t stride = 1 + 3 * (size_t)width;
    uint8_t *pixels = arena_alloc(&folder->strings, (size_t)height, stride);
    for (int y = 0; y < height; y++)
        memset(pixels + y * stride + 1, 0x80, stride - 1);
    uLongf size;
    const uint8_t *packed = deflated(folder, pixels, (size_t)height * stride, &size);
    draft png;
    draft_start(&png);
    fputs("\x89PNG\r\n\x1a\n", png.stream);
    put_png_chunk(png.stream, "IHDR", header, sizeof header);
    put_png_chunk(png.stream, "IDAT", packed, size);
    put_png_chunk(png.stream, "IEND", header, 0);
    return draft_write(&png, folder, name);
}

/* What an entry's local header and its row of the directory have in common. */
static void put_zip_fields(FILE *out, const char *name, const char *text, size_t packed_size) {
    put_little(out, 20, 2); /* the version needed */
    put_little(out, 0, 2);
    put_little(out, Z_DEFLATED, 2);
    put_little(out, 0x50210000, 4); /* the time and date */
    put_little(out, crc32(0, (const uint8_t *)text, (uInt)strlen(text)), 4);
    put_little(out, packed_size, 4);
    put_little(out, strlen(text), 4);
    put_little(out, strlen(name), 2);
    put_little(out, 0, 2);
}

const char *scratch_write_zip(scratch *folder, const char *name, const char *const *entries) {
    enum { ZLIB_HEADER = 2, ZLIB_TRAILER = 4, MADE_ON_UNIX = 3 << 8 | 20 };
    draft zip, directory;
    draft_start(&zip);
    draft_start(&directory);
    size_t count = 0;
    for (; *entries; entries += 2, count++) {
        uLongf size;
        const uint8_t *packed = deflated(folder, entries[1], strlen(entries[1]), &size) + ZLIB_HEADER;
        size -= ZLIB_HEADER + ZLIB_TRAILER;
        fputs("PK\1\2", directory.stream);
        put_little(directory.stream, MADE_ON_UNIX, 2);
        put_zip_fields(directory.stream, entries[0], entries[1], size);
        put_little(directory.stream, 0, 6);
        put_little(directory.stream, 0, 4);
        put_little(directory.stream, (uint64_t)ftell(zip.stream), 4);
        fputs(entries[0], directory.stream);
        fputs("PK\3\4", zip.stream);
        put_zip_fields(zip.stream, entries[0], entries[1], size);
        fputs(entries[0], zip.stream);
        fwrite(packed, 1, size, zip.stream);
    }
    fclose(directory.stream);
    long start = ftell(zip.stream);
    fwrite(directory.bytes, 1, directory.size, zip.stream);
    free(directory.bytes);
    fputs("PK\5\6", zip.stream);
    put_little(zip.stream, 0, 4);
    put_little(zip.stream, count << 16 | count, 4);
    put_little(zip.stream, directory.size, 4);
    put_little(zip.stream, (uint64_t)start, 4);
    put_little(zip.stream, 0, 2);
    return draft_write(&zip, folder, name);
}
