#include "files/path.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

void vfs_path_key(const char *path, char key[VFS_KEY_SIZE]) {
    enum { MOST_CHARACTERS = VFS_KEY_SIZE / 2 };
    utf8proc_int32_t folded[MOST_CHARACTERS + 1];
    utf8proc_ssize_t count = utf8proc_decompose((const utf8proc_uint8_t *)path, 0, folded, MOST_CHARACTERS,
                                                UTF8PROC_NULLTERM | UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE);
    bool is_text = count >= 0 && count <= MOST_CHARACTERS && utf8proc_reencode(folded, count, 0) >= 0;
    snprintf(key, VFS_KEY_SIZE, "%.*s", VFS_KEY_SIZE - 1, is_text ? (const char *)folded : path);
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

bool vfs_has_type(const char *path, const char *list) {
    const char *type = vfs_extension(path);
    return vfs_word_in(list, type, strlen(type));
}

bool vfs_is_under(const char *path, const char *list) {
    return strchr(path, '/') && vfs_word_in(list, path, strcspn(path, "/"));
}

bool vfs_is_litter(const char *name, size_t length) {
    return *name == '.' || vfs_word_in("__macosx thumbs.db desktop.ini", name, length);
}
