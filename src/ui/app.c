#include "ui/app.h"

#include "base/bytes.h"
#include "base/platform.h"
#include "ui/screens/screens.h"
#include "ui/user_files.h"

#include <stdio.h>
#include <string.h>

enum { NOTICE_MS = 1500, NOTICE_MS_PER_BYTE = 40, MUSIC_FADE_MS = 400 };

void app_wake_at(app *a, int64_t when_ns) {
    if (when_ns < a->wake_ns)
        a->wake_ns = when_ns;
}

void app_fade_in(app *a) {
    a->fade_ns = platform_clock_ns();
}

void app_notice(app *a, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(a->notice, sizeof a->notice, format, arguments);
    va_end(arguments);
    a->notice_until_ns = platform_clock_ns() + MILLISECONDS(NOTICE_MS + NOTICE_MS_PER_BYTE * strlen(a->notice));
    app_wake_at(a, a->now_ns);
}

/* Moves `problems` to the terminal's report, as warnings unless it keeps errors. A warning's text says that it is one,
 * which must not be said twice. */
static void pass_on(app *a, report *problems, bool keeps_errors) {
    for (size_t i = 0; i < report_count(problems); i++) {
        const char *text = report_text(problems, i), *mark = strstr(text, REPORT_WARNING_MARK);
        if (keeps_errors && report_severity(problems, i) == SEVERITY_ERROR) {
            report_error(a->log, NOWHERE, "%s", text);
        } else if (mark && report_severity(problems, i) == SEVERITY_WARNING) {
            char place[REPORT_MAX_TEXT];
            snprintf(place, sizeof place, "%.*s", max_of((int32_t)(mark - text) - 2, 0), text);
            report_warning(a->log, (origin){*place ? place : NULL, 0}, "%s", mark + strlen(REPORT_WARNING_MARK));
        } else {
            report_warning(a->log, NOWHERE, "%s", text);
        }
    }
    report_clear(problems);
}

void app_music(app *a, const char *path) {
    report problems = {.memory = a->memory};
    audio_play_music(a->audio, path, MUSIC_FADE_MS, &problems);
    pass_on(a, &problems, false);
}

void app_apply_settings(app *a) {
    window_options options = settings_window(&a->settings);
    window_set_options(a->window, &options);
    audio_set_volumes(a->audio, a->settings.of[OPTION_EFFECTS], a->settings.of[OPTION_MUSIC]);
    if (memcmp(input_bindings(a->input), &a->settings.bindings, sizeof a->settings.bindings) != 0)
        input_set_bindings(a->input, &a->settings.bindings);
}

void app_change_settings(app *a) {
    app_apply_settings(a);
    a->settings_changed = true;
}

void app_store_settings(app *a) {
    if (!a->settings_changed)
        return;
    a->settings_changed = false;
    report problems = {.memory = a->memory};
    user_path path;
    if (!user_file(&path, a->options->user_folder, &problems, SETTINGS_FILE) || !user_file_prepare(&path, &problems) ||
        !settings_write(&a->settings, path.text, &problems))
        app_notice(a, "The settings were not saved: %s", report_first_error(&problems));
    pass_on(a, &problems, false);
}

void app_set_edition(app *a, edition *fresh) {
    report problems = {.memory = a->memory};
    if (fresh->content)
        audio_set_game(a->audio, content_files(fresh->content), content_definitions(fresh->content), &problems);
    pass_on(a, &problems, false);
    if (fresh->icon)
        window_set_icon(a->window, fresh->icon);
    if (a->game != fresh)
        edition_free(a->game);
    a->game = fresh;
    app_wake_at(a, a->now_ns);
}

void app_pass_on_problems(app *a) {
    pass_on(a, &a->problems, false);
}

void app_fail(app *a) {
    a->failed = true;
    pass_on(a, &a->problems, true);
}

void app_show_problems(app *a, const char *heading) {
    dialog_open_on_problems(a, (dialog){.heading = heading});
}

char *app_problem_text(const app *a, const report *problems) {
    severity wanted = problems->errors > 0 ? SEVERITY_ERROR : SEVERITY_WARNING;
    byte_writer out = {.memory = a->memory};
    for (size_t i = 0; i < report_count(problems); i++) {
        if (report_severity(problems, i) != wanted)
            continue;
        if (out.size > 0)
            write_raw(&out, "\n\n", 2);
        write_raw(&out, report_text(problems, i), strlen(report_text(problems, i)));
    }
    write_raw(&out, "", 1);
    if (out.failed)
        writer_free(&out);
    return (char *)out.bytes;
}

void app_run_out_of_memory(app *a) {
    report_no_memory(a->log);
    a->failed = a->quitting = true;
}
