#include "support/scratch.h"
#include "support/test.h"

#include "base/platform.h"
#include "ui/settings.h"

#include <string.h>

typedef struct {
    scratch folder;
    profile user;
    settings read;
    report log;
} fixture;

static int set_up(void **state) {
    fixture *f = *state = test_calloc(1, sizeof *f);
    f->folder = scratch_make();
    f->user = (profile){.memory = &mem_system, .root = f->folder.path};
    f->read = settings_initial();
    f->log.memory = &mem_system;
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    report_clear(&f->log);
    scratch_remove(&f->folder);
    test_free(f);
    return 0;
}

static bool read_bytes(fixture *f, const void *bytes, size_t size) {
    scratch_write_bytes(&f->folder, "settings.txt", bytes, size);
    report_clear(&f->log);
    f->read = settings_initial();
    return settings_load(&f->read, &f->user, &f->log);
}

static bool read_text(fixture *f, const char *text) {
    return read_bytes(f, text, strlen(text));
}

static const char *contents(fixture *f, const char *name) {
    size_t size;
    char *bytes = platform_read_file(&mem_system, scratch_path(&f->folder, name), 1 << 20, &size, &f->log);
    assert_non_null(bytes);
    const char *text = scratch_format(&f->folder, "%s", bytes);
    mem_free(&mem_system, bytes);
    return text;
}

static void every_setting_survives_writing_and_reading(void **state) {
    fixture *f = *state;
    settings s = settings_initial();
    assert_true(settings_load(&s, &f->user, &f->log));
    for (option i = 0; i < OPTION_COUNT; i++)
        settings_adjust(&s, i, -1);
    bindings_add(&s.bindings[0], CONTROL_LEFT, binding_parse("key:z"));
    bindings_add(&s.bindings[0], CONTROL_REWIND, binding_parse("pad:righty-"));
    bindings_add(&s.bindings[0], CONTROL_FIRE, binding_parse("joy:hat1_down"));
    bindings_clear(&s.bindings[0], CONTROL_ALT);
    bindings_add(&s.bindings[1], CONTROL_LEFT, binding_parse("key:j"));
    bindings_add(&s.bindings[3], CONTROL_ALT, binding_parse("pad:a"));
    assert_true(settings_store(&s, &f->user, &f->log));

    assert_true(settings_load(&f->read, &f->user, &f->log));
    for (option i = 0; i < OPTION_COUNT; i++) {
        assert_int_equal(f->read.of[i], s.of[i]);
        assert_int_not_equal(f->read.of[i], option_defs[i].initial);
    }
    assert_memory_equal(f->read.bindings, s.bindings, sizeof s.bindings);
}

static void two_copies_keep_each_others_changes_and_the_players_lines(void **state) {
    fixture *f = *state;
    assert_true(read_text(f, "# mine\nversion = 1\nMusic_Volume = 20\nmod = off reef\n"));
    settings other = f->read;
    settings_adjust(&f->read, OPTION_MUSIC, 1);
    bindings_clear(&other.bindings[0], CONTROL_ALT);
    assert_true(settings_store(&f->read, &f->user, &f->log) && settings_store(&other, &f->user, &f->log));
    assert_string_equal(contents(f, "settings.txt"),
                        "# mine\nversion = 1\nmusic_volume = 30\nmod = off reef\ncontrol.alt =\n");
}

static void a_file_that_is_not_utf_8_loses_nothing(void **state) {
    fixture *f = *state;
    assert_true(read_text(f, "# Zo\xEB's\nversion = 1\nmod = off Caf\xE9\nmusic_volume = 20 # \x80\n"));
    assert_int_equal(f->read.of[OPTION_MUSIC], 20);
    settings_adjust(&f->read, OPTION_RUMBLE, 1);
    assert_true(settings_store(&f->read, &f->user, &f->log));
    assert_string_equal(contents(f, "settings.txt"),
                        "# Zo\xEB's\nversion = 1\nmod = off Caf\xE9\nmusic_volume = 20 # \x80\nrumble = off\n");
}

static void a_missing_file_leaves_the_defaults(void **state) {
    fixture *f = *state;
    assert_true(settings_load(&f->read, &f->user, &f->log));
    assert_int_equal(f->read.of[OPTION_SPEED], 100);
    assert_contains(contents(f, "settings.txt"), "\ngame_speed = 100\n");
}

static void it_reads_the_file_as_people_type_and_save_it(void **state) {
    fixture *f = *state;
    assert_true(read_text(f, "\xEF\xBB\xBF Version=1\r\n\r\n; mine\r\n\tFullscreen = YES # big\r\n"
                             "music_volume = 35 %\r\nControl.JUMP = Key:J, pad:y"));
    assert_int_equal(f->read.of[OPTION_FULLSCREEN], 1);
    assert_int_equal(f->read.of[OPTION_MUSIC], 35);
    assert_int_equal(bindings_count(&f->read.bindings[0], CONTROL_JUMP), 2);
    assert_int_equal(bindings_find(&f->read.bindings[0], binding_parse("pad:y")), CONTROL_JUMP);

    const char narrow[] = "version=1\r\nscaling=fitted";
    char wide[2 * sizeof narrow] = "\xFF\xFE";
    for (size_t i = 0; narrow[i]; i++)
        wide[2 + 2 * i] = narrow[i];
    assert_true(read_bytes(f, wide, sizeof wide));
    assert_int_equal(f->read.of[OPTION_FITTED], 1);
}

