#include "ui/gui/gui.h"

#include "base/write_text.h"
#include "ui/view/widgets.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

enum { NOTICE_MS = 1500, NOTICE_MS_PER_BYTE = 40, MUSIC_FADE_MS = 400, FADE_MS = 200, LONGEST_FADE_STEP_MS = 34 };

/* ---- The stack ---- */

void *gui_push(gui *g, const screen_type *type, const void *initial, size_t size) {
    screen *s = mem_alloc(g->memory, 1, size);
    if (!s) {
        gui_out_of_memory(g);
        return NULL;
    }
    memcpy(s, initial, size);
    s->type = type;
    s->gui = g;
    s->below = g->top;
    return g->top = s;
}

void gui_pop(gui *g) {
    screen *s = g->top;
    if (!s)
        return;
    g->top = s->below;
    if (s->type->close)
        s->type->close(s);
    s->below = g->closed;
    g->closed = s;
}

void gui_clear(gui *g) {
    while (g->top)
        gui_pop(g);
    gui_fade_in(g);
}

void gui_refresh(gui *g) {
    g->entered = NULL;
}

bool gui_settle(gui *g) {
    bool enters = g->entered != g->top;
    g->entered = g->top;
    while (g->closed) {
        screen *s = g->closed;
        g->closed = s->below;
        mem_free(g->memory, s);
    }
    if (enters && g->top && g->top->type->enter)
        g->top->type->enter(g->top);
    if (enters)
        gui_wake_at(g, g->now_ns);
    return enters;
}

void gui_post(gui *g, command_type type, int32_t number) {
    g->posted = (command){type, number};
}

/* ---- Frames and sound ---- */

void gui_set_renderer(gui *g, renderer *r) {
    if (r == g->renderer)
        return;
    report problems = {.memory = g->memory};
    if (r->content)
        audio_set_game(g->audio, content_files(r->content), content_definitions(r->content), &problems);
    languages_load(&g->languages, r->content ? content_today(r->content) : NULL, &problems);
    if (problems.out_of_memory)
        gui_out_of_memory(g);
    gui_show_warnings(g, &problems);
    renderer_free(g->renderer);
    g->renderer = r;
    gui_pick_language(g);
    gui_wake_at(g, g->now_ns);
}

static const translation *system_language(const language_list *list) {
    const translation *found = NULL;
    SDL_Locale *liked = SDL_GetPreferredLocales();
    for (const SDL_Locale *next = liked; next && next->language && !found; next++) {
        char code[LANGUAGE_CODE_SIZE];
        snprintf(code, sizeof code, "%s-%s", next->language, next->country ? next->country : "");
        found = languages_find(list, code);
    }
    SDL_free(liked);
    return found;
}

void gui_pick_language(gui *g) {
    const translation *found = languages_find(&g->languages, g->wanted_language);
    found = found ? found : system_language(&g->languages);
    g->renderer->language = found ? found : g->languages.items;
}

bool gui_has_language(gui *g, const char *code) {
    char known[REPORT_MAX_TEXT / 2] = "";
    for (int32_t i = 0; i < g->languages.count; i++)
        text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", g->languages.items[i].code);
    return (is_language_code(code) && languages_find(&g->languages, code)) ||
           report_error(&g->problems, NOWHERE, "the game has no language \"%.40s\". Choose one of %s.", code, known);
}

void gui_draw(gui *g) {
    renderer_begin_frame(g->renderer);
    screen *ground = g->top;
    while (!ground->backdrop && ground->below)
        ground = ground->below;
    if (ground->backdrop)
        ground->backdrop(ground);
    g->top->type->draw(g->top);
}

