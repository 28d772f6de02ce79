/* sandbox_fixture.h: a sandbox with no game and no world. */
#pragma once

#include "files/vfs.h"
#include "script/budget.h"
#include "script/number.h"
#include "script/sandbox.h"
#include "support/scratch.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "mods/a folder whose name is far longer than the sixty bytes that Lua keeps/actors/a.lua"

typedef struct {
    sandbox *box;
    report log;
} fixture;

static inline fixture open_box(const vfs *files) {
    fixture f = {.log = {.memory = &mem_system}};
    f.box = sandbox_create(&mem_system, files, &f.log);
    assert_non_null(f.box);
    return f;
}

static inline void close_box(fixture *f) {
    sandbox_destroy(f->box);
    report_clear(&f->log);
}

/* The first error, or "". */
static inline const char *run(fixture *f, const char *code) {
    report_clear(&f->log);
    bool worked = sandbox_run(f->box, FILE_NAME, code, strlen(code), &f->log);
    assert_int_equal(worked, f->log.errors == 0);
    return report_first_error(&f->log);
}

static inline void passes(const char *code) {
    fixture f = open_box(NULL);
    assert_string_equal(run(&f, code), "");
    close_box(&f);
}

static inline void refused(const char *code, const char *words) {
    fixture f = open_box(NULL);
    const char *message = run(&f, code);
    assert_contains(message, words);
    assert_contains(message, FILE_NAME ":");
    close_box(&f);
}
