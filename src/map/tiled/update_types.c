/* Reads and writes the two files that hold Tiled's classes: the project, and the object types of Tiled 1.8. */
#include "map/tiled/merge_types.h"
#include "map/tiled/node.h"
#include "map/tiled/update.h"

#include <yajl/yajl_gen.h>
#include <yajl/yajl_tree.h>

#define TYPES_KEY "propertyTypes"

/* Returns the list's new end, or NULL if memory ran out. */
static type_entry **append(arena *pool, type_entry **end, type_entry entry) {
    *end = arena_copy(pool, &entry, 1, sizeof entry);
    return *end ? &(*end)->next : NULL;
}

/* ---- Object types ---- */

static bool list_elements(arena *pool, const node *parent, type_entry **end) {
    FOR_CHILDREN (n, parent) {
        const char *type = node_is(n, "objecttype") ? "class" : node_string(n, "type");
        type_entry entry = {node_string(n, "name"), type, node_string(n, "default"), .source = n};
        if (!list_elements(pool, n, &entry.members) || !(end = append(pool, end, entry)))
            return false;
    }
    return true;
}

static bool read_object_types(arena *pool, const char *path, const char *text, type_entry **types, report *log) {
    if (!text)
        return true;
    const node *root = node_parse(pool, node_parse_xml, path, text, 1, log);
    if (root && !node_is(root, "objecttypes"))
        return report_error(log, (origin){path, root->line}, "these are not Tiled's object types. Delete the file.");
    return root && (list_elements(pool, root, types) || report_no_memory(log));
}

static void write_elements(byte_writer *out, const type_entry *list, int depth) {
    for (; list; list = list->next) {
        const char *name = ((const node *)list->source)->strings;
        write_format(out, "%*s<%s", depth, "", name);
        for (const char *key = name + strlen(name) + 1, *text; *key; key = text + strlen(text) + 1) {
            text = key + strlen(key) + 1;
            tiled_write_attribute(out, key, text);
        }
        write_format(out, list->members ? ">\n" : "/>\n");
        write_elements(out, list->members, depth + 1);
        if (list->members)
            write_format(out, "%*s</%s>\n", depth, "", name);
    }
}

static void write_object_types(byte_writer *out, const type_entry *types) {
    write_format(out, TILED_XML_DECLARATION "<objecttypes>\n");
    write_elements(out, types, 1);
    write_format(out, "</objecttypes>\n");
}

/* ---- The project ---- */

typedef struct {
    yajl_val root;
    type_entry *types;
} project_tree;

static yajl_val member_of(yajl_val object, const char *key) {
    return yajl_tree_get(object, (const char *[]){key, NULL}, yajl_t_any);
}

static const char *text_of(yajl_val v) {
    if (YAJL_IS_STRING(v) || YAJL_IS_NUMBER(v))
        return YAJL_IS_STRING(v) ? v->u.string : v->u.number.r;
    return YAJL_IS_TRUE(v) ? "true" : YAJL_IS_FALSE(v) ? "false" : "";
}

static bool list_items(arena *pool, yajl_val array, type_entry **end) {
    for (size_t i = 0; YAJL_IS_ARRAY(array) && i < array->u.array.len; i++) {
        yajl_val item = array->u.array.values[i];
        type_entry entry = {text_of(member_of(item, "name")), text_of(member_of(item, "type")),
                            text_of(member_of(item, "value")), .source = item};
        if (!list_items(pool, member_of(item, "members"), &entry.members) || !(end = append(pool, end, entry)))
            return false;
    }
    return true;
}

/* Nodes leave much out, but their parser tells the line of a fault, and bounds the depth. */
static bool read_project(arena *pool, const char *path, const char *text, project_tree *tree, report *log) {
    if (!node_parse(pool, node_parse_json, path, text, 1, log))
        return false;
    tree->root = yajl_tree_parse(text, NULL, 0);
    yajl_val types = member_of(tree->root, TYPES_KEY);
    if (!YAJL_IS_OBJECT(tree->root) || (types && !YAJL_IS_ARRAY(types)))
        return report_error(log, (origin){path, 0}, "this is not a project as Tiled saves one. Mend it or delete it.");
    return list_items(pool, types, &tree->types) || report_no_memory(log);
}

typedef struct {
    yajl_gen gen;
    long long last_id;
    bool failed;
} project_writer;

static void note(project_writer *w, yajl_gen_status status) {
    w->failed |= status != yajl_gen_status_ok;
}

static void put_string(project_writer *w, const char *text) {
    note(w, yajl_gen_string(w->gen, (const unsigned char *)text, strlen(text)));
}

static void put_list(project_writer *w, const char *key, const type_entry *list);

