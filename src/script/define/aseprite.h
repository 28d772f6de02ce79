/* aseprite.h: the JSON that Aseprite exports beside a sprite sheet. */
#pragma once

#include "script/define/loader.h"

enum { MAX_ASEPRITE_BYTES = 16 << 20, MAX_ASEPRITE_FRAMES = 1 << 14, MAX_FRAME_MS = 65535 };

typedef struct {
    const char *name;
    int32_t first, last;
    int32_t repeats; /* 0 for ever. Each way of a ping-pong counts as one */
    bool reverses, bounces;
    int line, twin_line; /* the second is that of another tag of its name, or 0 */
} aseprite_tag;

/* `frames` lasts as long as the definitions, and all else as the loader. */
typedef struct aseprite {
    const vfs_file *file;
    const char *image; /* as the file gives it, or NULL */
    int image_line;
    int32_t width, height; /* of the first frame's canvas */
    sheet_frame *frames;
    int32_t *durations, *lines;
    int32_t frame_count; /* 0 if the file is bad */
    aseprite_tag *tags;  /* sorted by name */
    int32_t tag_count;
    struct aseprite *next;
} aseprite;

/* The export that the value names, which is read only once. NULL on an error. */
const aseprite *refer_aseprite(loader *ld, const node *n);
/* Its image, or else the one that `instead` names. NULL on an error, as when a frame lies outside it. */
const probed_image *aseprite_image(loader *ld, const aseprite *sheet, const node *n, const node *instead);
/* What a tag plays. */
frame_sequence aseprite_animation(loader *ld, const aseprite *sheet, const aseprite_tag *tag);
