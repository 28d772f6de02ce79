/* probe.h: what content needs to know of images. Its caller supplies this, so that content needs no SDL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_IMAGE_SIDE = 16384, MAX_IMAGE_PIXELS = 1 << 26 };

typedef struct media_probe {
    /* Reads the size from the header alone. Returns NULL, or a constant sentence that says what is wrong and the fix.
     */
    const char *(*image)(const void *bytes, size_t size, int32_t *width, int32_t *height);
} media_probe;
