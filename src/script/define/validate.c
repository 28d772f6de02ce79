/* validate.c: holds one declaration to the table of keys, before it is merged with any other. */
#include "script/define/loader.h"

#include "base/colour.h"
#include "base/write_text.h"
#include "script/members.h"
#include "sim/lists.h"

static bool validate_value(loader *ld, node *n, const key_def *key);

const char *name_fault(const char *name) {
    _Static_assert(MAX_NAME_BYTES == 80, "the message gives the limit");
    if (!*name || strlen(name) > MAX_NAME_BYTES)
        return "a name must be from 1 to 80 bytes long.";
    for (const char *c = name; *c; c++)
        if ((unsigned char)*c < ' ')
            return "a name cannot hold a line break or other control character.";
    return NULL;
}

static bool is_name(loader *ld, const node *n, const char *name) {
    return !name_fault(name) || loader_error(ld, n, "%s", name_fault(name));
}

static bool is_usable(loader *ld, const node *n) {
    return n->type != NODE_UNUSABLE || loader_error(ld, n, "%s", n->text);
}

static bool wrong_type(loader *ld, const node *n, const key_def *key) {
    char words[KEY_WORDS_SIZE];
    key_def item = *key;
    if (!n->key)
        item.flags = 0;
    return loader_error(ld, n, "%s must be %s.", n->key ? "it" : "each", key_describe(&item, words));
}

/* Drops each item that `keep` refuses. */
static void filter(loader *ld, node *table, bool (*keep)(loader *, node *, const void *), const void *context) {
    int32_t kept = 0;
    for (int32_t i = 0; i < table->count; i++)
        if (keep(ld, table->items[i], context))
            table->items[kept++] = table->items[i];
    if (kept < table->count)
        table->from->is_broken = true;
    table->count = kept;
}

/* NULL if it has none that can be given. Names passed over are offered to `guess`, if there is one. */
static const stock_param *find_param(const stock_behaviour *behaviour, const char *name, nearest *guess) {
    for (int32_t i = 0; i < behaviour->param_count; i++) {
        const stock_param *param = &behaviour->params[i];
        if (key_is_param(param) && strcmp(param->name, name) == 0)
            return param;
        if (key_is_param(param) && guess)
            nearest_offer(guess, param->name);
    }
    return NULL;
}

static bool is_setting(const loader *ld, const char *name, nearest *guess) {
    const stock_behaviour *behaviour;
    for (int32_t i = 0; (behaviour = loader_stock_at(ld, i)); i++)
        if (find_param(behaviour, name, guess))
            return true;
    return false;
}

/* The key of a table within `table` that takes `name`, or NULL. The last wins, so `box` beats `sheet`. */
static const char *inner_home(const key_table *table, const char *name) {
    const char *home = NULL;
    for (; table; table = table->also)
        for (const key_def *key = table->keys; key < table->keys + table->count; key++)
            if (key->type == KEY_TABLE && keys_find(key->table, name))
                home = key->name;
    return home;
}

static bool unknown_key(loader *ld, const node *n, const key_table *keys) {
    nearest guess = nearest_to(n->key);
    for (const key_table *table = keys; table; table = table->also)
        for (int32_t i = 0; i < table->count; i++)
            loader_offer(ld, &guess, table->keys[i].name);
    bool of_kind = keys == sort_keys[SORT_ACTOR], of_action = keys == &action_keys;
    if (of_action && keys_find(sort_keys[SORT_ACTOR], n->key))
        return loader_error(ld, n, "that key belongs to the kind. Move it out of the action.");
    const char *home = inner_home(keys, n->key);
    if ((of_kind || of_action) && is_setting(ld, n->key, NULL) && !home && !nearest_is_slip(&guess))
        return loader_error(ld, n,
                            "that is a parameter of a stock behaviour. Put it in the kind's settings = { ... }.");
    if (home && !nearest_is_slip(&guess))
        return loader_error(ld, n, "there is no such key here. Did you mean %s = { %s = ... }?", home, n->key);
    return loader_error(ld, n, "there is no such key.%s", nearest_hint(&guess));
}

static bool keep_known(loader *ld, node *n, const void *keys) {
    const key_def *key = keys_find(keys, n->key);
    return key ? validate_value(ld, n, key) : unknown_key(ld, n, keys);
}

static bool keep_named(loader *ld, node *n, const void *keys) {
    key_def key = {n->key, KEY_TABLE, KEY_OR_FALSE, .table = keys};
    if (strcmp(n->key, "remove") == 0)
        return loader_error(ld, n, "next = \"remove\" removes the actor, so no action can have that name. Rename it.");
    return is_name(ld, n, n->key) && validate_value(ld, n, &key);
}

