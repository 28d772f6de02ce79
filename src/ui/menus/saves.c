/* The save slots, for loading or for saving, each with its picture, place and date. */
#include "ui/menus/menus.h"

#include "game/profile/saves.h"
#include "media/image_file.h"
#include "ui/view/widgets.h"

typedef struct {
    menu_screen base;
    const profile *saves;
    command_type action;
    bitmap pictures[SLOT_COUNT];
} saves_menu;

static void add_slot(saves_menu *s, menu *m, int32_t slot) {
    static const char *const faults[] = {
        [STORED_MISSING] = "Empty", [STORED_NEWER] = "Too new", [STORED_UNREADABLE] = "Damaged"};
    gui *g = gui_of(s);
    save_label found;
    stored_state state = saves_read_label(s->saves, slot, &found, &g->problems);
    menu_row row = {.label = saves_slot_name(slot),
                    .value = state == STORED_GOOD ? found.place : faults[state],
                    .command = s->action,
                    .number = slot,
                    .disabled = state == STORED_MISSING && s->action == COMMAND_LOAD,
                    .alarming = state == STORED_NEWER || state == STORED_UNREADABLE};
    if (state == STORED_GOOD)
        row.help =
            menu_format(m, found.score ? "%s\n%s, levels finished: %d, score: %s" : "%s\n%s, levels finished: %d",
                        label_date(found.date).text, label_capitalised(difficulty_names[found.difficulty]).text,
                        (int)found.levels_won, label_number(m->language, found.score).text);
    if (slot < SLOT_FIRST_KEPT || state != STORED_MISSING)
        menu_add(m, row);
    bitmap_free(&s->pictures[slot]);
    if (found.picture)
        image_decode(&s->pictures[slot], g->memory, found.picture, found.picture_size, row.label, &g->problems);
    mem_free(g->memory, found.picture);
    report_clear(&g->problems);
}

static void build(void *self, menu *m) {
    saves_menu *s = self;
    bool loads = s->action == COMMAND_LOAD;
    m->heading = loads ? "Load game" : "Save game";
    for (int32_t slot = loads ? 0 : SLOT_FIRST_NUMBERED; slot < (loads ? SLOT_COUNT : SLOT_FIRST_KEPT); slot++)
        add_slot(s, m, slot);
    menu_add_exit(m, "Back");
}

static void draw_picture(void *self, pixel_rect side) {
    const saves_menu *s = self;
    const renderer *r = gui_of(s)->renderer;
    const menu_row *row = menu_selected(&s->base.menu);
    const bitmap *picture = row && row->value ? &s->pictures[row->number] : NULL;
    bool has_one = picture && picture->pixels;
    pixel_rect inside = {side.x + 1, side.y + 1, SAVE_PICTURE_WIDTH, SAVE_PICTURE_HEIGHT};
    inside = widget_fit(has_one ? picture : r->view, inside);
    inside.y = side.y + 1;
    draw_fill(r->page, inside, INK_SHADOW);
    draw_outline(r->page, pixel_rect_grown(inside, 1), has_one ? INK_PLAIN : INK_DISABLED);
    sprite shown = sprite_of(has_one ? picture : NULL);
    draw_stretched(r->page, &shown, inside);
}

static void close_saves(void *self) {
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        bitmap_free(&((saves_menu *)self)->pictures[slot]);
}

void saves_open(gui *g, const profile *saves, command_type action) {
    static const menu_type type = {.build = build,
                                   .close = close_saves,
                                   .draw_side = draw_picture,
                                   .side_width = SAVE_PICTURE_WIDTH + 2,
                                   .side_height = SAVE_PICTURE_HEIGHT + 2};
    MENU_PUSH(g, &type, saves_menu, .saves = saves, .action = action);
}
