/* cutscenes.c: the names in cutscenes, whether or not a dry run comes to play them. */
#include "author/check/checker.h"

/* NULL if the level has all that the step names. */
static const char *unknown_name(const checker *c, const cutscene_step *step, const level *lv) {
    if (step->who && !cutscene_knows(c->defs, lv, step->who))
        return step->who;
    return step->to && !cutscene_knows(c->defs, lv, step->to) ? step->to : NULL;
}

void cutscenes_note(checker *c, const level *lv) {
    for (int32_t i = 0; i < c->defs->cutscene_count; i++) {
        const cutscene_def *def = &c->defs->cutscenes[i];
        cutscene_facts here = {.level = content_find_level(c->game, lv->name)};
        while (here.steps_known < def->step_count &&
               !(here.unknown = unknown_name(c, &def->steps[here.steps_known], lv)))
            here.steps_known++;
        if (!c->cutscenes[i].level || here.steps_known > c->cutscenes[i].steps_known)
            c->cutscenes[i] = here;
    }
}

static void check_action(checker *c, const cutscene_step *step) {
    nearest guess = nearest_to(step->action);
    if (!offer_actions(c, c->defs->kinds, &guess) && !is_told(c, step->where, ""))
        report_error(c->log, step->where, "no action is named \"%s\".%s", step->action, nearest_hint(&guess));
}

void check_cutscenes(checker *c) {
    for (int32_t i = 0; i < c->defs->cutscene_count && c->defs->kind_count > 0; i++) {
        const cutscene_def *def = &c->defs->cutscenes[i];
        const cutscene_facts *facts = &c->cutscenes[i];
        for (const cutscene_step *step = def->steps; step < def->steps + def->step_count; step++) {
            if (step->action)
                check_action(c, step);
            if (step->type == STEP_CALL)
                check_lone_hook(c, &step->call);
        }
        if (!facts->unknown || c->has_broken_level || c->definition_errors > 0)
            continue;
        origin where = def->steps[facts->steps_known].where;
        if (!is_told(c, where, ""))
            report_error(c->log, where,
                         "no level has all that cutscene \"%s\" names: the likeliest, %s, has no \"%s\". Mend the "
                         "name, or give it to an object in Tiled.",
                         def->name, facts->level->path, facts->unknown);
    }
}