static bool is_plain(loader *ld, const node *n, const char *otherwise) {
    if (n->type == NODE_TEXT && strlen(n->text) > MAX_TEXT_BYTES)
        return loader_error(ld, n, "a variable holds at most %d bytes. Shorten it.", MAX_TEXT_BYTES);
    return n->type == NODE_BOOLEAN || n->type == NODE_NUMBER || n->type == NODE_TEXT ||
           (is_usable(ld, n) && loader_error(ld, n, "%s", otherwise));
}

static bool keep_variable(loader *ld, node *n, const void *context) {
    (void)context;
    if (!is_name(ld, n, n->key))
        return false;
    const field *hidden = n->from->sort == SORT_ACTOR ? field_find(n->key) : NULL;
    if (hidden && hidden->flags & FIELD_YIELDS)
        loader_warning(ld, n, "it hides the field \"%s\" from scripts. Rename it, unless that is meant.", n->key);
    else if (n->from->sort == SORT_ACTOR && script_name_is_taken(n->key))
        return loader_error(ld, n, "every actor has a field or method named \"%s\". Rename the variable.", n->key);
    if (!n->is_list_call)
        return n->type == NODE_REF ||
               is_plain(ld, n, "a variable must be a number, true or false, a string, list() or ref().");
    for (int32_t i = 0; i < n->count; i++)
        if (!is_plain(ld, n->items[i], "a list starts with only numbers, booleans and strings."))
            return false;
    return n->count <= MAX_DEFAULT_ITEMS ||
           loader_error(ld, n, "a list starts with at most %d items. Add the rest in a hook.", MAX_DEFAULT_ITEMS);
}

/* Its range depends on the behaviour that reads it, so that is checked when hooks are compiled. */
static bool keep_setting(loader *ld, node *n, const void *context) {
    nearest guess = nearest_to(n->key);
    (void)context;
    if (is_setting(ld, n->key, NULL))
        return is_usable(ld, n);
    is_setting(ld, n->key, &guess);
    return loader_error(ld, n, "no stock behaviour has that parameter.%s", nearest_hint(&guess));
}

static bool keep_param(loader *ld, node *n, const void *behaviour) {
    nearest guess = nearest_to(n->key);
    const stock_param *param = find_param(behaviour, n->key, NULL);
    if (param)
        return validate_param(ld, n, param);
    find_param(behaviour, n->key, &guess);
    return loader_error(ld, n, "it has no such parameter.%s", guess.best ? nearest_hint(&guess) : " It takes none.");
}

void validate_stock_call(loader *ld, node *given, const char *name) {
    const stock_behaviour *behaviour = loader_stock(ld, name);
    if (is_usable(ld, given) && given->type == NODE_LIST)
        loader_error(ld, given, "each value needs the name of its parameter: write name = value.");
    if (behaviour && given->type == NODE_TABLE)
        filter(ld, given, keep_param, behaviour);
    else
        given->count = 0;
}

static bool validate_stock(loader *ld, const node *n, const key_def *key) {
    const stock_behaviour *behaviour = loader_stock(ld, n->text);
    if (!behaviour) {
        nearest guess = nearest_to(n->text);
        for (int32_t i = 0; (behaviour = loader_stock_at(ld, i)); i++)
            loader_offer(ld, &guess, behaviour->name);
        return loader_error(ld, n, "no stock behaviour has that name.%s", nearest_hint(&guess));
    }
    if (behaviour->hooks >> SCAN_NAMED(hook_names, COUNT_OF(hook_names), key->name) & 1)
        return true;
    char names[KEY_WORDS_SIZE] = "";
    for (int type = 0; type < HOOK_COUNT; type++)
        if (behaviour->hooks >> type & 1)
            text_append(names, sizeof names, "%s`%s`", *names ? " or " : "", hook_names[type]);
    return loader_error(ld, n, "that behaviour works only as %s. Move it there.", names);
}

static bool validate_choice(loader *ld, node *n, const key_def *key) {
    nearest guess = nearest_to(n->text);
    for (n->whole = 0; n->whole <= key->high; n->whole++) {
        const char *choice = key_choice(key, n->whole);
        if (strcmp(choice, n->text) == 0)
            return true;
        nearest_offer(&guess, choice);
    }
    char words[KEY_WORDS_SIZE];
    return loader_error(ld, n, "it must be %s.%s", key_describe(key, words),
                        nearest_is_slip(&guess) ? nearest_hint(&guess) : "");
}

/* For the types that hold no other values, but for a choice given by name. */
static bool scalar_fits(const node *n, const key_def *key) {
    switch (key->type) {
    case KEY_BOOLEAN: return n->type == NODE_BOOLEAN;
    case KEY_INTEGER:
    case KEY_MOTION: return n->is_whole && n->whole >= key->low && n->whole <= key->high;
    case KEY_LENGTH: return n->is_length && n->length >= key->low && n->length <= key->high;
    case KEY_TEXT: return n->type == NODE_TEXT;
    case KEY_NAME:
    case KEY_PATH: return n->type == NODE_TEXT && *n->text;
    case KEY_HOOK: return n->type == NODE_FUNCTION;
    default: return false;
    }
}

