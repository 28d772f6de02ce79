#include "script/define/json.h"

#include "files/json_stream.h"

#include <string.h>

enum { MAX_DEPTH = 64, MAX_VALUES = 1 << 20 };

typedef struct {
    arena *pool;
    report *log;
    const char *file, *key;
    json_stream stream;
    json document;
    struct {
        json *container, *last;
    } open[MAX_DEPTH + 1];
    int depth, values;
} parser;

static origin here(parser *p) {
    return (origin){p->file, json_stream_line(&p->stream)};
}

static int add(parser *p, json_type type, const char *text, size_t size) {
    if (++p->values > MAX_VALUES || p->depth == MAX_DEPTH)
        return report_error(p->log, here(p), "the JSON is past the limit of %d values, %d deep. Export less.",
                            MAX_VALUES, MAX_DEPTH);
    json *made = arena_alloc(p->pool, 1, sizeof *made), *in = p->open[p->depth].container;
    const char *kept = size ? arena_copy_span(p->pool, text, size) : "";
    if (!made || !kept)
        return report_no_memory(p->log);
    *made = (json){type, here(p).line, .key = p->key, kept};
    *(in->count++ ? &p->open[p->depth].last->next : &in->first) = made;
    p->open[p->depth].last = made;
    p->key = "";
    if (type == JSON_OBJECT || type == JSON_ARRAY)
        p->open[++p->depth].container = made;
    return true;
}

static bool check_text(parser *p, const unsigned char *text, size_t size) {
    return json_is_text(text, size) || report_error(p->log, here(p), JSON_NOT_TEXT);
}

static int on_null(void *p) {
    return add(p, JSON_NULL, "null", strlen("null"));
}

static int on_boolean(void *p, int on) {
    const char *word = on ? "true" : "false";
    return add(p, JSON_BOOLEAN, word, strlen(word));
}

static int on_number(void *p, const char *text, size_t size) {
    return add(p, JSON_NUMBER, text, size);
}

static int on_string(void *p, const unsigned char *text, size_t size) {
    return check_text(p, text, size) && add(p, JSON_STRING, (const char *)text, size);
}

static int on_key(void *context, const unsigned char *text, size_t size) {
    parser *p = context;
    p->key = arena_copy_span(p->pool, (const char *)text, size);
    return p->key ? check_text(p, text, size) : report_no_memory(p->log);
}

static int on_object(void *p) {
    return add(p, JSON_OBJECT, "", 0);
}

static int on_array(void *p) {
    return add(p, JSON_ARRAY, "", 0);
}

static int on_close(void *context) {
    ((parser *)context)->depth--;
    return true;
}

const json *json_parse(arena *pool, const char *text, size_t size, const char *file, report *log) {
    static const yajl_callbacks callbacks = {on_null,   on_boolean, NULL,     NULL,     on_number, on_string,
                                             on_object, on_key,     on_close, on_array, on_close};
    parser p = {pool, log, file, "", {pool->memory, text, 1}};
    p.open[0].container = &p.document;
    json_outcome outcome = json_stream_run(&p.stream, size, &callbacks, &p);
    origin end = {file, p.stream.line};
    if (outcome == JSON_NO_MEMORY)
        report_no_memory(log);
    else if (outcome == JSON_CUT_SHORT)
        report_error(log, end, "the JSON is cut short. Export it again.");
    else if (outcome == JSON_BROKEN)
        report_error(log, end, "the JSON is broken: %s. Mend it here, or export it again.", p.stream.fault);
    return outcome == JSON_READ ? p.document.first : NULL;
}

const json *json_member(const json *object, const char *key) {
    for (const json *member = object ? object->first : NULL; member; member = member->next)
        if (strcmp(member->key, key) == 0 && member->type != JSON_NULL)
            return member;
    return NULL;
}
