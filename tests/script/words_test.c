/* The words that are found in hooks without running them. */
#include "script/words.h"
#include "support/small_game.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    word_use use;
    char text[512];
} word_list;

static bool list_word(void *context, const script_word *word) {
    word_list *list = context;
    char *end = list->text + strlen(list->text);
    if (word->use == list->use && word->field)
        sprintf(end, "%s.%s=%s ", word->owner ? word->owner : "{}", word->field, word->text);
    else if (word->use == list->use)
        sprintf(end, "%s:%d ", word->text, word->where.line);
    return true;
}

/* Of the tick hook of the kind "a". */
static void has_words(const char *lua, word_use use, const char *wanted) {
    small_game *g = small_game_play(lua, NULL, NULL);
    word_list list = {use};
    const hook *tick = g->defs->kinds[0].actions[0].hooks[HOOK_TICK];
    assert_true(words_visit(content_sandbox(g->content), &tick, 1, list_word, &list, &g->log));
    assert_string_equal(list.text, wanted);
    small_game_free(g);
}

TEST(functions_on_one_line_are_told_apart) {
    has_words("actor 'a' { enter = function(s) s.x = 1 end, tick = function(me) me.y = 1 end, used = function(s) s.z = "
              "1 end }",
              WORD_OF_SELF, "y:1 ");
}

TEST(a_literal_counts_only_where_it_is_the_whole_value) {
    static const char lua[] =
        "local BOSS <const> = 'boss' actor 'a' { tick = function(self, other)\n"
        "  if other.kind == 'worm' or BOSS ~= self.ground.group or other.kind == 'x' .. 1 then end\n"
        "  local at = world.level if at == 'cave' then world.win 'out' world.win('a' .. 'b') end\n"
        "  self.weapon = 'gun' world.find({ kind = 'bat' }) return { name = 'n' } end }";
    has_words(lua, WORD_COMPARED, "other.kind=worm ground.group=boss world.level=cave ");
    has_words(lua, WORD_EXIT, "out:3 ");
    has_words(lua, WORD_ASSIGNED, "self.weapon=gun find.kind=bat {}.name=n ");
}

TEST(names_are_resolved_by_their_scope) {
    static const char lua[] = "local count = 0 function helper() world.sound('far') end\n"
                              "actor 'a' { tick = function() local own, world = 0, {} world.sound('no') helper()\n"
                              "  for _ in missing do (function() own, count, made = 1, 1, 1 end)() end end }";
    has_words(lua, WORD_SOUND, "far:1 ");
    has_words(lua, WORD_SETS_CAPTURED, "count:3 ");
    has_words(lua, WORD_SETS_GLOBAL, "made:3 ");
    has_words(lua, WORD_NIL_GLOBAL, "missing:3 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_on_one_line_are_told_apart),
        cmocka_unit_test(a_literal_counts_only_where_it_is_the_whole_value),
        cmocka_unit_test(names_are_resolved_by_their_scope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
