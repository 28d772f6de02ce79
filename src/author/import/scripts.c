/* Our own files, with each creature's actions filled in, and the constants that they take from the program. */
#include "author/import/importer.h"
#include "base/hash.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

/* A line of ours that ends in this, and then a creature's name, is followed by that creature's actions. */
#define ACTIONS_MARK "-- Imported actions: "

static bool add_own_file(importer *im, const embedded_file *file) {
    byte_writer out = import_writer(im);
    const char *rest = file->bytes;
    for (const char *mark; vfs_has_type(file->path, "lua") && (mark = strstr(rest, ACTIONS_MARK)) != NULL;) {
        char name[IMPORT_NAME_SIZE];
        const char *start = mark + strlen(ACTIONS_MARK), *end = start + strcspn(start, "\n");
        snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "\r\n"), start);
        const creature *c = keen4_creature(name);
        assert(c);
        write_format(&out, "%.*s\n%s", (int)(end - rest), rest, im->actions[c - keen4_creatures]);
        rest = end + (*end == '\n');
    }
    write_raw(&out, rest, file->size - (size_t)(rest - file->bytes));
    return import_add_file(im, &out, "%s", file->path);
}

/* The id keeps the saves of each mod apart from those of the rest. */
static void write_identity(byte_writer *out, const importer *im) {
    uint64_t hash = hash_bytes(HASH_START, im->program.image, IMAGE_SIZE);
    for (size_t i = 0; i < DATA_COUNT; i++)
        hash = hash_bytes(hash, im->settings.data[i].bytes, im->settings.data[i].size);
    write_format(out, "  id = \"keen4-%08" PRIx32 "\",\n  title = \"Commander Keen 4", (uint32_t)hash);
    const char *script = im->program.script;
    if (script) {
        const char *name = strrchr(script, '/') ? strrchr(script, '/') + 1 : script;
        write_format(out, ": ");
        for (int i = 0; i < IMPORT_NAME_SIZE && name[i] && name[i] != '.'; i++)
            if (!(name[i] & 0x80))
                write_format(out, "%c", !isalnum(name[i]) ? ' ' : i == 0 ? toupper(name[i]) : tolower(name[i]));
    }
    write_format(out, "\",\n");
}

static void write_action_constant(byte_writer *out, const importer *im, const constant *c) {
    char name[IMPORT_NAME_SIZE] = "hatch";
    const creature *owner = import_find_action(u16_at(program_read(&im->program, c->address, 2)), name);
    if (!owner)
        report_warning(im->log, program_origin(&im->program, c->address, 2),
                       "an egg hatches into an action that Pogo does not know, so it gives a bird.");
    write_format(out, "{ creature = \"%s\", action = \"%s\" }", owner ? owner->name : "bird", name);
}

static void write_constant(byte_writer *out, const importer *im, const constant *c) {
    write_format(out, "  %s = ", c->name);
    if (c->type == CONSTANT_ACTION)
        write_action_constant(out, im, c);
    else if (c->type == CONSTANT_U8)
        write_ratio(out, *program_read(&im->program, c->address, 1), c->divisor);
    else
        write_ratio(out, s16_at(program_read(&im->program, c->address, 2)), c->divisor);
    write_format(out, ",\n");
}

static bool add_constants(importer *im) {
    byte_writer out = import_writer(im);
    write_format(&out, "-- Numbers from the game's program. Lengths are in px, and speeds in px a tick.\nreturn {\n");
    write_identity(&out, im);
    for (const constant *c = keen4_constants; c->name; c++)
        write_constant(&out, im, c);
    write_format(&out, "  items = {\n");
    const creature *item = keen4_creature("item");
    for (int32_t i = 0; i < ITEM_COUNT; i++)
        write_format(&out, "    %s = { points = %d, frames = { %d, %d } },\n", keen4_items[i],
                     u16_at(program_read(&im->program, ITEM_POINTS + 2 * (uint32_t)i, 2)),
                     import_frame(im, item, import_item_sprite(im, i)),
                     import_frame(im, item, import_item_sprite(im, i) + 1));
    write_format(&out, "  },\n}\n");
    return import_add_file(im, &out, "lib/imported/constants.lua");
}

bool import_scripts(importer *im) {
    for (const embedded_file *file = import_game_files; file->path; file++)
        if (!add_own_file(im, file))
            return false;
    return add_constants(im);
}
