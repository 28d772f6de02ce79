/* compile_kinds.c: kinds and their actions. */
#include "script/define/compile_sheets.h"

enum { DEFAULT_BOX = PX(16) };

typedef struct {
    loader *ld;
    const declaration *declared;
    section keys;
    kind_def *kind;
    sheet_facts sheet;
    const node **tables; /* of its actions; NULL for the "idle" of a kind that has none */
} kind_job;

static section action_section(const kind_job *job, int32_t index) {
    return (section){&action_keys, job->tables[index], job->keys.own};
}

static action_def *name_actions(kind_job *job) {
    const node *given = section_node(job->keys, "actions");
    size_t room = (size_t)max_of(node_count(given), 1);
    job->tables = loader_scratch(job->ld, room, sizeof *job->tables);
    action_def *actions = loader_keep(job->ld, room, sizeof *actions);
    int32_t count = 0;
    actions[0] = (action_def){.name = "idle", .where = job->declared->where};
    for (int32_t i = 0; i < node_count(given); i++) {
        const node *table = given->items[i];
        if (!node_is_false(table)) {
            job->tables[count] = table;
            actions[count++] = (action_def){.name = loader_keep_text(job->ld, table->key), .where = node_origin(table)};
        }
    }
    job->kind->actions = actions;
    job->kind->action_count = max_of(count, 1);
    return actions;
}

/* A kind that was defined with one action still starts in it when a patch or `extends` adds more. */
static int32_t find_start(kind_job *job) {
    const kind_def *kind = job->kind;
    const node *given = section_node(job->keys, "start"), *actions = section_node(job->keys, "actions");
    int32_t start = refer_action(job->ld, given, kind);
    if (start == ACTION_REMOVE)
        loader_error(job->ld, given, "an actor must start in one of its actions. Give that one next = \"remove\".");
    if (given || kind->action_count == 1)
        return max_of(start, 0);
    start = actions->first_only ? kind_action(kind, actions->first_only) : NONE;
    if (start == NONE && !job->declared->is_broken)
        report_error(job->ld->log, kind->where,
                     "%s has several actions but does not say which comes first. Add a key such as start = \"%s\".",
                     job->declared->label, kind->actions->name);
    return max_of(start, 0);
}

static void compile_kind_vars(kind_job *job) {
    const node *given = section_node(job->keys, "vars");
    var_def all[MAX_VARS + 1];
    bool too_many = node_count(given) > MAX_VARS;
    int32_t count = compile_vars(job->ld, too_many ? NULL : given, all);
    for (int32_t i = 0; i < job->kind->action_count; i++)
        compile_stock_vars(job->ld, action_section(job, i), all, &count);
    if (too_many || count > MAX_VARS)
        report_error(job->ld->log, given ? node_origin(given) : job->kind->where,
                     "%s has more than the limit of %d `vars`, counting those of its stock behaviours. Remove some.",
                     job->declared->label, MAX_VARS);
    count = min_of(count, MAX_VARS);
    var_def *vars = loader_keep(job->ld, (size_t)count, sizeof *vars);
    memcpy(vars, all, (size_t)count * sizeof *vars);
    qsort(vars, (size_t)count, sizeof *vars, compare_by_names);
    job->kind->vars = vars;
    job->kind->var_count = count;
}

static void compile_wielding(kind_job *job) {
    loader *ld = job->ld;
    const node *list = section_node(job->keys, "weapons");
    const declaration_list *known = &ld->defined[SORT_WEAPON];
    if (node_count(list) > MAX_WEAPONS) {
        loader_error(ld, list, "the limit is %d weapons. Remove some.", MAX_WEAPONS);
        return;
    }
    const weapon_def **weapons = loader_keep(ld, (size_t)node_count(list), sizeof *weapons);
    for (int32_t i = 0; i < node_count(list); i++) {
        const node *name = list->items[i];
        int32_t first = 0, index = FIND_NAMED(ld->defs->weapons, ld->defs->weapon_count, name->text);
        while (strcmp(list->items[first]->text, name->text) != 0)
            first++;
        if (first < i)
            loader_error(ld, name, "it is there twice. Remove one.");
        else if (LOADER_FIND(ld, name, "weapon", known->items, known->count) != NONE && index != NONE)
            weapons[job->kind->weapon_count++] = &ld->defs->weapons[index];
    }
    job->kind->weapons = weapons;
}

