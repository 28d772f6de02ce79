#include "script/library/pattern.h"

#include "script/library/library.h"

#include <ctype.h>

/* The matcher recurses once for each repeat. */
enum { MAX_REPEATS = 200 };

enum { COMPILE_COST = 10 };

typedef enum {
    STEP_DONE,
    /* These four take one byte, and may repeat. */
    STEP_ANY,
    STEP_BYTE,
    STEP_CLASS,
    STEP_SET,
    STEP_OPEN,
    STEP_CLOSE,
    STEP_BALANCED,
    STEP_FRONTIER,
    STEP_AGAIN, /* the text of an earlier capture */
    STEP_END,
} step_type;

typedef struct pattern_step {
    step_type type;
    char repeat; /* one of "*+-?", or 0 */
    int capture;
    const char *at, *end; /* its byte, its class's letter, its two brackets, or what is inside its set */
} step;

typedef struct {
    pattern *p;
    const char *at, *end;
    int open[MAX_CAPTURES], open_count;
} compiler;

static _Noreturn void malformed(const compiler *c, const char *why) {
    errors_raise(c->p->lua, "malformed pattern: %s.", why);
}

/* `c->at` is just after the '['. A ']' that comes first is a member. */
static step read_set(compiler *c, step_type type) {
    step s = {.type = type, .at = c->at};
    const char *first = c->at + (c->at < c->end && *c->at == '^');
    for (c->at = first; c->at < c->end && (*c->at != ']' || c->at == first); c->at++)
        c->at += *c->at == '%' && c->at + 1 < c->end;
    if (c->at == c->end)
        malformed(c, "a ] is missing");
    s.end = c->at++;
    return s;
}

static step read_earlier_capture(const compiler *c, int capture) {
    bool closed = capture >= 0 && capture < c->p->capture_count;
    for (int i = 0; i < c->open_count; i++)
        closed = closed && c->open[i] != capture;
    if (!closed)
        malformed(c, "a % and a digit must name a capture that has ended");
    return (step){.type = STEP_AGAIN, .capture = capture};
}

/* `c->at` is just after the '%'. */
static step read_escape(compiler *c) {
    if (c->at == c->end)
        malformed(c, "it ends with %. Write %% for a percent sign");
    const char *letter = c->at++;
    if (*letter == 'b') {
        if (c->end - c->at < 2)
            malformed(c, "%b needs two characters after it");
        c->at += 2;
        return (step){.type = STEP_BALANCED, .at = letter + 1};
    }
    if (*letter == 'f') {
        if (c->at == c->end || *c->at++ != '[')
            malformed(c, "%f needs a [set] after it");
        return read_set(c, STEP_FRONTIER);
    }
    if (*letter >= '0' && *letter <= '9')
        return read_earlier_capture(c, *letter - '1');
    return (step){.type = STEP_CLASS, .at = letter};
}

static step read_step(compiler *c) {
    const char *first = c->at++;
    switch (*first) {
    case '(':
        if (c->p->capture_count == MAX_CAPTURES)
            malformed(c, "it has too many captures");
        c->p->captures[c->p->capture_count].is_position = c->at < c->end && *c->at == ')';
        c->open[c->open_count++] = c->p->capture_count;
        return (step){.type = STEP_OPEN, .capture = c->p->capture_count++};
    case ')':
        if (c->open_count == 0)
            malformed(c, "a ) has no (. Write %) for a bracket");
        return (step){.type = STEP_CLOSE, .capture = c->open[--c->open_count]};
    case '%': return read_escape(c);
    case '[': return read_set(c, STEP_SET);
    case '.': return (step){.type = STEP_ANY};
    default: return (step){.type = *first == '$' && c->at == c->end ? STEP_END : STEP_BYTE, .at = first};
    }
}

void pattern_compile(pattern *p, lua_State *lua, const char *text, const char *text_end) {
    budget_charge(lua, COMPILE_COST + (text_end - text));
    step *next = lua_newuserdatauv(lua, ((size_t)(text_end - text) + 1) * sizeof *next, 0);
    p->lua = lua;
    p->steps = next;
    p->capture_count = 0;
    compiler c = {.p = p, .at = text, .end = text_end};
    for (int repeats = 0; c.at < c.end; next++) {
        *next = read_step(&c);
        if (next->type > STEP_SET || c.at == c.end || !*c.at || !strchr("*+-?", *c.at))
            continue;
        next->repeat = *c.at++;
        if (++repeats > MAX_REPEATS)
            malformed(&c, "it has more than 200 repeats");
    }
    if (c.open_count > 0)
        malformed(&c, "a ( has no ). Write %( for a bracket");
    *next = (step){.type = STEP_DONE};
}

