/* menu.h: a list of rows, of which one is selected and a stretch is in view. It neither draws nor reads devices. */
#pragma once

#include "base/compiler.h"
#include "base/fixed.h"
#include "base/memory.h"
#include "content/translation.h"
#include "ui/gui/command.h"

/* What an action is told. */
typedef struct {
    void *screen;   /* the menu's own struct */
    int32_t number; /* the row's */
    int32_t step;   /* -1 for left, 1 for right, 0 when it was chosen */
} menu_choice;

typedef void menu_action(const menu_choice *choice);

/* Only `label` is needed. */
typedef struct {
    const char *label;
    const char *value; /* shown at the right */
    const char *help;  /* shown under the list while the row is selected */
    /* Choosing the row does one of these three. */
    command_type command;         /* posted with `number` */
    const struct menu_type *page; /* pushed with a copy of this menu's own struct */
    menu_action *act;
    int32_t number;
    uint32_t ink;   /* of the label, as 0xAARRGGBB; 0 for the usual */
    bool on_escape; /* going back chooses it. A menu with no such row only selects its last */
    bool adjusts;   /* left and right act on it too */
    bool disabled;  /* greyed, and never selected */
    bool read_only; /* not greyed, but never selected either */
    bool alarming;  /* the value is bad news */
    bool has_gauge;
    int32_t percent; /* how full the gauge is */
} menu_row;

/* Start one as `(menu){.texts = {.memory = memory}}`. */
typedef struct {
    arena texts;
    const translation *language; /* that its texts are put into as it is built; may be NULL */
    const char *heading, *body;  /* either may be NULL */
    menu_row *rows;
    size_t capacity;
    int32_t count;
    int32_t selected; /* -1 if no row can be */
    int32_t first;    /* in view */
    int32_t escape;   /* the row that is `on_escape`, or -1 */
    bool incomplete;  /* memory ran out while it was built */
} menu;

/* To build or rebuild: clear, add each row, and end. The selection stays in its place if it can. Clearing frees all. */
void menu_clear(menu *m);
/* Translates and copies the row's texts. */
void menu_add(menu *m, menu_row row);
void menu_end(menu *m);
/* Text that lasts until the next menu_clear. Never NULL. */
const char *menu_format(menu *m, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same in the menu's language, for a part of a text that has no words of its own. NULL for NULL. */
const char *menu_translate(menu *m, const char *text);

/* NULL if there is none. */
const menu_row *menu_selected(const menu *m);
/* Each returns whether the selection changed. */
bool menu_select(menu *m, int32_t row);
/* To the next row that can be selected, up (-1) or down (1). */
bool menu_move(menu *m, int32_t direction, bool wraps);
/* Moves the view as little as will show the selection among `visible` rows. */
void menu_scroll(menu *m, int32_t visible);