static void compile_touches(kind_job *job) {
    const definitions *defs = job->ld->defs;
    kind_def *kind = job->kind;
    if (section_written(job->keys, "touches")) {
        kind->touches = refer_groups(job->ld, section_node(job->keys, "touches"), &kind->touch_count);
        return;
    }
    int32_t *hero = loader_keep(job->ld, 1, sizeof *hero);
    *hero = FIND_NAMED(defs->groups, defs->group_count, HERO_GROUP);
    kind->touches = hero;
    kind->touch_count = 1;
}

/* A side that the action does not give is the kind's, else a frame's. */
static void compile_box(const kind_job *job, section keys, action_def *action) {
    const sheet_def *sheet = &job->kind->sheet;
    section box = section_table((section){keys.keys, keys.own, NULL}, "box");
    box.inherited = section_node(job->keys, "box");
    const node *nearest_box = box.own ? box.own : box.inherited;
    if (nearest_box && nearest_box->type == NODE_TEXT) /* "object", which leaves the size at 0 */
        return;
    action->box_offset = (point){section_number_or(box, "x", 0), section_number_or(box, "y", 0)};
    action->width = section_number_or(box, "width", sheet->image ? min_of(PX(sheet->width), MAX_BOX) : DEFAULT_BOX);
    action->height = section_number_or(box, "height", sheet->image ? min_of(PX(sheet->height), MAX_BOX) : DEFAULT_BOX);
}

static fixed compile_distance(loader *ld, section move, const char *axis, const action_def *action) {
    fixed distance = section_number(move, axis);
    int64_t most = (int64_t)MAX_SPEED * (action->motion.move == MOVE_SPREAD ? action->ticks : 1);
    if (abs_of(distance) <= most)
        return distance;
    loader_error(ld, section_node(move, axis), "the limit is %d px a tick. Shorten it, or spread it over more `ticks`.",
                 MAX_SPEED / FIXED_ONE);
    return 0;
}

/* The action's own key, unless its motion was changed by some other definition, which cannot remove every key. */
static const node *given_with_motion(section keys, const char *key) {
    const node *n = node_item(keys.own, key), *motion = section_node(keys, "motion");
    return n && motion && !node_is_false(n) && n->from->serial >= motion->from->serial ? n : NULL;
}

static void warn_of_action_slips(loader *ld, section keys, const action_def *action) {
    bool spreads_frames = action->right.count > 1 && !action->right.end_ms && !action->frame_ticks;
    const node *n;
    if (!action->motion.times_out && (n = given_with_motion(keys, "ticks")) && !spreads_frames)
        loader_warning(ld, n,
                       "under motion 2 (\"hold\") only a hook ends an action. Remove it, or use another motion.");
    if (!action->motion.times_out && (n = given_with_motion(keys, "next")))
        loader_warning(
            ld, n,
            "under motion 2 (\"hold\") only a hook ends an action. Call self:set_action, or use another motion.");
    if (action->motion.move == MOVE_NEVER && (n = given_with_motion(keys, "move")))
        loader_warning(ld, n,
                       "under motion 2 (\"hold\") it is never applied. Set self.vx in a hook, or use another motion.");
    if (spreads_frames && !section_node(keys, "ticks"))
        loader_warning(ld, section_node(keys, "frames"),
                       "an action of 1 tick shows only one of them. Give `ticks` or `frame_ticks`.");
}