static void each_fault_is_named_with_its_line_and_fix(void **state) {
    fixture *f = *state;
    static const char *const cases[][2] = {
        {"fulscreen = on", ":2: no setting is named \"fulscreen\". Did you mean \"fullscreen\"?"},
        {"scaling = on", ":2: scaling is \"on\". Write whole or fitted."},
        {"game_speed = 0", ":2: game_speed is \"0\". Write a whole number from 30 to 100."},
        {"music_volume = 0.5", "Write a whole number from 0 to 100."},
        {"music_volume = 99999999999999999999", "Write a whole number"},
        {"control.jump = key:j key:nope", ":2: \"key:nope\" is no key or button."},
        {"control.jump = key:1 key:2 key:3 key:4 key:5 key:6 key:7", "Keep 6 of them."},
        {"mod = reef.zip", "\"mod = on NAME\""},
        {"language = ../de", ":2: language is \"../de\". Write auto, or a code such as de."},
        {"rubbish", ":2: this is not a setting."},
    };
    binding_table defaults = bindings_default(0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(read_text(f, scratch_format(&f->folder, "version = 1\n%s\n", cases[i][0])));
        assert_contains(report_first_error(&f->log), cases[i][1]);
        assert_memory_equal(&f->read.bindings[0], &defaults, sizeof defaults);
    }
}

static void a_damaged_file_is_set_aside_and_its_good_lines_are_kept(void **state) {
    fixture *f = *state;
    const char *damaged = "version = 1\nmusic_volume = 20\n\x01\x02\n";
    assert_false(read_text(f, damaged));
    assert_contains(report_text(&f->log, report_count(&f->log) - 1), "settings.txt.damaged-1");
    assert_true(read_text(f, contents(f, "settings.txt")));
    assert_int_equal(f->read.of[OPTION_MUSIC], 20);

    assert_false(read_bytes(f, "version = 1\n\0\0\0", 15));
    assert_false(read_text(f, "music_volume = 10"));
    assert_string_equal(contents(f, "settings.txt.damaged-1"), damaged);
    assert_string_equal(contents(f, "settings.txt.damaged-3"), "music_volume = 10");
}

static void a_newer_file_is_used_but_never_written(void **state) {
    fixture *f = *state;
    const char *newer = "version = 2\nholograms = on\nmusic_volume = 20\n";
    assert_false(read_text(f, newer));
    assert_contains(report_first_error(&f->log), "a newer Pogo");
    assert_int_equal(f->read.of[OPTION_MUSIC], 20);
    settings_adjust(&f->read, OPTION_MUSIC, 1);
    assert_true(settings_store(&f->read, &f->user, &f->log));
    assert_string_equal(contents(f, "settings.txt"), newer);
}

static void a_percentage_stops_at_its_ends_unless_it_is_cycled(void **state) {
    settings *s = &((fixture *)*state)->read;
    settings_adjust(s, OPTION_SPEED, 1);
    assert_int_equal(s->of[OPTION_SPEED], 100);
    settings_adjust(s, OPTION_SPEED, 0);
    assert_int_equal(s->of[OPTION_SPEED], 30);
    settings_adjust(s, OPTION_SPEED, -1);
    assert_int_equal(s->of[OPTION_SPEED], 30);
}

static void running_out_of_memory_loses_no_setting(void **state) {
    fixture *f = *state;
    scratch_write(&f->folder, "settings.txt", "version = 1\nmod = off a\nmod = off b\n");
    for (long fail_at = 1, calls = 1; fail_at <= calls; fail_at++) {
        test_memory memory;
        profile starved = {.memory = test_memory_init(&memory, fail_at), .root = f->folder.path};
        settings s = settings_initial();
        settings_load(&s, &starved, &f->log);
        settings_adjust(&s, OPTION_RUMBLE, 1);
        settings_store(&s, &starved, &f->log);
        assert_int_equal(memory.live, 0);
        assert_contains(contents(f, "settings.txt"), "mod = off a\nmod = off b\n");
        calls = memory.calls + (memory.calls >= fail_at);
    }
}

static void a_file_past_the_limit_is_left_alone(void **state) {
    fixture *f = *state;
    assert_false(read_text(f, scratch_format(&f->folder, "%-*s", (1 << 20) + 1, "version = 1")));
    assert_contains(report_first_error(&f->log), "limit of 1 MiB");
    assert_true(f->read.keeps_file);
}

static void the_file_of_version_1_is_still_read(void **state) {
    fixture *f = *state;
    size_t size;
    char *text =
        platform_read_file(&mem_system, SOURCE_DIR "/tests/fixtures/version1/settings.txt", 1 << 20, &size, &f->log);
    assert_true(text && read_bytes(f, text, size));
    mem_free(&mem_system, text);
    const int32_t options[] = {1, 1, 1, 0, 30, 60, 0, 0, 70, 1, 0, 1, 1, 1, 1, 1};
    assert_memory_equal(f->read.of, options, sizeof options);
    assert_int_equal(bindings_find(&f->read.bindings[0], binding_parse("key:left_shift")), CONTROL_JUMP);
    assert_int_equal(bindings_find(&f->read.bindings[0], binding_parse("pad:righttrigger+")), CONTROL_FIRE);
    assert_int_equal(bindings_count(&f->read.bindings[0], CONTROL_ALT), 0);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_setting_survives_writing_and_reading),
        CASE(two_copies_keep_each_others_changes_and_the_players_lines),
        CASE(a_file_that_is_not_utf_8_loses_nothing),
        CASE(a_missing_file_leaves_the_defaults),
        CASE(it_reads_the_file_as_people_type_and_save_it),
        CASE(each_fault_is_named_with_its_line_and_fix),
        CASE(a_damaged_file_is_set_aside_and_its_good_lines_are_kept),
        CASE(a_newer_file_is_used_but_never_written),
        CASE(a_percentage_stops_at_its_ends_unless_it_is_cycled),
        CASE(a_file_past_the_limit_is_left_alone),
        CASE(the_file_of_version_1_is_still_read),
        CASE(running_out_of_memory_loses_no_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
