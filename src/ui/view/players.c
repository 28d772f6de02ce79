#include "ui/view/players.h"

#include "media/between.h"
#include "media/player_colours.h"
#include "ui/labels.h"
#include "ui/view/widgets.h"

enum {
    DIGIT_WIDTH = 3,
    DIGIT_HEIGHT = 5,
    TAG_SIDE = 9,
    POINTER_HEIGHT = 2,
    HEADROOM = 7,    /* over a hero's box, which hair and hats pass */
    SCORE_WIDTH = 4, /* in lines' heights, so that it follows the font */
    HEALTH_HEIGHT = 4,
};

/* The number is for those who cannot tell the colours apart. A game's font would be too large for it. */
static void draw_tag(bitmap *to, pixel_point corner, int32_t player) {
    static const char digits[MAX_PLAYERS][DIGIT_WIDTH * DIGIT_HEIGHT + 1] = {".#.##..#..#.###", "##...#.#.#..###",
                                                                             "##...#.#...###.", "#.##.####..#..#"};
    draw_fill(to, (pixel_rect){corner.x, corner.y, TAG_SIDE, TAG_SIDE}, INK_SHADOW);
    draw_fill(to, (pixel_rect){corner.x + 1, corner.y + 1, TAG_SIDE - 2, TAG_SIDE - 2}, player_colours[player]);
    pixel_point first = {corner.x + (TAG_SIDE - DIGIT_WIDTH) / 2, corner.y + (TAG_SIDE - DIGIT_HEIGHT) / 2};
    for (int32_t i = 0; i < DIGIT_WIDTH * DIGIT_HEIGHT; i++)
        if (digits[player][i] == '#')
            draw_fill(to, (pixel_rect){first.x + i % DIGIT_WIDTH, first.y + i / DIGIT_WIDTH, 1, 1}, INK_SHADOW);
}

static void draw_marker(bitmap *to, pixel_point head, int32_t player) {
    pixel_point wanted = {head.x - TAG_SIDE / 2, head.y - HEADROOM - POINTER_HEIGHT - TAG_SIDE};
    pixel_point corner = {max_of(min_of(wanted.x, to->width - TAG_SIDE), 0),
                          max_of(min_of(wanted.y, to->height - TAG_SIDE), 0)};
    draw_tag(to, corner, player);
    for (int32_t i = 0; i < POINTER_HEIGHT && corner.x == wanted.x && corner.y == wanted.y; i++) {
        int32_t reach = POINTER_HEIGHT - i, middle = corner.x + TAG_SIDE / 2, y = corner.y + TAG_SIDE + i;
        draw_fill(to, (pixel_rect){middle - reach, y, 2 * reach + 1, 1}, INK_SHADOW);
        draw_fill(to, (pixel_rect){middle - reach, y - 1, 2 * reach + 1, 1}, player_colours[player]);
    }
}

void players_draw_markers(const renderer *r, const world *w, int32_t blend) {
    if (w->now.party.members == FIRST_PLAYER || w->now.cutscene.def)
        return;
    pixel_point corner = between_camera(w, blend);
    for (int32_t i = MAX_PLAYERS - 1; i >= 0; i--) {
        const actor *hero = party_standing(w, i);
        if (!hero || !hero->visible)
            continue;
        pixel_point at = between_actor(w, hero, blend);
        draw_marker(r->view, (pixel_point){at.x - corner.x, at.y - nearest_pixel(hero->height) - corner.y}, i);
    }
}

static void draw_player_panel(const renderer *r, const world *w, int32_t player, player_share share, pixel_rect box) {
    const actor *hero = party_standing(w, player);
    const player_state *state = &w->now.players[player];
    draw_fill(r->page, box, FILL_STRIP);
    draw_tag(r->page, (pixel_point){box.x + 1, box.y + (box.height - TAG_SIDE) / 2}, player);
    pixel_rect words = {box.x + TAG_SIDE + 3, box.y, box.width - TAG_SIDE - 3, box.height};
    if (!hero && state->fate != FATE_ARRIVING)
        widget_phrase(r, INK_ALARM, ALIGN_LEFT, words, "Out");
    else
        widget_text(r, INK_BRIGHT, ALIGN_LEFT, words,
                    label_number(r->language, r->presentation->score_var != NONE ? share.score : share.items).text);
    if (hero && hero->kind->health > 1)
        widget_gauge(r->page, (pixel_rect){box.x, box.y - HEALTH_HEIGHT, box.width, HEALTH_HEIGHT}, hero->health,
                     hero->kind->health, player_colours[player]);
}

void players_draw_panels(const renderer *r, const play *p) {
    const world *w = play_world(p);
    unsigned members = w->now.party.members;
    if (members == FIRST_PLAYER || w->now.cutscene.def || w->now.speech_count > 0)
        return;
    player_share shares[MAX_PLAYERS];
    play_shares(p, shares);
    int32_t step = min_of(TAG_SIDE + SCORE_WIDTH * r->font.height, r->page->width / MAX_PLAYERS);
    pixel_rect box = {.width = step - 2, .height = max_of(r->font.height, TAG_SIDE + 2)};
    box.x = (r->page->width - step * party_size(members)) / 2 + 1;
    box.y = r->page->height - box.height - 1;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (!party_has(w, i))
            continue;
        draw_player_panel(r, w, i, shares[i], box);
        box.x += step;
    }
}
