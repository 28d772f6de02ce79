#include "ui/race.h"

#include "ui/labels.h"
#include "ui/view/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    /* A frame spends this long on a ghost that has yet to be run to its end, so many ticks at a time. */
    SHARE_MS = 6,
    SLICE_TICKS = 16,
    SPLIT_TICKS = 3 * TICKS_PER_SECOND, /* for which a checkpoint's time shows */
};

#define INK_AHEAD UINT32_C(0xFF8CE87A)

static void tell_if_not_kept(gui *g, report *problems) {
    if (problems->errors > 0)
        gui_notice(g, "The run was not kept: %s", report_first_error(problems));
    gui_warn(g, problems);
}

static void keep_until(race *r, gui *g, int64_t end_ns) {
    report problems = {.memory = g->memory};
    while (r->offered && platform_clock_ns() < end_ns) {
        if (best_run_go_on(r->offered, SLICE_TICKS, &problems))
            continue;
        best_run_free(r->offered);
        r->offered = NULL;
        tell_if_not_kept(g, &problems);
    }
}

void race_end(race *r, gui *g) {
    keep_until(r, g, INT64_MAX);
    ghost_free(r->ghost);
    *r = (race){r->profile, r->file};
}

static user_path wanted_path(const race *r, const campaign *c, bool races_best, report *problems) {
    user_path path = {""};
    if (campaign_is_lone(c))
        snprintf(path.text, sizeof path.text, "%s", r->file ? r->file : "");
    else if (races_best && !campaign_on_map(c) && r->profile->root &&
             !best_run_path(r->profile, campaign_play(c), &path, problems))
        *path.text = '\0';
    return path;
}

static void leave_out(race *r, gui *g, report *problems) {
    ghost_free(r->ghost);
    r->ghost = NULL;
    gui_notice(g, problems->out_of_memory ? "There is no memory for the ghost, so it is left out."
                                          : "The ghost does not match this level, so it is left out.");
    gui_warn(g, problems);
}

void race_follow(race *r, gui *g, const campaign *c, bool races_best) {
    int64_t end = platform_clock_ns() + MILLISECONDS(SHARE_MS);
    keep_until(r, g, end);
    if (r->offered) { /* which may be the next ghost */
        gui_wake_at(g, g->now_ns);
        return;
    }
    report problems = {.memory = g->memory};
    user_path path = wanted_path(r, c, races_best, &problems);
    report_clear(&problems); /* a path that is too long is told of when a win is to be kept there */
    if (strcmp(path.text, r->path.text) != 0) {
        ghost_free(r->ghost);
        r->path = path;
        bool is_there = *path.text && (campaign_is_lone(c) || profile_exists(&path));
        r->ghost = is_there ? ghost_open(g->memory, campaign_play(c), path.text, &problems) : NULL;
        if (is_there && !r->ghost)
            leave_out(r, g, &problems);
    }
    while (r->ghost && !ghost_is_prepared(r->ghost) && platform_clock_ns() < end) {
        gui_wake_at(g, g->now_ns);
        if (!ghost_prepare(r->ghost, SLICE_TICKS, &problems))
            leave_out(r, g, &problems);
    }
    report_clear(&problems); /* the level's own warnings, which its first load has given */
}

void race_keep_win(race *r, gui *g, const campaign *c) {
    if (campaign_is_lone(c) || campaign_on_map(c) || !r->profile->root)
        return;
    report problems = {.memory = g->memory};
    race_end(r, g);
    r->offered = best_run_offer(r->profile, campaign_play(c), &problems);
    tell_if_not_kept(g, &problems);
}

void race_draw_split(const race *r, const gui *g, const world *w) {
    ghost_split split = r->ghost ? ghost_last_split(r->ghost, w) : (ghost_split){0};
    if (split.tick == 0 || w->now.tick - split.tick >= SPLIT_TICKS)
        return;
    const renderer *to = g->renderer;
    label text = label_in(to->language, label_lead(split.lead).text);
    int32_t width = widget_text_width(to, text.text) + 2 * WIDGET_GAP, height = widget_row_height(to);
    pixel_rect box = {(to->page->width - width) / 2, 2 * height, width, height};
    draw_fill(to->page, box, FILL_STRIP);
    widget_text(to, split.lead < 0 ? INK_ALARM : INK_AHEAD, ALIGN_CENTRE, box, text.text);
}
