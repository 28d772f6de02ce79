/* A name for a high score: typed, or picked from a grid by pad or mouse. However the screen closes, the score is kept.
 */
#include "ui/screens/screens.h"

#include "base/utf8.h"
#include "ui/look.h"

#include <SDL_events.h>
#include <stdio.h>
#include <string.h>

enum { COLUMNS = 10, ROWS = 3, CELL_DONE = COLUMNS * ROWS - 1, CELL_ERASE = CELL_DONE - 1, MAX_NAME_CHARACTERS = 16 };

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ. ";

typedef struct {
    screen base;
    score_entry entry;
    int32_t cell;
    bool suggested; /* the first letter given replaces the name */
    bool stored;
} name_screen;

/* Under three lines: the heading, the score and the name. */
static pixel_rect grid_of(const edition *e) {
    int32_t row = look_row_height(e), width = 2 * row * COLUMNS, height = (row + LOOK_GAP) * ROWS;
    return (pixel_rect){(e->page->width - width) / 2, (e->page->height - height + 3 * (row + LOOK_GAP)) / 2, width,
                        height};
}

static int32_t store(app *a, name_screen *s) {
    s->stored = true;
    if (s->entry.name[strspn(s->entry.name, " ")] == '\0')
        snprintf(s->entry.name, sizeof s->entry.name, "Player");
    return high_scores_store(a, &s->entry);
}

static void finish(app *a, name_screen *s) {
    int32_t rank = store(a, s);
    screen_pop(a);
    if (a->problems.errors > 0)
        app_show_problems(a, "The score was not saved");
    else
        high_scores_open(a, rank);
}

static void append(name_screen *s, const char *text) {
    size_t used = s->suggested ? 0 : strlen(s->entry.name);
    s->entry.name[used] = '\0';
    s->suggested = false;
    if (used + strlen(text) < sizeof s->entry.name &&
        SDL_utf8strlen(s->entry.name) + SDL_utf8strlen(text) <= MAX_NAME_CHARACTERS)
        memcpy(s->entry.name + used, text, strlen(text) + 1);
}

static void erase(name_screen *s) {
    char *name = s->entry.name;
    const char *last = name, *end = name + strlen(name);
    for (const char *at = name; at < end; utf8_next(&at, end))
        last = at;
    name[last - name] = '\0';
    s->suggested = false;
}

static void press_cell(app *a, name_screen *s) {
    audio_play(a->audio, "menu_select");
    if (s->cell == CELL_DONE)
        finish(a, s);
    else if (s->cell == CELL_ERASE)
        erase(s);
    else
        append(s, (char[]){letters[s->cell], '\0'});
}

static void use_menu_key(app *a, name_screen *s, menu_key key) {
    int32_t column = s->cell % COLUMNS + (key == MENU_RIGHT) - (key == MENU_LEFT);
    int32_t row = s->cell / COLUMNS + (key == MENU_DOWN) - (key == MENU_UP);
    s->cell = (row + ROWS) % ROWS * COLUMNS + (column + COLUMNS) % COLUMNS;
    if (key == MENU_ACCEPT)
        press_cell(a, s);
    else if (key == MENU_BACK)
        erase(s);
}

/* A key that writes a character does nothing else here, though it may be bound to a direction. */
static bool writes_character(const SDL_Event *raw) {
    SDL_Keycode key = raw->type == SDL_KEYDOWN ? raw->key.keysym.sym : 0;
    return key >= SDLK_SPACE && !(key & SDLK_SCANCODE_MASK);
}

static void take_input(app *a, screen *base, const ui_event *event) {
    name_screen *s = (name_screen *)base;
    pixel_rect keys = grid_of(a->game);
    if (event->raw->type == SDL_TEXTINPUT) {
        append(s, event->raw->text.text);
        s->cell = CELL_DONE;
    } else if (event->raw->type == SDL_KEYDOWN && event->raw->key.keysym.sym == SDLK_BACKSPACE) {
        erase(s);
    } else if (writes_character(event->raw)) {
        return;
    } else if (event->opens_menu) {
        finish(a, s);
    } else if ((event->moved || event->clicked) && pixel_rect_holds(keys, event->mouse)) {
        s->cell =
            (event->mouse.y - keys.y) * ROWS / keys.height * COLUMNS + (event->mouse.x - keys.x) * COLUMNS / keys.width;
        if (event->clicked)
            press_cell(a, s);
    } else {
        use_menu_key(a, s, event->keys.menu);
    }
}

static void draw_grid(const edition *e, pixel_rect keys, int32_t selected) {
    for (int32_t i = 0; i <= CELL_DONE; i++) {
        pixel_rect cell = {.width = keys.width / COLUMNS, .height = keys.height / ROWS};
        cell.x = keys.x + i % COLUMNS * cell.width;
        cell.y = keys.y + i / COLUMNS * cell.height;
        if (i == selected) {
            draw_fill(e->page, cell, FILL_SELECTED);
            draw_outline(e->page, cell, INK_ACCENT);
        }
        char letter[2] = {i < CELL_ERASE && letters[i] != ' ' ? letters[i] : '_'};
        text_style style = look_text(e, i >= CELL_ERASE ? INK_VALUE : INK_PLAIN, ALIGN_CENTRE);
        text_draw(e->page, &style, cell.x + cell.width / 2, cell.y + (cell.height - e->font.height) / 2,
                  i == CELL_DONE    ? "OK"
                  : i == CELL_ERASE ? TEXT_LEFT
                                    : letter);
    }
}

static void draw(app *a, screen *base) {
    const name_screen *s = (name_screen *)base;
    edition *e = a->game;
    pixel_rect keys = grid_of(e);
    int32_t row = keys.height / ROWS, top = keys.y - 3 * row, middle = keys.x + keys.width / 2;
    look_dim(e);
    look_panel(e, (pixel_rect){keys.x, top, keys.width, keys.height + 3 * row});
    char text[sizeof(label) + 32];
    text_style style = look_text(e, INK_ACCENT, ALIGN_CENTRE);
    snprintf(text, sizeof text, "A high score: %s", label_number(s->entry.score).text);
    text_draw_fitted(e->page, &style, middle, top, keys.width, text);
    style.colour = INK_PLAIN;
    text_draw(e->page, &style, middle, top + row - LOOK_GAP / 2, "What is your name?");
    draw_fill(e->page, (pixel_rect){keys.x, top + 2 * row - LOOK_GAP, keys.width, row}, INK_SHADOW);
    style.colour = INK_BRIGHT;
    snprintf(text, sizeof text, "%s_", s->entry.name);
    text_draw_fitted(e->page, &style, middle, top + 2 * row - LOOK_GAP / 2, keys.width, text);
    draw_grid(e, keys, s->cell);
    look_footer(e, input_uses_pad(a->input) ? "Pick the letters, then OK" : "Type it, then press Enter");
}

static void close_entry(app *a, screen *base) {
    name_screen *s = (name_screen *)base;
    SDL_StopTextInput();
    if (!s->stored && store(a, s) == NONE)
        app_pass_on_problems(a);
}

void name_entry_open(app *a, const score_entry *entry) {
    static const screen_type type = {.input = take_input, .draw = draw, .close = close_entry, .takes_all_keys = true};
    name_screen *s = screen_push(a, &type, sizeof *s);
    if (!s)
        return;
    s->base.name = "Your name";
    s->entry = *entry;
    s->suggested = true;
    s->cell = input_uses_pad(a->input) && entry->name[0] == '\0' ? 0 : CELL_DONE;
    app_music(a, NULL);
    audio_play(a->audio, "high_score");
    SDL_StartTextInput();
}
