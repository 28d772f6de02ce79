/* The POSIX form of platform.h. The build asks for the system's interfaces in this file alone. */
#include "base/platform.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#define HOME_DATA "Library/Application Support"
#else
#define HOME_DATA ".local/share"
#endif

enum { READ_CHUNK = 64 * 1024, NS_PER_SECOND = 1000000000 };

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)time.tv_sec * NS_PER_SECOND + time.tv_nsec;
}

static bool report_errno(report *log, const char *path, const char *verb, int number) {
    return report_error(log, (origin){path, 0}, "cannot %s: %s.", verb, strerror(number));
}

path_info platform_path_info(const char *path, bool follow_links) {
    struct stat status;
    if ((follow_links ? stat(path, &status) : lstat(path, &status)) != 0)
        return (path_info){PATH_MISSING, 0, 0};
    path_type type = S_ISREG(status.st_mode)   ? PATH_FILE
                     : S_ISDIR(status.st_mode) ? PATH_FOLDER
                     : S_ISLNK(status.st_mode) ? PATH_LINK
                                               : PATH_OTHER;
    return (path_info){type, (uint64_t)status.st_size, nanoseconds(status.st_mtim)};
}

static bool report_too_large(report *log, const char *path, size_t max_size) {
    return report_error(log, (origin){path, 0}, "the file is larger than the limit of %zu MiB.", max_size >> 20);
}

static bool read_all(const allocator *memory, FILE *file, const char *path, size_t max_size, char **bytes, size_t *size,
                     report *log) {
    size_t capacity = 0;
    do {
        if (!MEM_RESERVE(memory, *bytes, capacity, *size + READ_CHUNK + 1))
            return report_no_memory(log);
        *size += fread(*bytes + *size, 1, READ_CHUNK, file);
        if (ferror(file))
            return report_errno(log, path, "read the file", errno);
        if (*size > max_size)
            return report_too_large(log, path, max_size);
    } while (!feof(file));
    (*bytes)[*size] = '\0';
    return true;
}

