/* compile_story.c: cutscenes and portraits. */
#include "files/path.h"
#include "script/define/loader.h"

#include <string.h>

/* The keys that each type of step takes, besides the one that it is named for. */
static const char *const other_keys[STEP_COUNT] = {
    "to x y action speed async", "", "who portrait", "x y ticks async", "ticks async", ""};

/* STEP_COUNT, with an error, unless it has one type and only that one's keys. */
static cutscene_verb type_of(loader *ld, const node *step) {
    cutscene_verb type = 0;
    while (type < STEP_COUNT && !node_item(step, step_names[type]))
        type++;
    if (type == STEP_COUNT && !step->from->is_broken)
        loader_error(ld, step, "it does nothing. Give it one of walk, wait, say, pan, fade and call.");
    for (int32_t i = 0; type < STEP_COUNT && i < step->count; i++) {
        const node *n = step->items[i];
        if (strcmp(n->key, step_names[type]) == 0 || vfs_word_in(other_keys[type], n->key, strlen(n->key)))
            continue;
        loader_error(ld, n, "a `%s` step does not take that key. %s", step_names[type],
                     name_is_among(n->key, step_names, STEP_COUNT) ? "Give it a step of its own." : "Remove it.");
        return STEP_COUNT;
    }
    return type;
}

static const char *keep_text(loader *ld, section keys, const char *key) {
    const node *n = section_node(keys, key);
    return n ? loader_keep_text(ld, n->text) : NULL;
}

static void compile_walk(loader *ld, section keys, cutscene_step *step) {
    const node *gait = section_node(keys, section_node(keys, "speed") ? "speed" : "action");
    step->who = keep_text(ld, keys, "walk");
    step->to = keep_text(ld, keys, "to");
    step->action = keep_text(ld, keys, "action");
    step->speed = section_number(keys, "speed");
    if (gait && strcmp(step->who, CUTSCENE_HERO) == 0)
        loader_error(ld, gait, "a hero walks by its own moves. Remove it.");
    if (keys.own->count == 1 && !keys.own->from->is_broken)
        loader_error(ld, section_node(keys, "walk"), "that only says who walks. Say where, with `to` or `x`.");
}

static void compile_say(loader *ld, section keys, cutscene_step *step) {
    step->text = keep_text(ld, keys, "say");
    step->who = section_node(keys, "who") ? keep_text(ld, keys, "who") : CUTSCENE_SELF;
    step->portrait = refer_image_path(ld, section_node(keys, "portrait"));
    if (strlen(step->text) > MAX_TEXT_BYTES)
        loader_error(ld, section_node(keys, "say"), "a box holds at most %d bytes. Say it in several steps.",
                     MAX_TEXT_BYTES);
}

static cutscene_step compile_step(loader *ld, section keys, cutscene_verb type) {
    cutscene_step step = {type, .offset = {section_number(keys, "x"), section_number(keys, "y")},
                          .async = section_number(keys, "async"), .where = node_origin(keys.own)};
    const node *given = section_node(keys, step_names[type]);
    switch (type) {
    case STEP_WALK: compile_walk(ld, keys, &step); break;
    case STEP_WAIT: step.ticks = given->whole; break;
    case STEP_SAY: compile_say(ld, keys, &step); break;
    case STEP_PAN:
        step.to = keep_text(ld, keys, "pan");
        step.ticks = section_number_or(keys, "ticks", USUAL_PAN_TICKS);
        break;
    case STEP_FADE:
        step.colour = given ? (uint32_t)given->whole : 0;
        step.ticks = section_number_or(keys, "ticks", USUAL_FADE_TICKS);
        break;
    default: step.call = *given->function;
    }
    return step;
}

static void compile_cutscene(loader *ld, const declaration *d, cutscene_def *def) {
    section keys = section_of(d);
    const node *list = loader_has_required(ld, d, keys) ? section_node(keys, "steps") : NULL;
    *def = (cutscene_def){d->name, .skippable = section_number(keys, "skippable"), .where = d->where};
    if (list && list->count > MAX_CUTSCENE_STEPS) {
        loader_error(ld, list, "that is past the limit of %d steps. Have its last step call world.cutscene.",
                     MAX_CUTSCENE_STEPS);
        return;
    }
    cutscene_step *steps = list ? loader_keep(ld, (size_t)list->count, sizeof *steps) : NULL;
    for (int32_t i = 0; steps && i < list->count; i++) {
        cutscene_verb type = type_of(ld, list->items[i]);
        if (type != STEP_COUNT)
            steps[def->step_count++] =
                compile_step(ld, (section){keys_find(keys.keys, "steps")->table, list->items[i], NULL}, type);
    }
    def->steps = steps;
}

void loader_compile_story(loader *ld) {
    for (int32_t i = 0; i < ld->defs->kind_count; i++)
        ld->kinds[i].portrait =
            refer_image_path(ld, section_node(section_of(&ld->defined[SORT_ACTOR].items[i]), "portrait"));
    const declaration_list *list = &ld->defined[SORT_CUTSCENE];
    cutscene_def *defs = loader_keep(ld, (size_t)list->count, sizeof *defs);
    for (int32_t i = 0; i < list->count && !ld->stopped; i++) {
        ld->at = list->items[i].where;
        compile_cutscene(ld, &list->items[i], &defs[i]);
    }
    ld->defs->cutscenes = defs;
    ld->defs->cutscene_count = list->count;
}
