/* Reads a zip's directory for what PhysicsFS does not tell: each entry's checksum, method and true name.
 *
 * PhysicsFS cannot open a name that has a backslash, a colon or a `.` part, so each is respelt in our copy of the zip.
 */
#include "base/platform.h"
#include "files/path.h"
#include "files/source.h"

#include <string.h>

/* Sizes and offsets, from PKWARE's APPNOTE.TXT. */
enum { MARK_SIZE = 4, END_SIZE = 22, END_DIRECTORY_SIZE = 12, MAX_COMMENT = 0xFFFF };
enum { END64_SIZE = 56, END64_DIRECTORY_SIZE = 40, LOCATOR_SIZE = 20, LOCATOR_OFFSET = 8 };
enum { ROW_SIZE = 46, ROW_SYSTEM = 5, ROW_FLAGS = 8, ROW_METHOD = 10, ROW_CRC = 16, ROW_MODE = 40 };
enum { ROW_PACKED_SIZE = 20, ROW_UNPACKED_SIZE = 24, ROW_NAME_SIZE = 28, ROW_EXTRA_SIZE = 30, ROW_COMMENT_SIZE = 32 };
enum { FLAG_ENCRYPTED = 1, METHOD_STORED = 0, METHOD_DEFLATED = 8, SYSTEM_UNIX = 3 };
enum { MODE_TYPE = 0xF000, MODE_LINK = 0xA000, EXTRA_ZIP64 = 1, EXTRA_UNICODE_NAME = 0x7075, UNICODE_NAME_START = 5 };

static uint64_t little_endian(const char *at, int size) {
    uint64_t n = 0;
    while (size-- > 0)
        n = n << 8 | (uint8_t)at[size];
    return n;
}

/* Where the last end record starts, as PhysicsFS would choose it, or SIZE_MAX if that is missing or cut short. */
static size_t find_end_record(const char *zip, size_t size) {
    for (size_t back = MARK_SIZE; back <= size && back <= END_SIZE + MAX_COMMENT; back++)
        if (memcmp(zip + size - back, "PK\5\6", MARK_SIZE) == 0)
            return back >= END_SIZE ? size - back : SIZE_MAX;
    return SIZE_MAX;
}

/* Returns its end and sets `*start`, or returns NULL. */
static char *find_directory(char *zip, size_t size, char **start) {
    size_t end = find_end_record(zip, size);
    if (end == SIZE_MAX)
        return NULL;
    uint64_t length = little_endian(zip + end + END_DIRECTORY_SIZE, 4);
    if (end >= LOCATOR_SIZE && memcmp(zip + end - LOCATOR_SIZE, "PK\6\7", MARK_SIZE) == 0) {
        uint64_t located = little_endian(zip + end - LOCATOR_SIZE + LOCATOR_OFFSET, 8);
        if (end < END64_SIZE + LOCATOR_SIZE)
            return NULL;
        end -= END64_SIZE + LOCATOR_SIZE;
        /* PhysicsFS aborts if the locator points past the record. */
        if (located > end || memcmp(zip + end, "PK\6\6", MARK_SIZE) != 0)
            return NULL;
        length = little_endian(zip + end + END64_DIRECTORY_SIZE, 8);
    }
    if (length > end)
        return NULL;
    *start = zip + end - length;
    return zip + end;
}

/* A row's extra field of this type, if it has at least `least` bytes. Its size is in the two bytes before it. */
static const char *find_extra(const char *row, uint64_t type, size_t least) {
    const char *extra = row + ROW_SIZE + little_endian(row + ROW_NAME_SIZE, 2);
    size_t extra_size = little_endian(row + ROW_EXTRA_SIZE, 2);
    for (size_t at = 0; at + 4 <= extra_size;) {
        size_t size = little_endian(extra + at + 2, 2);
        if (little_endian(extra + at, 2) == type && size >= least && at + 4 + size <= extra_size)
            return extra + at + 4;
        at += 4 + size;
    }
    return NULL;
}

