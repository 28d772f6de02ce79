/* menu_screen.h: a screen that shows a menu in a panel, and works it by keyboard, pad and mouse. */
#pragma once

#include "ui/app.h"
#include "ui/menu.h"

typedef struct menu_screen menu_screen;

/* Only `build` is needed. */
typedef struct {
    /* Fills `s->menu`. It runs each time that the screen comes to the top, and after every action. */
    void (*build)(app *a, menu_screen *s);
    menu_action *back; /* NULL pops the screen */
    void (*update)(app *a, menu_screen *s);
    void (*close)(app *a, menu_screen *s);
    /* Fills a column to the right of the rows. */
    void (*draw_side)(app *a, menu_screen *s, pixel_rect side);
    int32_t side_width, side_height;
    const char *name; /* for the window's title, if the menu has no heading */
    bool bare;        /* no dimming and no hints */
} menu_type;

/* The first member of each menu screen's own struct. */
struct menu_screen {
    screen base;
    const menu_type *type;
    menu menu;
    int32_t body_page;
    int64_t touched_ns; /* when it last had any input */
    pixel_point place;  /* on the page, from 0 to 100 each way. It starts in the middle */
};

/* As screen_push. */
void *menu_screen_push(app *a, const menu_type *type, size_t size);
/* Pops the screen: the action of a row that says "Back". */
void menu_screen_leave(const menu_choice *choice);
void menu_screen_add_back(menu_screen *s);

/* Where the parts of a menu go on the page. One that it lacks has no height. */
typedef struct {
    pixel_rect inside, heading, body, rows, side, help;
    int32_t row_height, visible_rows;
    int32_t body_lines; /* on each page of the body */
    int32_t body_pages;
} menu_layout;

menu_layout menu_screen_layout(const edition *e, const menu_screen *s);
/* The step that a click at `x` on an adjustable row means. */
int32_t menu_screen_step_at(const edition *e, const menu_layout *layout, const menu_row *row, int32_t x);
void menu_screen_draw(app *a, screen *base);
