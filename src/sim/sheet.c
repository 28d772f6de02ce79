#include "sim/sheet.h"

#include "base/angle.h"

enum { MS_PER_SECOND = 1000 };

/* One that swings round shows its other side from half way. */
static bool shows_left_frames(const actor *a) {
    return a->action->left.count > 0 && (a->kind->turn_ticks > 0 ? a->rotation > DEGREES(90) : a->dir < 0);
}

static int32_t timed_step(const frame_sequence *shown, int32_t ticks) {
    int64_t ms = (int64_t)ticks * MS_PER_SECOND / TICKS_PER_SECOND;
    ms = (shown->stop_ms > 0 && ms >= shown->stop_ms ? shown->stop_ms - 1 : ms) % shown->end_ms[shown->count - 1];
    int32_t low = 0;
    for (int32_t high = shown->count - 1; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (shown->end_ms[middle] <= ms)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t actor_frame(const actor *a) {
    const action_def *action = a->action;
    const frame_sequence *shown = shows_left_frames(a) ? &action->left : &action->right;
    int32_t age = max_of(a->action_age - 1, 0);
    if (a->frame != NONE || shown->count == 0)
        return max_of(a->frame, 0);
    if (shown->end_ms)
        return shown->frames[timed_step(shown, age)];
    if (action->frame_ticks > 0)
        return shown->frames[age / action->frame_ticks % shown->count];
    /* Under a motion that does not time out, the last frame stays. */
    return shown->frames[scale(clamp(a->action_tick, 1, action->ticks) - 1, shown->count, action->ticks)];
}

int32_t sheet_frame_count(const sheet_def *sheet, int32_t image_width, int32_t image_height) {
    if (sheet->frames || sheet->width < 1 || sheet->height < 1)
        return sheet->frame_count;
    return (image_width / sheet->width) * (image_height / sheet->height);
}

bool sheet_frame_at(const sheet_def *sheet, int32_t number, int32_t image_width, int32_t image_height,
                    sheet_frame *frame) {
    if (number < 0 || number >= sheet_frame_count(sheet, image_width, image_height))
        return false;
    if (sheet->frames) {
        *frame = sheet->frames[number];
        /* The image may have been saved again since the definitions were read. */
        return frame->x + frame->width <= image_width && frame->y + frame->height <= image_height;
    }
    int32_t columns = image_width / sheet->width;
    *frame = frame_of_canvas(sheet->width, sheet->height);
    frame->x = number % columns * sheet->width;
    frame->y = number / columns * sheet->height;
    return true;
}

static int32_t whole_px(fixed length) {
    return (length + sign_of(length) * FIXED_ONE / 2) / FIXED_ONE;
}

bool actor_picture_of(const actor *a, int32_t image_width, int32_t image_height, actor_picture *picture) {
    const sheet_def *sheet = &a->kind->sheet;
    sheet_frame f;
    if (!sheet_frame_at(sheet, actor_frame(a), image_width, image_height, &f))
        return false;
    bool is_left = shows_left_frames(a), mirrors = sheet->mirror && !is_left;
    int32_t forward = is_left ? -sheet->x : sheet->x, offset = whole_px(a->action->box_offset.x);
    forward -= !mirrors && a->dir < 0 ? -offset : offset;
    int32_t down = sheet->y - whole_px(a->action->box_offset.y);
    *picture = (actor_picture){f.x, f.y, f.width, f.height, forward - f.origin_x, down - f.origin_y, f.odd, mirrors};
    if (a->kind->rotate) {
        picture->left += f.odd;
        picture->top += f.middle;
    }
    return true;
}

static int32_t frame_reach(sheet_frame f) {
    return max_of(abs_of(f.origin_x), abs_of(f.width - f.origin_x)) +
           max_of(abs_of(f.origin_y), abs_of(f.height - f.origin_y)) + f.middle;
}

int64_t kind_reach(const kind_def *kind) {
    const sheet_def *sheet = &kind->sheet;
    int32_t frames = sheet->width + sheet->height, boxes = 0;
    for (int32_t i = 0; sheet->frames && i < sheet->frame_count; i++)
        frames = max_of(frames, frame_reach(sheet->frames[i]));
    for (const action_def *action = kind->actions; action < kind->actions + kind->action_count; action++)
        boxes = max_of(boxes, whole_px(abs_of(action->box_offset.x) + abs_of(action->box_offset.y)));
    return (int64_t)frames + boxes + abs_of(sheet->x) + abs_of(sheet->y);
}
