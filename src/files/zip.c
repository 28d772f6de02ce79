#include "files/zip.h"

#include <pthread.h>
#include <string.h>
#include <zip.h>

enum { UNIX_TYPE_MASK = 0xF000, UNIX_TYPE_FILE = 0x8000, UNIX_TYPE_LINK = 0xA000, DOS_FIRST_OF_1980 = 1 << 5 | 1 };

struct zip_reader {
    const allocator *memory;
    char *bytes;
    zip_t *archive;
    pthread_mutex_t lock; /* libzip keeps one position for all of an archive's files */
};

/* Members that share their packed bytes would let a small zip unpack to any amount. */
static bool members_fit(zip_t *archive, size_t size) {
    for (zip_int64_t i = zip_get_num_entries(archive, 0) - 1; i >= 0; i--) {
        zip_stat_t member;
        if (zip_stat_index(archive, (zip_uint64_t)i, 0, &member) != 0 || member.comp_size > size)
            return false;
        size -= (size_t)member.comp_size;
    }
    return true;
}

zip_reader *zip_reader_open(const allocator *memory, char *bytes, size_t size, const char *name, report *log) {
    zip_reader *zip = report_if_null(log, mem_alloc(memory, 1, sizeof *zip));
    if (!zip) {
        mem_free(memory, bytes);
        return NULL;
    }
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(bytes, size, 0, &error);
    *zip = (zip_reader){memory, bytes, source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL};
    pthread_mutex_init(&zip->lock, NULL);
    if (zip->archive && size > 0 && members_fit(zip->archive, size))
        return zip;
    if (zip_error_code_zip(&error) == ZIP_ER_MEMORY)
        report_no_memory(log);
    else if (size < 2 || memcmp(bytes, "PK", 2) != 0)
        report_error(log, (origin){name, 0}, "it is neither a folder nor a zip. Unpack it, and name the folder.");
    else
        report_error(log, (origin){name, 0}, "the zip is damaged or cut short. Download it or make it again.");
    if (!zip->archive)
        zip_source_free(source);
    zip_error_fini(&error);
    zip_reader_close(zip);
    return NULL;
}

void zip_reader_close(zip_reader *zip) {
    if (!zip)
        return;
    zip_discard(zip->archive);
    pthread_mutex_destroy(&zip->lock);
    mem_free(zip->memory, zip->bytes);
    mem_free(zip->memory, zip);
}

size_t zip_reader_count(const zip_reader *zip) {
    return (size_t)zip_get_num_entries(zip->archive, 0);
}

zip_member zip_reader_member(const zip_reader *zip, size_t index) {
    zip_stat_t facts;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_stat_index(zip->archive, index, 0, &facts); /* it did not fail in members_fit */
    zip_file_get_external_attributes(zip->archive, index, 0, &system, &attributes);
    zip_member member = {facts.name, .size = facts.size};
    member.is_link = system == ZIP_OPSYS_UNIX && (attributes >> 16 & UNIX_TYPE_MASK) == UNIX_TYPE_LINK;
    if (facts.encryption_method != ZIP_EM_NONE)
        member.flaw = "it is locked with a password. Zip the mod again without one.";
    else if (facts.comp_method != ZIP_CM_STORE && facts.comp_method != ZIP_CM_DEFLATE) /* all that every build has */
        member.flaw = "it is packed by a method that Pogo does not read. Zip the mod again with Deflate.";
    return member;
}

char *zip_reader_read(zip_reader *zip, size_t index, const char *name, report *log) {
    pthread_mutex_lock(&zip->lock);
    size_t size = (size_t)zip_reader_member(zip, index).size;
    char *bytes = mem_resize(zip->memory, NULL, size + 1, 1), beyond;
    zip_file_t *file = bytes ? zip_fopen_index(zip->archive, index, 0) : NULL;
    /* The checksum is compared only by a read that finds the end. */
    bool is_whole = file && zip_fread(file, bytes, size) == (zip_int64_t)size && zip_fread(file, &beyond, 1) == 0;
    int error = zip_error_code_zip(file ? zip_file_get_error(file) : zip_get_error(zip->archive));
    if (file)
        zip_fclose(file);
    pthread_mutex_unlock(&zip->lock);
    if (is_whole) {
        bytes[size] = '\0';
        return bytes;
    }
    if (!bytes || error == ZIP_ER_MEMORY)
        report_no_memory(log);
    else
        report_error(log, (origin){name, 0}, "the file is damaged in its zip. Download the zip or make it again.");
    mem_free(zip->memory, bytes);
    return NULL;
}

static bool add_member(zip_t *archive, const zip_input *file) {
    zip_source_t *source = zip_source_buffer(archive, file->bytes, file->size, 0);
    zip_int64_t index = source ? zip_file_add(archive, file->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0)
        zip_source_free(source);
    zip_uint32_t mode = UNIX_TYPE_FILE | (file->is_program ? 0755 : 0644);
    return index >= 0 && zip_file_set_dostime(archive, (zip_uint64_t)index, 0, DOS_FIRST_OF_1980, 0) == 0 &&
           zip_file_set_external_attributes(archive, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static bool copy_out(zip_source_t *source, byte_writer *out) {
    if (zip_source_open(source) != 0)
        return false;
    char piece[1 << 14];
    zip_int64_t size;
    while ((size = zip_source_read(source, piece, sizeof piece)) > 0)
        write_raw(out, piece, (size_t)size);
    zip_source_close(source);
    return size == 0 && !out->failed;
}

bool zip_write(const zip_input *files, size_t count, byte_writer *out) {
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = buffer ? zip_open_from_source(buffer, ZIP_TRUNCATE, NULL) : NULL;
    bool ok = archive != NULL;
    if (ok)
        zip_source_keep(buffer); /* or closing the archive would free it */
    for (size_t i = 0; ok && i < count; i++)
        ok = add_member(archive, &files[i]);
    ok = ok && zip_close(archive) == 0;
    if (!ok)
        zip_discard(archive);
    ok = ok && copy_out(buffer, out);
    zip_source_free(buffer);
    return ok;
}
