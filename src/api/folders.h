/* folders.h: finds the folders that come with Pogo. */
#pragma once

#include "base/platform.h"

typedef struct {
    const char *from_program, *from_library; /* where it is installed */
    const char *nearby[2];                   /* from either, in a build or in the zip for Windows */
    const char *proof;                       /* a path that it holds */
} api_folder;

/* The first of those places that holds the proof. An installed tree can be moved, since it is searched from within. */
bool api_find_folder(const api_folder *wanted, char folder[PLATFORM_PATH_SIZE]);
