/* What good definitions compile to, and how patches and `extends` merge. */
#include "base/platform.h"
#include "support/small_game.h"
#include "support/test.h"

#include <string.h>

enum { MARK, SPEED, THEN, FOE, COUNTER, PARTNER };

static void run_nothing(world *w, actor *self, const hook *me, hook_event *event) {
    (void)w, (void)self, (void)me, (void)event;
}

static const stock_param probe_params[] = {
    {"mark", PARAM_INTEGER, 0, 0, 9},
    {"probe_speed", PARAM_LENGTH, PX(2), 0, PX(8)},
    {"probe_then", PARAM_ACTION, .text = "idle"},
    {"probe_foe", PARAM_KIND},
    {"counter", PARAM_STATE, 7},
    {"partner", PARAM_STATE_REF},
};
static const stock_behaviour probe = {"probe", run_nothing, STOCK_ANY_HOOK, probe_params, COUNT_OF(probe_params)};

/* `mark(n)` is a hook that can be told from others. */
static small_game *write_game(const char *lua) {
    small_game *g = small_game_write("");
    const char *mark = "local function mark(n) return stock.probe { mark = n } end ";
    small_game_file(g, "actors/test.lua", scratch_format(&g->folder, "%s%s", mark, lua));
    g->options.stock = &probe;
    g->options.stock_count = 1;
    return g;
}

static small_game *loaded(small_game *g) {
    small_game_load(g);
    assert_string_equal(small_game_problems(g), "");
    return g;
}

static const kind_def *kind_of(const small_game *g, const char *name) {
    const kind_def *kind = definitions_kind(g->defs, name);
    assert_non_null(kind);
    return kind;
}

static const action_def *action_of(const small_game *g, const char *kind, const char *name) {
    int32_t index = kind_action(kind_of(g, kind), name);
    assert_int_not_equal(index, NONE);
    return &kind_of(g, kind)->actions[index];
}

/* The marks of an action's `tick` hooks, with f for a Lua function. */
static const char *marks(small_game *g, const char *kind, const char *action) {
    const char *all = "";
    for (const hook *h = action_of(g, kind, action)->hooks[HOOK_TICK]; h; h = h->next)
        all = scratch_format(&g->folder, "%s%c", all, h->context == &probe ? '0' + h->args[MARK] : 'f');
    return all;
}

TEST(an_empty_actor_gets_the_defaults) {
    small_game *g = loaded(write_game("actor 'a' {}"));
    const kind_def *kind = kind_of(g, "a");
    const action_def *idle = action_of(g, "a", "idle");
    assert_true(kind->visible && !kind->always_awake && !kind->sheet.image && !kind->starts_still);
    assert_int_equal(kind->group, NONE);
    assert_int_equal(kind->defeated, ACTION_REMOVE);
    assert_int_equal(kind->touch_count, 1);
    assert_string_equal(g->defs->groups[kind->touches[0]], "hero");
    assert_string_equal(idle->motion.name, "slide");
    assert_true(idle->ticks == 1 && idle->next == NONE && idle->gravity == 0 && idle->max_fall == DEFAULT_MAX_FALL);
    assert_true(idle->width == PX(16) && idle->height == PX(16) && idle->shootable && idle->touchable);
    assert_true(idle->right.count == 1 && idle->right.frames[0] == 0);
    assert_true(g->defs->view_width == PX(384) && g->defs->spare_actors == 1024);
    assert_null(g->shown->first_level);
    small_game_free(g);
}

TEST(an_action_overrides_the_keys_on_its_kind) {
    small_game *g = loaded(write_game(
        "actor 'a' { motion = 'step', gravity = true, clip = 'none', box = { width = 8, height = 20.5 }, start = 'b',"
        " actions = { a = { ticks = 3.0, move = { x = -0.3, y = 2 }, next = 'b' },"
        "  b = { motion = 4, gravity = false, box = { height = 4 }, next = 'remove' },"
        "  c = { gravity = 0.25, box = 'object', camera = 'still', shootable = false } } }"));
    const action_def *a = action_of(g, "a", "a"), *b = action_of(g, "a", "b"), *c = action_of(g, "a", "c");
    assert_int_equal(kind_of(g, "a")->start, 1);
    assert_string_equal(a->motion.name, "step");
    assert_true(a->ticks == 3 && a->move.x == -77 && a->move.y == PX(2) && a->next == 1);
    assert_true(a->gravity == DEFAULT_GRAVITY && a->clip == CLIP_NONE && a->height == PX_RATIO(41, 2));
    assert_string_equal(b->motion.name, "slide_think");
    assert_true(b->gravity == 0 && b->width == PX(8) && b->height == PX(4) && b->next == ACTION_REMOVE);
    assert_true(c->gravity == 64 && c->width == 0 && c->height == 0 && c->camera == CAMERA_STILL && !c->shootable);
    small_game_free(g);
}