/* If `v` is the source of an `entry`, what it has under `list_key` gives way to that one's members. */
static void put_value(project_writer *w, yajl_val v, const type_entry *entry, const char *list_key) {
    if (YAJL_IS_OBJECT(v)) {
        note(w, yajl_gen_map_open(w->gen));
        for (size_t i = 0; !w->failed && i < v->u.object.len; i++) {
            const char *key = v->u.object.keys[i];
            if (entry && strcmp(key, list_key) == 0) {
                put_list(w, key, entry->members);
                continue;
            }
            put_string(w, key);
            if (entry && entry->is_added && strcmp(key, "id") == 0)
                note(w, yajl_gen_integer(w->gen, ++w->last_id));
            else
                put_value(w, v->u.object.values[i], NULL, NULL);
        }
        if (entry && entry->members && !member_of(v, list_key))
            put_list(w, list_key, entry->members);
        note(w, yajl_gen_map_close(w->gen));
    } else if (YAJL_IS_ARRAY(v)) {
        note(w, yajl_gen_array_open(w->gen));
        for (size_t i = 0; !w->failed && i < v->u.array.len; i++)
            put_value(w, v->u.array.values[i], NULL, NULL);
        note(w, yajl_gen_array_close(w->gen));
    } else if (YAJL_IS_STRING(v)) {
        put_string(w, v->u.string);
    } else {
        const char *word = YAJL_IS_NULL(v) ? "null" : text_of(v);
        note(w, yajl_gen_number(w->gen, word, strlen(word))); /* which writes it as it is */
    }
}

static void put_list(project_writer *w, const char *key, const type_entry *list) {
    put_string(w, key);
    note(w, yajl_gen_array_open(w->gen));
    for (; list && !w->failed; list = list->next)
        put_value(w, (yajl_val)list->source, list, "members");
    note(w, yajl_gen_array_close(w->gen));
}

static void take_output(void *out, const char *text, size_t size) {
    write_raw(out, text, size);
}

static bool write_project(tiled_text *file, const project_tree *tree, report *log) {
    project_writer w = {yajl_gen_alloc(NULL)};
    if (!w.gen)
        return report_no_memory(log);
    for (const type_entry *type = tree->types; type; type = type->next) {
        yajl_val id = type->is_added ? NULL : member_of((yajl_val)type->source, "id");
        if (YAJL_IS_INTEGER(id) && id->u.number.i > w.last_id && id->u.number.i < INT32_MAX)
            w.last_id = id->u.number.i;
    }
    yajl_gen_config(w.gen, yajl_gen_beautify, 1);
    yajl_gen_config(w.gen, yajl_gen_print_callback, take_output, &file->updated);
    put_value(&w, tree->root, &(type_entry){.members = tree->types}, TYPES_KEY);
    yajl_gen_free(w.gen);
    return !w.failed || report_error(log, (origin){file->path, 0}, "it is nested too deeply. Make it flatter.");
}

/* ---- Both ---- */

typedef struct {
    arena *pool;
    report *log;
    const char *fresh_project, *fresh_types; /* as they would be if they were new */
    project_tree wanted, project;
} update;

/* With no record of what was written, each file stands in for that when the other is merged. */
static bool merge_files(update *u, tiled_text *project, tiled_text *object_types, const tiled_text *written) {
    type_entry *wanted = NULL, *record = NULL, *old_types = NULL, *types = NULL;
    if (!read_project(u->pool, project->path, u->fresh_project, &u->wanted, u->log) ||
        !read_project(u->pool, project->path, project->text ? project->text : u->fresh_project, &u->project, u->log) ||
        !read_object_types(u->pool, object_types->path, u->fresh_types, &wanted, u->log) ||
        !read_object_types(u->pool, object_types->path, object_types->text, &old_types, u->log) ||
        !read_object_types(u->pool, object_types->path, object_types->text, &types, u->log) ||
        !read_object_types(u->pool, written->path, written->text, &record, u->log))
        return false;
    type_merge of_types = {u->pool, wanted, record ? record : u->project.types, !record, NULL, u->log};
    type_merge of_project = {u->pool, u->wanted.types, record ? record : old_types, !record, project->path, u->log};
    if (!merge_types(&of_types, &types) || !merge_types(&of_project, &u->project.types))
        return false;
    if (of_types.changed)
        write_object_types(&object_types->updated, types);
    return (project->text && !of_project.changed) || write_project(project, &u->project, u->log);
}

bool tiled_update_types(arena *pool, const tiled_types *types, tiled_text *project, tiled_text *object_types,
                        tiled_text *written, const char *object_types_path, report *log) {
    byte_writer out = {.memory = pool->memory};
    update u = {pool, log};
    tiled_write_project(&out, types, object_types_path);
    u.fresh_project = writer_take_text(&out, pool);
    tiled_write_object_types(&out, types);
    u.fresh_types = writer_take_text(&out, pool);
    if (!u.fresh_project || !u.fresh_types)
        return report_no_memory(log);
    bool ok = merge_files(&u, project, object_types, written);
    if (!written->text || strcmp(written->text, u.fresh_types) != 0)
        write_format(&written->updated, "%s", u.fresh_types);
    yajl_tree_free(u.wanted.root);
    yajl_tree_free(u.project.root);
    return ok;
}
