#include "files/vfs.h"

#include "base/platform.h"
#include "support/scratch.h"
#include "support/test.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static scratch folder;
static report problems;
static arena pool;
static vfs *files;

static int set_up(void **state) {
    (void)state;
    folder = scratch_make();
    problems = (report){.memory = &mem_system};
    pool = (arena){.memory = &mem_system};
    files = NULL;
    scratch_write(&folder, "game/game.lua", "game");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    vfs_close(files);
    arena_free(&pool);
    report_clear(&problems);
    scratch_remove(&folder);
    return 0;
}

/* Each file holds its own name. */
static void put(const char *const *names) {
    for (; *names; names++)
        scratch_write(&folder, *names, *names);
}

static vfs *open_with(const char *const *mods) {
    const char *paths[8];
    size_t count = 0;
    for (; mods && mods[count]; count++)
        paths[count] = scratch_path(&folder, mods[count]);
    vfs_close(files);
    report_clear(&problems);
    return files = vfs_open(&mem_system, scratch_path(&folder, "game"), paths, count, &problems);
}

static const char *text_of(const vfs_file *file) {
    size_t size;
    char *text = file ? vfs_read_text(files, file, MAX_FILE_BYTES, &size, &problems) : NULL;
    const char *kept = arena_copy_text(&pool, text ? text : report_first_error(&problems));
    free(text);
    return kept;
}

/* The file's text, or else the error. */
static const char *read_path(const char *path) {
    report_clear(&problems);
    return text_of(vfs_find(files, path, (origin){"here.lua", 7}, &problems));
}

static const char *follow(const vfs_file *from, const char *reference) {
    report_clear(&problems);
    return text_of(vfs_refer(files, &pool, from, reference, (origin){from->display, 3}, &problems));
}

static const char *texts_of(vfs_listing listing) {
    const char *all = "";
    for (size_t i = 0; i < listing.count; i++)
        all = scratch_format(&folder, "%s%s%s", all, i ? " " : "", text_of(listing.files[i]));
    return all;
}

/* Writes a zip of one file, with the byte at `offset` in its row of the directory changed. */
static void put_altered_zip(size_t offset, char byte) {
    const char *path = scratch_write_zip(&folder, "mod.zip", LIST("lib/a.lua", "return 1"));
    size_t size;
    char *bytes = platform_read_file(&mem_system, path, MAX_FILE_BYTES, &size, &problems);
    ((char *)memmem(bytes, size, "PK\1\2", 4))[offset] = byte;
    scratch_write_bytes(&folder, "mod.zip", bytes, size);
    free(bytes);
}

TEST(the_later_mod_wins_and_a_clash_between_mods_warns) {
    put(LIST("game/sprites/a.png", "one/sprites/a.png", "two/sprites/a.png", "one/README.md", "two/README.md"));
    open_with(LIST("one"));
    assert_int_equal(problems.warnings, 0);
    open_with(LIST("one", "two"));
    assert_int_equal(problems.warnings, 1);
    assert_contains(report_text(&problems, 0), "two/sprites/a.png: warning: it replaces");
    assert_contains(report_text(&problems, 0), "one/sprites/a.png");
    assert_string_equal(read_path("sprites/a.png"), "two/sprites/a.png");
    open_with(LIST("two", "one"));
    assert_string_equal(read_path("sprites/a.png"), "one/sprites/a.png");
}

TEST(equal_copies_in_two_mods_are_no_clash) {
    scratch_write(&folder, "one/lib/util.lua", "same");
    scratch_write_zip(&folder, "two.zip", LIST("lib/util.lua", "same"));
    assert_non_null(open_with(LIST("one", "two.zip")));
    assert_int_equal(problems.warnings, 0);
}

TEST(a_mod_replaces_the_games_definitions_but_not_another_mods) {
    put(LIST("game/actors/a.lua", "game/actors/b.lua", "game/actors/sub/c.lua", "game/actors/notes.txt",
             "one/actors/A.lua", "one/game.lua", "two/actors/a.lua", "two/lib/x.lua"));
    open_with(LIST("one", "two"));
    vfs_listing scripts;
    assert_true(vfs_list_definitions(files, &pool, &scripts, &problems));
    assert_string_equal(texts_of(scripts),
                        "game game/actors/b.lua game/actors/sub/c.lua one/game.lua one/actors/A.lua two/actors/a.lua");
    assert_int_equal(problems.warnings, 0);
    assert_string_equal(scripts.files[1]->display, "actors/b.lua");
    assert_string_equal(scripts.files[5]->display, scratch_path(&folder, "two/actors/a.lua"));
}

