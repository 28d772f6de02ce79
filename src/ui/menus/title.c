/* The title, its menu and the choice of difficulty. Left alone, it hands over to a demo. */
#include "ui/menus/menus.h"

#include "game/profile/saves.h"
#include "ui/view/title_layers.h"
#include "ui/view/widgets.h"

enum { IDLE_MS = 15000, LARGEST_LETTERS = 3 };

typedef struct {
    menu_screen base;
    const profile *saves;
    int32_t next_demo;
    bool warned; /* of a save that Continue passes over */
} title_menu;

static void build_new_game(void *self, menu *m) {
    (void)self;
    static const char *const about[DIFFICULTY_COUNT] = {"A gentler trip, with fewer dangers.",
                                                        "The game as it is meant to be.",
                                                        "More dangers, for those who know the way."};
    m->heading = "New game";
    for (int32_t i = 0; i < DIFFICULTY_COUNT; i++)
        menu_add(m, (menu_row){.label = label_capitalised(difficulty_names[i]).text,
                               .help = about[i],
                               .command = COMMAND_NEW_GAME,
                               .number = i});
    menu_add_exit(m, "Back");
}

static void build(void *self, menu *m) {
    static const menu_type new_game = {.build = build_new_game, .first_selected = DIFFICULTY_NORMAL};
    title_menu *s = self;
    gui *g = gui_of(s);
    const presentation *game = g->renderer->presentation;
    int32_t newest = saves_newest(s->saves, &g->problems);
    if (g->problems.errors > 0 && s->saves->root && !s->warned) {
        s->warned = true;
        gui_notice(g, "A save cannot be read. Load game tells why.");
    }
    gui_warn(g, &g->problems);
    menu_add(m, (menu_row){.label = "Continue", .command = COMMAND_LOAD, .number = newest, .disabled = newest == NONE});
    menu_add(m, (menu_row){.label = "New game", .page = &new_game});
    menu_add(m, (menu_row){.label = "Load game", .command = COMMAND_SHOW_LOAD});
    menu_add(m, (menu_row){.label = "Players", .command = COMMAND_SHOW_PLAYERS});
    menu_add(m, (menu_row){.label = "Options", .command = COMMAND_SHOW_OPTIONS});
    menu_add(m, (menu_row){.label = "Mods", .command = COMMAND_SHOW_MODS});
    if (game->score_var != NONE)
        menu_add(m, (menu_row){.label = "High scores", .command = COMMAND_SHOW_SCORES});
    if (!BUILT_FOR_WEB)
        menu_add(m, (menu_row){.label = "Quit", .command = COMMAND_QUIT});
    s->base.place = game->title_screen.image ? (pixel_point){100, 100} : (pixel_point){50, 85};
    gui_music(g, game->title_screen.music);
}

static void update(void *self) {
    title_menu *s = self;
    gui *g = gui_of(s);
    int32_t count = g->renderer->presentation->title_screen.demo_count;
    if (g->unfocused || count == 0) {
        s->base.touched_ns = g->now_ns;
        return;
    }
    if (g->now_ns >= s->base.touched_ns + MILLISECONDS(IDLE_MS)) {
        s->base.touched_ns = g->now_ns;
        gui_post(g, COMMAND_START_DEMO, s->next_demo++ % count);
    }
    gui_wake_at(g, s->base.touched_ns + MILLISECONDS(IDLE_MS));
}

/* A game with no picture gets its title in letters as large as fit above the menu. */
static void draw_lettering(renderer *r, const menu_screen *s) {
    int32_t zoom = r->page_zoom, above = menu_screen_layout(r, s).inside.y - widget_padding(r) - 2 * WIDGET_MARGIN;
    pixel_rect box = {2 * WIDGET_MARGIN * zoom, WIDGET_MARGIN * zoom, r->canvas.width - 4 * WIDGET_MARGIN * zoom,
                      above * zoom};
    text_style style = widget_text_style(r, INK_ACCENT, ALIGN_CENTRE);
    char translated[TRANSLATED_SIZE];
    const char *title = translate(r->language, r->presentation->title, translated);
    int32_t height = 0;
    for (int32_t size = LARGEST_LETTERS; size >= 1 && (height == 0 || height > box.height); size--) {
        style.scale = size * zoom;
        height = text_count_lines(&style, title, box.width) * text_line_height(&style);
    }
    int32_t spare = max_of(box.height - height, 0) / 2;
    box.y += spare;
    box.height -= spare;
    text_draw_wrapped(&r->canvas, &style, box, title);
}

/* They move under the title's other menus too, but not in a window that is in the background. */
static void draw_layers(gui *g) {
    const int64_t tick_ns = MILLISECONDS(1000) / TICKS_PER_SECOND, ticks = g->now_ns / tick_ns;
    title_layers_draw(g->renderer, ticks);
    if (g->renderer->presentation->title_screen.layer_count > 0 && !g->unfocused)
        gui_wake_at(g, (ticks + 1) * tick_ns);
}

static void draw_backdrop(void *self) {
    renderer *r = gui_of(self)->renderer;
    const bitmap *picture = renderer_picture(r, r->presentation->title_screen.image);
    widget_backdrop(r, picture);
    draw_layers(gui_of(self));
    if ((!picture || r->presentation->title_screen.show_title) && gui_of(self)->top == self)
        draw_lettering(r, self);
}

void title_open(gui *g, const profile *saves) {
    static const menu_type type = {
        .build = build, .update = update, .backdrop = draw_backdrop, .name = "Title", .bare = true};
    MENU_PUSH(g, &type, title_menu, .saves = saves);
}
