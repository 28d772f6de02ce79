/* A game's font, and text in it. The first bytes give the cells' size, a width to wrap to and the ink. */
#include "fuzz/target.h"
#include "media/text.h"

enum { MAX_CELL_SIDE = 24, VIEW_SIDE = 64 };

static void set_up(fuzz_rig *rig) {
    rig->game = small_game_write("");
}

static void write_in(const bitmap_font *font, int32_t width, const char *text) {
    text_style style = {font, ARGB_WHITE, ARGB_WHITE, (text_align)(width % 3), width % 2 + 1};
    bitmap view;
    REQUIRE(bitmap_init(&view, &mem_system, VIEW_SIDE, VIEW_SIDE), NULL);
    text_line line;
    for (const char *before = text, *rest = text; text_wrap(&style, &rest, width, &line); before = rest) {
        REQUIRE(rest > before && line.start + line.length <= rest, NULL);
        REQUIRE(text_draw_line(&view, &style, 0, 0, line) >= 0, NULL);
    }
    text_draw_wrapped(&view, &style, (pixel_rect){0, 0, width, VIEW_SIDE}, text);
    text_draw_fitted(&view, &style, 0, 0, width, text);
    bitmap_free(&view);
}

static bool read_font(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    byte_reader in = reader_over(bytes, size);
    int32_t cell_width = (int32_t)read_word(&in, 1) % MAX_CELL_SIDE + 1;
    int32_t cell_height = (int32_t)read_word(&in, 1) % MAX_CELL_SIDE + 1, width = (int32_t)read_word(&in, 1);
    uint64_t ink = read_word(&in, 8);
    arena pool = {.memory = &mem_system};
    const char *text = arena_copy_span(&pool, in.left ? (const char *)in.at : "", in.left);
    bitmap sheet;
    REQUIRE(text && bitmap_init(&sheet, &mem_system, cell_width * FONT_COLUMNS, cell_height * FONT_ROWS), NULL);
    for (int32_t i = 0; i < sheet.width * sheet.height; i++)
        *bitmap_at(&sheet, i % sheet.width, i / sheet.width) = ink >> i % 61 & 1 ? ARGB_WHITE : 0;
    bitmap_font font;
    bool taken = font_init(&font, &mem_system, &sheet, "font", &rig->game->log);
    if (taken)
        write_in(&font, width, text);
    font_free(&font);
    bitmap_free(&sheet);
    arena_free(&pool);
    return taken;
}

const fuzz_target fuzz_font = {"font", false, "tests/fuzz/seeds/font/*", set_up, read_font};
