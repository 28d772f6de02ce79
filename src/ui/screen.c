#include "ui/screen.h"

#include "ui/app.h"

void *screen_push(app *a, const screen_type *type, size_t size) {
    screen *s = mem_alloc(a->memory, 1, size);
    if (!s) {
        app_run_out_of_memory(a);
        return NULL;
    }
    s->type = type;
    s->below = a->top;
    a->top = s;
    return s;
}

void screen_pop(app *a) {
    screen *s = a->top;
    if (!s)
        return;
    a->top = s->below;
    if (s->type->close)
        s->type->close(a, s);
    s->below = a->closed;
    a->closed = s;
}

void screen_clear(app *a) {
    while (a->top)
        screen_pop(a);
    app_fade_in(a);
}

void screen_enter_again(app *a) {
    a->entered = NULL;
}

void screen_settle(app *a) {
    while (a->entered != a->top) {
        a->entered = a->top;
        if (a->top && a->top->type->enter)
            a->top->type->enter(a, a->top);
        app_store_settings(a);
        app_wake_at(a, a->now_ns);
    }
    while (a->closed) {
        screen *s = a->closed;
        a->closed = s->below;
        mem_free(a->memory, s);
    }
}
