/* An import that runs out of memory, is stopped or is killed leaves nothing in its output. */
#include "author/folders.h"
#include "author/import/import.h"
#include "base/platform.h"
#include "media/probe.h"
#include "support/blank_keen.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

enum { EARLY = 12, LATER = 12 };

static scratch write_blank(void) {
    static const char *const names[DATA_COUNT] = {"in/GAMEMAPS.CK4", "in/EGAGRAPH.CK4", "in/AUDIO.CK4"};
    scratch folder = scratch_make();
    blank_keen *game = blank_keen_make();
    scratch_write_bytes(&folder, "in/KEEN4E.EXE", game->program, sizeof game->program);
    for (size_t i = 0; i < DATA_COUNT; i++)
        scratch_write_bytes(&folder, names[i], game->data[i].bytes, game->data[i].size);
    scratch_write(&folder, "in/mod.pat", "%ext ck4\n%level.name 1 One\n");
    blank_keen_free(game);
    return folder;
}

typedef struct {
    test_memory memory;
    long calls_before_writing;
    const char *stop_at;
} watcher;

static bool watch(void *context, const char *step, int done, int total) {
    watcher *w = context;
    if (done == total - 1)
        w->calls_before_writing = w->memory.calls;
    return !w->stop_at || strcmp(step, w->stop_at) != 0;
}

/* `problem` is what it must say if it fails. */
static bool try_import(scratch *folder, watcher *w, long fail_at, const char *problem) {
    report log = {.memory = &mem_system};
    const char *output = scratch_format(folder, "%s/out%ld", folder->path, fail_at);
    import_request request = {scratch_path(folder, "in"), output, NULL, watch, w};
    content_options options = {.probe = &media_file_probe};
    bool imported = import_game(test_memory_init(&w->memory, fail_at), &options, &request, &log);
    if (!imported)
        assert_contains(scratch_problems(folder, &log), problem);
    assert_int_equal(platform_path_info(output, false).type, imported ? PATH_FOLDER : PATH_MISSING);
    assert_int_equal(w->memory.live, 0);
    report_clear(&log);
    return imported;
}

/* Each try converts the whole game, so past the first few only a spread of the allocations is failed. */
TEST(an_allocation_may_fail) {
    scratch folder = write_blank();
    watcher w = {0};
    assert_true(try_import(&folder, &w, 0, "nothing"));
    long converting = w.calls_before_writing;
    for (long i = 1; i <= EARLY + LATER; i++)
        assert_false(try_import(&folder, &w, i <= EARLY ? i : (i - EARLY) * converting / LATER, "memory"));
    assert_false(try_import(&folder, &w, converting + 4, "memory"));
    scratch_remove(&folder);
}

TEST(it_can_be_stopped) {
    scratch folder = write_blank();
    assert_false(try_import(&folder, &(watcher){.stop_at = "tiles"}, 0, "stopped"));
    scratch_remove(&folder);
}

/* Each allocation stands for a moment at which the program is killed. */
static void *resize_if_nothing_shows(void *output, void *block, size_t size) {
    assert_true(size == 0 || platform_list_folder(output, folder_is_harmless, NULL) >= 0);
    return mem_system.resize(NULL, block, size);
}

static void import_unseen(scratch *folder, const char *output, const char *leftover) {
    report log = {.memory = &mem_system};
    const char *stale = scratch_write(folder, scratch_format(folder, "%s/levels/.stale", leftover), "");
    import_request request = {scratch_path(folder, "in"), scratch_path(folder, output)};
    allocator memory = {resize_if_nothing_shows, (void *)request.output};
    assert_true(import_game(&memory, &(content_options){.probe = &media_file_probe}, &request, &log));
    assert_int_equal(platform_path_info(scratch_format(folder, "%s/game.lua", request.output), false).type, PATH_FILE);
    assert_int_equal(platform_path_info(scratch_format(folder, "%s/levels/.stale", request.output), false).type,
                     PATH_MISSING);
    assert_int_equal(platform_path_info(stale, false).type, PATH_MISSING);
    assert_int_equal(platform_path_info(scratch_path(folder, leftover), false).type, PATH_MISSING);
    report_clear(&log);
}

TEST(the_output_shows_only_once_it_is_whole_and_a_killed_imports_draft_is_cleared) {
    scratch folder = write_blank();
    import_unseen(&folder, "new/game/", ".pogo-import");
    const char *kept = scratch_write(&folder, "repository/.git/HEAD", "");
    import_unseen(&folder, "repository", "repository/.pogo-import");
    assert_int_equal(platform_path_info(kept, false).type, PATH_FILE);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_allocation_may_fail), cmocka_unit_test(it_can_be_stopped),
        cmocka_unit_test(the_output_shows_only_once_it_is_whole_and_a_killed_imports_draft_is_cleared)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