TEST(a_script_that_notepad_named_txt_warns) {
    put(LIST("game/actors/a.lua.txt"));
    vfs_listing scripts;
    assert_true(vfs_list_definitions(open_with(NULL), &pool, &scripts, &problems));
    assert_contains(report_text(&problems, 0), "actors/a.lua.txt: warning: this script is not run");
}

TEST(a_listing_is_sorted_and_has_no_repeat) {
    put(LIST("game/sounds/b.wav", "game/sounds/a.wav", "game/sounds/c.txt", "game/sounds2/x.wav", "mod/Sounds/b.WAV",
             "mod/sounds/ui/ping.ogg", "mod/sounds/a.ogg"));
    vfs_listing sounds;
    assert_true(vfs_list(open_with(LIST("mod")), &pool, "sounds", "wav ogg", &sounds, &problems));
    assert_string_equal(texts_of(sounds), "mod/sounds/a.ogg game/sounds/a.wav mod/Sounds/b.WAV mod/sounds/ui/ping.ogg");
    assert_string_equal(sounds.files[3]->name, "ui/ping");
}

TEST(a_mod_named_twice_counts_once_in_its_later_place) {
    put(LIST("one/lib/a.lua", "two/lib/a.lua"));
    open_with(LIST("one", "two", "./one/", "game"));
    assert_int_equal(vfs_source_count(files), 3);
    assert_string_equal(read_path("lib/a.lua"), "one/lib/a.lua");
}

TEST(zips_work_however_they_were_made) {
    const char *const *zips[] = {
        LIST("lib/a.lua", "good"),
        LIST("My Mod/", "", "My Mod/lib/", "", "My Mod/lib/a.lua", "good", "read me.txt", ""),
        LIST("Lib/lib/a.lua", "good"),
        LIST("v1/mod/lib/a.lua", "good"),
        LIST("m/lib/a.lua", "good", "m/lib/._a.lua", "", "__MACOSX/m/lib/._a.lua", "", ".DS_Store", "", "m/Thumbs.db",
             ""),
        LIST("mod\\lib\\", "", "mod\\lib\\a.lua", "good"),
        LIST("./", "", "./lib/a.lua", "good"),
        LIST("/lib/a.lua", "good", "../lib/b.lua", ""),
        LIST("LIB/A.Lua", "good"),
    };
    for (size_t i = 0; i < COUNT_OF(zips); i++) {
        scratch_write_zip(&folder, "mod é.zip", zips[i]);
        assert_non_null(open_with(LIST("mod é.zip")));
        assert_string_equal(read_path("lib/a.lua"), "good");
        vfs_listing all;
        assert_true(vfs_list(files, &pool, "", NULL, &all, &problems));
        assert_int_equal(all.count, 2);
    }
}

TEST(a_folder_may_wrap_the_mod_too_and_the_mod_may_only_replace_a_file) {
    put(LIST("game/art/a.png", "download/mod/art/a.png"));
    assert_non_null(open_with(LIST("download")));
    assert_string_equal(read_path("art/a.png"), "download/mod/art/a.png");
}

TEST(a_wrapping_may_be_named_like_content) {
    put(LIST("one/Levels/actors/a.lua", "one/Levels/sprites/a.png", "two/sprites/actors/b.png"));
    open_with(LIST("one", "two"));
    assert_string_equal(read_path("sprites/a.png"), "one/Levels/sprites/a.png");
    assert_string_equal(read_path("sprites/actors/b.png"), "two/sprites/actors/b.png");
}

TEST(accented_names_match_from_windows_and_from_a_mac) {
    const char *names[] = {"lib/café.lua", "lib/caf\x82.lua", "lib/cafe\xCC\x81.lua", "lib/CAFÉ.lua"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        scratch_write_zip(&folder, "mod.zip", LIST(names[i], "good"));
        open_with(LIST("mod.zip"));
        assert_string_equal(read_path("lib/café.lua"), "good");
        assert_int_equal(problems.warnings, i == 3);
    }
    put(LIST("мод é/lib/ü.lua"));
    open_with(LIST("мод é"));
    assert_string_equal(read_path("lib/ü.lua"), "мод é/lib/ü.lua");
}