/* Locales agree on the classes of ASCII, and no other byte is in any. */
static bool in_class(unsigned char byte, unsigned char letter) {
    bool opposite = letter >= 'A' && letter <= 'Z', member = false;
    switch (opposite ? letter - 'A' + 'a' : letter) {
    case 'a': member = isalpha(byte); break;
    case 'c': member = iscntrl(byte); break;
    case 'd': member = isdigit(byte); break;
    case 'g': member = isgraph(byte); break;
    case 'l': member = islower(byte); break;
    case 'p': member = ispunct(byte); break;
    case 's': member = isspace(byte); break;
    case 'u': member = isupper(byte); break;
    case 'w': member = isalnum(byte); break;
    case 'x': member = isxdigit(byte); break;
    default: return byte == letter;
    }
    return (member && byte <= 0x7F) != opposite;
}

static bool in_set(const pattern *p, const step *s, unsigned char byte) {
    const unsigned char *at = (const unsigned char *)s->at, *end = (const unsigned char *)s->end;
    bool opposite = *at == '^', member = false;
    budget_charge(p->lua, (end - at) / 4);
    for (at += opposite; at < end && !member; at++) {
        if (*at == '%') {
            member = in_class(byte, *++at);
        } else if (at + 2 < end && at[1] == '-') {
            member = byte >= at[0] && byte <= at[2];
            at += 2;
        } else {
            member = byte == *at;
        }
    }
    return member != opposite;
}

static bool takes(const pattern *p, const step *s, const char *at) {
    budget_charge(p->lua, 1);
    if (at == p->end)
        return false;
    switch (s->type) {
    case STEP_BYTE: return *at == *s->at;
    case STEP_CLASS: return in_class((unsigned char)*at, (unsigned char)*s->at);
    case STEP_SET: return in_set(p, s, (unsigned char)*at);
    default: return true;
    }
}

static const char *after_balanced(const pattern *p, const step *s, const char *at) {
    if (at == p->end || *at != s->at[0])
        return NULL;
    for (size_t depth = 1; ++at < p->end;) {
        budget_charge(p->lua, 1);
        if (*at != s->at[1])
            depth += *at == s->at[0];
        else if (--depth == 0)
            return at + 1;
    }
    return NULL;
}

static const char *after_again(const pattern *p, const pattern_capture *earlier, const char *at) {
    size_t length = (size_t)(earlier->end - earlier->start);
    budget_charge_bytes(p->lua, length);
    bool same = !earlier->is_position && length <= (size_t)(p->end - at) && memcmp(at, earlier->start, length) == 0;
    return same ? at + length : NULL;
}

static bool at_frontier(const pattern *p, const step *s, const char *at) {
    return !in_set(p, s, at > p->start ? (unsigned char)at[-1] : 0) &&
           in_set(p, s, at < p->end ? (unsigned char)*at : 0);
}

/* Where a step with no repeat leaves off, or NULL. */
static const char *after_step(pattern *p, const step *s, const char *at) {
    if (s->type <= STEP_SET)
        return takes(p, s, at) ? at + 1 : NULL;
    budget_charge(p->lua, 1);
    switch (s->type) {
    case STEP_OPEN: return p->captures[s->capture].start = at;
    case STEP_CLOSE: return p->captures[s->capture].end = at;
    case STEP_BALANCED: return after_balanced(p, s, at);
    case STEP_FRONTIER: return at_frontier(p, s, at) ? at : NULL;
    case STEP_AGAIN: return after_again(p, &p->captures[s->capture], at);
    default: return at == p->end ? at : NULL;
    }
}

static const char *match_from(pattern *p, const step *s, const char *at);

static const char *match_repeat(pattern *p, const step *s, const char *at) {
    const char *end = NULL;
    if (s->repeat == '-') {
        while (!(end = match_from(p, s + 1, at)) && takes(p, s, at))
            at++;
        return end;
    }
    ptrdiff_t count = 0, least = s->repeat == '+';
    while (!(s->repeat == '?' && count == 1) && takes(p, s, at + count))
        count++;
    for (; count >= least && !end; count--)
        end = match_from(p, s + 1, at + count);
    return end;
}

static const char *match_from(pattern *p, const step *s, const char *at) {
    for (; at && s->type != STEP_DONE; s++) {
        if (s->repeat)
            return match_repeat(p, s, at);
        at = after_step(p, s, at);
    }
    return at;
}

const char *pattern_match(pattern *p, const char *at) {
    budget_charge(p->lua, 1);
    return match_from(p, p->steps, at);
}
