/* font_letter.c: finds a character's glyphs, and sets its accents in their places. */
#include "base/utf8.h"
#include "media/font.h"

#include <stdlib.h>
#include <utf8proc.h>

enum { CODE_BOX = 127, BOX = 0x25A1, GREEK = 0x370, PAST_CYRILLIC = 0x530, MOST_DECOMPOSED = 8 };
enum {
    GRAVE = 0x300,
    ACUTE = 0x301,
    CIRCUMFLEX = 0x302,
    TILDE = 0x303,
    HOOK = 0x309,
    RING = 0x30A,
    CARON = 0x30C,
    COMMA_ABOVE = 0x313,
    COMMA = 0x326,
    CEDILLA = 0x327,
    OGONEK = 0x328,
    GREEK_CIRCUMFLEX = 0x342,
};
/* Unicode's combining classes. */
enum { JOINED_BELOW = 202, HORN = 216, ABOVE = 230 };

typedef struct {
    const bitmap_font *font;
    font_letter *letter;
    letter_part *base;  /* that accents go on; NULL if there is none */
    uint32_t character; /* of the base */
    uint32_t last_above;
    int32_t top; /* of that accent */
} composer;

static int32_t place_in(const uint_least16_t *list, uint32_t character) {
    for (int32_t i = 0; list[i]; i++)
        if (list[i] == character)
            return i;
    return -1;
}

static const font_glyph *own_glyph(const bitmap_font *f, uint32_t character) {
    if (character > 255 && place_in(u"□←↑→↓✓…", character) >= 0)
        character = CODE_BOX + (uint32_t)place_in(u"□←↑→↓✓…", character);
    const font_glyph *glyph = character - FONT_FIRST < FONT_GLYPHS ? &f->glyphs[character - FONT_FIRST] : NULL;
    return glyph && glyph->ink.width ? glyph : NULL;
}

static int compare_with_glyph(const void *character, const void *glyph) {
    return (int)*(const uint32_t *)character - (int)((const builtin_glyph *)glyph)->character;
}

static const builtin_glyph *find_builtin(const bitmap_font *f, uint32_t character) {
    return bsearch(&character, f->builtin, f->builtin_count, sizeof *f->builtin, compare_with_glyph);
}

static letter_part builtin_part(const bitmap_font *f, font_glyph g) {
    return (letter_part){&f->builtin_sheet, g.ink,
                         (pixel_rect){0, f->baseline + g.top * f->zoom, g.ink.width * f->zoom, g.ink.height * f->zoom}};
}

/* A font of capitals alone writes all in capitals. */
static bool find_part(const bitmap_font *f, uint32_t character, bool may_be_own, letter_part *part) {
    const font_glyph *own = may_be_own ? own_glyph(f, character) : NULL;
    if (!own && may_be_own && character >= 'a' && character <= 'z')
        own = own_glyph(f, character - 'a' + 'A');
    const builtin_glyph *builtin = own ? NULL : find_builtin(f, character);
    if (builtin && builtin->same_as)
        return find_part(f, builtin->same_as, f->same_sizes || character < GREEK || character >= PAST_CYRILLIC, part);
    if (own)
        *part = (letter_part){&f->sheet, own->ink, (pixel_rect){0, own->top, own->ink.width, own->ink.height}};
    else if (builtin)
        *part = builtin_part(f, builtin->glyph);
    return own || builtin;
}

static letter_part *add_part(font_letter *letter, letter_part part) {
    if (letter->part_count == MAX_LETTER_PARTS)
        return NULL;
    letter->parts[letter->part_count] = part;
    return &letter->parts[letter->part_count++];
}

static bool add_base(composer *c, uint32_t character) {
    letter_part part;
    if (!find_part(c->font, character, true, &part))
        return false;
    part.to.x = c->letter->width + (c->letter->width > 0);
    c->letter->width = part.to.x + part.to.width;
    c->base = add_part(c->letter, part);
    c->character = character;
    c->last_above = 0;
    return true;
}

/* An i or j gives up its dot, which is all above a row with no ink. */
static void remove_dot(letter_part *base) {
    int32_t zoom = base->to.height / base->from.height, cut = 0;
    for (int32_t y = 0; y < base->from.height / 2; y++) {
        bool has_ink = false;
        for (int32_t x = 0; x < base->from.width; x++)
            has_ink |= *bitmap_at(base->picture, base->from.x + x, base->from.y + y) != 0;
        cut = has_ink ? cut : y + 1;
    }
    base->from.y += cut, base->from.height -= cut;
    base->to.y += cut * zoom, base->to.height -= cut * zoom;
}

