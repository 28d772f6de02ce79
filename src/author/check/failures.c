/* failures.c: reports each failure of a hook once, however many runs meet it. */
#include "author/check/checker.h"
#include "game/campaign.h"

#include <string.h>

const script_failure *last_failure(const checker *c) {
    return script_last_failure(content_sandbox(c->game));
}

void forget_failure(const checker *c) {
    script_forget_failure(content_sandbox(c->game));
}

bool definitions_lost(const checker *c, const char *name) {
    for (size_t i = 0; name && *name && i < c->definition_problems; i++) {
        const problem *p = &c->log->problems[i];
        if (p->severity == SEVERITY_ERROR && (strcmp(p->file, name) == 0 || strcmp(p->key, name) == 0))
            return true;
    }
    return false;
}

/* A report keeps no repeats, so it serves as a set. */
bool is_told(checker *c, origin where, const char *name) {
    size_t told = c->failures.count;
    report_error(&c->failures, where, "%s", name);
    if (c->failures.out_of_memory)
        report_no_memory(c->log);
    return c->failures.count == told;
}

void report_failure(checker *c, const world *w, const char *scene) {
    const script_failure *failure = last_failure(c);
    if (!w->failed || (failure->type == MISTAKE_NAME && definitions_lost(c, failure->name)))
        return;
    if (w->failed == FAILURE_NO_MEMORY) {
        report_no_memory(c->log);
        return;
    }
    /* The entrances of a world map share their lines, and each has a mistake of its own. */
    bool by_text = !failure->where.file || (failure->type == MISTAKE_NONE && strcmp(w->level->name, MAP_LEVEL) == 0);
    if (!is_told(c, failure->where, by_text ? w->failure : failure->name))
        report_error(c->log, NOWHERE, "%s %s", w->failure, scene);
    is_told(c, failure->where, "");
}