TEST(a_sheet_gives_the_box_and_may_lie_beside_its_script) {
    small_game *g =
        write_game("actor 'a' { sheet = { image = 'sprites/a.png', width = 24 }, ticks = 2, frames = { 3, 0 } }"
                   "actor 'b' { sheet = { image = '../sprites/a.png', mirror = false, y = 2 } }"
                   "actor 'c' { sheet = { image = 'c.png' } }");
    small_game_png(g, "sprites/a.png", 96, 10);
    small_game_png(g, "actors/c.png", 5, 5);
    loaded(g);
    const action_def *idle = action_of(g, "a", "idle");
    assert_true(idle->width == PX(24) && idle->height == PX(10) && idle->right.count == 2 &&
                idle->right.frames[0] == 3);
    const sheet_def *b = &kind_of(g, "b")->sheet;
    assert_string_equal(b->image, "sprites/a.png");
    assert_true(b->width == 96 && b->y == 2 && !b->mirror && kind_of(g, "a")->sheet.mirror);
    assert_string_equal(kind_of(g, "c")->sheet.image, "actors/c.png");
    small_game_free(g);
}

TEST(variables_keep_their_types_in_order_of_name) {
    small_game *g = loaded(write_game("game { vars = { score = 1 }, level_vars = { key = false } }"
                                      "actor 'a' { vars = { e = ref(), d = 'é', c = 0.5, b = 1 << 40, a = true } }"));
    const var_def *vars = kind_of(g, "a")->vars;
    assert_true(vars[0].initial.type == VALUE_BOOLEAN && vars[0].initial.integer == 1);
    assert_true(vars[1].initial.type == VALUE_INTEGER && vars[1].initial.integer == INT64_C(1) << 40);
    assert_true(vars[2].initial.type == VALUE_REAL && vars[2].initial.real_bits == UINT64_C(0x3FE0000000000000));
    assert_string_equal(vars[3].initial.text, "é");
    assert_true(vars[4].initial.type == VALUE_REF && vars[4].initial.ref.id == 0);
    assert_true(g->defs->vars[0].resets && !g->defs->vars[1].resets);
    assert_true(g->shown->score_var == 1 && g->shown->lives_var == NONE);
    small_game_free(g);
}

TEST(a_weapon_works_out_its_lifetime_and_pool) {
    small_game *g =
        write_game("actor 's' {} actor 'a' { weapons = { 'fan', 'bow' } }"
                   "weapon 'bow' { shot = 's', speed = 10, hits = { 'x', 'x' }, sound = 'ui/ping' }"
                   "weapon 'fan' { extends = 'bow', lifetime = 61, spread = { -30, 0, 30 }, muzzle = { y = 0 } }");
    small_game_file(g, "sounds/ui/ping.wav", "");
    loaded(g);
    const weapon_def *fan = kind_of(g, "a")->weapons[0], *bow = kind_of(g, "a")->weapons[1];
    assert_true(bow->lifetime == 45 && bow->pool == 6 && bow->hit_count == 1 && bow->damage == 1 && !bow->has_muzzle_y);
    assert_true(fan->pool == 24 && fan->spread[0] == PX(-30) && fan->has_muzzle_y && fan->shot == kind_of(g, "s"));
    assert_string_equal(g->defs->sounds[fan->sound].path, "sounds/ui/ping.wav");
    small_game_free(g);
}