TEST(a_source_that_is_no_mod_is_refused_with_the_reason) {
    put(LIST("empty/readme.txt", "pack/one/actors/a.lua", "pack/two/actors/a.lua", "mod.7z"));
    scratch_write(&folder, "cut.zip", "PK\3\4 and no more");
    scratch_write_zip(&folder, "twice.zip", LIST("lib/a.lua", "1", "lib/a.lua", "2"));
    const char *cases[][2] = {{"gone", "gone: there is no such mod"}, {"empty", "supplies nothing"},
                              {"pack", "more than one mod"},          {"mod.7z", "neither a folder nor a zip"},
                              {"cut.zip", "damaged or cut short"},    {"twice.zip", "two files of one name"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(open_with(LIST(cases[i][0])));
        assert_contains(report_first_error(&problems), cases[i][1]);
    }
    assert_null(open_with(LIST("gone", "empty", "cut.zip")));
    assert_int_equal(problems.errors, 3);
}

TEST(a_zip_entry_that_cannot_be_trusted_is_refused) {
    enum { FLAGS = 8, METHOD = 10, CRC = 16, SIZE = 24, BZIP2 = 12 };
    const struct {
        size_t offset;
        char byte;
        const char *words;
    } cases[] = {{CRC, 0x55, "damaged"}, {SIZE, 100, "damaged"}, {METHOD, BZIP2, "Deflate"}, {FLAGS, 1, "password"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_altered_zip(cases[i].offset, cases[i].byte);
        assert_non_null(open_with(LIST("mod.zip")));
        assert_contains(read_path("lib/a.lua"), "mod.zip/lib/a.lua: ");
        assert_contains(report_first_error(&problems), cases[i].words);
    }
}

/* Windows Explorer leaves them so when it adds a file to a zip. */
TEST(a_zip_whose_two_headers_disagree_on_the_version_is_read) {
    enum { VERSION_NEEDED = 6 };
    put_altered_zip(VERSION_NEEDED, 45);
    open_with(LIST("mod.zip"));
    assert_string_equal(read_path("lib/a.lua"), "return 1");
}

TEST(no_damaged_byte_in_a_zip_gives_wrong_content) {
    size_t size;
    const char *path = scratch_write_zip(&folder, "mod.zip", LIST("lib/a.lua", "return 'one two three'"));
    char *bytes = platform_read_file(&mem_system, path, MAX_FILE_BYTES, &size, &problems);
    for (size_t i = 0; i < size; i++) {
        bytes[i] ^= 0x14;
        scratch_write_bytes(&folder, "mod.zip", bytes, size);
        bytes[i] ^= 0x14;
        const char *text = open_with(LIST("mod.zip")) ? read_path("lib/a.lua") : "";
        assert_true(problems.errors > 0 || strcmp(text, "return 'one two three'") == 0);
    }
    free(bytes);
}

TEST(a_file_past_the_limit_is_refused_unread) {
    assert_int_equal(truncate(scratch_write(&folder, "game/big.png", ""), MAX_FILE_BYTES + 1), 0);
    open_with(NULL);
    assert_contains(read_path("big.png"), "big.png: the file is larger than the limit of 512 MiB");
}

TEST(the_wrong_case_or_slash_warns_and_two_matches_are_an_error) {
    put(LIST("game/sprites/Hero.PNG", "game/lib/a.lua", "game/lib/A.lua"));
    open_with(NULL);
    assert_string_equal(read_path("sprites/hero.png"), "game/sprites/Hero.PNG");
    assert_contains(report_text(&problems, 0), "here.lua:7: warning: \"sprites/hero.png\" differs in letter case");
    assert_string_equal(read_path("sprites\\Hero.PNG"), "game/sprites/Hero.PNG");
    assert_contains(report_text(&problems, 0), "backslash");
    if (strcmp(read_path("lib/a.lua"), "game/lib/a.lua") != 0)
        skip(); /* this file system has no letter case */
    assert_string_equal(read_path("lib/A.lua"), "game/lib/A.lua");
    assert_contains(read_path("LIB/a.lua"), "could mean lib/A.lua or lib/a.lua");
    assert_null(vfs_lookup(files, "LIB/a.lua"));
}

TEST(a_missing_file_offers_the_nearest) {
    put(LIST("game/sprites/hero.png", "game/tilesets/far/away/cave.png"));
    open_with(NULL);
    assert_string_equal(read_path("sprites/hreo.png"), "here.lua:7: there is no file \"sprites/hreo.png\" in the game "
                                                       "or its mods. Did you mean \"sprites/hero.png\"?");
    assert_contains(read_path("sprites/cave.png"), "tilesets/far/away/cave.png");
}

TEST(references_start_from_their_file_and_stay_inside) {
    put(LIST("game/tilesets/a.tsx", "mod/levels/x/m.tmx", "secret.png"));
    const vfs_file *map = vfs_lookup(open_with(LIST("mod")), "levels/x/m.tmx");
    assert_string_equal(follow(map, "../../tilesets/a.tsx"), "game/tilesets/a.tsx");
    assert_string_equal(follow(map, "./..//../lib/../tilesets/./a.tsx"), "game/tilesets/a.tsx");
    const char *outside[] = {"../../../secret.png", "..\\..\\..\\secret.png", "C:/secret.png",
                             "../../../game/tilesets/a.tsx", scratch_path(&folder, "secret.png")};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_contains(follow(map, outside[i]), "leads out of the game and its mods");
        assert_contains(report_first_error(&problems), "mod/levels/x/m.tmx:3: ");
        assert_null(vfs_lookup(files, outside[i]));
    }
    assert_contains(follow(map, scratch_format(&folder, "%02000d", 1)), "limit of 1023 bytes");
}

TEST(a_stock_copy_stands_for_the_real_file) {
    put(LIST("game/tilesets/a.tsx", "mod/stock/tilesets/a.tsx", "mod/stock/tilesets/b.tsx", "mod/levels/m.tmx"));
    const vfs_file *map = vfs_lookup(open_with(LIST("mod")), "levels/m.tmx");
    assert_string_equal(follow(map, "../stock/tilesets/a.tsx"), "game/tilesets/a.tsx");
    assert_contains(follow(map, "../stock/tilesets/b.tsx"), "there is no file \"tilesets/b.tsx\"");
}

TEST(links_and_pipes_are_not_followed_and_the_message_says_so) {
    put(LIST("outside/a.png", "mod/actors/a.lua"));
    assert_int_equal(symlink("../outside", scratch_path(&folder, "mod/sprites")), 0);
    assert_int_equal(symlink("../outside/a.png", scratch_path(&folder, "mod/b.png")), 0);
    assert_int_equal(mkfifo(scratch_path(&folder, "mod/pipe.png"), 0600), 0);
    assert_int_equal(symlink("mod", scratch_path(&folder, "linked")), 0);
    open_with(LIST("linked"));
    assert_int_equal(problems.warnings, 2);
    assert_contains(read_path("sprites/a.png"), "symbolic link");
    assert_contains(read_path("b.png"), "symbolic link");
    assert_contains(read_path("pipe.png"), "not an ordinary file");
}

TEST(the_users_own_map_may_refer_to_anything) {
    put(LIST("maps/m.tmx", "Art/Tiles.png"));
    open_with(NULL);
    const vfs_file *map = vfs_own_file(&pool, scratch_path(&folder, "maps/m.tmx"), &problems);
    assert_string_equal(map->name, "m");
    assert_string_equal(follow(map, "../Art/Tiles.png"), "Art/Tiles.png");
    assert_string_equal(follow(map, scratch_path(&folder, "Art/Tiles.png")), "Art/Tiles.png");
    assert_string_equal(follow(map, "..\\art\\tiles.PNG"), "Art/Tiles.png");
    assert_contains(follow(map, "gone.png"), "there is no file \"gone.png\"");
    assert_contains(follow(map, "../Art"), "there is no file");
}

TEST(an_own_map_inside_a_mod_sees_the_overlay_and_lends_it_no_freedom) {
    put(LIST("game/tilesets/a.tsx", "one/levels/m.tmx", "one/stock/tilesets/a.tsx", "one/tilesets/b.tsx",
             "two/tilesets/b.tsx", "elsewhere.png"));
    open_with(LIST("one", "two"));
    const vfs_file *map = vfs_own_file(&pool, scratch_path(&folder, "one/levels/m.tmx"), &problems);
    assert_string_equal(follow(map, "../tilesets/a.tsx"), "game/tilesets/a.tsx");
    assert_string_equal(follow(map, "../stock/tilesets/a.tsx"), "game/tilesets/a.tsx");
    assert_string_equal(follow(map, "../tilesets/b.tsx"), "two/tilesets/b.tsx");
    assert_string_equal(follow(map, "../../elsewhere.png"), "elsewhere.png");
    const vfs_file *tileset = vfs_refer(files, &pool, map, "../tilesets/b.tsx", NOWHERE, &problems);
    assert_contains(follow(tileset, "../../elsewhere.png"), "leads out");
}

TEST(text_is_the_same_however_it_was_saved) {
#define SAVED(literal)                                                                                                 \
    { literal, sizeof(literal) - 1 }
    const struct {
        const char *bytes;
        size_t size;
    } forms[] = {SAVED("é€\nx\n"), SAVED("\xEF\xBB\xBFé€\r\nx\r\n"), SAVED("é€\rx\r"),
                 SAVED("\xFF\xFE\xE9\0\xAC\x20\r\0\n\0x\0\n\0"), SAVED("\xFE\xFF\0\xE9\x20\xAC\0\n\0x\0\n")};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        scratch_write_bytes(&folder, "game/a.lua", forms[i].bytes, forms[i].size);
        open_with(NULL);
        assert_string_equal(read_path("a.lua"), "é€\nx\n");
    }
}

