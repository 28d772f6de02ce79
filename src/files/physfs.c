/* The one owner of PhysicsFS, whose state is shared by the whole process.
 *
 * Each source has a mount point of its own, and a file is opened, read whole and closed under one lock. */
#include "files/source.h"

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

/* A stream over a zip in memory. PHYSFS_mountMemory would do, but in 3.0.2 it leaks its own.
 * Like the rest of PhysicsFS's state, streams come from the system's allocator. */
typedef struct {
    PHYSFS_Io io; /* first, so that PhysicsFS's pointer is to all of this */
    const vfs_source *source;
    size_t position;
} zip_stream;

static PHYSFS_sint64 stream_read(PHYSFS_Io *io, void *bytes, PHYSFS_uint64 wanted) {
    zip_stream *stream = (zip_stream *)io;
    size_t left = stream->source->zip_size - stream->position, size = wanted < left ? (size_t)wanted : left;
    if (size > 0)
        memcpy(bytes, stream->source->zip + stream->position, size);
    stream->position += size;
    return (PHYSFS_sint64)size;
}

static int stream_seek(PHYSFS_Io *io, PHYSFS_uint64 position) {
    zip_stream *stream = (zip_stream *)io;
    if (position > stream->source->zip_size) {
        PHYSFS_setErrorCode(PHYSFS_ERR_PAST_EOF);
        return 0;
    }
    stream->position = (size_t)position;
    return 1;
}

static PHYSFS_sint64 stream_tell(PHYSFS_Io *io) {
    return (PHYSFS_sint64)((zip_stream *)io)->position;
}

static PHYSFS_sint64 stream_length(PHYSFS_Io *io) {
    return (PHYSFS_sint64)((zip_stream *)io)->source->zip_size;
}

static void stream_destroy(PHYSFS_Io *io) {
    mem_free(&mem_system, io);
}

static PHYSFS_Io *stream_duplicate(PHYSFS_Io *io) {
    const zip_stream *original = (zip_stream *)io;
    zip_stream *copy = mem_alloc(&mem_system, 1, sizeof *copy);
    if (!copy) {
        PHYSFS_setErrorCode(PHYSFS_ERR_OUT_OF_MEMORY);
        return NULL;
    }
    *copy = (zip_stream){original->io, original->source, 0};
    return &copy->io;
}

static bool mount_zip(const vfs_source *source, const char *name) {
    zip_stream model = {.source = source};
    model.io = (PHYSFS_Io){.read = stream_read,
                           .seek = stream_seek,
                           .tell = stream_tell,
                           .length = stream_length,
                           .duplicate = stream_duplicate,
                           .destroy = stream_destroy};
    PHYSFS_Io *io = stream_duplicate(&model.io);
    bool mounted = io && PHYSFS_mountIo(io, name, source->mount_point, 0);
    if (io && !mounted)
        stream_destroy(io);
    return mounted;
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
    if (source->zip ? mount_zip(source, name) : PHYSFS_mount(name, source->mount_point, 0)) {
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
