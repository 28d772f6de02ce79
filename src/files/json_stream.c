#include "files/json_stream.h"

#include <stdio.h>
#include <string.h>

/* yajl uses what it allocates unchecked, so a failure jumps out of it, and its few blocks are freed from here. */
static void *resize(void *context, void *block, size_t size) {
    json_stream *s = context;
    for (void **slot = s->blocks; slot < s->blocks + MAX_YAJL_BLOCKS; slot++)
        if (*slot == block) {
            void *resized = mem_resize(s->memory, block, size, 1);
            if (!resized)
                break;
            return *slot = resized;
        }
    longjmp(s->no_memory, 1);
}

static void *allocate(void *context, size_t size) {
    return resize(context, NULL, size);
}

static void release(void *context, void *block) {
    (void)context, (void)block;
}

size_t json_stream_offset(const json_stream *s) {
    return yajl_get_bytes_consumed(s->yajl);
}

int json_stream_line(json_stream *s) {
    for (size_t end = json_stream_offset(s); s->counted < end; s->counted++)
        s->line += s->text[s->counted] == '\n';
    return s->line;
}

static json_outcome parse(json_stream *s, size_t size, const yajl_callbacks *callbacks, void *context) {
    if (setjmp(s->no_memory))
        return JSON_NO_MEMORY;
    s->yajl = yajl_alloc(callbacks, &(yajl_alloc_funcs){allocate, resize, release, s}, context);
    yajl_status status = yajl_parse(s->yajl, (const unsigned char *)s->text, size);
    json_stream_line(s);
    if (status == yajl_status_ok)
        return yajl_complete_parse(s->yajl) == yajl_status_ok ? JSON_READ : JSON_CUT_SHORT;
    if (status != yajl_status_error)
        return JSON_STOPPED;
    const char *why = (const char *)yajl_get_error(s->yajl, 0, NULL, 0);
    why += strcspn(why, ":") + strlen(": ");
    snprintf(s->fault, sizeof s->fault, "%.*s", (int)strcspn(why, ".\n"), why);
    return JSON_BROKEN;
}

json_outcome json_stream_run(json_stream *s, size_t size, const yajl_callbacks *callbacks, void *context) {
    json_outcome outcome = parse(s, size, callbacks, context);
    for (size_t i = 0; i < MAX_YAJL_BLOCKS; i++)
        mem_free(s->memory, s->blocks[i]);
    return outcome;
}

bool json_is_text(const unsigned char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (text[i] == 0 || (text[i] == 0xED && text[i + 1] >= 0xA0))
            return false;
    return true;
}
