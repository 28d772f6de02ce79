/* mod_folder.h: the half of mods.h that deals with files, for the half that loads. */
#pragma once

#include "game/profile/mods.h"

/* Lists the folders and zips in the game's folder of mods, in the stored order. New ones go last, turned on. A folder
 * or an order that cannot be read is a warning. False if memory ran out. */
bool mod_list_scan(mod_list *list, report *log);
