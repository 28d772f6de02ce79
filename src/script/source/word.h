/* word.h: a name or string in a script's code, and what the code plainly does with it. */
#pragma once

#include "base/report.h"

/* Every word is given as WORD_HELD, and again for each of its other uses. */
typedef enum {
    WORD_HELD,
    WORD_JOINED,       /* the code uses `..`, so it may make names of its own. The word is "" */
    WORD_OF_SELF,      /* self.WORD or self:WORD, in the hook's own function */
    WORD_SET_ON_FIRST, /* a function sets this member of its first parameter */
    WORD_SET_MEMBER,   /* a.WORD = ...; "" for a[...] = ... */
    WORD_OF_WORLD,     /* world.WORD */
    WORD_WORLD_VAR,    /* world.vars.WORD */
    WORD_SOUND,        /* world.sound("WORD") */
    WORD_MUSIC,        /* world.music("WORD") */
    WORD_CUTSCENE,     /* world.cutscene("WORD") */
    WORD_PARTICLES,    /* world.emit("WORD", ...) */
    WORD_KIND,         /* world.spawn("WORD", ...) or a:become("WORD") */
    WORD_ACTION,       /* a:set_action("WORD") */
    WORD_FINISHED,     /* world.finished("WORD", ...) */
    WORD_EXIT,         /* world.win("WORD") */
    WORD_COMPARED,     /* OWNER.FIELD == "WORD", or ~=, either way round, or by way of a local */
    WORD_ASSIGNED,    /* OWNER.FIELD = "WORD", or { FIELD = "WORD" }, whose owner is NULL but for world.find's "find" */
    WORD_KEY,         /* any other { WORD = ... }, or a key of a table that the code can reach */
    WORD_GLOBAL,      /* it reads this global; with "", any global */
    WORD_NIL_GLOBAL,  /* it reads this global, and there is none */
    WORD_SETS_GLOBAL, /* WORD = ... */
    WORD_SETS_CAPTURED, /* the same, of a local that was made while loading */
} word_use;

/* Its texts last only for the visit. */
typedef struct {
    const char *text;
    word_use use;
    origin where;              /* NOWHERE for what a table or a captured local holds */
    bool by_table;             /* it was found in a table, so the hook may never call it */
    const char *field, *owner; /* the owner is the name before the dot, or "" if that is no name */
} script_word;