bool validate_param(loader *ld, const node *n, const stock_param *param) {
    key_def key = key_of_param(param);
    if (node_is_false(n) && (key.flags & KEY_OR_FALSE))
        return true;
    return is_usable(ld, n) && (scalar_fits(n, &key) || wrong_type(ld, n, &key));
}

static bool validate_table(loader *ld, node *n, const key_def *key) {
    switch (key->type) {
    case KEY_TABLE: filter(ld, n, keep_known, key->table); break;
    case KEY_NAMED: filter(ld, n, keep_named, key->table); break;
    case KEY_VARIABLES: filter(ld, n, keep_variable, NULL); break;
    case KEY_SETTINGS: filter(ld, n, keep_setting, NULL); break;
    default: return wrong_type(ld, n, key);
    }
    if (key->type == KEY_NAMED && n->count == 1)
        n->first_only = n->items[0]->key;
    n->appends = key->table == &hook_keys;
    return true;
}

static bool validate_single(loader *ld, node *n, const void *rule) {
    const key_def *key = rule;
    if (key->type == KEY_NAME && n->type == NODE_TEXT)
        return is_name(ld, n, n->text);
    if (n->type == NODE_TABLE)
        return validate_table(ld, n, key);
    if (n->type == NODE_TEXT && key->type == KEY_COLOUR && colour_parse(n->text, (uint32_t *)&n->whole))
        return true;
    if (n->type == NODE_STOCK && key->type == KEY_HOOK)
        return validate_stock(ld, n, key);
    if (n->type == NODE_TEXT && (key->type == KEY_CHOICE || key->type == KEY_MOTION))
        return validate_choice(ld, n, key);
    return is_usable(ld, n) && (scalar_fits(n, key) || wrong_type(ld, n, key));
}

/* Puts the items of nested lists in `flat`, unless that is NULL, and returns the new count. */
static int32_t flatten(node *n, node **flat, int32_t count) {
    if (n->type == NODE_LIST || (n->type == NODE_TABLE && n->count == 0)) {
        for (int32_t i = 0; i < n->count; i++)
            count = flatten(n->items[i], flat, count);
        return count;
    }
    if (flat)
        flat[count] = n;
    return count + 1;
}

/* Whatever was given becomes one flat list. */
static bool validate_list(loader *ld, node *n, const key_def *key) {
    node *given = loader_scratch(ld, 1, sizeof *given);
    int32_t count = flatten(n, NULL, 0);
    *given = *n;
    n->type = NODE_LIST;
    n->items = loader_scratch(ld, (size_t)count, sizeof *n->items);
    n->count = flatten(given, n->items, 0);
    filter(ld, n, validate_single, key);
    return n->count > 0 || count == 0;
}

static bool validate_value(loader *ld, node *n, const key_def *key) {
    if (n->type == NODE_BOOLEAN && (key->flags & (n->whole ? KEY_OR_TRUE : KEY_OR_FALSE)))
        return true;
    if (n->type == NODE_TEXT && (key->flags & KEY_OR_OBJECT) && strcmp(n->text, "object") == 0)
        return true;
    if (n->type == NODE_TEXT && (key->flags & KEY_OR_TAG))
        return true;
    return key->flags & KEY_LIST ? validate_list(ld, n, key) : validate_single(ld, n, key);
}

/* Leaves only `weapons`, so that a patch which gives one of the two keys replaces either. */
static void unite_weapons(loader *ld, node *body) {
    node *one = node_item(body, "weapon");
    if (one && node_item(body, "weapons")) {
        loader_error(ld, one, "it has `weapons` too. Keep only that, with the one to start with first.");
    } else if (one) {
        validate_value(ld, one, keys_find(sort_keys[SORT_ACTOR], "weapons"));
        one->key = "weapons"; /* no other key sorts between the two */
    }
}

void validate_declaration(loader *ld, declaration *d) {
    node *body = d->body;
    ld->at = d->where;
    if (body && body->type == NODE_TABLE) {
        filter(ld, body, keep_known, sort_keys[d->sort]);
        unite_weapons(ld, body);
        return;
    }
    if (!body && !d->is_broken)
        report_error(ld->log, d->where, "%s has no table after it. Write %s { ... }.", d->label, d->label);
    else if (body && is_usable(ld, body))
        loader_error(ld, body, "each value needs a key: write key = value.");
    d->body = NULL;
    d->is_broken = true;
}
