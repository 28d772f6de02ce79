#include "game/input_text.h"

#include "base/nearest.h"
#include "base/platform.h"
#include "base/utf8.h"
#include "sim/world.h"

enum { MAX_INPUT_BYTES = 512 << 20, MAX_BAD_LINES = 20, WORD_SIZE = 40 };
enum { NO_BREAK_SPACE = 0xA0, BYTE_ORDER_MARK = 0xFEFF };

/* What is left of one line, without its comment. */
typedef struct {
    const char *at, *end;
    origin where;
} cursor;

/* Sets of players, as far as the text has been read. */
typedef struct {
    unsigned now, ever, on_tape;
} roll;

/* Files that were joined have a byte order mark in the middle. */
static bool is_gap(uint32_t character) {
    return character == ' ' || character == '\t' || character == ',' || character == '\f' ||
           character == NO_BREAK_SPACE || character == BYTE_ORDER_MARK;
}

/* In lower case and cut to fit. False at the end of the line. */
static bool read_input_word(cursor *c, char word[WORD_SIZE]) {
    size_t length = 0;
    while (c->at < c->end) {
        const char *from = c->at;
        bool gap = is_gap(utf8_next(&c->at, c->end));
        if (gap && length > 0)
            break;
        for (; !gap && from < c->at && length + (size_t)(c->at - from) < WORD_SIZE; from++)
            word[length++] = (char)(*from >= 'A' && *from <= 'Z' ? *from + 'a' - 'A' : *from);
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
    int32_t button = SCAN_NAMED(button_names, BUTTON_COUNT, word);
    if (button != NONE) {
        *buttons |= 1U << button;
        return true;
    }
    if (count_in(word) >= 0)
        return report_error(log, where, "\"%s\" is a second count of ticks. Give each its own line.", word);
    nearest guess = nearest_to(word);
    NEAREST_OFFER_ALL(&guess, button_names, BUTTON_COUNT);
    return report_error(log, where, "no button is named \"%s\".%s", word,
                        nearest_is_slip(&guess) ? nearest_hint(&guess)
                                                : " The buttons are left, right, up, down, jump, pogo, fire and alt.");
}

static bool change_party(roll *players, int player, bool joins, origin where, report *log) {
    unsigned bit = 1U << player;
    if (joins && players->now & bit)
        return report_error(log, where, "player %d cannot join, being in the game already.", player + 1);
    if (!joins && !(players->now & bit))
        return report_error(log, where, "player %d cannot leave, not being in the game.", player + 1);
    players->now ^= bit;
    players->ever |= bit;
    return true;
}

static bool parse_column(cursor *c, int player, roll *players, tick_input *input, report *log) {
    char word[WORD_SIZE];
    unsigned buttons = 0;
    while (read_input_word(c, word)) {
        bool joins = strcmp(word, "join") == 0;
        if (joins || strcmp(word, "leave") == 0 ? !change_party(players, player, joins, c->where, log)
                                                : !add_button(&buttons, word, c->where, log))
            return false;
    }
    *input |= input_of(player, buttons);
    return !buttons || players->now >> player & 1 || !(players->ever >> player) ||
           report_error(log, c->where, "player %d has buttons, but is not in the game. Put \"join\" in that column.",
                        player + 1);
}

/* Takes what lies before the next "|" off the line. The last column leaves `at` past `end`. */
static cursor next_column(cursor *line) {
    const char *bar = memchr(line->at, '|', (size_t)(line->end - line->at));
    cursor column = {line->at, bar ? bar : line->end, line->where};
    line->at = column.end + 1;
    return column;
}

static bool parse_columns(cursor *line, roll *players, tick_input *input, report *log) {
    int columns = 0;
    for (; line->at <= line->end; columns++) {
        cursor column = next_column(line);
        if (columns == MAX_PLAYERS)
            return report_error(log, line->where, "the line has more columns than the limit of %d players.",
                                MAX_PLAYERS);
        if (!parse_column(&column, columns, players, input, log))
            return false;
    }
    if (!(players->ever >> (columns - 1)))
        return report_error(log, line->where,
                            "the line has %d columns, but the game has %d player%s. Give --players %d, or put \"join\" "
                            "in a new player's column.",
                            columns, party_size(players->now), party_size(players->now) == 1 ? "" : "s", columns);
    return players->now || report_error(log, line->where, "the last player cannot leave. End the input instead.");
}

static bool parse_line(cursor *line, tape *to, roll *players, report *log) {
    char word[WORD_SIZE];
    cursor rest = *line, first = next_column(&rest);
    if (!read_input_word(&first, word) && first.end == line->end)
        return true;
    int32_t ticks = *word ? count_in(word) : -1;
    if (ticks < 0)
        return report_error(log, line->where,
                            "a line starts with a whole number of ticks, as in \"12 right jump\", not \"%s\".",
                            *word ? word : "|");
    if (ticks > MAX_INPUT_TICKS - to->length)
        return report_error(log, line->where, "the input passes the limit of %d ticks. Shorten it.", MAX_INPUT_TICKS);
    tick_input input = 0;
    roll after = *players;
    line->at = first.at;
    if (!parse_columns(line, &after, &input, log))
        return false;
    *players = after;
    if (ticks > 0 && players->now != players->on_tape) {
        players->on_tape = players->now;
        ticks--;
        if (!tape_append(to, input | input_party(players->now), 1))
            return report_no_memory(log);
    }
    return tape_append(to, input, ticks) || report_no_memory(log);
}

bool input_text_parse(tape *to, char *bytes, size_t size, const char *path, unsigned party, report *log) {
    if (text_after(bytes, "POGOPLAY")) {
        mem_free(to->memory, bytes);
        return report_error(log, (origin){path, 0}, "this is a replay, not lines of text. Give it as a replay.");
    }
    char *text = utf8_from_file(to->memory, bytes, &size, path, log);
    int bad_lines = 0;
    roll players = {party, party, party};
    origin where = {path, 1};
    for (const char *line = text; line && *line && bad_lines < MAX_BAD_LINES; where.line++) {
        bad_lines += !parse_line(&(cursor){line, line + strcspn(line, "#\n"), where}, to, &players, log);
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    bool done = text && bad_lines == 0;
    mem_free(to->memory, text);
    return done;
}

bool input_text_read(tape *to, const char *path, unsigned party, report *log) {
    size_t size;
    char *bytes = platform_read_file(to->memory, path, MAX_INPUT_BYTES, &size, log);
    return bytes && input_text_parse(to, bytes, size, path, party, log);
}
