/* What the game says: the strings in its program, and the pages of its story and help. */
#include "author/import/importer.h"
#include "sim/limits.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { ENTRY_TEXTS = 0x307C8, FIRST_HINT = 0x3094C, OTHER_HINT = 0x30999, FIRST_HINT_LEVEL = 7, OTHER_HINT_LEVEL = 5 };
enum { MAX_SPEECH = 1000, MAX_PAGES = 64, MAX_PAGE_PICTURES = 64, SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 };

void write_ratio(byte_writer *out, int32_t n, int32_t divisor) {
    int64_t size = llabs(n), fraction = size % divisor * (10000 / divisor);
    int digits = 4;
    while (fraction > 0 && fraction % 10 == 0)
        fraction /= 10, digits--;
    write_format(out, "%s%d", n < 0 ? "-" : "", (int)(size / divisor));
    if (fraction > 0)
        write_format(out, ".%0*d", digits, (int)fraction);
}

static bool is_blank(unsigned char c) {
    return c <= ' ' || (c >= 0x7F && c <= 0xA0);
}

/* A byte above ASCII becomes the character of that number, which is where the imported fonts have its glyph. */
void write_dos_text(byte_writer *out, const char *text, size_t length, bool one_line) {
    write_raw(out, "\"", 1);
    size_t start = out->size, breaks = 0;
    bool has_gap = false;
    for (const unsigned char *at = (const unsigned char *)text; length > 0; at++, length--) {
        if (is_blank(*at)) {
            breaks += *at == '\n' && !one_line;
            has_gap = true;
            continue;
        }
        if (out->size > start && has_gap)
            write_format(out, "%s", breaks > 1 ? "\\n\\n" : breaks ? "\\n" : " ");
        breaks = has_gap = false;
        if (*at >= 0x80)
            write_format(out, "%c%c", 0xC0 | *at >> 6, 0x80 | (*at & 0x3F));
        else
            write_format(out, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    }
    write_raw(out, "\"", 1);
}

/* A patch that overwrites a terminator can make a string of any length, and a speech box takes only so much. */
static void write_speech(byte_writer *out, const importer *im, const char *indent, const char *name, const char *text) {
    size_t length = 0;
    for (size_t size = 0; text[length] && size < MAX_SPEECH; length++)
        size += (unsigned char)text[length] < 0x80 ? 1 : 2;
    if (text[length])
        report_warning(im->log, (origin){im->program.script ? im->program.script : im->program.name, 0},
                       "the text \"%s\" is cut to the limit of %d bytes.", name, MAX_SPEECH);
    write_format(out, "%s%s = ", indent, name);
    write_dos_text(out, text, length, false);
    write_format(out, ",\n");
}

static void write_strings(byte_writer *out, const importer *im) {
    const galaxy_program *program = &im->program;
    const char *const *hints = im->settings.hints;
    for (const named_address *text = keen4_texts; text->name; text++)
        write_speech(out, im, "  ", text->name, program_text(program, text->address));
    write_speech(out, im, "  ", "first_hint",
                 hints[FIRST_HINT_LEVEL] ? hints[FIRST_HINT_LEVEL] : program_text(program, FIRST_HINT));
    write_speech(out, im, "  ", "other_hint",
                 hints[OTHER_HINT_LEVEL] ? hints[OTHER_HINT_LEVEL] : program_text(program, OTHER_HINT));
    write_format(out, "  entries = {\n");
    for (int32_t number = 0; number < LEVEL_COUNT; number++) {
        char name[IMPORT_NAME_SIZE];
        const char *text = im->settings.level_entries[number];
        if (!text)
            text = program_text(program, far_pointer_at(program_read(program, ENTRY_TEXTS + 4 * (uint32_t)number, 4)));
        import_level_name(number, name);
        write_speech(out, im, "    ", name, text);
    }
    write_format(out, "  },\n");
}

/* ---- Pages ---- */

typedef struct {
    byte_writer text;
    struct {
        const galaxy_picture *picture;
        int32_t x, y;
    } pictures[MAX_PAGE_PICTURES];
    int32_t picture_count;
} text_page;

/* Reads the numbers after a command, and the rest of its line. */
static const char *read_numbers(const char *at, int32_t numbers[3]) {
    for (size_t i = 0; i < 3; i++) {
        at += strspn(at, " ,");
        numbers[i] = 0;
        for (; isdigit((unsigned char)*at); at++)
            numbers[i] = min_of(10 * numbers[i] + *at - '0', UINT16_MAX);
    }
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

static void add_picture(text_page *page, const importer *im, const int32_t numbers[3]) {
    if (numbers[0] < SCREEN_HEIGHT && numbers[1] < SCREEN_WIDTH && numbers[2] >= PICTURE_FIRST &&
        numbers[2] < SPRITE_FIRST && page->picture_count < MAX_PAGE_PICTURES) {
        page->pictures[page->picture_count].picture = &im->graphics->pictures[numbers[2] - PICTURE_FIRST];
        page->pictures[page->picture_count].x = numbers[1] / 8 * 8; /* EGA draws whole bytes */
        page->pictures[page->picture_count++].y = numbers[0];
    }
}

/* Reads up to the next ^P or ^E, and returns where that is. */
static const char *read_page(text_page *page, const importer *im, const char *at) {
    while (*at) {
        int command = *at == '^' ? toupper((unsigned char)at[1]) : 0;
        int32_t numbers[3];
        if (command == 'P' || command == 'E')
            break;
        if (command == 'C' && at[2]) {
            at += 3;
        } else if (command && strchr("GTLB", command)) {
            at = read_numbers(at + 2, numbers);
            if (command == 'G' || command == 'T')
                add_picture(page, im, numbers);
            write_raw(&page->text, " ", 1);
        } else {
            write_raw(&page->text, at++, 1);
        }
    }
    return at;
}

/* One image of them all, as they stand once the last has appeared. */
static bool add_page_image(importer *im, const text_page *page, const char *name) {
    rect all = {SCREEN_WIDTH, SCREEN_HEIGHT, 0, 0};
    for (int32_t i = 0; i < page->picture_count; i++) {
        int32_t x = page->pictures[i].x, y = page->pictures[i].y;
        all = (rect){min_of(all.left, x), min_of(all.top, y),
                     max_of(all.right, x + max_of(page->pictures[i].picture->width, 1)),
                     max_of(all.bottom, y + max_of(page->pictures[i].picture->height, 1))};
    }
    bitmap image;
    if (bitmap_init(&image, im->pool.memory, min_of(all.right, SCREEN_WIDTH) - all.left,
                    min_of(all.bottom, SCREEN_HEIGHT) - all.top))
        for (int32_t i = 0; i < page->picture_count; i++)
            import_draw(&image, page->pictures[i].picture, page->pictures[i].x - all.left,
                        page->pictures[i].y - all.top);
    return import_add_image(im, &image, "pictures", name);
}

static bool has_words(const byte_writer *text) {
    for (size_t i = 0; i < text->size; i++)
        if (!is_blank(text->bytes[i]))
            return true;
    return false;
}

static bool write_page(byte_writer *out, importer *im, const text_page *page, const char *story, int32_t number) {
    char name[IMPORT_NAME_SIZE];
    snprintf(name, sizeof name, "%s%d", story, number);
    write_format(out, "    {\n");
    if (page->picture_count > 0)
        write_format(out, "      image = \"pictures/%s.png\",\n", name);
    if (has_words(&page->text)) {
        write_format(out, "      text = ");
        write_dos_text(out, (const char *)page->text.bytes, page->text.size, false);
        write_format(out, ",\n");
    }
    write_format(out, "    },\n");
    return page->picture_count == 0 || add_page_image(im, page, name);
}

static bool write_story(byte_writer *out, importer *im, const named_address *story) {
    byte_reader in;
    if (!chunk_read(&im->pool, &im->graphics_file, (int32_t)story->address, 0, &in, im->log))
        return false;
    write_format(out, "  %s = {\n", story->name);
    bool ok = true;
    int32_t count = 0;
    for (const char *at = in.at ? (const char *)in.at : ""; ok && *at; at += 2) {
        text_page page = {import_writer(im)};
        at = read_page(&page, im, at);
        if (page.picture_count > 0 || has_words(&page.text))
            ok = ++count <= MAX_PAGES
                     ? write_page(out, im, &page, story->name, count)
                     : report_error(im->log, (origin){im->graphics_file.file.name, 0},
                                    "the %s has more than the limit of %d pages. Shorten it.", story->name, MAX_PAGES);
        out->failed |= page.text.failed;
        writer_free(&page.text);
        if (!*at || toupper((unsigned char)at[1]) == 'E')
            break;
    }
    write_format(out, "  },\n");
    return ok;
}

bool import_texts(importer *im) {
    static const named_address stories[] = {{"story", 4740}, {"ending", 4743}, {"help", 4739}, {"controls", 4741}};
    byte_writer out = import_writer(im);
    write_format(&out, "-- What the game says.\nreturn {\n");
    write_strings(&out, im);
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(stories); i++)
        ok = write_story(&out, im, &stories[i]);
    write_format(&out, "}\n");
    return import_add_file(im, &out, "lib/imported/texts.lua") && ok;
}
