/* The title and its menu. Left alone, it hands over to a demo. */
#include "ui/screens/screens.h"

#include "ui/flow.h"
#include "ui/look.h"
#include "ui/slots.h"

enum { IDLE_MS = 15000, LARGEST_LETTERS = 3 };

typedef struct {
    menu_screen base;
    int32_t next_demo;
    int32_t demos_failed; /* in a row */
    bool warned;          /* of a save that Continue passes over */
} title_screen;

static void continue_game(const menu_choice *choice) {
    user_path path;
    if (slot_path(choice->app, choice->number, &path))
        flow_load(choice->app, path.text);
    app_pass_on_problems(choice->app);
}

static void start_game(const menu_choice *choice) {
    new_game_open(choice->app);
}

static void load_game(const menu_choice *choice) {
    saves_open(choice->app, SAVES_LOAD);
}

static void show_options(const menu_choice *choice) {
    options_open(choice->app);
}

static void show_mods(const menu_choice *choice) {
    mod_list_open(choice->app);
}

static void show_scores(const menu_choice *choice) {
    high_scores_open(choice->app, NONE);
}

static void quit(const menu_choice *choice) {
    choice->app->quitting = true;
}

static void point_at_quit(const menu_choice *choice) {
    menu_select(&choice->screen->menu, choice->screen->menu.count - 1);
}

static void build(app *a, menu_screen *s) {
    const presentation *shown = a->game->shown;
    int32_t newest = slot_newest(a);
    if (a->problems.errors > 0 && a->options->user_folder && !((title_screen *)s)->warned) {
        ((title_screen *)s)->warned = true;
        app_notice(a, "A save cannot be read. Load game tells why.");
    }
    app_pass_on_problems(a);
    menu *m = &s->menu;
    menu_add(m, (menu_row){.label = "Continue", .act = continue_game, .number = newest, .disabled = newest == NONE});
    menu_add(m, (menu_row){.label = "New game", .act = start_game});
    menu_add(m, (menu_row){.label = "Load game", .act = load_game});
    menu_add(m, (menu_row){.label = "Options", .act = show_options});
    menu_add(m, (menu_row){.label = "Mods", .act = show_mods});
    if (shown->score_var != NONE)
        menu_add(m, (menu_row){.label = "High scores", .act = show_scores});
    menu_add(m, (menu_row){.label = "Quit", .act = quit});
    s->place = shown->title_screen.image ? (pixel_point){100, 100} : (pixel_point){50, 85};
    app_music(a, shown->title_screen.music);
}

static void update(app *a, menu_screen *base) {
    title_screen *s = (title_screen *)base;
    const title_screen_def *def = &a->game->shown->title_screen;
    if (a->unfocused)
        base->touched_ns = a->now_ns;
    if (a->unfocused || s->demos_failed >= def->demo_count)
        return;
    int64_t due = base->touched_ns + MILLISECONDS(IDLE_MS);
    app_wake_at(a, due);
    if (a->now_ns >= due)
        s->demos_failed = demo_open(a, def->demos[s->next_demo++ % def->demo_count]) ? 0 : s->demos_failed + 1;
}

/* A game with no picture gets its title in letters as large as fit above the menu. */
static void draw_lettering(edition *e, const menu_screen *s) {
    int32_t zoom = e->page_zoom, above = menu_screen_layout(e, s).inside.y - look_padding(e) - 2 * LOOK_MARGIN;
    pixel_rect box = {2 * LOOK_MARGIN * zoom, LOOK_MARGIN * zoom, e->canvas.width - 4 * LOOK_MARGIN * zoom,
                      above * zoom};
    text_style style = look_text(e, INK_ACCENT, ALIGN_CENTRE);
    int32_t height = 0;
    for (int32_t size = LARGEST_LETTERS; size >= 1 && (height == 0 || height > box.height); size--) {
        style.scale = size * zoom;
        height = text_count_lines(&style, e->shown->title, box.width) * text_line_height(&style);
    }
    int32_t spare = max_of(box.height - height, 0) / 2;
    box.y += spare;
    box.height -= spare;
    text_draw_wrapped(&e->canvas, &style, box, e->shown->title);
}

static void draw_backdrop(app *a, screen *s) {
    const bitmap *picture = edition_picture(a->game, a->game->shown->title_screen.image);
    look_backdrop(a->game, picture);
    if (!picture && a->top == s)
        draw_lettering(a->game, (menu_screen *)s);
}

void title_open(app *a) {
    static const menu_type type = {
        .build = build, .back = point_at_quit, .update = update, .name = "Title", .bare = true};
    screen *s = menu_screen_push(a, &type, sizeof(title_screen));
    if (s)
        s->backdrop = draw_backdrop;
}
