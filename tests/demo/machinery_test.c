/* The demo's items, doors, switches, platforms and signs, as the hero meets them. */
#include "support/stage.h"

#include <stdio.h>

#define SKY "................\n"
#define ROOM(row) SKY SKY SKY row "\n################\n"

enum { R = BUTTON_RIGHT, U = BUTTON_UP };

TEST(items_give_points_ammunition_and_lives) {
    stage s = stage_open_demo("game { vars = { score = 11300, stamps = 98 } }", ROOM("h.abcdefisss.t.."),
                              "h=hero a=cherry b=biscuit c=letter d=jam e=cake f=parcel i=ink s=stamp t=teddy");
    stage_run(&s, 80, R);
    assert_int_equal(stage_var(&s, NULL, "score"), 20100);
    assert_int_equal(stage_var(&s, NULL, "next_life"), 40000);
    assert_int_equal(stage_var(&s, NULL, "ammo"), 10);
    assert_int_equal(stage_var(&s, NULL, "stamps"), 1);
    assert_int_equal(stage_var(&s, NULL, "lives"), 6);
    stage_close(&s);
}

TEST(a_door_opens_only_to_the_key_of_its_colour) {
    stage s = stage_open_demo("", ROOM("h.k.o..d........"), "h=hero k=key_blue o=holder_red d=door_red");
    stage_run(&s, 60, R);
    assert_px(world_hero(s.w)->x, 104);
    assert_int_equal(stage_var(&s, NULL, "blue_key"), 1);
    stage_restart(&s, ROOM("h.k.o..d........"), "h=hero k=key_red o=holder_red d=door_red", 0);
    actor *h = world_hero(s.w), *door = stage_actor(&s, "door_red");
    stage_run_until(&s, h, "unlock", 40, R);
    assert_px(h->x, 72);
    assert_int_equal(stage_run_until(&s, door, "opening", 9, R), 7);
    assert_int_equal(stage_var(&s, NULL, "red_key"), 0);
    assert_int_equal(stage_run_until(&s, door, "open", 20, R), 15);
    stage_run(&s, 20, R);
    assert_true(h->x > door->x);
    stage_close(&s);
}

TEST(a_doorway_leads_there_and_back_and_shields_her) {
    stage s = stage_open_demo("", ROOM("ha..........b..."), "h=hero a=doorway,to=@b b=doorway");
    actor *h = world_hero(s.w);
    stage_run(&s, 2, R);
    assert_int_equal(stage_run_until(&s, h, "enter", 9, U), 5);
    assert_int_equal(stage_run_until(&s, h, "stand", 30, U), 23);
    assert_px(h->x, 200);
    stage_run(&s, 55 - 23, U);
    actor_damage(s.w, h, 1, NULL);
    assert_false(h->defeated);
    stage_run(&s, 1, 0);
    stage_run(&s, 24, U);
    assert_px(h->x, 24);
    stage_run(&s, 55 - 23 + 1, 0);
    actor_damage(s.w, h, 1, NULL);
    assert_true(h->defeated);
    stage_close(&s);
}

TEST(a_switch_flips_once_a_press_and_works_a_bridge_a_lift_and_a_gate) {
    stage s = stage_open_demo("patch 'switch' { vars = { targets = 'lift' }, append = { used = function(self)\n"
                              "  world.find { kind = 'arena_gate' }[1]:use(self) end } }",
                              SKY "......l.....g...\n" SKY "hs..............\n"
                                  "###b############\n" SKY,
                              "h=hero s=switch,target=@b b=bridge,on=false l=lift,on=false g=arena_gate");
    actor *h = world_hero(s.w), *lever = stage_actor(&s, "switch");
    stage_run(&s, 5, R);
    assert_int_equal(stage_count(&s, "bridge"), 0);
    stage_run(&s, 4, U);
    assert_int_equal(stage_var(&s, lever, "on"), 0);
    stage_run(&s, 1, U);
    assert_int_equal(stage_var(&s, lever, "on"), 1);
    stage_run(&s, 30, U);
    assert_action(stage_actor(&s, "lift"), "run");
    assert_true(stage_actor(&s, "arena_gate")->solid);
    stage_run(&s, 11, R);
    actor_teleport(s.w, h, PX(56), PX(64));
    stage_run(&s, 3, 0);
    assert_ptr_equal(world_actor(s.w, h->ground), stage_actor(&s, "bridge"));
    actor_use(s.w, lever, h);
    stage_run(&s, 4, 0);
    assert_true(h->y > PX(64));
    stage_close(&s);
}

TEST(a_falling_platform_sinks_drops_to_its_marker_and_goes_home) {
    stage s = stage_open_demo(
        "", SKY "..h.............\n..p.............\n" SKY SKY SKY "..m.............\n" SKY "################\n",
        "h=hero p=falling_platform,marker=@m m=marker");
    actor *h = world_hero(s.w), *platform = stage_actor(&s, "falling_platform");
    stage_run(&s, 4, 0);
    assert_px(platform->y, 56);
    stage_run(&s, 20, 0);
    assert_px(platform->y, 112);
    assert_px(h->y, 96);
    stage_run(&s, 1, BUTTON_DOWN | BUTTON_JUMP);
    stage_run(&s, 2, 0);
    assert_px(platform->y, 104);
    stage_run(&s, 20, 0);
    assert_px(platform->y, 48);
    assert_px(h->y, 128);
    stage_close(&s);
}

