/* path.h: paths, however other systems spell them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A path has room for its terminator in the first, and its key in the second. */
enum { VFS_PATH_SIZE = 1024, VFS_KEY_SIZE = 4 * VFS_PATH_SIZE };

/* What two spellings of one path have in common: no letter case, and accents apart from their letters. */
void vfs_path_key(const char *path, char key[VFS_KEY_SIZE]);

/* Rewrites a path with `/` between its parts and with no `.` or empty part. Only a relative path keeps any `..`, and
 * only at its start. */
void vfs_tidy_path(char *path);
/* Writes the tidy path of `reference` from the folder of the file `from`. False if `size` is too small. */
bool vfs_resolve(const char *from, const char *reference, char *path, size_t size);
/* Whether it starts at a root or a drive, on any system. */
bool vfs_is_absolute(const char *path);
/* What follows the last dot of the last part, or else the terminator. */
const char *vfs_extension(const char *path);
/* Whether `list`, which is lower case with spaces between, has the `length` bytes at `word` in any letter case. */
bool vfs_word_in(const char *list, const char *word, size_t length);
/* The same for a path's extension, and for the first folder of a path that has one. */
bool vfs_has_type(const char *path, const char *list);
bool vfs_is_under(const char *path, const char *list);
/* Whether a file or folder of this name is one that systems and editors leave about. */
bool vfs_is_litter(const char *name, size_t length);