static void place_above(composer *c, uint32_t accent, pixel_rect *to) {
    int32_t zoom = c->font->zoom;
    if (!c->last_above && place_in(u"ijіј", c->character) >= 0)
        remove_dot(c->base);
    if (c->last_above == CIRCUMFLEX &&
        (accent == ACUTE || accent == GRAVE || accent == HOOK)) { /* as Vietnamese has it */
        to->x += to->width + (accent != HOOK) * zoom;
        c->top += zoom;
    } else if (!c->last_above) {
        c->top = c->base->to.y - (accent == RING && c->character == 'A' ? 0 : zoom);
    }
    to->y = c->top -= to->height;
    c->last_above = accent;
}

/* The shape that an accent takes on a letter, where that is not its usual one. */
static uint32_t accent_on(uint32_t letter, uint32_t accent) {
    if (accent == CEDILLA && letter == 'g')
        return ACUTE;
    if (accent == CEDILLA && place_in(u"GKkLlNnRr", letter) >= 0)
        return COMMA;
    if (accent == CARON && place_in(u"dlLt", letter) >= 0)
        return COMMA_ABOVE;
    return accent == GREEK_CIRCUMFLEX ? TILDE : accent;
}

static void add_accent(composer *c, uint32_t given) {
    uint32_t accent = accent_on(c->character, given);
    const builtin_glyph *found = find_builtin(c->font, accent);
    if (!found)
        c->letter->missing = given;
    letter_part *part = found && c->base ? add_part(c->letter, builtin_part(c->font, found->glyph)) : NULL;
    if (!part)
        return;
    int32_t zoom = c->font->zoom, side = utf8proc_get_property((int32_t)accent)->combining_class;
    pixel_rect base = c->base->to, *to = &part->to;
    to->x = base.x + floor_div(base.width - to->width + (accent != GRAVE), 2);
    if (given == CARON && accent != CARON) {
        *to = (pixel_rect){base.x + base.width + (c->character == 'd' ? zoom : 1 - to->width / 2), base.y - zoom,
                           to->width, to->height};
    } else if (accent == ACUTE && place_in(u"ΑΕΗΙΟΥΩ", c->character) >= 0) { /* before a Greek capital */
        to->x = base.x - to->width - zoom;
        to->y = base.y;
    } else if (side == HORN) {
        to->x = base.x + base.width - zoom;
        to->y = base.y - zoom;
    } else if (side == ABOVE) {
        place_above(c, accent, to);
    } else {
        to->x = accent == OGONEK ? base.x + base.width - to->width : to->x;
        to->y = base.y + base.height + (side == JOINED_BELOW ? 0 : zoom);
    }
}

static void add_character(composer *c, uint32_t character) {
    if (add_base(c, character))
        return;
    utf8proc_category_t category = utf8proc_category((int32_t)character);
    bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LT;
    utf8proc_int32_t parts[MOST_DECOMPOSED];
    utf8proc_ssize_t count = utf8proc_decompose_char((int32_t)character, parts, MOST_DECOMPOSED,
                                                     UTF8PROC_DECOMPOSE | (is_letter ? UTF8PROC_COMPAT : 0), NULL);
    if (count >= 1 && count <= MOST_DECOMPOSED && (count == 1 || is_letter) && parts[0] != (int32_t)character) {
        for (utf8proc_ssize_t i = 0; i < count; i++)
            (utf8proc_category(parts[i]) == UTF8PROC_CATEGORY_MN ? add_accent : add_character)(c, (uint32_t)parts[i]);
        c->letter->missing = c->letter->missing ? character : 0;
    } else if (category == UTF8PROC_CATEGORY_ZS || character == '\t' || character == '\n') {
        c->letter->width = c->font->space;
    } else if (category == UTF8PROC_CATEGORY_PD) {
        add_base(c, '-');
    } else if (category != UTF8PROC_CATEGORY_CF && category != UTF8PROC_CATEGORY_MN && character != '\r') {
        add_base(c, BOX);
        c->letter->missing = character;
    }
}

/* Widens a letter whose accents would touch its neighbours. */
static void make_room(font_letter *letter) {
    int32_t left = 0;
    for (const letter_part *part = letter->parts; part < letter->parts + letter->part_count; part++) {
        left = min_of(left, part->to.x);
        letter->width = max_of(letter->width, part->to.x + part->to.width);
    }
    for (int32_t i = 0; i < letter->part_count; i++)
        letter->parts[i].to.x -= left;
    letter->width -= left;
}

void font_next_letter(const bitmap_font *f, const char **text, const char *end, font_letter *letter) {
    letter->part_count = letter->width = 0;
    letter->missing = 0;
    composer c = {f, letter};
    uint32_t character = utf8_next(text, end);
    if (character < GRAVE || utf8proc_category((int32_t)character) != UTF8PROC_CATEGORY_MN)
        add_character(&c, character);
    for (const char *next = *text; next < end && (unsigned char)*next >= 0x80; *text = next) {
        character = utf8_next(&next, end);
        if (utf8proc_category((int32_t)character) != UTF8PROC_CATEGORY_MN)
            break;
        add_accent(&c, character);
    }
    make_room(letter);
}
