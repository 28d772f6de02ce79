/* Aseprite's export, as the sheet of a kind that plays its tags. */
#include "fuzz/target.h"
#include "sim/sheet.h"

enum { IMAGE_SIDE = 256, TICKS = 40 };

static void set_up(fuzz_rig *rig) {
    small_game *g = rig->game = small_game_write("actor 'plain' { sheet = { aseprite = 'a.json' } }\n"
                                                 "actor 'tagged' { extends = 'plain', frames = 'croak' }");
    rig->file = scratch_path(&g->folder, "game/a.json");
    scratch_write(&g->folder, "game/a.json", "");
    small_game_png(g, "frog.png", IMAGE_SIDE, IMAGE_SIDE);
}

static bool read_export(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    small_game *g = rig->game;
    fuzz_put_file(rig->file, bytes, size);
    content *game = content_load(&fuzz_memory, &g->options, &g->log);
    if (!game)
        return false;
    const definitions *defs = content_definitions(game);
    for (const kind_def *kind = defs->kinds; kind < defs->kinds + defs->kind_count; kind++) {
        actor a = {.kind = kind, .action = kind->actions, .frame = NONE, .dir = 1};
        actor_picture shown;
        for (; a.action_age < TICKS; a.action_age++)
            REQUIRE(actor_picture_of(&a, IMAGE_SIDE, IMAGE_SIDE, &shown), &g->log);
        REQUIRE(abs_of(shown.left) + abs_of(shown.top) <= kind_reach(kind), &g->log);
    }
    content_free(game);
    return true;
}

const fuzz_target fuzz_aseprite = {"aseprite", true, "docs/examples/frog/sprites/*.json tests/fuzz/seeds/aseprite/*",
                                   set_up, read_export};
