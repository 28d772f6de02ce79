/* The Windows form of platform.h. The paths that it gives have `/` between their parts, which Windows takes too. */
#include "base/platform.h"

#include "base/bytes.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define TEMPORARY_TYPE ".pogo-tmp"
/* Windows cannot lock a folder, so a hidden file in it stands for it. */
#define LOCK_NAME ".lock"

enum {
    CHUNK = 1 << 20,
    NS_PER_SECOND = 1000000000,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE
};

typedef struct {
    wchar_t text[PLATFORM_PATH_SIZE];
} wide_path;

/* Absolute, and in the form that may be longer than MAX_PATH if it needs to be. Empty if it is no path. */
static wide_path widen(const char *path) {
    enum { LONG_PATH = MAX_PATH - 32, ROOM = PLATFORM_PATH_SIZE - 8 };
    wide_path given, whole = {L""};
    bool is_text = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, ROOM) > 1;
    DWORD length = is_text ? GetFullPathNameW(given.text, ROOM, whole.text, NULL) : 0;
    if (length == 0 || length >= ROOM)
        return (wide_path){L""};
    if (length < LONG_PATH || whole.text[2] == '?')
        return whole;
    bool is_shared = whole.text[0] == '\\';
    wcscat(wcscpy(given.text, is_shared ? L"\\\\?\\UNC" : L"\\\\?\\"), whole.text + is_shared);
    return given;
}

void platform_use_slashes(char *path) {
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
}

static bool narrow(const wchar_t *wide, char path[PLATFORM_PATH_SIZE]) {
    bool is_shared = wcsncmp(wide, L"\\\\?\\UNC\\", 8) == 0;
    wide += is_shared ? 6 : wcsncmp(wide, L"\\\\?\\", 4) == 0 ? 4 : 0;
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PLATFORM_PATH_SIZE, NULL, NULL))
        return false;
    if (is_shared)
        path[0] = '/';
    platform_use_slashes(path);
    return true;
}

static int last_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
}

static bool refuse(report *log, const char *path, const char *verb, int number) {
    const char *reason = number == EBUSY    ? "another program has it open"
                         : number == EINVAL ? "Windows does not allow that name"
                                            : strerror(number);
    return report_error(log, (origin){path, 0}, "cannot %s: %s.", verb, reason);
}

static HANDLE open_path(const char *path, DWORD access, DWORD how, DWORD flags) {
    return CreateFileW(widen(path).text, access, SHARE_ALL, NULL, how, flags, NULL);
}

/* Not every reparse point is a link: a file that OneDrive keeps is one too. */
static bool is_link(const wchar_t *path) {
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(path, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) && IsReparseTagNameSurrogate(found.dwReserved0);
}

static bool resolve(const char *path, char resolved[PLATFORM_PATH_SIZE]) {
    wide_path wide;
    HANDLE file = open_path(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, PLATFORM_PATH_SIZE, 0);
    CloseHandle(file);
    return narrow(length > 0 && length < PLATFORM_PATH_SIZE ? wide.text : widen(path).text, resolved); /* a RAM disk */
}

