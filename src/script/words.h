/* words.h: the names that scripted hooks hold, found without running them.
 *
 * A hook can only call `world.win` or spawn a "worm" if it has those words. They may be in its own code, in a function
 * or table that it captured, or in a global that it names, so all of those are searched. */
#pragma once

#include "base/report.h"
#include "sim/hook.h"

struct sandbox;

/* Whether the hook is a Lua function. */
bool script_is_hook(const hook *h);

/* Every word is given as WORD_HELD, and again for each of the other uses that the code plainly makes of it. */
typedef enum {
    WORD_HELD,
    WORD_JOINED,        /* the code uses `..`, so it may make names of its own. The word is "" */
    WORD_OF_SELF,       /* self.WORD or self:WORD, in the hook's own function */
    WORD_SET_ON_FIRST,  /* a function sets this member of its first parameter */
    WORD_OF_WORLD,      /* world.WORD */
    WORD_WORLD_VAR,     /* world.vars.WORD */
    WORD_SOUND,         /* world.sound("WORD") */
    WORD_KIND,          /* world.spawn("WORD", ...) or a:become("WORD") */
    WORD_ACTION,        /* a:set_action("WORD") */
    WORD_NIL_GLOBAL,    /* it reads this global, and there is none */
    WORD_SETS_GLOBAL,   /* WORD = ... */
    WORD_SETS_CAPTURED, /* the same, of a local that was made while loading */
} word_use;

typedef struct {
    const char *text; /* it lasts only for the visit */
    word_use use;
    origin where;  /* NOWHERE for WORD_HELD */
    bool by_table; /* the code was found in a table, so the hook may never call it */
} script_word;

/* It must not touch the Lua state. False ends the search. */
typedef bool word_visitor(void *context, const script_word *word);

/* Visits the words of those of `hooks` that are scripts; their `next` is not followed. False if some were missed,
 * because there are too many, memory ran out or `visit` said to stop. */
bool words_visit(struct sandbox *box, const hook *const *hooks, size_t count, word_visitor *visit, void *context,
                 report *log);
