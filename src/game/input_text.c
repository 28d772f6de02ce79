#include "game/input_text.h"

#include "base/nearest.h"
#include "base/platform.h"
#include "sim/world.h"

#include <string.h>

enum { MAX_INPUT_BYTES = 512 << 20, MAX_BAD_LINES = 20, WORD_SIZE = 40, END = -1, NO_BREAK_SPACE = 0xA0 };

/* Reads UTF-8 by the byte, or UTF-16 by the pair, which is what Windows shells write. */
typedef struct {
    const unsigned char *at, *end;
    int unit_size;
    bool big_endian;
    origin where;
} cursor;

static bool skip_bytes(cursor *c, const char *bytes) {
    size_t size = strlen(bytes);
    bool found = (size_t)(c->end - c->at) >= size && memcmp(c->at, bytes, size) == 0;
    c->at += found ? size : 0;
    return found;
}

static int peek(const cursor *c) {
    if (c->end - c->at < c->unit_size)
        return END;
    return c->unit_size == 1 ? c->at[0] : c->at[!c->big_endian] << 8 | c->at[c->big_endian];
}

static bool skip(cursor *c, int character) {
    bool found = peek(c) == character;
    c->at += found ? c->unit_size : 0;
    return found;
}

static bool skip_gap(cursor *c) {
    if (skip(c, ' ') || skip(c, '\t') || skip(c, ',') || skip(c, '\f'))
        return true;
    /* Files that were joined have a byte order mark in the middle. */
    return c->unit_size == 1 ? skip_bytes(c, "\xC2\xA0") || skip_bytes(c, "\xEF\xBB\xBF") : skip(c, NO_BREAK_SPACE);
}

static bool at_line_end(const cursor *c) {
    return peek(c) == END || peek(c) == '\n' || peek(c) == '\r';
}

static void next_line(cursor *c) {
    while (!at_line_end(c))
        c->at += c->unit_size;
    skip(c, '\r');
    skip(c, '\n');
    c->where.line++;
}

/* In lower case and cut to fit. False at the end of the line. */
static bool read_input_word(cursor *c, char word[WORD_SIZE]) {
    while (skip_gap(c))
        continue;
    size_t length = 0;
    for (; !at_line_end(c) && peek(c) != '#' && !skip_gap(c); c->at += c->unit_size) {
        int letter = peek(c);
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
        if (length < WORD_SIZE - 1)
            word[length++] = (char)(letter == 0 || (letter > '~' && c->unit_size > 1) ? '?' : letter);
    }
    word[length] = '\0';
    return length > 0;
}

/* Negative if it is not a count, and at most one past the limit. */
static int32_t count_in(const char *word) {
    int32_t count = 0;
    for (; *word; word++) {
        if (*word < '0' || *word > '9')
            return -1;
        count = min_of(count * 10 + (*word - '0'), MAX_INPUT_TICKS + 1);
    }
    return count;
}

static bool add_button(unsigned *buttons, const char *word, origin where, report *log) {
    nearest guess = nearest_to(word);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (strcmp(word, button_names[i]) == 0) {
            *buttons |= 1U << i;
            return true;
        }
    }
    if (count_in(word) >= 0)
        return report_error(log, where, "\"%s\" is a second count of ticks. Give each its own line.", word);
    for (int i = 0; i < BUTTON_COUNT; i++)
        nearest_offer(&guess, button_names[i]);
    return report_error(log, where, "no button is named \"%s\".%s", word,
                        nearest_is_slip(&guess) ? nearest_hint(&guess)
                                                : " The buttons are left, right, up, down, jump, pogo, fire and alt.");
}

static bool parse_line(cursor *c, tape *to, report *log) {
    char word[WORD_SIZE];
    if (!read_input_word(c, word))
        return true;
    int32_t ticks = count_in(word);
    if (ticks < 0)
        return report_error(log, c->where,
                            "a line starts with a whole number of ticks, as in \"12 right jump\", not \"%s\".", word);
    if (ticks > MAX_INPUT_TICKS - to->length)
        return report_error(log, c->where, "the input passes the limit of %d ticks. Shorten it.", MAX_INPUT_TICKS);
    unsigned buttons = 0;
    while (read_input_word(c, word))
        if (!add_button(&buttons, word, c->where, log))
            return false;
    return tape_append(to, buttons, ticks) || report_no_memory(log);
}

bool input_text_parse(tape *to, const char *text, size_t size, const char *path, report *log) {
    cursor c = {(const unsigned char *)text, (const unsigned char *)text + size, 1, false, {path, 1}};
    c.big_endian = skip_bytes(&c, "\xFE\xFF");
    if (c.big_endian || skip_bytes(&c, "\xFF\xFE"))
        c.unit_size = 2;
    else if (skip_bytes(&c, "POGOPLAY"))
        return report_error(log, (origin){path, 0}, "this is a replay, not lines of text. Give it as a replay.");
    int bad_lines = 0;
    for (; peek(&c) != END && bad_lines < MAX_BAD_LINES; next_line(&c))
        bad_lines += !parse_line(&c, to, log);
    return bad_lines == 0;
}

bool input_text_read(tape *to, const char *path, report *log) {
    size_t size;
    char *text = platform_read_file(to->memory, path, MAX_INPUT_BYTES, &size, log);
    bool done = text && input_text_parse(to, text, size, path, log);
    mem_free(to->memory, text);
    return done;
}