char *platform_read_file(const allocator *memory, const char *path, size_t max_size, size_t *size, report *log) {
    *size = 0;
    if (platform_path_info(path, true).size > max_size) {
        report_too_large(log, path, max_size);
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        report_errno(log, path, "open the file", errno);
        return NULL;
    }
    char *bytes = NULL;
    if (!read_all(memory, file, path, max_size, &bytes, size, log)) {
        mem_free(memory, bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}

/* Returns 0 or an errno. */
static int write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static int write_in_place(const char *path, int flags, const void *bytes, size_t size) {
    int file = open(path, O_WRONLY | O_CLOEXEC | flags, 0666);
    if (file < 0)
        return errno;
    int failure = write_all(file, bytes, size);
    return close(file) != 0 && !failure ? errno : failure;
}

/* Returns the file's own name. */
static const char *split_path(const char *path, char folder[PATH_MAX]) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    snprintf(folder, PATH_MAX, "%.*s.", (int)(name - path), path);
    return name;
}

typedef struct {
    const char *folder;
    const char *target; /* the name of the file whose temporaries are wanted, or NULL for any */
} sweep;

/* A temporary is named TARGET.PID.tmp. Its writer is alive if that process is, or if the file is locked: the lock
 * speaks for other threads and for processes that this one cannot see. */
static bool remove_if_abandoned(void *context, const char *name) {
    const sweep *s = context;
    const char *suffix = strrchr(name, '.'), *digits = suffix;
    while (digits && digits > name && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    if (digits == suffix || digits == name || digits[-1] != '.' || strcmp(suffix, ".tmp") != 0)
        return true;
    size_t length = (size_t)(digits - 1 - name);
    if (s->target && (strlen(s->target) != length || memcmp(name, s->target, length) != 0))
        return true;
    long writer = strtol(digits, NULL, 10);
    if (writer > INT_MAX || (writer != getpid() && (kill((pid_t)writer, 0) == 0 || errno != ESRCH)))
        return true;
    char path[PATH_MAX];
    bool fits = snprintf(path, sizeof path, "%s/%s", s->folder, name) < (int)sizeof path;
    int file = fits ? open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK) : -1;
    if (file < 0)
        return true;
    if (flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        unlink(path);
    close(file);
    return true;
}

void platform_clear_temporaries(const char *folder) {
    platform_list_folder(folder, remove_if_abandoned, &(sweep){folder, NULL});
}

/* Makes a rename last through a power cut. Not every file system can, and the file is whole either way. */
static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static int replace_file(const char *path, const void *bytes, size_t size) {
    char resolved[PATH_MAX], temporary[PATH_MAX], folder[PATH_MAX];
    if (realpath(path, resolved)) /* a link stays a link */
        path = resolved;
    if (snprintf(temporary, sizeof temporary, "%s.%ld.tmp", path, (long)getpid()) >= (int)sizeof temporary)
        return ENAMETOOLONG;
    sweep earlier = {folder, split_path(path, folder)};
    platform_list_folder(folder, remove_if_abandoned, &earlier);
    int file = open(temporary, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
    if (file < 0)
        return errno;
    flock(file, LOCK_EX | LOCK_NB);
    int failure = write_all(file, bytes, size);
    if (!failure && (fsync(file) != 0 || rename(temporary, path) != 0))
        failure = errno;
    if (failure)
        unlink(temporary);
    close(file); /* last, since that gives up the lock. fsync has told of any error */
    sync_folder(folder);
    return failure;
}

bool platform_write_file(const char *path, const void *bytes, size_t size, report *log) {
    bool is_device = platform_path_info(path, true).type == PATH_OTHER;
    int failure = is_device ? write_in_place(path, 0, bytes, size) : replace_file(path, bytes, size);
    return !failure || report_errno(log, path, "write the file", failure);
}

bool platform_check_writable(const char *path, report *log) {
    char resolved[PATH_MAX], folder[PATH_MAX];
    path_type type = platform_path_info(path, true).type;
    split_path(realpath(path, resolved) ? resolved : path, folder);
    if (type == PATH_FOLDER)
        return report_error(log, (origin){path, 0}, "this is a folder. Give the name of a file.");
    if (type == PATH_OTHER || access(folder, W_OK) == 0)
        return true;
    if (errno != ENOENT)
        return report_errno(log, path, "write the file", errno);
    return report_error(log, (origin){path, 0}, "cannot write the file, since its folder is missing. Make that first.");
}

bool platform_write_new_file(const char *path, const void *bytes, size_t size, report *log) {
    int failure = write_in_place(path, O_CREAT | O_EXCL, bytes, size);
    return !failure || report_errno(log, path, "write the file", failure);
}

bool platform_make_executable(const char *path, report *log) {
    struct stat status;
    return (stat(path, &status) == 0 && chmod(path, (status.st_mode & 0777) | (status.st_mode & 0444) >> 2) == 0) ||
           report_errno(log, path, "make the file executable", errno);
}

bool platform_remove(const char *path) {
    return remove(path) == 0;
}

folder_lock platform_lock_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    while (folder >= 0 && flock(folder, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return (folder_lock){folder};
}

void platform_unlock_folder(folder_lock lock) {
    if (lock.handle >= 0)
        close((int)lock.handle);
}

void platform_clear_lock(const char *folder) {
    (void)folder;
}

bool platform_make_folder(const char *path, report *log) {
    char partial[PATH_MAX];
    size_t length = strlen(path);
    if (length >= sizeof partial)
        return report_errno(log, path, "make the folder", ENAMETOOLONG);
    for (size_t end = 1; end <= length; end++) {
        if (end < length && path[end] != '/')
            continue;
        memcpy(partial, path, end);
        partial[end] = '\0';
        int failure = mkdir(partial, 0777) == 0 ? 0 : errno;
        if (failure && platform_path_info(partial, true).type != PATH_FOLDER)
            return report_errno(log, partial, "make the folder", failure);
    }
    return true;
}

int platform_list_folder(const char *path, bool (*visit)(void *context, const char *name), void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    int result = 0;
    for (const struct dirent *item; result == 0 && (item = readdir(folder));)
        if (strcmp(item->d_name, ".") != 0 && strcmp(item->d_name, "..") != 0 && !visit(context, item->d_name))
            result = -1;
    closedir(folder);
    return result;
}

void platform_use_slashes(char *path) { // NOLINT(readability-non-const-parameter): Windows writes to it
    (void)path;
}

char *platform_absolute_path(const allocator *memory, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? mem_copy_text(memory, resolved) : NULL;
}

static bool folder_of(const char *file, char path[PLATFORM_PATH_SIZE]) {
    char resolved[PATH_MAX];
    const char *slash = realpath(file, resolved) ? strrchr(resolved, '/') : NULL;
    return slash && snprintf(path, PLATFORM_PATH_SIZE, "%.*s", (int)(slash - resolved), resolved) < PLATFORM_PATH_SIZE;
}

bool platform_program_folder(char path[PLATFORM_PATH_SIZE]) {
    char link[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    if (_NSGetExecutablePath(link, &(uint32_t){sizeof link}) != 0)
        return false;
#endif
    return folder_of(link, path);
}

bool platform_library_folder(char path[PLATFORM_PATH_SIZE]) {
    static const char inside_library = 1;
    Dl_info library;
    return dladdr(&inside_library, &library) && library.dli_fname && folder_of(library.dli_fname, path);
}

bool platform_user_folder(const char *application, char path[PLATFORM_PATH_SIZE]) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/')
        return snprintf(path, PLATFORM_PATH_SIZE, "%s/%s", data, application) < PLATFORM_PATH_SIZE;
    return home && home[0] &&
           snprintf(path, PLATFORM_PATH_SIZE, "%s/" HOME_DATA "/%s", home, application) < PLATFORM_PATH_SIZE;
}

const char *platform_temporary_folder(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : P_tmpdir;
}

bool platform_to_utf8(const char *encoding, const char *text, size_t *size, char *to) {
    size_t left = *size, room = 3 * left;
    char *from = (char *)text, *end = to;
    iconv_t converter = iconv_open("UTF-8", encoding);
    bool is_known = (intptr_t)converter != -1;
    bool is_whole = is_known && iconv(converter, &from, &left, &end, &room) != (size_t)-1;
    if (is_known)
        iconv_close(converter);
    *size = (size_t)(end - to);
    return is_whole;
}

int64_t platform_clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return nanoseconds(now);
}

bool platform_may_have_gpu(void) {
#if defined(__linux__)
    return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
#else
    return true;
#endif
}
