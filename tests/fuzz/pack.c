/* What `pogo pack` reads besides the game: the headers of the Windows runtime, and the list of an earlier pack. */
#include "author/pack/packer.h"
#include "fuzz/target.h"

static void set_up(fuzz_rig *rig) {
    small_game *g = rig->game = small_game_write("");
    rig->file = scratch_write(&g->folder, "out/" PACK_LIST, "");
    rig->parts[0] = scratch_path(&g->folder, "out");
    scratch_write(&g->folder, "out/mods/a.txt", "a");
    REQUIRE(small_game_try(g), &g->log);
}

static packer open_packer(const fuzz_rig *rig) {
    return (packer){{.memory = &fuzz_memory}, .game = rig->game->content, .runtime = "runtime", .log = &rig->game->log};
}

static bool read_runtime(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    packer p = open_packer(rig);
    byte_writer out = {.memory = &fuzz_memory};
    bool taken =
        pack_add_resources(&p, &(zip_input){"pogo.exe", bytes, size}, &(zip_input){"manifest", "<a/>", 4}, &out);
    REQUIRE(!p.log->out_of_memory && (!taken || out.size > size), p.log);
    writer_free(&out);
    arena_free(&p.pool);
    return taken;
}

const fuzz_target fuzz_runtime = {"runtime", false, "tests/fuzz/seeds/runtime/*", set_up, read_runtime};

static bool read_pack_list(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    packer p = open_packer(rig);
    fuzz_put_file(rig->file, bytes, size);
    bool taken = pack_check_output(&p, rig->parts[0]);
    arena_free(&p.pool);
    return taken;
}

const fuzz_target fuzz_packed = {"packed", true, "tests/fuzz/seeds/packed/*", set_up, read_pack_list};