TEST(a_stock_parameter_comes_from_the_call_then_settings_then_its_default) {
    small_game *g =
        loaded(write_game("actor 'a' { settings = { probe_speed = 1, mark = 5 }, vars = { z_last = 0, counter = 1 },"
                          "  tick = stock.probe { probe_speed = 3 } { probe_foe = 'b' }, think = stock.probe }"
                          "actor 'b' { think = stock.probe { probe_then = false } }"
                          "patch 'a' { settings = { mark = 6 } }"));
    const int32_t *tick = action_of(g, "a", "idle")->hooks[HOOK_TICK]->args;
    const int32_t *think = action_of(g, "a", "idle")->hooks[HOOK_THINK]->args;
    const int32_t *other = action_of(g, "b", "idle")->hooks[HOOK_THINK]->args;
    assert_true(tick[SPEED] == PX(3) && think[SPEED] == PX(1) && other[SPEED] == PX(2));
    assert_true(tick[MARK] == 6 && tick[FOE] == 1 && think[FOE] == NONE && think[THEN] == 0 && other[THEN] == NONE);
    const var_def *own = &kind_of(g, "a")->vars[tick[COUNTER]], *added = &kind_of(g, "b")->vars[other[COUNTER]];
    assert_true(own->initial.integer == 1 && !own->of_stock && added->initial.integer == 7 && added->of_stock);
    assert_string_equal(kind_of(g, "a")->vars[tick[PARTNER]].name, "partner");
    assert_int_equal(kind_of(g, "a")->var_count, 3);
    small_game_free(g);
}

TEST(appended_hooks_follow_whichever_hook_an_action_has) {
    small_game *g = loaded(
        write_game("patch 'a' { append = { tick = mark(7) }, actions = { own = { append = { tick = mark(3) } } } }"
                   "actor 'a' { tick = { mark(1), { function() end } }, start = 'own',"
                   "  actions = { plain = {}, own = { tick = mark(2) }, off = { tick = false } } }"
                   "patch 'a' { append = { tick = { mark(8) } } }"
                   "actor 'child' { extends = 'a', tick = mark(4), append = { tick = mark(9) } }"
                   "actor 'quiet' { extends = 'a', tick = false }"
                   "actor 'bare' { extends = 'a', append = { tick = false } }"));
    assert_string_equal(marks(g, "a", "plain"), "1f78");
    assert_string_equal(marks(g, "a", "own"), "2378");
    assert_string_equal(marks(g, "a", "off"), "");
    assert_string_equal(marks(g, "child", "plain"), "4789");
    assert_string_equal(marks(g, "quiet", "plain"), "");
    assert_string_equal(marks(g, "bare", "plain"), "1f");
    small_game_free(g);
}

TEST(a_patch_merges_tables_replaces_lists_and_reaches_children) {
    small_game *g = write_game("actor 'a' { health = 3, touches = { 'x', 'y' }, start = 'go', actions = { rest = {},"
                               "  go = { ticks = 4, frames = { 1, 2, 3 }, move = { x = 1, y = 2 } } } }"
                               "actor 'b' { extends = 'a', health = false, actions = { rest = false } }");
    small_game_mod_file(g, 1, "actors/z.lua",
                        "patch 'a' { touches = {}, actions = { go = { frames = 5, move = { x = 8 } } } }");
    small_game_mod_file(g, 2, "actors/a.lua", "patch 'a' { actions = { go = { move = { x = 9 } } } }");
    loaded(g);
    const action_def *go = action_of(g, "b", "go");
    assert_true(go->ticks == 4 && go->move.x == PX(9) && go->move.y == PX(2) && go->right.count == 1 &&
                go->right.frames[0] == 5);
    assert_true(kind_of(g, "a")->health == 3 && kind_of(g, "a")->action_count == 2 &&
                kind_of(g, "a")->touch_count == 0);
    assert_true(kind_of(g, "b")->health == 0 && kind_of(g, "b")->action_count == 1);
    small_game_free(g);
}

TEST(adding_an_action_keeps_the_start) {
    small_game *g = loaded(write_game("actor 'a' { actions = { walk = {} } } patch 'a' { actions = { die = {} } }"
                                      "actor 'b' { extends = 'a', actions = { fly = {} } }"));
    assert_int_equal(kind_of(g, "a")->start, kind_action(kind_of(g, "a"), "walk"));
    assert_int_equal(kind_of(g, "b")->start, kind_action(kind_of(g, "b"), "walk"));
    small_game_free(g);
}

