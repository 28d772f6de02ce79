/* mod_name.c: a new mod's name and title. */
#include "author/new/parts.h"
#include "base/hash.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_STEM = 32 };

/* What is not ASCII cannot be spelt, so a hash of it keeps two such names apart. */
void make_stem(const char *words, char stem[STARTER_NAME_SIZE]) {
    size_t length = 0;
    bool is_whole = strlen(words) <= LONGEST_STEM;
    for (const char *at = words; *at && length < LONGEST_STEM; at++) {
        int c = *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : (unsigned char)*at;
        is_whole &= c < 0x80;
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            stem[length++] = (char)c;
        else if (c < 0x80 && length > 0 && stem[length - 1] != '_')
            stem[length++] = '_';
    }
    length -= length > 0 && stem[length - 1] == '_';
    stem[length] = '\0';
    if (!is_whole || length == 0)
        snprintf(stem + length, STARTER_NAME_SIZE - length, "%s_%04x", length ? "" : "mod",
                 (unsigned)(hash_bytes(HASH_START, words, strlen(words)) & 0xFFFF));
}

/* It is safe within quotes in Lua, XML and JSON. */
static void make_title(const char *words, char title[TITLE_SIZE]) {
    size_t length = 0;
    for (; *words && length < TITLE_SIZE - 1; words++) {
        bool starts_word = length == 0 || title[length - 1] == ' ';
        int c = (unsigned char)*words < ' ' || strchr("_-\"\\<>&", *words) ? ' ' : *words;
        if (c != ' ' || !starts_word)
            title[length++] = (char)(starts_word && c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
    }
    /* A letter of several bytes is not cut in two. */
    for (; length > 0 && ((unsigned char)*words & 0xC0) == 0x80; words--)
        length--;
    title[length] = '\0';
}

bool name_after_folder(const char *folder, char stem[STARTER_NAME_SIZE], char title[TITLE_SIZE], report *log) {
    char *whole = platform_absolute_path(log->memory, folder);
    if (!whole)
        return report_no_memory(log);
    const char *last = strrchr(whole, '/') ? strrchr(whole, '/') + 1 : whole;
    make_stem(last, stem);
    make_title(last, title);
    mem_free(log->memory, whole);
    return true;
}
