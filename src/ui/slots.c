#include "ui/slots.h"

#include "base/platform.h"
#include "media/image_file.h"
#include "ui/look.h"
#include "ui/screens/screens.h"
#include "ui/session.h"

#include <stdio.h>
#include <time.h>

label slot_name(int32_t slot) {
    if (slot < SLOT_FIRST_NUMBERED)
        return label_plain(slot == SLOT_AUTO ? "Autosave" : "Quick save");
    label name;
    snprintf(name.text, sizeof name.text, "Slot %d", (int)(slot - SLOT_FIRST_NUMBERED + 1));
    return name;
}

static bool game_file(app *a, user_path *path, const char *prefix, const char *name, const char *extension) {
    return user_file(path, a->options->user_folder, &a->problems, SAVES_FOLDER "/%s/%s%s.%s",
                     label_file_name(a->game->shown->title).text, prefix, name, extension);
}

bool slot_path(app *a, int32_t slot, user_path *path) {
    const session *s = a->session;
    if (slot == SLOT_QUICK && s && s->mode == SESSION_PLAYED && campaign_is_lone(s->campaign))
        return game_file(a, path, "level-", label_file_name(play_level(session_play(s))->info->name).text, "save");
    return game_file(a, path, "", label_file_name(slot_name(slot).text).text, "save");
}

bool slot_scores_path(app *a, user_path *path) {
    return game_file(a, path, "", "high", "scores");
}

stored_state slot_read_label(app *a, int32_t slot, save_label *found) {
    user_path path;
    *found = (save_label){0};
    return slot_path(a, slot, &path) ? save_read_label(a->memory, path.text, found, &a->problems) : STORED_MISSING;
}

int32_t slot_newest(app *a) {
    int32_t newest = NONE;
    int64_t newest_date = 0, newest_change = 0;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        save_label found;
        user_path path;
        if (slot_read_label(a, slot, &found) != STORED_GOOD)
            continue;
        mem_free(a->memory, found.picture);
        /* A date survives copying the folder. The file's time only settles two saves of one second. */
        int64_t change = slot_path(a, slot, &path) ? platform_path_info(path.text, true).changed_ns : 0;
        if (newest == NONE || found.date > newest_date || (found.date == newest_date && change > newest_change)) {
            newest = slot;
            newest_date = found.date;
            newest_change = change;
        }
    }
    return newest;
}

/* NULL if memory ran out, which is no reason not to save. */
static uint8_t *take_picture(app *a, size_t *size) {
    const bitmap *view = a->game->view;
    pixel_rect fit = look_fit(view, (pixel_rect){0, 0, min_of(SLOT_PICTURE_WIDTH, view->width), SLOT_PICTURE_HEIGHT});
    session_draw_view(a);
    app_wake_at(a, a->now_ns);
    bitmap small;
    if (!bitmap_shrink(&small, a->memory, view, max_of(fit.width, 1), max_of(fit.height, 1)))
        return NULL;
    uint8_t *png = image_encode_png(&small, a->memory, size);
    bitmap_free(&small);
    return png;
}

bool slot_write(app *a, int32_t slot, overwrite mode) {
    user_path path;
    if (!slot_path(a, slot, &path) || !user_file_prepare(&path, &a->problems))
        return false;
    size_t size = 0;
    uint8_t *picture = take_picture(a, &size);
    save_options options = {.date = time(NULL), .picture = picture, .picture_size = picture ? size : 0, .mode = mode};
    bool written = save_write(a->session->campaign, path.text, &options, &a->problems);
    mem_free(a->memory, picture);
    return written;
}

static void replace_anyway(const menu_choice *choice) {
    slot_write_and_tell(choice->app, choice->number, OVERWRITE_ANY);
}

void slot_write_and_tell(app *a, int32_t slot, overwrite mode) {
    if (slot_write(a, slot, mode)) {
        if (slot != SLOT_AUTO) {
            audio_play(a->audio, "save");
            app_notice(a, "Saved");
        }
        return;
    }
    user_path path;
    stored_state state =
        slot_path(a, slot, &path) ? user_file_state(a->memory, path.text, STORED_SAVE) : STORED_MISSING;
    dialog question = {.heading = "The game was not saved"};
    if (mode == OVERWRITE_GOOD && (state == STORED_NEWER || state == STORED_UNREADABLE))
        question = (dialog){.heading = question.heading,
                            .no = "Keep that file",
                            .yes = "Replace it",
                            .act = replace_anyway,
                            .number = slot};
    dialog_open_on_problems(a, question);
}
