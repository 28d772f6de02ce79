/* bytecode.h: reads the words out of a function as lua_dump writes it. */
#pragma once

#include "base/bytes.h"
#include "script/words.h"

typedef struct {
    const char *file;
    bool is_hook, by_table;
    word_visitor *visit;
    /* Gets each global that the code reads, or NULL if it may read any. */
    void (*meet_global)(void *context, const char *name, int line);
    void *context;
} bytecode_search;

/* The dump has its debugging information. False if it is not Lua 5.4's, memory ran out or the visitor said to stop. */
bool bytecode_words(const allocator *memory, byte_reader dump, const bytecode_search *search);
