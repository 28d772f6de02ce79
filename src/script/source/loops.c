/* loops.c: Lua's loops and jumps, and how each is charged for. */
#include "script/source/parser.h"

#include <stdlib.h>

enum {
    LIGHT_TURN = 32,      /* a `for` with a heavier body is charged on every turn */
    TURNS_PER_CHARGE = 8, /* and any other after each run of this many */
    LIGHT_LOOP = 1024,    /* with all its turns: it is charged with the code around it, if those are known */
    LOOP_LOCALS = 4,      /* that Lua keeps for a `for` */
};

static void parse_condition(parser *p, stretch *loop) {
    stretch *outer = p->charged;
    p->charged = loop;
    parse_expression(p);
    p->charged = outer;
}

static void parse_loop_body(parser *p, stretch *loop) {
    parser_expect(p, TOKEN_DO);
    loop->start = p->after;
    parse_block(p, loop);
    parser_expect(p, TOKEN_END);
}

void parse_while(parser *p) {
    parser_take(p);
    stretch loop = {NULL, 1, 1};
    parse_condition(p, &loop);
    stretch_add(p->charged, &loop, 1); /* for the last time, when it is false */
    parse_loop_body(p, &loop);
    parser_charge_turn(p, loop);
}

void parse_repeat(parser *p) {
    parser_take(p);
    size_t locals = p->local_count;
    stretch loop = {p->after, 1, 1};
    parse_statements(p, &loop);
    parser_expect(p, TOKEN_UNTIL);
    parse_condition(p, &loop);
    parser_charge_turn(p, loop);
    p->local_count = locals;
}

static bool is_sure_integer(const known_value *v) {
    return v->form == FORM_INTEGER && v->is_constant;
}

static void parse_counting_for(parser *p, span name) {
    known_value first = parse_expression(p).value;
    parser_expect(p, ',');
    known_value last = parse_expression(p).value, step = {FORM_INTEGER, .integer = 1, .is_constant = true};
    if (parser_accept(p, ','))
        step = parse_expression(p).value;
    parser_declare(p, (local_name){name, .value.is_not_string = true});
    int64_t exits = p->function.exits;
    stretch loop = {NULL, 1, 1};
    parse_loop_body(p, &loop);
    bool counts_by_one = is_sure_integer(&first) && is_sure_integer(&step) && abs(step.integer) == 1;
    int64_t turns =
        counts_by_one && is_sure_integer(&last) ? ((int64_t)last.integer - first.integer) * step.integer + 1 : -1;
    if (turns >= 0 && turns * loop.most <= LIGHT_LOOP && p->function.exits == exits) {
        stretch_add(p->charged, &loop, turns);
        p->charged->sure += turns * loop.sure;
    } else if (counts_by_one && loop.most <= LIGHT_TURN) {
        stretch_add(p->charged, &loop, TURNS_PER_CHARGE - 1);
        int32_t turn = (int32_t)((uint32_t)(first.integer + (TURNS_PER_CHARGE - 1) * step.integer) % TURNS_PER_CHARGE);
        parser_edit(p, span_at(loop.start), EDIT_CHARGE_SOME_TURNS, " if %.*s&%d==%d and nil^%" PRId64 " then end ",
                    (int)name.length, name.start, TURNS_PER_CHARGE - 1, (int)turn,
                    stretch_cost(&loop) * TURNS_PER_CHARGE);
    } else {
        parser_charge(p, &loop);
    }
}

void parse_for(parser *p) {
    parser_take(p);
    size_t locals = p->local_count;
    for (int i = 0; i < LOOP_LOCALS; i++)
        parser_declare(p, (local_name){span_of("")});
    lexer names = p->in;
    token first = p->next;
    span name = parser_expect(p, TOKEN_NAME);
    if (parser_accept(p, '=')) {
        parse_counting_for(p, name);
    } else {
        int32_t count = 1;
        for (; parser_accept(p, ','); count++)
            parser_expect(p, TOKEN_NAME);
        parser_expect(p, TOKEN_IN);
        parse_list(p);
        declare_names(p, names, first, count);
        stretch loop = {NULL, 1, 1};
        parse_loop_body(p, &loop);
        parser_charge(p, &loop);
        p->function.has_call = true; /* of its iterator, even with no turn */
    }
    p->local_count = locals;
}

/* What lies between a label and a goto back to it is charged as a light branch is. */
void parse_jump(parser *p) {
    const char *start = p->next.text.start;
    int type = parser_take(p).type;
    span name = type == TOKEN_BREAK ? (span){0} : parser_expect(p, TOKEN_NAME);
    p->function.exits++;
    parser_work(p, p->function.jumps++ / JUMPS_PER_WORK);
    int32_t found = type == TOKEN_GOTO ? parser_find(p, name, true) : -1;
    if (type == TOKEN_COLONS) {
        parser_expect(p, TOKEN_COLONS);
        parser_declare(
            p, (local_name){name, .is_label = true, .operations = p->operations, .comparisons = p->comparisons});
    } else if (found >= 0 && p->locals[found].depth == p->function.depth) {
        const local_name *label = &p->locals[found];
        parser_charge_turn(p,
                           (stretch){start, 1, p->operations - label->operations, p->comparisons - label->comparisons});
    }
}