TEST(a_patch_finds_its_target_by_its_keys_or_is_told) {
    small_game *g = write_game("actor 'x' { weapons = { 'x', 'y' } } weapon 'x' { shot = 'x', speed = 1, hits = {} }"
                               "weapon 'y' { shot = 'x', speed = 1, hits = {}, damage = 4 }"
                               "patch 'x' { speed = 2 } patch 'x' { weapon = 'x' } patch 'x' { title = 'Ex' }"
                               "patch.weapon 'x' { extends = 'y' }");
    small_game_map(g, "x", "#\n", NULL);
    loaded(g);
    assert_int_equal(kind_of(g, "x")->weapon_count, 1);
    assert_true(kind_of(g, "x")->weapons[0]->speed == PX(2) && kind_of(g, "x")->weapons[0]->damage == 4);
    assert_string_equal(content_find_level(g->content, "x")->title, "Ex");
    small_game_free(g);
}

TEST(tables_may_be_shared_and_changed_afterwards) {
    small_game *g = loaded(write_game("local go = {} local t = { start = 'one', actions = { one = go, two = go } }"
                                      "for i = 1, 2 do go.ticks = i; actor('k' .. i, t) end go.ticks = 0\n"
                                      "patch 'k1' { actions = { one = { ticks = 9 } } }"));
    assert_true(action_of(g, "k1", "one")->ticks == 9 && action_of(g, "k1", "two")->ticks == 1);
    assert_int_equal(action_of(g, "k2", "one")->ticks, 2);
    small_game_free(g);
}

TEST(a_mod_replaces_the_games_file_but_merges_game_lua) {
    small_game *g = write_game("actor 'old' {}");
    small_game_file(g, "game.lua", "game { title = 'T', view = { width = 320 }, vars = { a = 1 } }");
    small_game_mod_file(g, 1, "game.lua", "game { view = { height = 200 }, vars = { b = 2 }, camera = { top = 5 } }");
    small_game_mod_file(g, 1, "actors/test.lua", "actor 'new' {}");
    loaded(g);
    assert_null(definitions_kind(g->defs, "old"));
    assert_string_equal(g->shown->title, "T");
    assert_true(g->defs->var_count == 2 && g->defs->view_width == PX(320) && g->defs->view_height == PX(200));
    assert_true(g->defs->camera.top == PX(5) && g->defs->camera.left == PX(156));
    small_game_free(g);
}

TEST(levels_and_counters_stand_in_the_order_of_their_definitions) {
    small_game *g =
        write_game("game { vars = { a = 0, b = 0 }, story = { pages = { { text = 'Once' }, { image = 'p.png' } } } }"
                   "level 'z' { listed = true, music = 'm.ogg', ending = true } level 'b' { listed = true }"
                   "hud 'b' { levels = { 'z' }, anchor = 'bottom_left' } hud 'a' {} hud 'c' { var = 'b', order = -1 }");
    for (const char *name = "abz"; *name; name++)
        small_game_map(g, (char[]){*name, 0}, "#\n", NULL);
    small_game_file(g, "m.ogg", "");
    small_game_png(g, "p.png", 1, 1);
    const presentation *shown = loaded(g)->shown;
    assert_true(shown->level_count == 3 && shown->listed_count == 2 && shown->listed[0]->ending);
    assert_string_equal(shown->first_level, "z");
    assert_string_equal(shown->listed[0]->music, "m.ogg");
    assert_string_equal(shown->levels[0].title, "a");
    assert_string_equal(
        scratch_format(&g->folder, "%s%s%s", shown->huds[0].name, shown->huds[1].name, shown->huds[2].name), "cba");
    assert_true(shown->huds[1].var == 1 && shown->huds[1].level_count == 1 &&
                shown->huds[1].anchor == ANCHOR_BOTTOM_LEFT);
    assert_string_equal(shown->story.pages[0].text, "Once");
    assert_string_equal(shown->story.pages[1].image, "p.png");
    small_game_free(g);
}

TEST(a_level_loads_by_name_by_path_or_by_default) {
    small_game *g = write_game("actor 'fish' {} level 'test' { hero = 'fish', title = 'Reef' }");
    small_game_map(g, "test", ".h\n##\n", "h=hero");
    small_game_map(g, "unknown", "u\n", "u=nobody");
    loaded(g);
    const char *path = scratch_path(&g->folder, "game/levels/test.tmx");
    const char *names[] = {"test", path, NULL};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        content_level *one = content_load_level(g->content, names[i], &g->log);
        assert_non_null(one);
        assert_ptr_equal(one->level->objects[0].kind, kind_of(g, "fish"));
        assert_string_equal(one->info->title, "Reef");
        assert_string_equal(one->source, names[i] ? names[i] : "test");
        content_level_free(one);
    }
    content_level *drawn = content_load_map(g->content, "unknown", &g->log);
    assert_true(drawn && drawn->map && !drawn->level);
    content_level_free(drawn);
    assert_null(content_load_level(g->content, "unknown", &g->log));
    assert_null(content_load_level(g->content, "tset", &g->log));
    assert_contains(small_game_problems(g), "Did you mean \"test\"?");
    small_game_free(g);
}

