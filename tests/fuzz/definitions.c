/* A game.lua, and then some ticks of a level that holds one actor of each of its kinds.
 *
 * It is loaded as `pogo check` loads it, so that a file with mistakes in it is played too. */
#include "fuzz/target.h"
#include "script/source/analysis.h"

#include <stdio.h>
#include <string.h>

enum { TICKS = 40, MAX_PLACED = 12 };

static void copy_from_demo(void *context, const char *path, const uint8_t *bytes, size_t size) {
    small_game *g = context;
    const char *name = scratch_format(&g->folder, "game/%s", path + strlen(SOURCE_DIR "/assets/"));
    scratch_write_bytes(&g->folder, name, bytes, size);
}

static void set_up(fuzz_rig *rig) {
    small_game *g = rig->game = small_game_write("");
    g->options.checking = true;
    g->options.probe = NULL;
    rig->file = scratch_path(&g->folder, "game/game.lua");
    rig->parts[0] = scratch_write(&g->folder, "game/levels/fuzz.tmx", "");
    small_game_png(g, "tiles.png", 48, 16);
    fuzz_target borrowed = {.seeds = "assets/lib/*.lua assets/sounds/[jps]*"};
    fuzz_each_seed(&(fuzz_rig){&borrowed, g}, copy_from_demo, g);
}

static void put_level(const char *path, const definitions *defs) {
    FILE *out = fopen(path, "w");
    REQUIRE(out, NULL);
    fputs("<map orientation='orthogonal' width='8' height='4' tilewidth='16' tileheight='16'>"
          "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>"
          "<image source='../tiles.png' width='48' height='16'/><tile id='0' type='solid'/><tile id='1' type='pole'/>"
          "<tile id='2' type='platform'/></tileset><layer name='ground' width='8' height='4'><data encoding='csv'>"
          "0,0,2,0,0,0,0,0, 0,0,2,3,3,0,0,0, 0,0,2,0,0,0,0,1, 1,1,1,1,1,1,0,1</data></layer><objectgroup>",
          out);
    for (int32_t i = 0; i < min_of(defs->kind_count, MAX_PLACED); i++)
        fprintf(out, "<object id='%d' type='%s' x='%d' y='32' width='16' height='16'/>", i + 1, defs->kinds[i].name,
                8 * i);
    fputs("</objectgroup></map>", out);
    REQUIRE(fclose(out) == 0, NULL);
}

/* The bytes as they are, which loading would refuse unless they are UTF-8. Edits must lie in order within them. */
static void analyse(const char *text, size_t size, source_job job) {
    source_analysis found = {{&fuzz_memory}, job, 10000000};
    const char *at = text;
    bool is_whole = source_analyse(&found, text, size);
    for (size_t i = 0; is_whole && i < found.edit_count; i++) {
        REQUIRE(found.edits[i].replaced.start >= at, NULL);
        at = found.edits[i].replaced.start + found.edits[i].replaced.length;
        REQUIRE(at <= text + size, NULL);
    }
    source_analysis_free(&found);
}

/* A message may quote its file, into which the fuzzer copies whatever it sees compared. */
static bool says_unprompted(const char *message, const char *words, const uint8_t *bytes, size_t size) {
    return strstr(message, words) && !memmem(bytes, size, words, strlen(words));
}

static bool read_definitions(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    small_game *g = rig->game;
    for (source_job job = FIND_EDITS; job <= FIND_OUTLINE; job++)
        analyse((const char *)bytes, size, job);
    fuzz_put_file(rig->file, bytes, size);
    g->content = content_load(&fuzz_memory, &g->options, &g->log);
    REQUIRE(!says_unprompted(report_first_error(&g->log), "not Lua 5.4 as Pogo knows it", bytes, size), &g->log);
    if (!g->content)
        return false;
    put_level(rig->parts[0], content_definitions(g->content));
    report_clear(&g->log);
    campaign_options options = {DIFFICULTY_NORMAL, .lone_level = "fuzz"};
    campaign *c = campaign_begin(&fuzz_memory, g->content, &options, &g->log);
    bool taken = c && fuzz_play_on(rig, c, TICKS);
    campaign_free(c);
    content_free(g->content);
    g->content = NULL;
    return taken;
}

const fuzz_target fuzz_definitions = {
    "definitions", true,
    "assets/game.lua assets/actors/*.lua assets/actors/*/*.lua tests/fixtures/*/game.lua "
    "tests/fixtures/*/*/actors/*.lua tests/fuzz/seeds/definitions/*",
    set_up, read_definitions};
