#include "support/small_game.h"

#include "media/probe.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELL = 16 };

#define SLOPE(id, class, left, right)                                                                                  \
    "<tile id='" #id "' type='" class "'><properties><property name='left' type='int' value='" #left "'/>"             \
                                      "<property name='right' type='int' value='" #right "'/></properties></tile>"

static const char tile_letters[] = ".#-/\\|^[]{}()";
// clang-format off
static const char tiles[] =
    "<tile id='0' type='solid'/><tile id='1' type='platform'/><tile id='4' type='pole'/><tile id='5' type='hazard'/>\n"
    SLOPE(2, "slope", 0, 16) SLOPE(3, "slope", 16, 0) "\n"
    SLOPE(6, "slope", 0, 8) SLOPE(7, "slope", 8, 16) SLOPE(8, "slope", 16, 8) SLOPE(9, "slope", 8, 0)
    SLOPE(10, "ceiling_slope", 16, 0) SLOPE(11, "ceiling_slope", 0, 16) "\n";
// clang-format on

small_game *small_game_write(const char *lua) {
    small_game *g = calloc(1, sizeof *g);
    assert_non_null(g);
    g->folder = scratch_make();
    g->log.memory = &mem_system;
    g->options = (content_options){scratch_path(&g->folder, "game"), g->mods, .probe = &media_file_probe};
    small_game_file(g, "game.lua", "game {}\n");
    small_game_file(g, "actors/test.lua", lua);
    return g;
}

void small_game_file(small_game *g, const char *name, const char *text) {
    scratch_write(&g->folder, scratch_format(&g->folder, "game/%s", name), text);
}

void small_game_mod_file(small_game *g, int mod, const char *name, const char *text) {
    assert_in_range(mod, 1, SMALL_GAME_MODS);
    g->mods[mod - 1] = scratch_path(&g->folder, scratch_format(&g->folder, "mod%d", mod));
    g->options.mod_count = max_of(g->options.mod_count, mod);
    scratch_write(&g->folder, scratch_format(&g->folder, "mod%d/%s", mod, name), text);
}

void small_game_png(small_game *g, const char *name, int width, int height) {
    scratch_write_png(&g->folder, scratch_format(&g->folder, "game/%s", name), width, height);
}

/* An object's id is one more than its place in `rows`. */
static void write_property(FILE *out, const char *rows, const char *property) {
    char name[64], given[128], *end;
    assert_int_equal(sscanf(property, ",%63[^=]=%127[^, ]", name, given), 2);
    const char *type = strcmp(given, "true") == 0 || strcmp(given, "false") == 0 ? "bool" : "string";
    (void)strtod(given, &end);
    if (!*end)
        type = strchr(given, '.') ? "float" : "int";
    if (given[0] == '@') {
        assert_non_null(strchr(rows, given[1]));
        snprintf(given, sizeof given, "%d", (int)(strchr(rows, given[1]) - rows) + 1);
        type = "object";
    }
    fprintf(out, "<property name='%s' type='%s' value='%s'/>", name, type, given);
}

static void write_object(FILE *out, const char *rows, int place, int columns, const char *legend) {
    const char *entry = legend ? legend : "";
    while (*entry && *entry != rows[place]) {
        entry += strcspn(entry, " ");
        entry += strspn(entry, " ");
    }
    if (!*entry)
        fail_msg("the legend lacks '%c'", rows[place]);
    const char *kind = entry + 2;
    int length = (int)strcspn(kind, ", ");
    fprintf(out, "<object id='%d' name='%.*s' type='%.*s' x='%d' y='%d'><properties>", place + 1, length, kind, length,
            kind, place % (columns + 1) * CELL + CELL / 2, (place / (columns + 1) + 1) * CELL);
    for (const char *property = kind + length; *property == ','; property += 1 + strcspn(property + 1, ", "))
        write_property(out, rows, property);
    fputs("</properties><point/></object>\n", out);
}

void small_game_map(small_game *g, const char *name, const char *rows, const char *legend) {
    int columns = (int)strcspn(rows, "\n"), height = ((int)strlen(rows) + 1) / (columns + 1);
    char *text = NULL;
    const char *letters = scratch_format(&g->folder, "%s%s", tile_letters, g->more_letters ? g->more_letters : "");
    int tile_count = (int)strlen(letters) - 1;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);
    fprintf(out,
            "<map version='1.8' orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>\n"
            "<tileset firstgid='1' name='test' tilewidth='16' tileheight='16' tilecount='%d' columns='%d'>\n"
            "<image source='../tilesets/test.png' width='%d' height='16'/>\n%s%s</tileset>\n",
            columns, height, tile_count, tile_count, tile_count * CELL, tiles, g->more_tiles ? g->more_tiles : "");
    fprintf(out, "<layer id='1' name='ground' width='%d' height='%d'><data encoding='csv'>\n", columns, height);
    for (const char *c = rows; *c; c++) {
        const char *tile = strchr(letters, *c);
        if (*c != '\n')
            fprintf(out, "%s%d", c == rows ? "" : ",", tile ? (int)(tile - letters) : 0);
    }
    fputs("\n</data></layer>\n<objectgroup id='2' name='actors'>\n", out);
    for (int place = 0; rows[place]; place++)
        if (rows[place] != '\n' && !strchr(letters, rows[place]))
            write_object(out, rows, place, columns, legend);
    fputs("</objectgroup>\n</map>\n", out);
    assert_int_equal(fclose(out), 0);
    small_game_png(g, "tilesets/test.png", tile_count * CELL, CELL);
    small_game_file(g, scratch_format(&g->folder, "levels/%s.tmx", name), text);
    free(text);
}

static void unload(small_game *g) {
    content_level_free(g->level);
    content_free(g->content);
    report_clear(&g->log);
    g->level = NULL;
}

bool small_game_try(small_game *g) {
    unload(g);
    g->content = content_load(&mem_system, &g->options, &g->log);
    g->defs = g->content ? content_definitions(g->content) : NULL;
    g->shown = g->content ? content_presentation(g->content) : NULL;
    return g->content != NULL;
}

void small_game_load(small_game *g) {
    if (small_game_try(g) && content_find_level(g->content, "test"))
        g->level = content_load_level(g->content, "test", &g->log);
    if (g->log.errors)
        fail_msg("%s", small_game_problems(g));
}

small_game *small_game_play(const char *lua, const char *rows, const char *legend) {
    small_game *g = small_game_write(lua);
    if (rows)
        small_game_map(g, "test", rows, legend);
    small_game_load(g);
    return g;
}

const char *small_game_problems(small_game *g) {
    return scratch_problems(&g->folder, &g->log);
}

void small_game_free(small_game *g) {
    unload(g);
    scratch_remove(&g->folder);
    free(g);
}
