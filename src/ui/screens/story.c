/* The pages of the story or the ending: a picture, and its text in a box that takes as many turns as it needs. */
#include "ui/screens/screens.h"

#include "ui/look.h"

enum { LINES_UNDER_PICTURE = 3, LINES_ALONE = 10 };

typedef struct {
    screen base;
    story_part part;
    void (*then)(app *a);
    int32_t page, first_line;
} story_screen;

typedef struct {
    pixel_rect box;
    int32_t lines, all_lines;
    char text[PROMPT_SIZE];
} story_layout;

static const story_def *story_of(const app *a, story_part part) {
    return part == STORY_OPENING ? &a->game->shown->story : &a->game->shown->ending;
}

static story_page page_of(const app *a, const story_screen *s) {
    const story_def *story = story_of(a, s->part);
    return s->page < story->page_count ? story->pages[s->page] : (story_page){.text = ""};
}

static void lay_out(const app *a, const story_screen *s, story_layout *layout) {
    const edition *e = a->game;
    story_page page = page_of(a, s);
    text_style style = look_text(e, INK_BRIGHT, ALIGN_LEFT);
    int32_t edge = LOOK_MARGIN + look_padding(e), width = e->page->width - 2 * edge;
    layout->all_lines = text_count_lines(&style, label_prompts(a->input, page.text, layout->text), width);
    layout->lines = min_of(layout->all_lines, page.image ? LINES_UNDER_PICTURE : LINES_ALONE);
    int32_t height = layout->lines * e->font.height, spare = e->page->height - look_row_height(e) - 2 * edge - height;
    layout->box = (pixel_rect){edge, edge + (page.image ? spare : spare / 2), width, height};
}

static void finish(app *a, const story_screen *s) {
    screen_pop(a);
    app_fade_in(a);
    if (s->then)
        s->then(a);
}

static void go_on(app *a, story_screen *s) {
    story_layout layout;
    lay_out(a, s, &layout);
    audio_play(a->audio, "menu_move");
    s->first_line += layout.lines;
    if (s->first_line < layout.all_lines)
        return;
    const char *image = page_of(a, s).image;
    s->first_line = 0;
    if (++s->page >= story_of(a, s->part)->page_count)
        finish(a, s);
    else if (edition_picture(a->game, image) != edition_picture(a->game, page_of(a, s).image))
        app_fade_in(a);
}

static void skip(const menu_choice *choice) {
    screen_pop(choice->app);
    finish(choice->app, (story_screen *)choice->app->top);
}

static void build_menu(app *a, menu_screen *s) {
    (void)a;
    bool opening = ((story_screen *)s->base.below)->part == STORY_OPENING;
    s->menu.heading = "Paused";
    menu_add(&s->menu, (menu_row){.label = "Resume", .act = menu_screen_leave});
    menu_add(&s->menu, (menu_row){.label = opening ? "Skip the story" : "Skip the ending", .act = skip});
    pause_add_options(s);
    pause_add_quitting(s);
}

static void take_input(app *a, screen *base, const ui_event *event) {
    story_screen *s = (story_screen *)base;
    /* A repeat has no source, and a held key must not race through the pages. */
    menu_key key = event->keys.source.type == BINDING_NONE ? MENU_NONE : event->keys.menu;
    if (event->opens_menu || event->keys.menu == MENU_BACK) {
        static const menu_type paused = {.build = build_menu};
        audio_play(a->audio, "pause");
        menu_screen_push(a, &paused, sizeof(menu_screen));
    } else if (event->clicked || key == MENU_ACCEPT || key == MENU_RIGHT) {
        go_on(a, s);
    } else if (key == MENU_LEFT) {
        s->page = max_of(s->page - (s->first_line == 0), 0);
        s->first_line = 0;
    }
}

static void enter(app *a, screen *base) {
    const char *music = story_of(a, ((story_screen *)base)->part)->music;
    if (music)
        app_music(a, music);
}

static void draw_backdrop(app *a, screen *base) {
    look_backdrop(a->game, edition_picture(a->game, page_of(a, (story_screen *)base).image));
}

static void draw(app *a, screen *base) {
    const story_screen *s = (story_screen *)base;
    const edition *e = a->game;
    story_layout layout;
    lay_out(a, s, &layout);
    if (layout.lines > 0)
        look_panel(e, layout.box);
    look_lines(e, layout.box, layout.text, s->first_line);
    look_footer(e, label_prompts(a->input, "{jump}: go on     {menu}: menu", layout.text));
}

void story_open(app *a, story_part part, void (*then)(app *a)) {
    static const screen_type type = {.enter = enter, .input = take_input, .draw = draw};
    if (story_of(a, part)->page_count == 0) {
        if (then)
            then(a);
        return;
    }
    story_screen *s = screen_push(a, &type, sizeof *s);
    if (!s)
        return;
    s->base.name = part == STORY_OPENING ? "Story" : "Ending";
    s->base.backdrop = draw_backdrop;
    s->part = part;
    s->then = then;
    app_fade_in(a);
}
