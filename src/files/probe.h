/* probe.h: what content needs to know of images and sounds. Its caller supplies this, so that content needs no SDL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_IMAGE_SIDE = 16384, MAX_IMAGE_PIXELS = 1 << 26 };

/* Each returns NULL if the bytes are good, and otherwise a constant sentence that says what is wrong and the fix. */
typedef struct media_probe {
    /* Reads the size from the header alone, and refuses one past the limits. */
    const char *(*image)(const void *bytes, size_t size, int32_t *width, int32_t *height);
    const char *(*sound)(const void *bytes, size_t size);
} media_probe;
