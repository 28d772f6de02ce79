/* The pages of the story or the ending: a picture, and its text in a box that takes as many turns as it needs. */
#include "ui/screens/screens.h"

#include "ui/gui/menu_screen.h"
#include "ui/labels.h"
#include "ui/view/widgets.h"

enum { LINES_UNDER_PICTURE = 3, LINES_ALONE = 10 };

typedef struct {
    screen base;
    story_part part;
    int32_t page, first_line;
} story_screen;

typedef struct {
    pixel_rect box;
    int32_t lines, all_lines;
    prompt words;
} story_layout;

static const story_def *story_of(const gui *g, story_part part) {
    return part == STORY_OPENING ? &g->renderer->presentation->story : &g->renderer->presentation->ending;
}

static story_page page_of(const story_screen *s) {
    const story_def *story = story_of(gui_of(s), s->part);
    return s->page < story->page_count ? story->pages[s->page] : (story_page){.text = ""};
}

static story_layout lay_out(const story_screen *s) {
    const renderer *r = gui_of(s)->renderer;
    story_page page = page_of(s);
    story_layout layout = {widget_room(r), .words = label_prompt(r->language, gui_of(s)->input, page.text)};
    layout.all_lines = widget_count_lines(r, layout.words.text, layout.box.width);
    layout.lines = min_of(layout.all_lines, page.image ? LINES_UNDER_PICTURE : LINES_ALONE);
    int32_t height = layout.lines * r->font.height, spare = layout.box.height - widget_row_height(r) - height;
    layout.box.y += page.image ? spare : spare / 2;
    layout.box.height = height;
    return layout;
}

static void finish(const story_screen *s) {
    gui_pop(gui_of(s));
    gui_fade_in(gui_of(s));
    if (s->part == STORY_ENDING)
        gui_post(gui_of(s), COMMAND_TITLE, 0);
}

static void go_on(story_screen *s) {
    story_layout layout = lay_out(s);
    audio_play(gui_of(s)->audio, "menu_move");
    s->first_line += layout.lines;
    if (s->first_line < layout.all_lines)
        return;
    const char *image = page_of(s).image;
    s->first_line = 0;
    if (++s->page >= story_of(gui_of(s), s->part)->page_count)
        finish(s);
    else if (renderer_picture(gui_of(s)->renderer, image) != renderer_picture(gui_of(s)->renderer, page_of(s).image))
        gui_fade_in(gui_of(s));
}

static void skip(const menu_choice *choice) {
    gui *g = gui_of(choice->screen);
    gui_pop(g);
    finish((story_screen *)g->top);
}

static void build_menu(void *self, menu *m) {
    bool opening = ((story_screen *)((screen *)self)->below)->part == STORY_OPENING;
    m->heading = "Paused";
    menu_add_exit(m, "Resume");
    menu_add(m, (menu_row){.label = opening ? "Skip the story" : "Skip the ending", .act = skip});
    menu_add(m, (menu_row){.label = "Options", .command = COMMAND_SHOW_OPTIONS});
    menu_add_quitting(m);
}

static void take_input(void *self, const ui_event *event) {
    story_screen *s = self;
    /* A repeat has no source, and a held key must not race through the pages. */
    menu_key key = event->keys.source.type == BINDING_NONE ? MENU_NONE : event->keys.menu;
    if (event->opens_menu || event->keys.menu == MENU_BACK) {
        static const menu_type paused = {.build = build_menu};
        audio_play(gui_of(s)->audio, "pause");
        MENU_PUSH(gui_of(s), &paused, menu_screen, .type = NULL);
    } else if (event->clicked || key == MENU_ACCEPT || key == MENU_RIGHT) {
        go_on(s);
    } else if (key == MENU_LEFT) {
        s->page = max_of(s->page - (s->first_line == 0), 0);
        s->first_line = 0;
    }
}

static void enter(void *self) {
    const char *music = story_of(gui_of(self), ((story_screen *)self)->part)->music;
    if (music)
        gui_music(gui_of(self), music);
}

static void draw_backdrop(void *self) {
    renderer *r = gui_of(self)->renderer;
    widget_backdrop(r, renderer_picture(r, page_of(self).image));
}

static void draw(void *self) {
    const story_screen *s = self;
    const renderer *r = gui_of(s)->renderer;
    story_layout layout = lay_out(s);
    if (layout.lines > 0)
        widget_panel(r, layout.box);
    widget_lines(r, layout.box, layout.words.text, s->first_line);
    widget_footer(r, label_prompt(NULL, gui_of(s)->input, "{jump}: go on     {menu}: menu").text);
}

void story_open(gui *g, story_part part) {
    static const screen_type type = {.enter = enter, .input = take_input, .draw = draw};
    story_screen *s = GUI_PUSH(g, &type, story_screen,
                               {.name = part == STORY_OPENING ? "Story" : "Ending", .backdrop = draw_backdrop}, part);
    gui_fade_in(g);
    if (s && story_of(g, part)->page_count == 0)
        finish(s);
}
