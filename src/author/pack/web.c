/* A game for the browser: the runtime's page, which lists the parts in data/ that it downloads as it needs them.
 *
 * A part is some files end to end, as one zlib stream, so that it is small whether or not the host compresses. It is
 * named for its bytes, so that no browser mixes what it has cached of one release with the next. */
#include "author/pack/packer.h"
#include "base/hash.h"
#include "base/write_text.h"
#include "files/path.h"
#include "files/vfs.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum { ICON_SIDE = 192 };

/* The maps come with the title, since loading a game looks into each. Should it need a file of the levels' part too,
 * the page waits for that. Each tune is a part by itself. */
typedef enum { PART_TITLE, PART_LEVELS, PART_PAST, PART_SOUNDS, PART_TUNE, PART_PROGRAM } part_role;

static const char *const role_names[] = {"title", "levels", "past", "sound", "sound", "program"};

typedef struct {
    char text[48];
} data_name;

/* The definitions cannot load without these. */
static bool is_sheet(const definitions *defs, const char *path) {
    for (int32_t i = 0; i < defs->kind_count; i++)
        if (defs->kinds[i].sheet.image && strcmp(defs->kinds[i].sheet.image, path) == 0)
            return true;
    return false;
}

static part_role role_of(const packer *p, const char *path, int32_t source) {
    if (vfs_has_type(path, AUDIO_TYPES))
        return vfs_is_under(path, "sounds") ? PART_SOUNDS : PART_TUNE;
    if (source == SOURCE_GAME && vfs_is_under(path, PAST_FOLDER))
        return PART_PAST;
    bool is_for_levels = vfs_is_under(path, "tilesets backdrops replays");
    return is_for_levels && !is_sheet(content_definitions(p->game), path) ? PART_LEVELS : PART_TITLE;
}

/* It stays text, in an element or in an attribute. */
static void put_text(byte_writer *html, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'\r", *text))
            write_format(html, "&#%d;", *text);
        else
            write_raw(html, text, 1);
    }
}

static data_name name_for(const zip_input *file, const char *extension) {
    data_name name;
    snprintf(name.text, sizeof name.text, "data/%016" PRIx64 ".%s",
             hash_bytes(hash_text(HASH_START, file->name), file->bytes, file->size), extension);
    return name;
}

static bool deflate_files(packer *p, const pack_files *files, zip_input *part) {
    byte_writer plain = {.memory = p->pool.memory};
    for (size_t i = 0; i < files->count && plain.size <= MAX_FILE_BYTES; i++)
        write_raw(&plain, files->items[i].bytes, files->items[i].size);
    bool fits = plain.size <= MAX_FILE_BYTES;
    uLongf size = compressBound((uLong)plain.size);
    Bytef *bytes = fits && !plain.failed ? arena_alloc(&p->pool, size, 1) : NULL;
    bool deflated = bytes && compress2(bytes, &size, plain.bytes, (uLong)plain.size, Z_DEFAULT_COMPRESSION) == Z_OK;
    writer_free(&plain);
    *part = (zip_input){files->items[0].name, bytes, size};
    if (!fits)
        return report_error(p->log, NOWHERE, "one download would pass the limit of %d MiB. Move unused files out.",
                            MAX_FILE_BYTES >> 20);
    return deflated || report_no_memory(p->log);
}

/* Adds the part to the output, and the list of its files to `html`. */
static bool add_part(packer *p, part_role role, const pack_files *files, byte_writer *html) {
    zip_input part;
    if (files->count == 0 || !deflate_files(p, files, &part))
        return files->count == 0;
    data_name name = name_for(&part, "bin");
    write_format(html, "\n<ul data-role=\"%s\" data-url=\"%s\" data-size=\"%zu\">", role_names[role], name.text,
                 part.size);
    for (size_t i = 0; i < files->count; i++) {
        write_format(html, "<li data-size=\"%zu\">", files->items[i].size);
        put_text(html, files->items[i].name);
    }
    write_string(html, "</ul>");
    part.name = name.text;
    return pack_add(p, &p->out, part);
}

/* Files go by the paths that src/web/web.h gives. */
static bool add_parts(packer *p, byte_writer *html) {
    pack_files shared[PART_TUNE] = {0};
    zip_input program;
    bool ok =
        pack_read_runtime(p, "player.wasm", &program) && add_part(p, PART_PROGRAM, &(pack_files){&program, 1}, html);
    for (int32_t source = 0; ok && source < vfs_source_count(content_files(p->game)); source++) {
        char folder[32] = "/game";
        if (source != SOURCE_GAME)
            snprintf(folder, sizeof folder, "/mod%d", (int)source);
        pack_files files = {0};
        ok = pack_read_source(p, source, &files);
        for (size_t i = 0; ok && i < files.count; i++) {
            zip_input file = files.items[i];
            part_role role = role_of(p, file.name, source);
            file.name = pack_path(p, folder, file.name);
            ok = file.name && (role == PART_TUNE ? add_part(p, role, &(pack_files){&file, 1}, html)
                                                 : pack_add(p, &shared[role], file));
        }
    }
    for (part_role role = PART_TITLE; ok && role < PART_TUNE; role++)
        ok = add_part(p, role, &shared[role], html);
    return ok;
}

/* Copies the runtime's page, with the game's own in place of each {{name}}. */
static bool fill_page(packer *p, const char *page, const char *script, const char *icon, byte_writer *html) {
    const presentation *shown = content_presentation(p->game);
    char mods[16];
    snprintf(mods, sizeof mods, "%d", (int)vfs_source_count(content_files(p->game)) - 1);
    const char *const blanks[][2] = {{"{{title}}", shown->title}, {"{{id}}", shown->id ? shown->id : ""},
                                     {"{{script}}", script},      {"{{icon}}", icon},
                                     {"{{mods}}", mods},          {"{{parts}}", NULL}};
    while (*page) {
        size_t i = 0;
        while (i < COUNT_OF(blanks) && !text_after(page, blanks[i][0]))
            i++;
        if (i == COUNT_OF(blanks))
            write_raw(html, page, 1);
        else if (blanks[i][1])
            put_text(html, blanks[i][1]);
        else if (!add_parts(p, html))
            return false;
        page += i == COUNT_OF(blanks) ? 1 : strlen(blanks[i][0]);
    }
    return true;
}

bool pack_web(packer *p) {
    zip_input page, script, icon;
    if (!pack_read_runtime(p, "index.html", &page) || !pack_read_runtime(p, "player.js", &script) ||
        !pack_icon(p, ICON_SIDE, &icon))
        return false;
    data_name script_name = name_for(&script, "js");
    script.name = script_name.text;
    icon.name = icon.size > 0 ? "icon.png" : "data:,";
    byte_writer html = {.memory = p->pool.memory};
    bool ok = pack_add(p, &p->out, script) && (icon.size == 0 || pack_add(p, &p->out, icon)) &&
              fill_page(p, page.bytes, script.name, icon.name, &html) &&
              pack_add_written(p, &p->out, "index.html", &html);
    writer_free(&html);
    return ok;
}
