/* dialog.h: a message or a question, on top of the stack. */
#pragma once

#include "ui/gui/gui.h"

/* A message, or with `yes` a question. The harmless answer comes first, and is what Escape gives. Its texts are not
 * copied. */
typedef struct {
    const char *heading, *text; /* with no `text` it shows the gui's `problems`, which the caller logs */
    const char *no, *yes;       /* `no` is "OK" if left out */
    command then;               /* posted on `yes`, as confirmed */
} dialog;

/* A question takes the place of a dialog on top that asks the same. */
void dialog_open(gui *g, dialog asked);
