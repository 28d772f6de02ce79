#include "ui/view/screenshot.h"

#include "media/image_file.h"
#include "ui/view/hud.h"

static bool draw_frame(renderer *r, scene *s, const campaign *c, report *log) {
    const value lives = hud_lives(r, c, false);
    const scene_options options = {.blend = BLEND_NOW, .lives = &lives};
    renderer_begin_frame(r);
    hud_draw_view(r, s, campaign_play(c), NULL, options);
    renderer_show_view(r);
    hud_draw(r, c, false);
    hud_draw_fade(r, play_world(campaign_play(c)), &options);
    hud_draw_speech(r, play_world(campaign_play(c)), NULL, 0);
    renderer_end_frame(r);
    return scene_report(s, log);
}

bool screenshot_write(const allocator *memory, const campaign *c, const char *path, report *log) {
    const play *p = campaign_play(c);
    renderer *r = renderer_create(memory, play_content(p), log);
    scene *s = r ? scene_create(memory, r->images, play_level(p)->map, play_world(p)->defs, log) : NULL;
    bitmap picture = {0};
    bool written =
        s && draw_frame(r, s, c, log) &&
        (bitmap_shrink(&picture, memory, &r->canvas, r->view->width, r->view->height) || report_no_memory(log)) &&
        image_write_png(&picture, path, log);
    bitmap_free(&picture);
    scene_destroy(s);
    renderer_free(r);
    return written;
}
