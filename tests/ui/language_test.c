/* The language option, and what is drawn in it. */
#include "support/errand.h"

#include "base/hash.h"
#include "ui/view/hud.h"

static const char *language_of(const player *p) {
    return p->app->gui.renderer->language->code;
}

static void the_choice_is_kept_but_not_one_from_the_command_line(void **state) {
    player *p = *state;
    small_game_file(p->game, "languages/fr.lua", "return { language = 'Français', Options = 'Réglages' }");
    player_start(p);
    player_choose(p, "Options");
    player_choose(p, "Language");
    assert_string_equal(player_row(p, "Sprache")->value, "Deutsch");
    player_stop(p);

    p->options.language = "fr-CA";
    player_start(p);
    player_choose(p, "Réglages");
    player_choose(p, "Rumble");
    player_stop(p);

    p->options.language = NULL;
    player_start(p);
    assert_string_equal(language_of(p), "de");
}

static void it_starts_as_the_systems(void **state) {
    player *p = *state;
    SDL_setenv("LANG", "de_CH.UTF-8", 1);
    player_start(p);
    SDL_setenv("LANG", "C.UTF-8", 1);
    assert_string_equal(language_of(p), "de");
}

static void one_that_the_game_lacks_is_refused(void **state) {
    player *p = *state;
    p->options.language = "fr";
    assert_null(ui_open(&mem_system, &p->options, 0, &p->log));
    assert_contains(report_first_error(&p->log), "no language \"fr\". Choose one of en, de.");
}

static void a_saved_translation_shows_at_once_and_a_fault_in_it_stops_nothing(void **state) {
    player *p = *state;
    small_game_file(p->game, "languages/fr.lua", "return { Errand = 'Course' }");
    p->options.language = "fr";
    p->options.watch = true;
    player_start(p);
    assert_contains(p->app->title, "Course");
    small_game_file(p->game, "languages/fr.lua", "return { Errand = 'Commission', Back = 1 }");
    PLAYER_UNTIL(p, strstr(p->app->title, "Commission"));
    assert_true(player_stop(p));
    assert_contains(report_text(&p->log, 0), "\"Back\" cannot be translated");
}

static bool has_entry(const translation *t, const char *text) {
    for (size_t i = 0; i < t->count; i++)
        if (strcmp(t->phrases[i].from, text) == 0)
            return true;
    return strcmp(translate(t, text, (char[TRANSLATED_SIZE]){0}), text) != 0;
}

static void assert_all_in_german(player *p) {
    const menu *m = &player_menu(p)->menu;
    const translation *german = languages_find(&p->app->gui.languages, "de");
    for (int32_t i = 0; i < m->count; i++) {
        const char *texts[] = {m->heading, m->rows[i].label, m->rows[i].help};
        for (size_t k = 0; k < COUNT_OF(texts); k++)
            if (texts[k] && *texts[k] && !has_entry(german, texts[k]))
                fail_msg("de.lua lacks \"%s\"", texts[k]);
    }
}

static void every_row_of_the_menus_has_its_german(void **state) {
    static const char *const paths[][2] = {{"New game"},
                                           {"Load game"},
                                           {"High scores"},
                                           {"Mods"},
                                           {"Options"},
                                           {"Options", "Controls"},
                                           {"Options", "Assists"},
                                           {"Players"},
                                           {"Players", "Join on the keyboard"},
                                           {"Players", "Player 2"}};
    player *p = *state;
    player_start(p);
    assert_all_in_german(p);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        for (size_t k = 0; k < 2 && paths[i][k]; k++)
            player_choose(p, paths[i][k]);
        assert_all_in_german(p);
        while (p->app->gui.top->below)
            player_press(p, SDL_SCANCODE_ESCAPE);
    }
    errand_enter_field(p);
    player_press(p, SDL_SCANCODE_ESCAPE);
    assert_all_in_german(p);
}

static uint64_t hash_of(const bitmap *picture) {
    return hash_bytes(HASH_START, picture->pixels, (size_t)picture->width * (size_t)picture->height * sizeof(argb));
}

/* Of the level's picture, with `lua` as a script that uses WORD. */
static uint64_t drawn(player *p, const char *lua, const char *word, const char *language) {
    small_game_file(p->game, "actors/words.lua", scratch_format(&p->home, "local WORD = '%s' %s", word, lua));
    p->options.level = "field";
    p->options.language = language;
    player_start(p);
    PLAYER_UNTIL(p, player_world(p)->now.tick > 1);
    renderer *r = p->app->gui.renderer;
    renderer_begin_frame(r);
    session_draw_view(&p->app->session);
    renderer_show_view(r);
    hud_draw(r, p->app->session.campaign, false);
    hud_draw_speech(r, player_world(p), NULL, 0);
    renderer_end_frame(r);
    uint64_t hash = hash_of(&r->canvas);
    player_stop(p);
    return hash;
}

static void a_games_text_is_drawn_as_if_it_were_written_in_the_language(void **state) {
    static const char *const uses[] = {
        "patch 'hero' { draw = function() draw.text(WORD, 40, 10) end }",
        "game { vars = { word = WORD } } hud 'word' {}",
        "patch 'hero' { enter = function(self) self:say(WORD) end }",
        "patch 'hero' { enter = function(self) self:say('?', { WORD, 'No' }) end }",
    };
    player *p = *state;
    small_game_file(p->game, "languages/el.lua", "return { ['%d cats'] = 'Γάτες: %d' }");
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        uint64_t translated = drawn(p, uses[i], "3 cats", "el");
        if (translated != drawn(p, uses[i], "Γάτες: 3", "en") || translated == drawn(p, uses[i], "3 cats", "en"))
            fail_msg("this is not translated: %s", uses[i]);
    }
}

static void the_example_puts_the_demo_into_russian(void **state) {
    player *p = *state;
    p->game->options.game = SOURCE_DIR "/assets";
    p->game->options.mods = (const char *[]){SOURCE_DIR "/docs/examples/translation"};
    p->game->options.mod_count = 1;
    p->options.language = "ru";
    player_start(p);
    assert_contains(p->app->title, "Рен Уисл и Почтомонстр");
    player_choose(p, "Настройки");
    assert_string_equal(player_row(p, "Язык")->value, "Русский");
    player_stop(p);
    assert_int_equal(report_count(&p->log), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ERRAND_CASE(the_choice_is_kept_but_not_one_from_the_command_line),
        ERRAND_CASE(it_starts_as_the_systems),
        ERRAND_CASE(one_that_the_game_lacks_is_refused),
        ERRAND_CASE(a_saved_translation_shows_at_once_and_a_fault_in_it_stops_nothing),
        ERRAND_CASE(every_row_of_the_menus_has_its_german),
        ERRAND_CASE(a_games_text_is_drawn_as_if_it_were_written_in_the_language),
        ERRAND_CASE(the_example_puts_the_demo_into_russian),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
