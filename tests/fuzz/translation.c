/* Translations. The first line is a text, and the others are pairs of a text and its translation. */
#include "content/translation.h"
#include "fuzz/target.h"

#include <string.h>

static void set_up(fuzz_rig *rig) {
    rig->game = small_game_write("");
}

static const char *take_line(char **rest) {
    char *line = *rest;
    *rest += strcspn(line, "\n");
    if (**rest)
        *(*rest)++ = '\0';
    return line;
}

static bool read_translation(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    arena pool = {.memory = &mem_system};
    char *rest = arena_copy_span(&pool, size ? (const char *)bytes : "", size), out[TRANSLATED_SIZE];
    REQUIRE(rest, NULL);
    const char *text = take_line(&rest);
    translation t = {0};
    bool taken = true;
    while (*rest) {
        const char *from = take_line(&rest), *to = take_line(&rest);
        const char *fault = phrase_fault(from, to);
        taken &= fault ? report_error(&rig->game->log, NOWHERE, "%s", fault) : translation_add(&t, &pool, from, to);
    }
    translation_sort(&t);
    const char *translated = translate(&t, text, out);
    REQUIRE(translated == text || strlen(translated) < TRANSLATED_SIZE, NULL);
    mem_free(pool.memory, t.phrases);
    arena_free(&pool);
    return taken;
}

const fuzz_target fuzz_translation = {"translation", true, "tests/fuzz/seeds/translation/*", set_up, read_translation};