void gui_end_frame(gui *g) {
    if (g->now_ns < g->notice_until_ns) {
        widget_notice(g->renderer, g->notice);
        gui_wake_at(g, g->notice_until_ns);
    }
    renderer_end_frame(g->renderer);
    /* The time that a level takes to load is not taken out of its fade. */
    int64_t passed = g->now_ns - g->drawn_ns;
    g->drawn_ns = g->now_ns;
    if (g->fade_left_ns > 0) {
        draw_dim(&g->renderer->canvas, scale(255, g->fade_left_ns, MILLISECONDS(FADE_MS)));
        g->fade_left_ns -= passed < MILLISECONDS(LONGEST_FADE_STEP_MS) ? passed : MILLISECONDS(LONGEST_FADE_STEP_MS);
        gui_wake_at(g, g->now_ns);
    }
}

void gui_wake_at(gui *g, int64_t when_ns) {
    if (when_ns < g->wake_ns)
        g->wake_ns = when_ns;
}

void gui_fade_in(gui *g) {
    g->fade_left_ns = MILLISECONDS(FADE_MS);
}

void gui_notice(gui *g, const char *format, ...) {
    size_t used = g->notice_ns == g->now_ns ? strlen(g->notice) : 0;
    if (used > 0 && used + 1 < sizeof g->notice)
        g->notice[used++] = '\n';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(g->notice + used, sizeof g->notice - used, format, arguments);
    va_end(arguments);
    g->notice_ns = g->now_ns;
    g->notice_until_ns = g->now_ns + MILLISECONDS(NOTICE_MS + NOTICE_MS_PER_BYTE * strlen(g->notice));
    gui_wake_at(g, g->now_ns);
}

void gui_music(gui *g, const char *path) {
    report problems = {.memory = g->memory};
    audio_play_music(g->audio, path, MUSIC_FADE_MS, &problems);
    gui_show_warnings(g, &problems);
}

void gui_poll_audio(gui *g) {
    report problems = {.memory = g->memory};
    const char *news = audio_poll(g->audio, g->now_ns, &problems);
    if (news)
        gui_notice(g, "%s", news);
    gui_show_warnings(g, &problems);
}

/* ---- Problems ---- */

/* Moves `problems` to the terminal's report, as warnings unless it keeps errors. A warning's text says that it is one,
 * which must not be said twice. */
static void log_problems(gui *g, report *problems, bool keeps_errors) {
    for (size_t i = 0; i < report_count(problems); i++) {
        const char *text = report_text(problems, i), *mark = strstr(text, REPORT_WARNING_MARK);
        if (keeps_errors && report_severity(problems, i) == SEVERITY_ERROR) {
            report_error(g->log, NOWHERE, "%s", text);
        } else if (mark) {
            char place[REPORT_MAX_TEXT];
            snprintf(place, sizeof place, "%.*s", max_of((int32_t)(mark - text) - 2, 0), text);
            report_warning(g->log, (origin){*place ? place : NULL, 0}, "%s", mark + strlen(REPORT_WARNING_MARK));
        } else {
            report_warning(g->log, NOWHERE, "%s", text);
        }
    }
    report_clear(problems);
}

void gui_warn(gui *g, report *problems) {
    log_problems(g, problems, false);
}

void gui_show_warnings(gui *g, report *warnings) {
    if (report_count(warnings) > 0) {
        const char *text = report_text(warnings, 0), *mark = strstr(text, REPORT_WARNING_MARK);
        /* A file of the game's is named, but not the long path of one of the player's. */
        int place = mark && *text != '/' ? (int)(mark - text) : 0;
        gui_notice(g, "%.*s%s", place, text, mark ? mark + strlen(REPORT_WARNING_MARK) : text);
    }
    gui_warn(g, warnings);
}

void gui_fail(gui *g) {
    g->failed = true;
    log_problems(g, &g->problems, true);
}

void gui_out_of_memory(gui *g) {
    report_no_memory(g->log);
    g->failed = g->quitting = true;
}

description gui_describe(const report *problems) {
    severity wanted = problems->errors > 0 ? SEVERITY_ERROR : SEVERITY_WARNING;
    description out = {""};
    for (size_t i = 0; i < report_count(problems); i++)
        if (report_severity(problems, i) == wanted)
            text_append(out.text, sizeof out.text, "%s%s", *out.text ? "\n\n" : "", report_text(problems, i));
    return out;
}