TEST(text_in_another_encoding_is_refused_at_its_line) {
    const struct {
        const char *bytes;
        size_t size;
    } forms[] = {SAVED("a\r\nb\r\n\xCF\xF0\xE8\r\n"),
                 SAVED("a\rb\ré\x80"),
                 SAVED("\n\n\xC3"),
                 SAVED("\n\na\0"),
                 SAVED("\n\n\xED\xA0\x80"),
                 SAVED("\n\n\xF4\x90\x80\x80"),
                 SAVED("\xFF\xFE\n\0\n\0\x3D\xD8!\0")};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        scratch_write_bytes(&folder, "game/a.lua", forms[i].bytes, forms[i].size);
        open_with(NULL);
        assert_contains(read_path("a.lua"), "a.lua:3: this line is not UTF-8");
    }
    put(LIST("game/caf\x82.lua"));
    open_with(NULL);
    assert_contains(read_path("caf\x82.lua"), "its name is not UTF-8");
}

TEST(a_past_release_has_its_own_files_under_the_mods_and_todays_audio) {
    put(LIST("game/lib/a.lua", "game/lib/new.lua", "game/sounds/same.wav", "game/sounds/recoded.ogg", "mod/lib/b.lua"));
    scratch_write_zip(&folder, "game/past/1.zip",
                      LIST("lib/a.lua", "old a", "lib/b.lua", "old b", "sounds/same.wav", "", "sounds/recoded.wav", "",
                           "sounds/gone.wav", ""));
    vfs *today = open_with(LIST("mod"));
    files = vfs_open_past(today, vfs_lookup(today, "past/1.zip"), &problems);
    assert_string_equal(read_path("lib/a.lua"), "old a");
    assert_string_equal(read_path("lib/b.lua"), "mod/lib/b.lua");
    assert_null(vfs_lookup(files, "lib/new.lua"));
    assert_string_equal(read_path("sounds/same.wav"), "game/sounds/same.wav");
    assert_string_equal(read_path("sounds/recoded.wav"), "game/sounds/recoded.ogg");
    assert_string_equal(read_path("sounds/gone.wav"), "");
    vfs_close(files);
    files = today;
}

