#include "files/path.h"

#include "base/compiler.h"

#include <physfs.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { REPLACEMENT = 0xFFFD, LAST_CHARACTER = 0x10FFFF };

typedef enum { UTF8_OR_WINDOWS, CODE_PAGE_437, UTF16_LITTLE, UTF16_BIG } encoding;

/* From byte 128 on. Windows-1252 is Unicode from byte 160. */
static const uint_least32_t code_page_437[] = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                              U"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                              U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
static const uint_least32_t windows_1252[] = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

/* A Mac stores an accented letter as the letter and then the mark, where other systems store one character. */
static const struct {
    uint32_t mark;
    const uint_least32_t *accented, *plain;
} accents[] = {
    {0x300, U"àèìòùѐѝ", U"aeiouеи"},
    {0x301, U"áéíóúýćĺńŕśźάέήίόύώѓќ", U"aeiouyclnrszαεηιουωгк"},
    {0x302, U"âêîôûĉĝĥĵŝŵŷ", U"aeioucghjswy"},
    {0x303, U"ãñõĩũ", U"anoiu"},
    {0x304, U"āēīōū", U"aeiou"},
    {0x306, U"ăĕğĭŏŭйў", U"aegiouиу"},
    {0x307, U"ċėġż", U"cegz"},
    {0x308, U"äëïöüÿϊϋёї", U"aeiouyιυеі"},
    {0x30A, U"åů", U"au"},
    {0x30B, U"őű", U"ou"},
    {0x30C, U"čďěľňřšťž", U"cdelnrstz"},
    {0x326, U"șț", U"st"},
    {0x327, U"çģķļņŗşţ", U"cgklnrst"},
    {0x328, U"ąęįų", U"aeiu"},
};

/* The bytes in the well-formed UTF-8 character at `at`, or 0. */
static size_t read_utf8(const uint8_t *at, size_t left, uint32_t *character) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *character = *at;
    if (*at < 0x80)
        return 1;
    size_t length = *at >= 0xF0 ? 4 : *at >= 0xE0 ? 3 : 2;
    if (*at < 0xC0 || *at > 0xF4 || length > left)
        return 0;
    uint32_t c = *at & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 0;
        c = c << 6 | (at[i] & 0x3FU);
    }
    *character = c;
    return c >= least[length] && c <= LAST_CHARACTER && (c & 0x1FF800) != 0xD800 ? length : 0;
}

static size_t read_utf16(const uint8_t *at, size_t left, bool big, uint32_t *character) {
    *character = REPLACEMENT;
    if (left < 2)
        return left;
    uint32_t first = (uint32_t)(at[!big] << 8 | at[big]);
    uint32_t second = left >= 4 ? (uint32_t)(at[2 + !big] << 8 | at[2 + big]) : 0;
    if ((first & 0xFC00) == 0xD800 && (second & 0xFC00) == 0xDC00) {
        *character = 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
        return 4;
    }
    if ((first & 0xF800) != 0xD800)
        *character = first;
    return 2;
}

static size_t read_character(encoding from, const uint8_t *at, size_t left, uint32_t *character) {
    if (from == UTF16_LITTLE || from == UTF16_BIG)
        return read_utf16(at, left, from == UTF16_BIG, character);
    size_t length = from == UTF8_OR_WINDOWS || *at < 0x80 ? read_utf8(at, left, character) : 0;
    if (length)
        return length;
    *character = from == CODE_PAGE_437 ? code_page_437[*at - 0x80] : *at < 0xA0 ? windows_1252[*at - 0x80] : *at;
    return 1;
}

static size_t write_utf8(uint32_t character, char *out) {
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(length == 1 ? character : (0xFF00U >> length & 0xFF) | character);
    return length;
}

/* Returns the size as UTF-8, which is all that it does when `out` is NULL. */
static size_t convert(encoding from, const char *bytes, size_t size, char *out) {
    size_t written = 0;
    char unused[4];
    for (size_t at = 0; at < size;) {
        uint32_t character;
        at += read_character(from, (const uint8_t *)bytes + at, size - at, &character);
        written += write_utf8(character, out ? out + written : unused);
    }
    return written;
}