TEST(the_hash_follows_the_scripts_but_not_how_they_were_saved) {
    const char *texts[] = {"actor 'a'\n{}", "\357\273\277actor 'a'\r\n{}", "actor 'b'\n{}"};
    uint64_t hashes[COUNT_OF(texts)];
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        small_game *g = small_game_play(texts[i], NULL, NULL);
        hashes[i] = content_hash(g->content);
        small_game_free(g);
    }
    assert_true(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
}

TEST(the_guides_examples_load_with_no_warning) {
    small_game *g = small_game_write("");
    size_t size;
    char *guide = platform_read_file(&mem_system, SOURCE_DIR "/docs/definitions.md", 1 << 20, &size, &g->log);
    assert_non_null(guide);
    const char *lua = "";
    for (const char *at = guide; (at = strstr(at, "```lua"));) {
        at += strlen("```lua");
        lua = scratch_format(&g->folder, "%s%.*s", lua, (int)(strstr(at, "```") - at), at);
    }
    mem_free(&mem_system, guide);
    small_game_file(g, "actors/test.lua", lua);
    small_game_map(g, "garden", "#\n", NULL);
    assert_int_equal(action_of(loaded(g), "slug", "creep")->ticks, 10);
    small_game_free(g);
}

TEST(each_allocation_may_fail) {
    small_game *g =
        write_game("game { vars = { n = 0 } } hud 'n' { icon = 'a.png' } level 'test' { listed = true }"
                   "for i = 1, 40 do actor('k' .. i) { extends = 'hero', actions = { go = { ticks = i } } } end\n"
                   "actor 'hero' { sheet = { image = 'a.png' }, tick = { mark(1), function() end }, weapon = 'w' }"
                   "weapon 'w' { shot = 'k1', speed = 1, hits = 'x' } patch 'hero' { append = { tick = mark(2) } }");
    small_game_png(g, "a.png", 8, 8);
    small_game_map(g, "test", "h\n#\n", "h=hero");
    bool reached = true;
    for (long fail_at = 1; reached; fail_at++) {
        test_memory memory;
        content *game = content_load(test_memory_init(&memory, fail_at), &g->options, &g->log);
        content_level *one = game ? content_load_level(game, "test", &g->log) : NULL;
        reached = memory.calls >= fail_at;
        /* Lua collects its garbage and tries again, so some failures are survived. */
        assert_true(one ? g->log.errors == 0 && content_definitions(game)->kind_count == 41 : reached);
        if (!one)
            assert_contains(small_game_problems(g), "memory");
        content_level_free(one);
        content_free(game);
        report_clear(&g->log);
        assert_int_equal(memory.live, 0);
    }
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_actor_gets_the_defaults),
        cmocka_unit_test(an_action_overrides_the_keys_on_its_kind),
        cmocka_unit_test(a_sheet_gives_the_box_and_may_lie_beside_its_script),
        cmocka_unit_test(variables_keep_their_types_in_order_of_name),
        cmocka_unit_test(a_weapon_works_out_its_lifetime_and_pool),
        cmocka_unit_test(a_stock_parameter_comes_from_the_call_then_settings_then_its_default),
        cmocka_unit_test(appended_hooks_follow_whichever_hook_an_action_has),
        cmocka_unit_test(a_patch_merges_tables_replaces_lists_and_reaches_children),
        cmocka_unit_test(adding_an_action_keeps_the_start),
        cmocka_unit_test(a_patch_finds_its_target_by_its_keys_or_is_told),
        cmocka_unit_test(tables_may_be_shared_and_changed_afterwards),
        cmocka_unit_test(a_mod_replaces_the_games_file_but_merges_game_lua),
        cmocka_unit_test(levels_and_counters_stand_in_the_order_of_their_definitions),
        cmocka_unit_test(a_level_loads_by_name_by_path_or_by_default),
        cmocka_unit_test(the_hash_follows_the_scripts_but_not_how_they_were_saved),
        cmocka_unit_test(the_guides_examples_load_with_no_warning),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
