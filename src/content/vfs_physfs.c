/* The one owner of PhysicsFS, whose state is shared by the whole process.
 *
 * Each source has a mount point of its own, and a file is opened, read whole and closed under one lock. */
#include "content/vfs_source.h"

#include <physfs.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

static struct {
    pthread_mutex_t lock;
    size_t mounts;
    bool started_here; /* a program that uses PhysicsFS itself must not have it stopped */
} physfs = {PTHREAD_MUTEX_INITIALIZER, 0, false};

static bool report_failure(report *log, const char *file, const char *what, const char *fix) {
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    if (code == PHYSFS_ERR_OUT_OF_MEMORY)
        return report_no_memory(log);
    return report_error(log, (origin){file, 0}, "%s (%s). %s", what, PHYSFS_getErrorByCode(code), fix);
}

static void stop_if_unused(void) {
    if (physfs.mounts == 0 && physfs.started_here) {
        PHYSFS_deinit();
        physfs.started_here = false;
    }
}

/* Mounting a name twice does nothing, so a folder that is open already gets further slashes. */
static char *unused_name(const allocator *memory, const vfs_source *source) {
    const char *base = source->zip ? source->mount_point : source->place;
    size_t length = strlen(base);
    char *name = mem_alloc(memory, length + physfs.mounts + sizeof ".zip", 1);
    if (!name)
        return NULL;
    memcpy(name, base, length + 1);
    if (source->zip)
        memcpy(name + length, ".zip", sizeof ".zip");
    for (size_t i = 0; !source->zip && i <= physfs.mounts && PHYSFS_getMountPoint(name); i++)
        name[length + i] = '/';
    return name;
}

static bool mount_locked(const allocator *memory, vfs_source *source, report *log) {
    if (!PHYSFS_isInit()) {
        if (!PHYSFS_init("/"))
            return report_failure(log, source->name, "PhysicsFS cannot start", "Check that HOME is set.");
        physfs.started_here = true;
    }
    snprintf(source->mount_point, sizeof source->mount_point, "pogo-%p", (void *)source);
    char *name = unused_name(memory, source);
    if (!name)
        return report_no_memory(log);
    if (source->zip ? PHYSFS_mountMemory(source->zip, source->zip_size, NULL, name, source->mount_point, 0)
                    : PHYSFS_mount(name, source->mount_point, 0)) {
        source->mounted_as = name;
        physfs.mounts++;
        return true;
    }
    mem_free(memory, name);
    if (source->zip)
        return report_failure(log, source->name, "the zip is damaged, or holds two files of one name",
                              "Download it or make it again.");
    return report_failure(log, source->name, "cannot open the folder", "Check its permissions.");
}

bool vfs_mount(const allocator *memory, vfs_source *source, report *log) {
    pthread_mutex_lock(&physfs.lock);
    bool mounted = mount_locked(memory, source, log);
    stop_if_unused();
    pthread_mutex_unlock(&physfs.lock);
    return mounted;
}

void vfs_unmount(const allocator *memory, vfs_source *source) {
    if (!source->mounted_as)
        return;
    pthread_mutex_lock(&physfs.lock);
    PHYSFS_unmount(source->mounted_as);
    physfs.mounts--;
    stop_if_unused();
    pthread_mutex_unlock(&physfs.lock);
    mem_free(memory, source->mounted_as);
    source->mounted_as = NULL;
}

static bool report_unreadable(const vfs_source *source, const vfs_entry *entry, report *log) {
    if (!source->zip)
        return report_failure(log, entry->file.display, "cannot read the file", "Check that it is there and readable.");
    return report_error(log, (origin){entry->file.display, 0},
                        "the file is damaged in its zip. Download the zip or make it again.");
}

static char *read_whole(const allocator *memory, const vfs_source *source, const vfs_entry *entry, PHYSFS_File *file,
                        size_t max_size, size_t *size, report *log) {
    PHYSFS_sint64 length = PHYSFS_fileLength(file);
    if ((uint64_t)length > max_size) {
        report_error(log, (origin){entry->file.display, 0},
                     "the file is larger than the limit of %zu MiB. Split it or make it smaller.", max_size >> 20);
        return NULL;
    }
    char *bytes = mem_resize(memory, NULL, (size_t)length + 1, 1);
    if (!bytes) {
        report_no_memory(log);
        return NULL;
    }
    if (PHYSFS_readBytes(file, bytes, (PHYSFS_uint64)length) != length ||
        (source->zip && crc32(0, (const Bytef *)bytes, (uInt)length) != entry->crc)) {
        report_unreadable(source, entry, log);
        mem_free(memory, bytes);
        return NULL;
    }
    bytes[length] = '\0';
    *size = (size_t)length;
    return bytes;
}

char *vfs_read_entry(const allocator *memory, const vfs_source *source, const vfs_entry *entry, size_t max_size,
                     size_t *size, report *log) {
    if (entry->flaw) {
        report_error(log, (origin){entry->file.display, 0}, "%s", entry->flaw);
        return NULL;
    }
    char path[4096], *bytes = NULL;
    snprintf(path, sizeof path, "%s/%s", source->mount_point, entry->stored);
    pthread_mutex_lock(&physfs.lock);
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (file) {
        bytes = read_whole(memory, source, entry, file, max_size, size, log);
        PHYSFS_close(file);
    } else {
        report_unreadable(source, entry, log);
    }
    pthread_mutex_unlock(&physfs.lock);
    return bytes;
}