/* Archivers on Windows store a name in the local code page, and may add it in UTF-8 among the extra fields. */
static char *true_name(arena *pool, const char *row) {
    const char *unicode = find_extra(row, EXTRA_UNICODE_NAME, UNICODE_NAME_START + 1);
    if (unicode)
        return vfs_decode_name(pool, unicode + UNICODE_NAME_START, little_endian(unicode - 2, 2) - UNICODE_NAME_START);
    return vfs_decode_name(pool, row + ROW_SIZE, little_endian(row + ROW_NAME_SIZE, 2));
}

/* In a Zip64 row, each size that is all ones is among the extra fields instead, the unpacked one first. */
static uint64_t packed_size(const char *row) {
    uint64_t size = little_endian(row + ROW_PACKED_SIZE, 4);
    size_t skipped = little_endian(row + ROW_UNPACKED_SIZE, 4) == UINT32_MAX ? 8 : 0;
    const char *wide = size == UINT32_MAX ? find_extra(row, EXTRA_ZIP64, skipped + 8) : NULL;
    return wide ? little_endian(wide + skipped, 8) : size;
}

/* Each awkward byte becomes a control character of its own, so names that differed still do. */
static void respell(char *name, size_t size) {
    static const char awkward[] = "/\\:.";
    for (size_t i = 0; i < size; i++) {
        const char *found = strchr(awkward, name[i]);
        if (found)
            name[i] = (char)(1 + found - awkward);
    }
}

static bool list_row(arena *pool, char *row, vfs_entries *entries, report *log) {
    size_t name_size = little_endian(row + ROW_NAME_SIZE, 2);
    char *name = row + ROW_SIZE, *path = true_name(pool, row);
    bool is_folder = name_size == 0 || name[name_size - 1] == '/' || name[name_size - 1] == '\\';
    respell(name, name_size);
    vfs_entry entry = {.stored = arena_copy_span(pool, name, name_size),
                       .crc = (uint32_t)little_endian(row + ROW_CRC, 4)};
    if (!path || !entry.stored)
        return report_no_memory(log);
    vfs_tidy_path(path);
    entry.file.path = path + (*path == '/');
    entry.is_link = row[ROW_SYSTEM] == SYSTEM_UNIX && (little_endian(row + ROW_MODE, 2) & MODE_TYPE) == MODE_LINK;
    uint64_t method = little_endian(row + ROW_METHOD, 2);
    if (row[ROW_FLAGS] & FLAG_ENCRYPTED)
        entry.flaw = "it is locked with a password. Zip the mod again without one.";
    else if (method != METHOD_STORED && method != METHOD_DEFLATED)
        entry.flaw = "it is packed by a method that Pogo does not read. Zip the mod again with Deflate.";
    return is_folder || vfs_add_entry(pool->memory, entries, entry, log);
}

bool vfs_scan_zip(arena *pool, vfs_source *source, vfs_entries *entries, report *log) {
    origin where = {source->name, 0};
    source->zip = platform_read_file(pool->memory, source->place, MAX_FILE_BYTES, &source->zip_size, log);
    if (!source->zip)
        return false;
    char *row = NULL, *end = find_directory(source->zip, source->zip_size, &row);
    if (!end && strncmp(source->zip, "PK", 2) != 0)
        return report_error(log, where, "it is neither a folder nor a zip. Unpack it, and name the folder.");
    /* Files that share their packed bytes would let a small zip unpack to any amount. */
    size_t unclaimed = source->zip_size;
    for (size_t count = 1; end && end - row >= ROW_SIZE && memcmp(row, "PK\1\2", 4) == 0; count++) {
        size_t size = ROW_SIZE + little_endian(row + ROW_NAME_SIZE, 2) + little_endian(row + ROW_EXTRA_SIZE, 2) +
                      little_endian(row + ROW_COMMENT_SIZE, 2);
        if (size > (size_t)(end - row) || packed_size(row) > unclaimed)
            break;
        unclaimed -= (size_t)packed_size(row);
        if (count > MAX_SOURCE_FILES)
            return vfs_report_too_many(source, log);
        if (!list_row(pool, row, entries, log))
            return false;
        row += size;
    }
    return (end && row == end) ||
           report_error(log, where, "the zip is damaged or cut short. Download it or make it again.");
}
