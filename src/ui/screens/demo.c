/* A replay that plays itself over the title, until it ends or the player touches anything. */
#include "ui/screens/screens.h"

#include "ui/view/widgets.h"

static void take_input(void *self, const ui_event *event) {
    if (!event->moved)
        gui_post(gui_of(self), COMMAND_END_DEMO, 0);
}

static void update(void *self) {
    session *s = ((session_screen *)self)->session;
    bool going = true;
    for (int32_t due = session_ticks_due(s, 100); due > 0 && going; due--)
        going = session_tick(s) < play_length(session_play(s)) && session_step(s);
    if (!going)
        gui_post(s->gui, COMMAND_END_DEMO, 0);
}

static void draw(void *self) {
    session *s = ((session_screen *)self)->session;
    session_draw_taped_speech(s);
    widget_footer(s->gui->renderer, input_uses_pad(s->gui->input) ? "Demo: press any button" : "Demo: press any key");
}

void demo_open(session *s) {
    static const screen_type type = {.input = take_input, .update = update, .draw = draw};
    GUI_PUSH(s->gui, &type, session_screen, {.name = "Demo", .backdrop = session_draw}, s);
    gui_fade_in(s->gui);
}
