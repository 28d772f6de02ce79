/* Reads the defaults that Tiled projects give to classes. Tiled saves no property that has its default. */
#include "base/hash.h"
#include "map/tiled/reader.h"
#include "map/tiled/write.h"

typedef struct {
    const char *uses; /* the text of its "useAs" list, or "" for any use */
    const map_properties *members;
} project_class;

/* The classes of the projects in the game, or in one mod. */
struct project {
    bool is_read;
    memo classes;
};

static bool has_child_named(const node *parent, const char *name) {
    FOR_CHILDREN (n, parent)
        if (node_says(n, "name", name))
            return true;
    return false;
}

/* A class that Pogo wrote for a kind only shows what the kind's definition said then, and the definition rules. */
static void read_project(reader *r, const node *root, memo *classes) {
    bool is_ours = has_child_named(root, TILED_FACING_ENUM);
    FOR_CHILDREN (n, root) {
        const node *members = node_says(n, "type", "class") ? node_child(n, "properties") : NULL;
        if (!members || reader_gave_up(r) ||
            (is_ours && has_child_named(members, "facing") && has_child_named(members, "difficulty")))
            continue;
        project_class *class =
            report_if_null(r->log, memo_entry(classes, &r->scratch, node_string(n, "name"), sizeof *class));
        map_properties read = read_properties(r, n);
        if (class)
            *class = (project_class){n->text, report_if_null(r->log, arena_copy(r->pool, &read, 1, sizeof read))};
        uint64_t *hash = &r->map->defaults_hash;
        FOR_CHILDREN (member, members)
            *hash = hash_text(hash_text(hash_text(*hash, node_string(n, "name")), node_string(member, "name")),
                              node_string(member, "value"));
    }
}

static const memo *classes_of(reader *r, int32_t source) {
    struct project *project = &r->projects[source];
    const vfs_file *referrer = r->file;
    r->in_project = true;
    for (size_t i = 0; !project->is_read && i < r->project_files.count; i++) {
        r->file = r->project_files.files[i];
        const node *root = r->file->source == source && reader_note_file(r, r->file)
                               ? node_read(r->files, &r->scratch, r->file, NULL, r->log)
                               : NULL;
        if (root)
            read_project(r, root, &project->classes);
    }
    r->file = referrer;
    r->in_project = false;
    project->is_read = true;
    return &project->classes;
}

bool find_projects(reader *r) {
    r->projects =
        report_if_null(r->log, arena_alloc(&r->scratch, (size_t)vfs_source_count(r->files), sizeof *r->projects));
    return r->projects && vfs_list(r->files, &r->scratch, "", &TILED_PROJECT_EXTENSION[1], &r->project_files, r->log);
}

const map_properties *class_defaults(reader *r, const char *name, const char *use) {
    int32_t of_map = r->map->file->source;
    if (!*name || r->project_files.count == 0)
        return NULL;
    for (int32_t source = vfs_source_count(r->files) - 1; source >= SOURCE_GAME; source--) {
        bool applies = source == SOURCE_GAME || source == r->file->source || source == of_map || of_map == SOURCE_OWN;
        const project_class *class = applies ? memo_find(classes_of(r, source), name) : NULL;
        if (class && (!*class->uses || strstr(class->uses, use)))
            return class->members;
    }
    return NULL;
}