static void *open_and_read(void *paths) {
    const char *mod = ((const char **)paths)[1];
    for (int i = 0; i < 50; i++) {
        report log = {.memory = &mem_system};
        vfs *own = vfs_open(&mem_system, ((const char **)paths)[0], &mod, 1, &log);
        size_t size;
        free(own ? vfs_read(own, vfs_lookup(own, "game.lua"), 100, &size, &log) : NULL);
        free(own ? vfs_read(own, vfs_lookup(own, "lib/a.lua"), 100, &size, &log) : NULL);
        vfs_close(own);
        if (log.errors)
            return paths;
    }
    return NULL;
}

TEST(the_same_sources_can_be_open_many_times_and_on_many_threads) {
    const char *paths[] = {scratch_path(&folder, "game"), scratch_write_zip(&folder, "m.zip", LIST("lib/a.lua", "a"))};
    open_with(LIST("m.zip"));
    pthread_t threads[3];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, open_and_read, paths), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *failed;
        pthread_join(threads[i], &failed);
        assert_null(failed);
    }
    assert_string_equal(read_path("game.lua"), "game");
    assert_string_equal(read_path("lib/a.lua"), "a");
}

static void touch(const char *path, long nanoseconds) {
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){{1000, 0}, {1000, nanoseconds}}, 0), 0);
}