path_info platform_path_info(const char *path, bool follow_links) {
    const int64_t start_of_1970 = INT64_C(116444736000000000);
    char resolved[PLATFORM_PATH_SIZE];
    wide_path wide = widen(path);
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (wcsncmp(wide.text, L"\\\\.\\", 4) == 0)
        return (path_info){PATH_OTHER, 0, 0};
    bool exists = GetFileAttributesExW(wide.text, GetFileExInfoStandard, &facts);
    if (exists && (facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && is_link(wide.text)) {
        if (!follow_links)
            return (path_info){PATH_LINK, 0, 0};
        exists = resolve(path, resolved) && GetFileAttributesExW(widen(resolved).text, GetFileExInfoStandard, &facts);
    }
    if (!exists)
        return (path_info){PATH_MISSING, 0, 0};
    uint64_t changed = (uint64_t)facts.ftLastWriteTime.dwHighDateTime << 32 | facts.ftLastWriteTime.dwLowDateTime;
    return (path_info){facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
                       (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
                       (int64_t)((changed - (uint64_t)start_of_1970) * 100)};
}

static bool read_to_end(HANDLE file, const char *path, size_t max_size, byte_writer *out, report *log) {
    char piece[1 << 16];
    LARGE_INTEGER stated = {0};
    GetFileSizeEx(file, &stated);
    for (DWORD count = 1; count > 0 && !out->failed; write_raw(out, piece, count)) {
        if (out->size > max_size || (uint64_t)stated.QuadPart > max_size)
            return report_error(log, (origin){path, 0}, "the file is larger than the limit of %zu MiB.",
                                max_size >> 20);
        if (!ReadFile(file, piece, sizeof piece, &count, NULL) && GetLastError() != ERROR_BROKEN_PIPE)
            return refuse(log, path, "read the file", last_errno());
    }
    write_raw(out, "", 1);
    return !out->failed || report_no_memory(log);
}

char *platform_read_file(const allocator *memory, const char *path, size_t max_size, size_t *size, report *log) {
    byte_writer out = {.memory = memory};
    HANDLE file = open_path(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) {
        int failure = last_errno();
        refuse(log, path, "open the file", platform_path_info(path, true).type == PATH_FOLDER ? EISDIR : failure);
    } else {
        if (!read_to_end(file, path, max_size, &out, log))
            writer_free(&out);
        CloseHandle(file);
    }
    *size = out.bytes ? out.size - 1 : 0;
    return (char *)out.bytes;
}

static bool write_pieces(HANDLE file, const char *bytes, size_t size) {
    for (DWORD count; size > 0; bytes += count, size -= count)
        if (!WriteFile(file, bytes, (DWORD)(size < CHUNK ? size : CHUNK), &count, NULL))
            return false;
    return true;
}

static bool write_directly(const char *path, DWORD how, const void *bytes, size_t size, report *log) {
    HANDLE file = open_path(path, GENERIC_WRITE, how, 0);
    int failure = file != INVALID_HANDLE_VALUE && write_pieces(file, bytes, size) ? 0 : last_errno();
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    return !failure || refuse(log, path, "write the file", failure);
}

/* A living writer holds its temporary open, and Windows then refuses to delete it. `start` is a path's first part. */
static void delete_temporaries(const char *start) {
    char pattern[PLATFORM_PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s*" TEMPORARY_TYPE, start);
    wide_path path = widen(pattern);
    wchar_t *slash = wcsrchr(path.text, '\\');
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(path.text, &found);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        if ((size_t)(slash - path.text) + wcslen(found.cFileName) + 1 < PLATFORM_PATH_SIZE) {
            wcscpy(slash + 1, found.cFileName);
            DeleteFileW(path.text);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

void platform_clear_temporaries(const char *folder) {
    char start[PLATFORM_PATH_SIZE];
    snprintf(start, sizeof start, "%s/", folder);
    delete_temporaries(start);
}

/* A file cannot be replaced while it is open, and virus scanners and indexers open new ones for a moment. */
static bool rename_open_file(HANDLE file, const char *path) {
    enum { TRIES = 20, PAUSE_MS = 50 };
    union {
        FILE_RENAME_INFO info;
        char room[sizeof(FILE_RENAME_INFO) + sizeof(wide_path)];
    } to = {{.ReplaceIfExists = TRUE}};
    wide_path wide = widen(path);
    to.info.FileNameLength = (DWORD)(wcslen(wide.text) * sizeof(wchar_t));
    memcpy(to.room + offsetof(FILE_RENAME_INFO, FileName), &wide, sizeof wide);
    for (int tries = 1; !SetFileInformationByHandle(file, FileRenameInfo, &to, sizeof to); tries++) {
        if (tries == TRIES || (last_errno() != EACCES && last_errno() != EBUSY))
            return false;
        Sleep(PAUSE_MS);
    }
    FlushFileBuffers(file); /* so that the new name lasts through a power cut */
    return true;
}

bool platform_write_file(const char *path, const void *bytes, size_t size, report *log) {
    if (platform_path_info(path, true).type == PATH_OTHER)
        return write_directly(path, OPEN_EXISTING, bytes, size, log);
    char resolved[PLATFORM_PATH_SIZE], temporary[PLATFORM_PATH_SIZE + 32];
    const char *target = resolve(path, resolved) ? resolved : path; /* a link stays a link */
    delete_temporaries(target);
    snprintf(temporary, sizeof temporary, "%s.%lu" TEMPORARY_TYPE, target, GetCurrentThreadId());
    HANDLE file =
        CreateFileW(widen(temporary).text, GENERIC_WRITE | DELETE, FILE_SHARE_READ, NULL, CREATE_NEW, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return refuse(log, path, "write the file", last_errno());
    bool written = write_pieces(file, bytes, size) && FlushFileBuffers(file) && rename_open_file(file, target);
    int failure = last_errno();
    CloseHandle(file);
    if (!written)
        DeleteFileW(widen(temporary).text);
    return written || refuse(log, path, "write the file", failure);
}

bool platform_check_writable(const char *path, report *log) {
    char folder[PLATFORM_PATH_SIZE];
    path_type type = platform_path_info(path, true).type;
    if (type == PATH_FOLDER)
        return report_error(log, (origin){path, 0}, "this is a folder. Give the name of a file.");
    if (type == PATH_OTHER)
        return true;
    snprintf(folder, sizeof folder, "%s/..", path); /* Windows works that out from the text alone */
    HANDLE handle = open_path(folder, FILE_ADD_FILE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (handle != INVALID_HANDLE_VALUE)
        return CloseHandle(handle);
    if (last_errno() == ENOENT)
        return report_error(log, (origin){path, 0},
                            "cannot write the file, since its folder is missing. Make that first.");
    return refuse(log, path, "write the file", last_errno());
}

bool platform_write_new_file(const char *path, const void *bytes, size_t size, report *log) {
    return write_directly(path, CREATE_NEW, bytes, size, log);
}

bool platform_make_executable(const char *path, report *log) {
    (void)path, (void)log; /* Windows goes by a file's name */
    return true;
}

bool platform_remove(const char *path) {
    if (platform_path_info(path, true).type != PATH_FOLDER)
        return DeleteFileW(widen(path).text);
    platform_clear_lock(path);
    return RemoveDirectoryW(widen(path).text);
}

folder_lock platform_lock_folder(const char *path) {
    char name[PLATFORM_PATH_SIZE];
    snprintf(name, sizeof name, "%s/" LOCK_NAME, path);
    HANDLE file = CreateFileW(widen(*path ? name : "").text, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_HIDDEN, NULL);
    if (file != INVALID_HANDLE_VALUE)
        LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
    return (folder_lock){(intptr_t)file};
}

void platform_unlock_folder(folder_lock lock) {
    HANDLE file;
    memcpy(&file, &lock.handle, sizeof file);
    if (file != INVALID_HANDLE_VALUE) {
        UnlockFile(file, 0, 0, 1, 0);
        CloseHandle(file);
    }
}

void platform_clear_lock(const char *folder) {
    char lock[PLATFORM_PATH_SIZE];
    snprintf(lock, sizeof lock, "%s/" LOCK_NAME, folder);
    WIN32_FILE_ATTRIBUTE_DATA facts;
    /* The folder may be anyone's, with a file of their own that has this name. */
    if (GetFileAttributesExW(widen(lock).text, GetFileExInfoStandard, &facts) &&
        facts.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN && facts.nFileSizeLow == 0 && facts.nFileSizeHigh == 0)
        DeleteFileW(widen(lock).text); /* which fails while the lock is held */
}

bool platform_make_folder(const char *path, report *log) {
    wide_path wide = widen(path);
    for (wchar_t *slash = wide.text; *slash && (slash = wcschr(slash + 1, '\\')); *slash = '\\') {
        *slash = '\0';
        CreateDirectoryW(wide.text, NULL); /* a drive or a server refuses, and any real failure shows in the last */
    }
    int failure = CreateDirectoryW(wide.text, NULL) ? 0 : last_errno();
    return platform_path_info(path, true).type == PATH_FOLDER || refuse(log, path, "make the folder", failure);
}

int platform_list_folder(const char *path, bool (*visit)(void *context, const char *name), void *context) {
    char text[PLATFORM_PATH_SIZE];
    snprintf(text, sizeof text, "%s/*", path);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(widen(*path ? text : "").text, &found);
    if (search == INVALID_HANDLE_VALUE)
        return last_errno();
    bool going = true;
    do
        if (narrow(found.cFileName, text) && strcmp(text, ".") != 0 && strcmp(text, "..") != 0)
            going = visit(context, text);
    while (going && FindNextFileW(search, &found));
    FindClose(search);
    return going ? 0 : -1;
}

char *platform_absolute_path(const allocator *memory, const char *path) {
    char resolved[PLATFORM_PATH_SIZE];
    return resolve(path, resolved) ? mem_copy_text(memory, resolved) : NULL;
}

bool platform_program_folder(char path[PLATFORM_PATH_SIZE]) {
    wide_path program;
    DWORD length = GetModuleFileNameW(NULL, program.text, PLATFORM_PATH_SIZE);
    if (length == 0 || length >= PLATFORM_PATH_SIZE || !narrow(program.text, path))
        return false;
    *strrchr(path, '/') = '\0';
    return true;
}

/* The library is always part of the program here. */
bool platform_library_folder(char path[PLATFORM_PATH_SIZE]) {
    return platform_program_folder(path);
}

bool platform_user_folder(const char *application, char path[PLATFORM_PATH_SIZE]) {
    char data[PLATFORM_PATH_SIZE];
    const wchar_t *wide = _wgetenv(L"APPDATA");
    return wide && *wide && narrow(wide, data) &&
           snprintf(path, PLATFORM_PATH_SIZE, "%s/%s", data, application) < PLATFORM_PATH_SIZE;
}

/* The program's manifest makes getenv, fopen and main's arguments UTF-8. */
const char *platform_temporary_folder(void) {
    const char *chosen = getenv("TEMP");
    return chosen && *chosen ? chosen : ".";
}

/* 0 if Windows has none for the name, in which letter case and punctuation count for nothing. */
static UINT code_page(const char *encoding) {
    static const struct {
        const char *name;
        UINT page; /* to which any number after the name is added */
    } pages[] = {{"windows", 0},    {"cp", 0},          {"ibm", 0},       {"iso8859", 28590},   {"latin9", 28596},
                 {"latin", 28590},  {"usascii", 20127}, {"ascii", 20127}, {"koi8r", 20866},     {"koi8u", 21866},
                 {"shiftjis", 932}, {"sjis", 932},      {"eucjp", 20932}, {"euckr", 949},       {"gb2312", 936},
                 {"gbk", 936},      {"gb18030", 54936}, {"big5", 950},    {"macintosh", 10000}, {"utf8", CP_UTF8}};
    char name[64] = "";
    for (size_t length = 0; *encoding && length + 1 < sizeof name; encoding++)
        if (isalnum((unsigned char)*encoding))
            name[length++] = (char)tolower((unsigned char)*encoding);
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        if (strncmp(name, pages[i].name, strlen(pages[i].name)) == 0)
            return pages[i].page + (UINT)strtoul(name + strlen(pages[i].name), NULL, 10);
    return 0;
}

/* Returns how many units there are before the first surrogate that lacks its other half. */
static int read_utf16(const unsigned char *bytes, int count, bool is_big_endian, wchar_t *wide) {
    for (int i = 0; i < count; i++)
        wide[i] = (wchar_t)(bytes[2 * i + is_big_endian] | bytes[2 * i + !is_big_endian] << 8);
    for (int i = 0; i < count; i++)
        if (i + 1 < count && IS_SURROGATE_PAIR(wide[i], wide[i + 1]))
            i++;
        else if (IS_HIGH_SURROGATE(wide[i]) || IS_LOW_SURROGATE(wide[i]))
            return i;
    return count;
}

bool platform_to_utf8(const char *encoding, const char *text, size_t *size, char *to) {
    int given = *size < INT_MAX / 3 ? (int)*size : -1, count = 0;
    wchar_t *wide = given >= 0 ? mem_alloc(&mem_system, *size + 1, sizeof *wide) : NULL;
    bool is_utf16 = strcmp(encoding, "UTF-16LE") == 0 || strcmp(encoding, "UTF-16BE") == 0;
    if (wide && is_utf16)
        count = read_utf16((const unsigned char *)text, given / 2, encoding[6] == 'B', wide);
    else if (wide && code_page(encoding))
        count = MultiByteToWideChar(code_page(encoding), MB_ERR_INVALID_CHARS, text, given, wide, given);
    *size = count > 0 ? (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, count, to, 3 * given, NULL, NULL) : 0;
    mem_free(&mem_system, wide);
    return is_utf16 ? 2 * count == given : count > 0 || given == 0;
}

int64_t platform_clock_ns(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return now.QuadPart / rate.QuadPart * NS_PER_SECOND + now.QuadPart % rate.QuadPart * NS_PER_SECOND / rate.QuadPart;
}

bool platform_may_have_gpu(void) {
    return true;
}
