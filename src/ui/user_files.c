#include "ui/user_files.h"

#include "base/platform.h"

#include <stdio.h>
#include <string.h>

static bool report_too_long(report *log, const char *path) {
    return report_error(log, (origin){path, 0}, "the path is too long. Choose a shorter one with --user-dir.");
}

bool user_file(user_path *path, const char *folder, report *log, const char *format, ...) {
    if (!folder)
        return report_error(log, NOWHERE, "there is no folder for saves and settings. Name one with --user-dir.");
    size_t used = (size_t)snprintf(path->text, sizeof path->text, "%s/", folder);
    if (used >= sizeof path->text)
        return report_too_long(log, folder);
    va_list arguments;
    va_start(arguments, format);
    used += (size_t)vsnprintf(path->text + used, sizeof path->text - used, format, arguments);
    va_end(arguments);
    return used < sizeof path->text || report_too_long(log, folder);
}

bool user_file_prepare(const user_path *path, report *log) {
    user_path folder = *path;
    *strrchr(folder.text, '/') = '\0';
    return platform_make_folder(folder.text, log);
}

stored_state user_file_state(const allocator *memory, const char *path, stored_type type) {
    report reasons = {.memory = memory};
    void *bytes;
    byte_reader body;
    stored_state state = stored_read(memory, path, type, &bytes, &body, &reasons);
    mem_free(memory, bytes);
    report_clear(&reasons);
    return state;
}

bool user_file_set_aside(const allocator *memory, const char *path, user_path *copy, report *log) {
    int number = 0;
    do {
        if ((size_t)snprintf(copy->text, sizeof copy->text, "%s.damaged-%d", path, ++number) >= sizeof copy->text)
            return report_too_long(log, path);
    } while (platform_path_info(copy->text, false).type != PATH_MISSING);
    size_t size;
    char *bytes = platform_read_file(memory, path, MAX_STORED_BYTES, &size, log);
    bool copied = bytes && platform_write_file(copy->text, bytes, size, log);
    mem_free(memory, bytes);
    return copied;
}