TEST(the_fingerprint_sees_an_edit_within_a_second_but_not_litter) {
    const char *paths[] = {scratch_path(&folder, "game"), scratch_path(&folder, "mod.zip")};
    const char *script = scratch_write(&folder, "game/actors/a.lua", "1");
    touch(script, 0);
    uint64_t before = vfs_fingerprint(paths, 2);
    put(LIST("game/actors/.a.lua.swp", "game/.git/index"));
    assert_true(vfs_fingerprint(paths, 2) == before);
    touch(script, 1000000);
    assert_true(vfs_fingerprint(paths, 2) != before);
    touch(script, 0);
    assert_int_equal(rename(script, scratch_path(&folder, "game/actors/b.lua")), 0);
    assert_true(vfs_fingerprint(paths, 2) != before);
    before = vfs_fingerprint(paths, 2);
    put(LIST("mod.zip"));
    assert_true(vfs_fingerprint(paths, 2) != before);
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    put(LIST("one/lib/a.lua", "one/actors/a.lua"));
    const char *mods[] = {scratch_path(&folder, "one"),
                          scratch_write_zip(&folder, "two.zip", LIST("m/lib/a.lua", "café", "m/lib/\x82.lua", ""))};
    for (long fail_at = 1;; fail_at++) {
        test_memory memory;
        const allocator *failing = test_memory_init(&memory, fail_at);
        report log = {.memory = failing};
        arena lists = {.memory = failing};
        vfs *opened = vfs_open(failing, scratch_path(&folder, "game"), mods, 2, &log);
        vfs_listing listing;
        size_t size;
        if (opened && vfs_list_definitions(opened, &lists, &listing, &log) && vfs_own_file(&lists, mods[1], &log))
            mem_free(failing, vfs_read_text(opened, vfs_lookup(opened, "lib/a.lua"), 100, &size, &log));
        assert_int_equal(log.out_of_memory, memory.calls >= fail_at);
        vfs_close(opened);
        arena_free(&lists);
        report_clear(&log);
        assert_int_equal(memory.live, 0);
        if (memory.calls < fail_at)
            break;
    }
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_later_mod_wins_and_a_clash_between_mods_warns),
        CASE(equal_copies_in_two_mods_are_no_clash),
        CASE(a_mod_replaces_the_games_definitions_but_not_another_mods),
        CASE(a_script_that_notepad_named_txt_warns),
        CASE(a_listing_is_sorted_and_has_no_repeat),
        CASE(a_mod_named_twice_counts_once_in_its_later_place),
        CASE(zips_work_however_they_were_made),
        CASE(a_folder_may_wrap_the_mod_too_and_the_mod_may_only_replace_a_file),
        CASE(a_wrapping_may_be_named_like_content),
        CASE(accented_names_match_from_windows_and_from_a_mac),
        CASE(a_source_that_is_no_mod_is_refused_with_the_reason),
        CASE(a_zip_entry_that_cannot_be_trusted_is_refused),
        CASE(no_damaged_byte_in_a_zip_gives_wrong_content),
        CASE(a_file_past_the_limit_is_refused_unread),
        CASE(a_zip_whose_two_headers_disagree_on_the_version_is_read),
        CASE(the_wrong_case_or_slash_warns_and_two_matches_are_an_error),
        CASE(a_missing_file_offers_the_nearest),
        CASE(references_start_from_their_file_and_stay_inside),
        CASE(a_stock_copy_stands_for_the_real_file),
        CASE(links_and_pipes_are_not_followed_and_the_message_says_so),
        CASE(the_users_own_map_may_refer_to_anything),
        CASE(an_own_map_inside_a_mod_sees_the_overlay_and_lends_it_no_freedom),
        CASE(text_is_the_same_however_it_was_saved),
        CASE(text_in_another_encoding_is_refused_at_its_line),
        CASE(a_past_release_has_its_own_files_under_the_mods_and_todays_audio),
        CASE(the_same_sources_can_be_open_many_times_and_on_many_threads),
        CASE(the_fingerprint_sees_an_edit_within_a_second_but_not_litter),
        CASE(each_failed_allocation_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