static void compile_action(const kind_job *job, section keys, action_def *action) {
    section move = section_table(keys, "move");
    action->motion = motion_rules[section_number(keys, "motion")];
    loader_fill(job->ld, keys, action);
    action->next = refer_action(job->ld, section_node(keys, "next"), job->kind);
    compile_frames(job->ld, &job->sheet, keys, action);
    action->move.x = compile_distance(job->ld, move, "x", action);
    action->move.y = compile_distance(job->ld, move, "y", action);
    compile_box(job, keys, action);
    compile_hooks(job->ld, job->kind, keys, action->hooks);
    if (!job->declared->is_broken)
        warn_of_action_slips(job->ld, keys, action);
}

static void compile_plain_keys(const kind_job *job) {
    section keys = job->keys;
    kind_def *kind = job->kind;
    loader_fill(job->ld, keys, kind);
    kind->crushes = section_number_or(keys, "crushes", !kind->pushable);
    kind->block |= kind->pushable;
    kind->carrier |= kind->block;
    kind->never_rides = !section_number(keys, "rides");
    kind->look.tint = section_number_or(keys, "tint", NONE);
    if (kind->always_awake && kind->remove_offscreen)
        loader_warning(job->ld, section_node(keys, "offscreen"),
                       "`always_awake` keeps it from ever being removed. Drop one of the two.");
}

static void compile_kind(loader *ld, const declaration *d, kind_def *kind) {
    kind_job job = {ld, d, section_of(d), kind};
    ld->at = d->where;
    action_def *actions = name_actions(&job);
    compile_plain_keys(&job);
    job.sheet = compile_sheet(ld, d, &kind->sheet);
    compile_touches(&job);
    compile_wielding(&job);
    compile_kind_vars(&job);
    kind->start = find_start(&job);
    kind->defeated = refer_action(ld, section_node(job.keys, "defeated"), kind);
    if (kind->defeated == NONE)
        kind->defeated = ACTION_REMOVE;
    for (int32_t i = 0; i < kind->action_count; i++)
        compile_action(&job, action_section(&job, i), &actions[i]);
}

/* Not every hero need have every gesture, but one that none has is never made. */
static void check_gesture(loader *ld, const node *gesture) {
    nearest guess = nearest_to(gesture->text);
    int32_t heroes = FIND_NAMED(ld->defs->groups, ld->defs->group_count, HERO_GROUP);
    for (int32_t i = 0; i < ld->defs->kind_count; i++) {
        loader_charge(ld, 1);
        if (ld->kinds[i].group == heroes &&
            (kind_action(&ld->kinds[i], gesture->text) != NONE || ld->defined[SORT_ACTOR].items[i].is_broken))
            return;
    }
    for (int32_t i = 0; i < ld->defs->kind_count; i++)
        for (int32_t j = 0; ld->kinds[i].group == heroes && j < ld->kinds[i].action_count; j++)
            loader_offer(ld, &guess, ld->kinds[i].actions[j].name);
    if (guess.best)
        loader_warning(ld, gesture, "no kind of the group \"%s\" has that action.%s", HERO_GROUP, nearest_hint(&guess));
}

/* A setting that only the kinds extending this one read counts as read, as they share its node. */
static void check_settings(loader *ld, const declaration *d) {
    const node *settings = section_node(section_of(d), "settings");
    for (int32_t i = 0; i < node_count(settings) && !d->is_broken; i++)
        if (!settings->items[i]->is_read)
            loader_warning(ld, settings->items[i],
                           "it has no effect: none of the kind's stock behaviours has that parameter, or each call "
                           "gives its own. Remove it.");
}

void loader_compile_kinds(loader *ld) {
    const declaration_list *list = &ld->defined[SORT_ACTOR];
    for (int32_t i = 0; i < list->count; i++)
        compile_kind(ld, &list->items[i], &ld->kinds[i]);
    for (int32_t i = 0; i < list->count; i++) {
        check_settings(ld, &list->items[i]);
        if (ld->kinds[i].gesture)
            check_gesture(ld, node_item(list->items[i].body, "gesture"));
    }
}