TEST(she_walks_on_top_of_a_platforms_speed_and_jumps_without_it) {
    stage s =
        stage_open_demo("actor 'raft' { extends = 'lift', actions = { run = { tick = false, move = { x = 1.5 } } } }",
                        SKY SKY SKY "..h.............\n..r.............\n", "h=hero r=raft");
    actor *h = world_hero(s.w);
    stage_run(&s, 1, 0);
    stage_run(&s, 2, R);
    assert_px(h->x, 49);
    stage_run(&s, 1, BUTTON_JUMP);
    fixed x = h->x;
    stage_run(&s, 5, 0);
    assert_int_equal(h->x, x);
    stage_close(&s);
}

TEST(signs_speak_checkpoints_mark_and_a_secret_exit_is_named) {
    stage s = stage_open_demo("", ROOM("hs....c.....e..."), "h=hero s=sign,text=Hello c=checkpoint e=secret_exit");
    stage_run(&s, 4, R);
    stage_run(&s, 1, U);
    assert_string_equal(s.w->now.speeches[0].text, "Hello");
    stage_run(&s, 3, BUTTON_JUMP);
    assert_action(world_hero(s.w), "stand");
    assert_int_equal(s.w->now.checkpoint_tick, 0);
    stage_run(&s, 80, R);
    assert_int_equal(s.w->now.checkpoint_tick, 26);
    assert_int_equal(s.w->now.status, STATUS_WON);
    assert_string_equal(s.w->now.exit, "secret");
    stage_close(&s);
}

TEST(a_secret_is_found_once) {
    stage s = stage_open_demo("", ROOM("h..s............"), "h=hero s=secret");
    int jingles = 0;
    for (int tick = 0; tick < 60; tick++) {
        stage_run(&s, 1, tick < 30 ? R : BUTTON_LEFT);
        jingles += stage_heard(&s, "secret");
    }
    assert_int_equal(jingles, 1);
    assert_int_equal(stage_count(&s, "secret"), 0);
    stage_close(&s);
}

TEST(a_delivery_wins_from_either_side_and_from_the_pogo) {
    static const char *const rooms[] = {ROOM("h.......g......."), ROOM("........g......h")};
    for (int way = 0; way < 4; way++) {
        stage s = stage_open_demo("", rooms[way % 2], "h=hero g=granny_thimble");
        actor *h = world_hero(s.w), *granny = stage_actor(&s, "granny_thimble");
        stage_run_until(&s, granny, "greet", 60, (way % 2 ? BUTTON_LEFT : R) | (way / 2 ? BUTTON_POGO : 0));
        stage_run_until(&s, granny, "read", 90, 0);
        assert_true(h->grounded && h->dir == -granny->dir && h->dir == sign_of(granny->x - h->x));
        stage_run(&s, 30, 0);
        assert_contains(s.w->now.speeches[0].portrait, "granny_thimble");
        assert_int_equal(s.w->now.status, STATUS_PLAYING);
        stage_run_until(&s, h, "cheer", 30, BUTTON_ALT);
        for (int tick = 0; tick < 70 && s.w->now.status == STATUS_PLAYING; tick++)
            stage_run(&s, 1, 0);
        assert_int_equal(s.w->now.status, STATUS_WON);
        stage_close(&s);
    }
}

TEST(she_leans_on_a_crate_unless_a_mods_sheet_lacks_the_pose) {
    static const char *const mods[] = {"", "patch 'hero' { sheet = { height = 67 } }"}; /* five rows, as in 1.0 */
    for (int lacks = 0; lacks < 2; lacks++) {
        char lua[200];
        snprintf(lua, sizeof lua, "actor 'box' { pushable = true, gravity = true } %s", mods[lacks]);
        stage s = stage_open_demo(lua, ROOM("h.b............."), "h=hero b=box");
        stage_run(&s, 20, R);
        assert_in_range(actor_frame(world_hero(s.w)), lacks ? 4 : 44, lacks ? 9 : 47);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_give_points_ammunition_and_lives),
        cmocka_unit_test(a_door_opens_only_to_the_key_of_its_colour),
        cmocka_unit_test(a_doorway_leads_there_and_back_and_shields_her),
        cmocka_unit_test(a_switch_flips_once_a_press_and_works_a_bridge_a_lift_and_a_gate),
        cmocka_unit_test(a_falling_platform_sinks_drops_to_its_marker_and_goes_home),
        cmocka_unit_test(she_walks_on_top_of_a_platforms_speed_and_jumps_without_it),
        cmocka_unit_test(signs_speak_checkpoints_mark_and_a_secret_exit_is_named),
        cmocka_unit_test(a_secret_is_found_once),
        cmocka_unit_test(a_delivery_wins_from_either_side_and_from_the_pogo),
        cmocka_unit_test(she_leans_on_a_crate_unless_a_mods_sheet_lacks_the_pose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
