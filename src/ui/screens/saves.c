/* The save slots, for loading or for saving, each with its picture, place and date. */
#include "ui/screens/screens.h"

#include "media/image_file.h"
#include "ui/flow.h"
#include "ui/look.h"
#include "ui/slots.h"

typedef struct {
    menu_screen base;
    saves_purpose purpose;
    stored_state states[SLOT_COUNT];
    bitmap pictures[SLOT_COUNT];
} saves_screen;

static void load(const menu_choice *choice) {
    user_path path;
    if (slot_path(choice->app, choice->number, &path))
        flow_load(choice->app, path.text);
    app_pass_on_problems(choice->app);
}

static void store(const menu_choice *choice) {
    slot_write_and_tell(choice->app, choice->number, OVERWRITE_GOOD);
}

static void store_asking(const menu_choice *choice) {
    if (((saves_screen *)choice->screen)->states[choice->number] != STORED_GOOD)
        store(choice);
    else
        dialog_open(choice->app, (dialog){.heading = slot_name(choice->number).text,
                                          .text = "There is a save here already.",
                                          .no = "Keep it",
                                          .yes = "Replace it",
                                          .act = store,
                                          .number = choice->number});
}

static void add_slot(app *a, saves_screen *s, int32_t slot) {
    static const char *const faults[] = {
        [STORED_MISSING] = "Empty", [STORED_NEWER] = "Too new", [STORED_UNREADABLE] = "Damaged"};
    menu *m = &s->base.menu;
    save_label found;
    stored_state state = s->states[slot] = slot_read_label(a, slot, &found);
    label name = slot_name(slot);
    menu_row row = {.label = name.text,
                    .value = state == STORED_GOOD ? found.place : faults[state],
                    .act = s->purpose == SAVES_LOAD ? load : store_asking,
                    .number = slot,
                    .disabled = state == STORED_MISSING && s->purpose == SAVES_LOAD,
                    .alarming = state == STORED_NEWER || state == STORED_UNREADABLE};
    if (state == STORED_GOOD)
        row.help = menu_format(m, "%s\n%s, levels finished: %d%s", label_date(found.date).text,
                               label_capitalised(difficulty_names[found.difficulty]).text, (int)found.levels_won,
                               found.score ? menu_format(m, ", score: %s", label_number(found.score).text) : "");
    menu_add(m, row);
    bitmap_free(&s->pictures[slot]);
    if (found.picture)
        image_decode(&s->pictures[slot], a->memory, found.picture, found.picture_size, name.text, &a->problems);
    mem_free(a->memory, found.picture);
    report_clear(&a->problems);
}

static void build(app *a, menu_screen *base) {
    saves_screen *s = (saves_screen *)base;
    base->menu.heading = s->purpose == SAVES_LOAD ? "Load game" : "Save game";
    for (int32_t slot = s->purpose == SAVES_LOAD ? 0 : SLOT_FIRST_NUMBERED; slot < SLOT_COUNT; slot++)
        add_slot(a, s, slot);
    menu_screen_add_back(base);
}

static void draw_picture(app *a, menu_screen *base, pixel_rect side) {
    const menu_row *row = menu_selected(&base->menu);
    const bitmap *picture = row && row->value ? &((saves_screen *)base)->pictures[row->number] : NULL;
    bool has_one = picture && picture->pixels;
    pixel_rect inside = {side.x + 1, side.y + 1, SLOT_PICTURE_WIDTH, SLOT_PICTURE_HEIGHT};
    inside = look_fit(has_one ? picture : a->game->view, inside);
    inside.y = side.y + 1;
    draw_fill(a->game->page, inside, INK_SHADOW);
    draw_outline(a->game->page, (pixel_rect){inside.x - 1, inside.y - 1, inside.width + 2, inside.height + 2},
                 has_one ? INK_PLAIN : INK_DISABLED);
    sprite shown = sprite_of(has_one ? picture : NULL);
    draw_stretched(a->game->page, &shown, inside);
}

static void close_saves(app *a, menu_screen *base) {
    (void)a;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        bitmap_free(&((saves_screen *)base)->pictures[slot]);
}

void saves_open(app *a, saves_purpose purpose) {
    static const menu_type type = {.build = build,
                                   .close = close_saves,
                                   .draw_side = draw_picture,
                                   .side_width = SLOT_PICTURE_WIDTH + 2,
                                   .side_height = SLOT_PICTURE_HEIGHT + 2};
    saves_screen *s = menu_screen_push(a, &type, sizeof *s);
    if (s)
        s->purpose = purpose;
}
