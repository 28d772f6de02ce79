/* platform.h: all that Pogo asks of the operating system beyond ISO C. Paths are UTF-8. */
#pragma once

#include "base/report.h"

#include <stdint.h>

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_LINK, PATH_OTHER } path_type;

typedef struct {
    path_type type;
    uint64_t size;
    int64_t changed_ns; /* comparable only with another file time, not with a clock below */
} path_info;

/* PATH_LINK is given only when `follow_links` is false. */
path_info platform_path_info(const char *path, bool follow_links);

/* The whole of a file or pipe, with a terminator after its `*size` bytes. The caller frees it. */
char *platform_read_file(const allocator *memory, const char *path, size_t max_size, size_t *size, report *log);

/* Writes a temporary file, syncs it and renames it to `path`. On failure the old file is whole and no other is left.
 * A device or pipe, such as /dev/stdout, is written to directly. */
bool platform_write_file(const char *path, const void *bytes, size_t size, report *log);
/* Whether that is likely to work: the folder is there and may be written, and `path` is no folder itself. */
bool platform_check_writable(const char *path, report *log);
/* Deletes the temporary files that killed writers left in a folder. platform_write_file does so for its own file. */
void platform_clear_temporaries(const char *folder);

/* Waits until nothing else holds the folder's lock, this program included. It ends with the program, however that ends.
 * A folder that is missing or cannot be locked gives one that does nothing. */
typedef struct {
    intptr_t handle;
} folder_lock;
folder_lock platform_lock_folder(const char *path);
void platform_unlock_folder(folder_lock lock);
/* Removes whatever locking has left in a folder that will not be locked again, unless the lock is held. */
void platform_clear_lock(const char *folder);

/* Fails if anything is at `path` already. It does not wait for the disk, so it suits files that can be made again. */
bool platform_write_new_file(const char *path, const void *bytes, size_t size, report *log);

/* Lets whoever may read the file run it. */
bool platform_make_executable(const char *path, report *log);

/* Deletes a file, or a folder that is empty. */
bool platform_remove(const char *path);

/* Makes the folder and any missing parents. */
bool platform_make_folder(const char *path, report *log);

/* Calls `visit` with each name in a folder but `.` and `..`, in no set order. Returns 0, or an errno if the folder
 * cannot be read, or -1 as soon as `visit` returns false. */
int platform_list_folder(const char *path, bool (*visit)(void *context, const char *name), void *context);

/* Puts `/` in place of any other separator that the system takes in a path. */
void platform_use_slashes(char *path);

/* The path with no link, `.` or `..` in it, which the caller frees. NULL if it is missing or memory ran out. */
char *platform_absolute_path(const allocator *memory, const char *path);

/* The folder that holds the running program, the one that holds this library, and the one in which `application` keeps
 * the user's files, which may not exist yet. Each is false if it is unknown or does not fit. */
enum { PLATFORM_PATH_SIZE = 4096 };
bool platform_program_folder(char path[PLATFORM_PATH_SIZE]);
bool platform_library_folder(char path[PLATFORM_PATH_SIZE]);
bool platform_user_folder(const char *application, char path[PLATFORM_PATH_SIZE]);
/* The system's folder for temporary files. */
const char *platform_temporary_folder(void);

/* Converts text in an encoding such as "UTF-16LE" or "windows-1252" to UTF-8 at `to`, which has room for three times
 * `*size` bytes, and sets `*size` to the count of them. False if the encoding is unknown or the text is not in it: then
 * `to` has what came before the fault. */
bool platform_to_utf8(const char *encoding, const char *text, size_t *size, char *to);

/* Nanoseconds on a clock that never goes back. */
int64_t platform_clock_ns(void);

/* False where there is surely no GPU, so that OpenGL would only be emulated. */
bool platform_may_have_gpu(void);
