/* menu_screen.h: a screen that shows a menu in a panel, and works it by keyboard, pad and mouse. */
#pragma once

#include "ui/gui/gui.h"
#include "ui/gui/menu.h"

/* Only `build` is needed. Each function gets the menu's own struct. */
typedef struct menu_type {
    /* Adds the rows. It runs each time that the screen comes to the top, and after every choice. */
    void (*build)(void *self, menu *m);
    void (*update)(void *self);
    void (*close)(void *self);
    void (*backdrop)(void *self); /* as a screen's */
    /* Fills a column to the right of the rows. */
    void (*draw_side)(void *self, pixel_rect side);
    int32_t side_width, side_height;
    const char *name; /* for the window's title, if the menu has no heading */
    int32_t first_selected;
    bool bare; /* no dimming and no hints */
} menu_type;

/* The first member of each menu's own struct. */
typedef struct {
    screen screen;
    const menu_type *type;
    size_t size; /* of the whole struct */
    menu menu;
    int32_t body_page;
    int64_t touched_ns; /* when it last had any input */
    pixel_point place;  /* on the page, from 0 to 100 each way. It starts in the middle */
} menu_screen;

/* As gui_push. */
void *menu_screen_push(gui *g, const menu_type *type, const void *initial, size_t size);
/* Pushes a `struct_name` with these members set: MENU_PUSH(g, &type, options_menu, .edited = s). */
#define MENU_PUSH(g, type, struct_name, ...) menu_screen_push(g, type, &(struct_name){__VA_ARGS__}, sizeof(struct_name))
/* Whether the top screen is a menu of this type. */
bool menu_is_on_top(const gui *g, const menu_type *type);

/* A row that pops the screen, and that going back chooses. */
void menu_add_exit(menu *m, const char *label);
/* "Title screen" and "Quit". */
void menu_add_quitting(menu *m);

/* Where the parts of a menu go on the page. One that it lacks has no height. */
typedef struct {
    pixel_rect inside, heading, body, rows, side, help;
    int32_t row_height, visible_rows;
    int32_t body_lines; /* on each page of the body */
    int32_t body_pages;
} menu_layout;

menu_layout menu_screen_layout(const renderer *r, const menu_screen *s);
/* The step that a click at `x` on an adjustable row means. */
int32_t menu_screen_step_at(const renderer *r, const menu_layout *layout, const menu_row *row, int32_t x);
void menu_screen_draw(void *self);
