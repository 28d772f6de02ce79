#include "game/profile/profile.h"

#include "base/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

enum { MAX_SLUG = 48 };

static bool report_too_long(report *log, const char *path) {
    return report_error(log, (origin){path, 0}, "the path is too long. Choose a shorter one with --user-dir.");
}

bool profile_path(const profile *p, user_path *path, report *log, const char *format, ...) {
    if (!p->root)
        return report_error(log, NOWHERE, "there is no folder for saves and settings. Name one with --user-dir.");
    size_t used = (size_t)snprintf(path->text, sizeof path->text, "%s/", p->root);
    if (used >= sizeof path->text)
        return report_too_long(log, p->root);
    va_list arguments;
    va_start(arguments, format);
    used += (size_t)vsnprintf(path->text + used, sizeof path->text - used, format, arguments);
    va_end(arguments);
    return used < sizeof path->text || report_too_long(log, p->root);
}

bool profile_saves_path(const profile *p, user_path *path, const char *name, report *log) {
    return profile_path(p, path, log, "games/%s/%s/%s", p->game.text, p->saves.text, name);
}

bool profile_exists(const user_path *path) {
    return platform_path_info(path->text, false).type != PATH_MISSING;
}

bool profile_make_folder_for(const user_path *path, report *log) {
    user_path folder = *path;
    *strrchr(folder.text, '/') = '\0';
    return platform_make_folder(folder.text, log);
}

folder_lock profile_lock(const profile *p) {
    return platform_lock_folder(p->root ? p->root : "");
}

bool profile_move(const user_path *from, const user_path *to, report *log) {
    return profile_make_folder_for(to, log) &&
           (rename(from->text, to->text) == 0 ||
            report_error(log, (origin){from->text, 0}, "cannot move the file to %s: %s.", to->text, strerror(errno)));
}

bool profile_move_numbered(const user_path *from, const user_path *stem, const char *before, const char *after,
                           user_path *to, report *log) {
    int number = 0;
    do {
        if (snprintf(to->text, sizeof to->text, "%s%s%d%s", stem->text, before, ++number, after) >= PLATFORM_PATH_SIZE)
            return report_too_long(log, stem->text);
    } while (profile_exists(to));
    return profile_move(from, to, log);
}

bool profile_set_aside(const user_path *path, user_path *aside, report *log) {
    return profile_move_numbered(path, path, ".damaged-", "", aside, log);
}

bool profile_screenshot_path(const profile *p, user_path *path, report *log) {
    for (int number = 1; profile_path(p, path, log, "screenshots/%s-%03d.png", p->title.text, number); number++)
        if (!profile_exists(path))
            return profile_make_folder_for(path, log);
    return false;
}

/* Release 1.0 named its folders and files by this, so it never changes. */
file_name profile_slug(const char *text) {
    file_name out = {""};
    size_t used = 0;
    bool lossy = false, gap = false;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        int c = *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at;
        lossy |= c >= 0x80 || used >= MAX_SLUG;
        if (!((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) || used >= MAX_SLUG) {
            gap = used > 0;
            continue;
        }
        if (gap)
            out.text[used++] = '-';
        out.text[used++] = (char)c;
        gap = false;
    }
    if (lossy || used == 0)
        snprintf(out.text + used, sizeof out.text - used, "%s%08" PRIx32, used > 0 ? "-" : "",
                 (uint32_t)hash_text(HASH_START, text));
    return out;
}

file_name profile_unique_slug(const char *text, uint64_t hash) {
    file_name out = profile_slug(text);
    size_t used = strlen(out.text);
    snprintf(out.text + used, sizeof out.text - used, "~%012" PRIx64, hash >> 16);
    return out;
}
