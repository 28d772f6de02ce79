/* Maps in either syntax, as a level of the demo: read, played and drawn.
 *
 * Form feeds divide an input into the map, tilesets/fuzz.tsx and fuzz.tx. Each may be in either syntax. The target
 * `project` has a Tiled project in the template's place. */
#include "fuzz/target.h"
#include "media/scene.h"

enum { TICKS = 12, RUNS_PER_CACHE = 500, VIEW_WIDTH = 384, VIEW_HEIGHT = 216 };

static void set_up(fuzz_rig *rig, const char *map, const char *last_part) {
    small_game *g = rig->game = small_game_write("");
    g->options.game = SOURCE_DIR "/assets";
    small_game_mod_file(g, 1, "actors/fuzz.lua", "");
    rig->file = scratch_write(&g->folder, map, "");
    rig->parts[0] = scratch_write(&g->folder, "mod1/tilesets/fuzz.tsx", "");
    rig->parts[1] = scratch_write(&g->folder, last_part, "");
    scratch_write_png(&g->folder, "mod1/tilesets/fuzz.png", 64, 32);
    REQUIRE(small_game_try(g), &g->log);
}

static void set_up_tmx(fuzz_rig *rig) {
    set_up(rig, "mod1/levels/fuzz.tmx", "mod1/fuzz.tx");
}

static void set_up_json(fuzz_rig *rig) {
    set_up(rig, "mod1/levels/fuzz.tmj", "mod1/fuzz.tx");
}

static void set_up_project(fuzz_rig *rig) {
    set_up(rig, "mod1/levels/fuzz.tmx", "mod1/fuzz.tiled-project");
}

static void put_parts(const fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    const char *paths[] = {rig->file, rig->parts[0], rig->parts[1]};
    byte_reader in = reader_over(bytes, size);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        byte_reader part = fuzz_take_part(&in);
        fuzz_put_file(paths[i], part.at, part.left);
    }
}

static bool draw(fuzz_rig *rig, const play *p) {
    small_game *g = rig->game;
    if (!rig->images || rig->runs % RUNS_PER_CACHE == 0) { /* each new colour key adds a picture to it */
        image_cache_destroy(rig->images);
        rig->images = image_cache_create(&fuzz_memory, content_files(g->content));
    }
    scene *s = scene_create(&fuzz_memory, rig->images, play_level(p)->map, g->defs, &g->log);
    bitmap view;
    if (s && bitmap_init(&view, &fuzz_memory, VIEW_WIDTH, VIEW_HEIGHT)) {
        scene_draw(s, &view, play_world(p), &(scene_options){.blend = BLEND_NOW / 2});
        bitmap_free(&view);
    }
    bool drawn = s != NULL;
    scene_destroy(s);
    return drawn;
}

static bool read_map(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    put_parts(rig, bytes, size);
    campaign_options options = {DIFFICULTY_NORMAL, .lone_level = "fuzz"};
    campaign *c = campaign_begin(&fuzz_memory, rig->game->content, &options, &rig->game->log);
    bool taken = c && fuzz_play_on(rig, c, TICKS) && draw(rig, campaign_play(c));
    campaign_free(c);
    return taken;
}

const fuzz_target fuzz_tmx = {"tmx", true, "tests/fuzz/seeds/tmx/* assets/levels/*.tmx", set_up_tmx, read_map};
const fuzz_target fuzz_json = {"json", true, "tests/fuzz/seeds/json/*", set_up_json, read_map};
const fuzz_target fuzz_project = {"project", true, "tests/fuzz/seeds/project/*", set_up_project, read_map};
