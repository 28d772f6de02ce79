/* new.h: starts a mod. */
#ifndef POGO_NEW_H
#define POGO_NEW_H

#include "pogo/pogo.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { POGO_NEW_NAME_SIZE = 64 };

/* Writes a working mod for the game into `folder`, which must be missing or empty. No file is ever overwritten.
 * `name`, unless it is NULL, is set to the name of the mod's level, which comes from the folder's. */
POGO_API bool pogo_new_mod(const pogo_game_options *options, const char *folder, char name[POGO_NEW_NAME_SIZE],
                           pogo_report *log);

#ifdef __cplusplus
}
#endif

#endif