static bool is_utf8(const char *bytes, size_t size) {
    uint32_t character;
    for (size_t at = 0, length; at < size; at += length) {
        length = (uint8_t)bytes[at] < 0x80 ? 1 : read_utf8((const uint8_t *)bytes + at, size - at, &character);
        if (length == 0)
            return false;
    }
    return true;
}

char *vfs_decode_name(arena *pool, const char *bytes, size_t size) {
    if (is_utf8(bytes, size))
        return arena_copy_span(pool, bytes, size);
    char *name = arena_alloc(pool, convert(CODE_PAGE_437, bytes, size, NULL) + 1, 1);
    if (name)
        convert(CODE_PAGE_437, bytes, size, name);
    return name;
}

static size_t write_decomposed(uint32_t character, char *out) {
    for (size_t row = 0; character >= 0x80 && row < COUNT_OF(accents); row++)
        for (size_t i = 0; accents[row].accented[i]; i++)
            if (accents[row].accented[i] == character) {
                size_t length = write_utf8(accents[row].plain[i], out);
                return length + write_utf8(accents[row].mark, out + length);
            }
    return write_utf8(character, out);
}

void vfs_path_key(const char *path, char key[VFS_KEY_SIZE]) {
    enum { MOST_PER_CHARACTER = 16 };
    size_t written = 0;
    for (size_t at = 0, size = strlen(path); at < size && written < VFS_KEY_SIZE - MOST_PER_CHARACTER;) {
        uint32_t character;
        PHYSFS_uint32 folded[3];
        at += read_character(UTF8_OR_WINDOWS, (const uint8_t *)path + at, size - at, &character);
        int count = PHYSFS_caseFold(character, folded); /* a pure function, which needs no PHYSFS_init */
        for (int i = 0; i < count; i++)
            written += write_decomposed(folded[i], key + written);
    }
    key[written] = '\0';
}

void vfs_tidy_path(char *path) {
    bool rooted = *path == '/' || *path == '\\';
    if (rooted)
        *path++ = '/';
    size_t written = 0, depth = 0;
    for (const char *part = path; *part;) {
        size_t length = strcspn(part, "/\\");
        const char *next = part + length + (part[length] != '\0');
        bool up = length == 2 && part[0] == '.' && part[1] == '.';
        if (up && depth > 0) {
            depth--;
            while (written > 0 && path[--written] != '/') {
            }
        } else if (length > 0 && !(length == 1 && *part == '.') && !(up && rooted)) {
            depth += !up;
            if (written > 0)
                path[written++] = '/';
            memmove(path + written, part, length);
            written += length;
        }
        part = next;
    }
    path[written] = '\0';
}

bool vfs_resolve(const char *from, const char *reference, char *path, size_t size) {
    const char *slash = vfs_is_absolute(reference) ? NULL : strrchr(from, '/');
    int folder_length = slash ? (int)(slash - from) + 1 : 0;
    if ((size_t)folder_length + strlen(reference) >= size)
        return false;
    snprintf(path, size, "%.*s%s", folder_length, from, reference);
    vfs_tidy_path(path);
    return true;
}

bool vfs_is_absolute(const char *path) {
    return *path == '/' || *path == '\\' || (*path && path[1] == ':');
}

const char *vfs_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : path + strlen(path);
}

bool vfs_word_in(const char *list, const char *word, size_t length) {
    while (*list) {
        size_t span = strcspn(list, " "), same = 0;
        while (span == length && same < length &&
               list[same] == (word[same] >= 'A' && word[same] <= 'Z' ? word[same] - 'A' + 'a' : word[same]))
            same++;
        if (same == span)
            return true;
        list += span + (list[span] == ' ');
    }
    return false;
}

bool vfs_is_litter(const char *name, size_t length) {
    return *name == '.' || vfs_word_in("__macosx thumbs.db desktop.ini", name, length);
}
