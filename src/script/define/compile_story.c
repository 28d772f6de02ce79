/* compile_story.c: cutscenes and portraits. */
#include "files/path.h"
#include "script/define/loader.h"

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

static void check_walk(loader *ld, section keys, const cutscene_step *step) {
    const node *gait = section_node(keys, section_node(keys, "speed") ? "speed" : "action");
    if (gait && strcmp(step->who, CUTSCENE_HERO) == 0)
        loader_error(ld, gait, "a hero walks by its own moves. Remove it.");
    if (keys.own->count == 1 && !keys.own->from->is_broken)
        loader_error(ld, section_node(keys, "walk"), "that only says who walks. Say where, with `to` or `x`.");
}

static cutscene_step compile_step(loader *ld, section keys, cutscene_verb type) {
    static const cutscene_step usual[STEP_COUNT] = {
        [STEP_SAY].who = CUTSCENE_SELF, [STEP_PAN].ticks = USUAL_PAN_TICKS, [STEP_FADE].ticks = USUAL_FADE_TICKS};
    cutscene_step step = usual[type];
    step.type = type;
    step.where = node_origin(keys.own);
    step.portrait = refer_image_path(ld, section_node(keys, "portrait"));
    loader_fill(ld, keys, &step);
    if (type == STEP_WALK)
        check_walk(ld, keys, &step);
    if (step.text && strlen(step.text) > MAX_TEXT_BYTES)
        loader_error(ld, section_node(keys, "say"), "a box holds at most %d bytes. Say it in several steps.",
                     MAX_TEXT_BYTES);
    if (section_node(keys, "call"))
        step.call = *section_node(keys, "call")->function;
    return step;
}

static void compile_cutscene(loader *ld, const declaration *d, cutscene_def *def) {
    section keys = section_of(d);
    const node *list = loader_has_required(ld, d, keys) ? section_node(keys, "steps") : NULL;
    *def = (cutscene_def){d->name, .skippable = section_number(keys, "skippable"), .where = d->where};
    if (node_count(list) > MAX_CUTSCENE_STEPS) {
        loader_error(ld, list, "that is past the limit of %d steps. Have its last step call world.cutscene.",
                     MAX_CUTSCENE_STEPS);
        return;
    }
    cutscene_step *steps = loader_keep(ld, (size_t)node_count(list), sizeof *steps);
    for (int32_t i = 0; i < node_count(list); i++) {
        cutscene_verb type = type_of(ld, list->items[i]);
        if (type != STEP_COUNT)
            steps[def->step_count++] = compile_step(ld, section_item(section_table(keys, "steps"), i), type);
    }
    def->steps = steps;
}

void loader_compile_story(loader *ld) {
    for (int32_t i = 0; i < ld->defs->kind_count; i++)
        ld->kinds[i].portrait =
            refer_image_path(ld, section_node(section_of(&ld->defined[SORT_ACTOR].items[i]), "portrait"));
    const declaration_list *list = &ld->defined[SORT_CUTSCENE];
    cutscene_def *defs = loader_keep(ld, (size_t)list->count, sizeof *defs);
    for (int32_t i = 0; i < list->count; i++) {
        ld->at = list->items[i].where;
        compile_cutscene(ld, &list->items[i], &defs[i]);
    }
    ld->defs->cutscenes = defs;
    ld->defs->cutscene_count = list->count;
}
