#include "author/folders.h"

#include "files/path.h"

#include <stdio.h>
#include <string.h>

bool folder_is_harmless(void *unused, const char *name) {
    (void)unused;
    return vfs_is_litter(name, strlen(name)) && strcmp(name, ".luarc.json") != 0; /* which Pogo would write */
}

bool folder_check_new(const char *folder, report *log) {
    return platform_path_info(folder, false).type == PATH_MISSING ||
           platform_list_folder(folder, folder_is_harmless, NULL) == 0 ||
           report_error(log, (origin){folder, 0},
                        "this exists already, and nothing was written. Name a folder that is new or empty.");
}

bool folder_make_for(const char *path, report *log) {
    char above[PLATFORM_PATH_SIZE];
    snprintf(above, sizeof above, "%.*s", (int)(strrchr(path, '/') - path), path);
    return platform_make_folder(above, log);
}

bool folder_add_file(const char *folder, const char *path, const void *bytes, size_t size, report *log) {
    char whole[PLATFORM_PATH_SIZE];
    if (snprintf(whole, sizeof whole, "%s/%s", folder, path) >= (int)sizeof whole)
        return report_error(log, (origin){folder, 0}, "the path is too long. Choose a shorter one.");
    return folder_make_for(whole, log) && platform_write_new_file(whole, bytes, size, log);
}
