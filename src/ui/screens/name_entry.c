/* A name for a high score: typed, or picked from a grid by pad or mouse. */
#include "ui/screens/screens.h"

#include "base/utf8.h"
#include "ui/labels.h"
#include "ui/view/widgets.h"

#include <SDL_events.h>
#include <string.h>

enum { COLUMNS = 10, ROWS = 3, CELL_DONE = COLUMNS * ROWS - 1, CELL_ERASE = CELL_DONE - 1, MAX_NAME_CHARACTERS = 16 };

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ. ";

typedef struct {
    screen base;
    score_entry *entry;
    int32_t cell;
    bool suggested; /* the first letter given replaces the name */
} name_screen;

/* Under three lines: the heading, the score and the name. */
static pixel_rect grid_of(const renderer *r) {
    int32_t row = widget_row_height(r), width = 2 * row * COLUMNS, height = (row + WIDGET_GAP) * ROWS;
    return (pixel_rect){(r->page->width - width) / 2, (r->page->height - height + 3 * (row + WIDGET_GAP)) / 2, width,
                        height};
}

static void finish(const name_screen *s) {
    gui_pop(gui_of(s));
    gui_post(gui_of(s), COMMAND_STORE_SCORE, 0);
}

static void append(name_screen *s, const char *text) {
    size_t used = s->suggested ? 0 : strlen(s->entry->name);
    s->entry->name[used] = '\0';
    s->suggested = false;
    if (used + strlen(text) < sizeof s->entry->name &&
        SDL_utf8strlen(s->entry->name) + SDL_utf8strlen(text) <= MAX_NAME_CHARACTERS)
        memcpy(s->entry->name + used, text, strlen(text) + 1);
}

static void erase(name_screen *s) {
    char *name = s->entry->name;
    const char *last = name, *end = name + strlen(name);
    for (const char *at = name; at < end; utf8_next(&at, end))
        last = at;
    name[last - name] = '\0';
    s->suggested = false;
}

static void press_cell(name_screen *s) {
    audio_play(gui_of(s)->audio, "menu_select");
    if (s->cell == CELL_DONE)
        finish(s);
    else if (s->cell == CELL_ERASE)
        erase(s);
    else
        append(s, (char[]){letters[s->cell], '\0'});
}

static void use_menu_key(name_screen *s, menu_key key) {
    int32_t column = s->cell % COLUMNS + (key == MENU_RIGHT) - (key == MENU_LEFT);
    int32_t row = s->cell / COLUMNS + (key == MENU_DOWN) - (key == MENU_UP);
    s->cell = (row + ROWS) % ROWS * COLUMNS + (column + COLUMNS) % COLUMNS;
    if (key == MENU_ACCEPT)
        press_cell(s);
    else if (key == MENU_BACK)
        erase(s);
}

/* A key that writes a character does nothing else here, though it may be bound to a direction. */
static bool writes_character(const SDL_Event *raw) {
    SDL_Keycode key = raw->type == SDL_KEYDOWN ? raw->key.keysym.sym : 0;
    return key >= SDLK_SPACE && !(key & SDLK_SCANCODE_MASK);
}

static void take_input(void *self, const ui_event *event) {
    name_screen *s = self;
    pixel_rect keys = grid_of(gui_of(s)->renderer);
    if (event->raw->type == SDL_TEXTINPUT) {
        append(s, event->raw->text.text);
        s->cell = CELL_DONE;
    } else if (event->raw->type == SDL_KEYDOWN && event->raw->key.keysym.sym == SDLK_BACKSPACE) {
        erase(s);
    } else if (writes_character(event->raw)) {
        return;
    } else if (event->opens_menu) {
        finish(s);
    } else if ((event->moved || event->clicked) && pixel_rect_holds(keys, event->mouse)) {
        s->cell =
            (event->mouse.y - keys.y) * ROWS / keys.height * COLUMNS + (event->mouse.x - keys.x) * COLUMNS / keys.width;
        if (event->clicked)
            press_cell(s);
    } else {
        use_menu_key(s, event->keys.menu);
    }
}

static void draw_grid(const renderer *r, pixel_rect keys, int32_t selected) {
    for (int32_t i = 0; i <= CELL_DONE; i++) {
        pixel_rect cell = {.width = keys.width / COLUMNS, .height = keys.height / ROWS};
        cell.x = keys.x + i % COLUMNS * cell.width;
        cell.y = keys.y + i / COLUMNS * cell.height;
        if (i == selected) {
            draw_fill(r->page, cell, FILL_SELECTED);
            draw_outline(r->page, cell, INK_ACCENT);
        }
        char letter[2] = {i < CELL_ERASE && letters[i] != ' ' ? letters[i] : '_'};
        widget_text(r, i >= CELL_ERASE ? INK_VALUE : INK_PLAIN, ALIGN_CENTRE, cell,
                    i == CELL_DONE    ? "OK"
                    : i == CELL_ERASE ? TEXT_LEFT
                                      : letter);
    }
}

static void draw(void *self) {
    const name_screen *s = self;
    renderer *r = gui_of(s)->renderer;
    pixel_rect keys = grid_of(r);
    int32_t row = keys.height / ROWS, top = keys.y - 3 * row;
    widget_dim(r);
    widget_panel(r, (pixel_rect){keys.x, top, keys.width, keys.height + 3 * row});
    widget_phrase(r, INK_ACCENT, ALIGN_CENTRE, (pixel_rect){keys.x, top, keys.width}, "A high score: %s",
                  label_number(r->language, s->entry->score).text);
    widget_phrase(r, INK_PLAIN, ALIGN_CENTRE, (pixel_rect){keys.x, top + row - WIDGET_GAP / 2, keys.width},
                  "What is your name?");
    pixel_rect field = {keys.x, top + 2 * row - WIDGET_GAP, keys.width, row};
    draw_fill(r->page, field, INK_SHADOW);
    widget_text(r, INK_BRIGHT, ALIGN_CENTRE, field, label_format("%s_", s->entry->name).text);
    draw_grid(r, keys, s->cell);
    widget_footer(r, input_uses_pad(gui_of(s)->input) ? "Pick the letters, then OK" : "Type it, then press Enter");
}

static void close_entry(void *self) {
    (void)self;
    SDL_StopTextInput();
}

void name_entry_open(gui *g, score_entry *entry) {
    static const screen_type type = {.input = take_input, .draw = draw, .close = close_entry, .takes_all_keys = true};
    GUI_PUSH(g, &type, name_screen, {.name = "Your name"}, entry, .suggested = true,
             .cell = input_uses_pad(g->input) && entry->name[0] == '\0' ? 0 : CELL_DONE);
    gui_music(g, NULL);
    audio_play(g->audio, "high_score");
    SDL_StartTextInput();
}
