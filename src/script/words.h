/* words.h: the names that scripted hooks hold, found without running them.
 *
 * A hook can only call `world.win` or spawn a "worm" if it has those words. They may be in its own code, in a function
 * or table that it captured, or in a global that it names, so all of those are searched. */
#pragma once

#include "script/script.h"
#include "script/source/word.h"

/* It must not touch the Lua state. False ends the search. */
typedef bool word_visitor(void *context, const script_word *word);

/* Visits the words of those of `hooks` that are scripts; their `next` is not followed. False if some were missed,
 * because there are too many, memory ran out or `visit` said to stop. */
bool words_visit(struct sandbox *box, const hook *const *hooks, size_t count, word_visitor *visit, void *context,
                 report *log);
