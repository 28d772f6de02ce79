/* statements.c: Lua's statements, and where among them the budget is charged.
 *
 * Code can run without end only by a loop, a goto that goes back, or a call. So each of the first two, and each
 * function that calls, starts with a charge. Any other branch gets one only if it is heavy, since a charge costs about
 * as much as ten instructions. */
#include "script/source/parser.h"

#include <stdlib.h>

enum {
    LIGHT_FUNCTION = 48, /* up to this many instructions, one that calls nothing is paid for by its caller */
    MOST_LOCALS = 200,   /* that Lua allows in a function */
};

static void parse_statement(parser *p);

static void close_branch(parser *p, stretch *outer, const stretch *branch) {
    if (branch->most > LIGHT_BRANCH)
        parser_charge(p, branch);
    else
        stretch_add(outer, branch, 1);
}

static bool block_ends(const parser *p) {
    int type = p->next.type;
    return type == TOKEN_END || type == TOKEN_ELSE || type == TOKEN_ELSEIF || type == TOKEN_UNTIL ||
           type == TOKEN_END_OF_TEXT;
}

/* What follows a label, or a statement that may leave, is a branch of its own. */
void parse_statements(parser *p, stretch *head) {
    stretch *outer = p->charged, rest = {0};
    p->charged = head;
    while (!block_ends(p)) {
        int64_t exits = p->function.exits;
        parse_statement(p);
        if (p->function.exits != exits) {
            close_branch(p, head, &rest);
            rest = (stretch){p->after};
            p->charged = &rest;
        }
    }
    close_branch(p, head, &rest);
    p->charged = outer;
}

void parse_block(parser *p, stretch *head) {
    size_t locals = p->local_count;
    parse_statements(p, head);
    p->local_count = locals;
}

static void parse_do(parser *p) {
    parser_take(p);
    parse_block(p, p->charged);
    parser_expect(p, TOKEN_END);
}

static void parse_branch(parser *p) {
    stretch branch = {p->after};
    parse_block(p, &branch);
    close_branch(p, p->charged, &branch);
}

static void parse_if(parser *p) {
    parser_take(p);
    int64_t branches = 0;
    do {
        p->function.doubt += branches > 0;
        parse_loaded(p);
        p->function.doubt -= branches > 0;
        parser_expect(p, TOKEN_THEN);
        parse_branch(p);
        parser_work(p, branches++ / JUMPS_PER_WORK);
    } while (parser_accept(p, TOKEN_ELSEIF));
    if (parser_accept(p, TOKEN_ELSE))
        parse_branch(p);
    parser_expect(p, TOKEN_END);
}

void declare_names(parser *p, lexer in, token t, int32_t count) {
    for (; count > 0 && t.type != TOKEN_END_OF_TEXT; t = lexer_next(&in)) {
        if (t.type == '<')
            lexer_next(&in);
        if (t.type == TOKEN_NAME && count--)
            parser_declare(p, (local_name){t.text, .is_const = lexer_peek(in) == '<'});
    }
}

/* Before 5.4.5, Lua compiles a global wrongly if _ENV is a constant. */
static void parse_attribute(parser *p, span name) {
    if (p->next.type != '<')
        return;
    span parts[3] = {parser_take(p).text};
    parts[1] = parser_expect(p, TOKEN_NAME);
    parts[2] = parser_expect(p, '>');
    for (size_t i = 0; span_is(name, "_ENV") && span_is(parts[1], "const") && i < COUNT_OF(parts); i++)
        parser_edit(p, parts[i], EDIT_DELETE, " ");
}

static void parse_local(parser *p) {
    parser_take(p);
    if (parser_accept(p, TOKEN_FUNCTION)) {
        parser_declare(p, (local_name){parser_expect(p, TOKEN_NAME)});
        parse_function(p, false);
        return;
    }
    lexer names = p->in;
    token first = p->next;
    int32_t count = 0;
    do {
        parse_attribute(p, parser_expect(p, TOKEN_NAME));
        count++;
    } while (parser_accept(p, ','));
    known_value given = parser_accept(p, '=') ? parse_list(p).value : (known_value){0};
    size_t place = p->local_count;
    declare_names(p, names, first, count);
    for (size_t i = place; i < p->local_count; i++) {
        local_name *local = &p->locals[i];
        if (i == place && (local->is_const || given.form == FORM_FIELD))
            local->value = given;
        local->value.is_constant = local->is_const && (i > place || given.is_constant);
    }
}

/* `statement` is where a guard may go. */
static void note_assignment(parser *p, const expression *target, const char *statement) {
    local_name *local = target->local >= 0 ? &p->locals[target->local] : NULL;
    if (target->target == TARGET_NONE)
        parser_stop(p);
    if (target->target != TARGET_NAME) {
        parser_word(p, WORD_SET_MEMBER, target->name, 0);
        if (local)
            parser_word(p, WORD_SET_ON_FIRST, target->name, 0);
    } else if (local ? local->depth < p->function.depth : span_is(target->name, "_ENV")) {
        parser_word(p, WORD_SETS_CAPTURED, target->name, local ? local->depth : 0);
        parser_edit(p, span_at(statement), EDIT_GUARD, " if nil^'%.*s' then end ", (int)target->name.length,
                    target->name.start);
    } else if (parser_is_global(p, target)) {
        p->found->may_set_globals |= p->function.depth > 0;
        parser_word(p, WORD_SETS_GLOBAL, target->name, 0);
    }
    if (local && target->target == TARGET_NAME)
        *local = (local_name){local->name, local->depth};
}

/* A statement has just set `target`, which is written from `start` on. If it is a metamethod, its table is named again.
 */
static void note_event(parser *p, const expression *target, const char *start) {
    const span field = target->name;
    if (p->stopped || target->target != TARGET_FIELD || field.length < 2 || memcmp(field.start, "__", 2) != 0)
        return;
    lexer path = {start, field.start, 1};
    int type = '.';
    while ((type == '.' || type == ':') && lexer_next(&path).type == TOKEN_NAME && path.line == 1) {
        const char *end = path.at;
        type = lexer_next(&path).type;
        if ((type == '.' || type == ':') && lexer_peek(path) == TOKEN_END_OF_TEXT)
            parser_edit(p, span_at(p->after), EDIT_EVENT, " if (nil^0)(%.*s) then end ", (int)(end - start), start);
    }
}

static void parse_assignment_or_call(parser *p) {
    const char *start = p->next.text.start;
    if (p->last_type == TOKEN_DOTS) /* which becomes a call, and so would take a `(` as its own */
        parser_edit(p, span_at(start), EDIT_SEMICOLON, ";");
    expression first = parse_suffixed(p, true);
    if (first.is_call)
        return;
    for (expression target = first;; target = parse_suffixed(p, false)) {
        note_assignment(p, &target, start);
        if (!parser_accept(p, ','))
            break;
    }
    parser_expect(p, '=');
    const char *first_end = p->next.type == TOKEN_NIL ? p->in.at : NULL;
    known_value given = parse_list(p).value;
    if (first.target == TARGET_INDEX && p->after == first_end)
        parser_edit(p, span_at(p->after), EDIT_CLEAR, "^nil");
    note_event(p, &first, start);
    if (first.target == TARGET_FIELD && given.form == FORM_STRING)
        parser_field_word(p, WORD_ASSIGNED, given.text, first.name, first.value.owner);
}

static void parse_function_statement(parser *p) {
    const char *start = p->next.text.start;
    parser_take(p);
    const char *path = p->next.text.start;
    expression target = parse_name(p);
    bool is_method = false;
    while (!is_method && (p->next.type == '.' || p->next.type == ':')) {
        parse_read(p, &target);
        is_method = parser_take(p).type == ':';
        target = parse_field(p, &target, parser_expect(p, TOKEN_NAME));
    }
    note_assignment(p, &target, start);
    parse_function(p, is_method);
    note_event(p, &target, path);
}

static void parse_return(parser *p) {
    parser_take(p);
    if (!block_ends(p) && p->next.type != ';')
        parse_list(p);
    parser_accept(p, ';');
    p->function.exits++;
    if (!block_ends(p))
        parser_stop(p);
}

static void parse_statement(parser *p) {
    int type = p->next.type;
    int64_t operations = p->operations;
    if (!parser_descend(p) || parser_accept(p, ';')) {
        p->nesting--;
        return;
    }
    switch (type) {
    case TOKEN_IF: parse_if(p); break;
    case TOKEN_WHILE: parse_while(p); break;
    case TOKEN_REPEAT: parse_repeat(p); break;
    case TOKEN_FOR: parse_for(p); break;
    case TOKEN_LOCAL: parse_local(p); break;
    case TOKEN_RETURN: parse_return(p); break;
    case TOKEN_DO: parse_do(p); break;
    case TOKEN_FUNCTION: parse_function_statement(p); break;
    case TOKEN_BREAK:
    case TOKEN_GOTO:
    case TOKEN_COLONS: parse_jump(p); break;
    default: parse_assignment_or_call(p);
    }
    /* No charge may follow a label that ends its block, or a goto could not reach it. */
    parser_count(p, p->operations == operations && type != TOKEN_COLONS);
    p->nesting--;
}

/* True if it takes `...`. */
static bool parse_parameters(parser *p, bool is_method) {
    size_t first = p->local_count;
    bool takes_dots = false;
    if (is_method)
        parser_declare(p, (local_name){span_of("self")});
    parser_expect(p, '(');
    for (bool more = p->next.type != ')'; more; more = !takes_dots && parser_accept(p, ',')) {
        takes_dots = parser_accept(p, TOKEN_DOTS);
        if (!takes_dots)
            parser_declare(p, (local_name){parser_expect(p, TOKEN_NAME)});
    }
    if (p->local_count > first)
        p->locals[first].is_first_parameter = true;
    return takes_dots;
}

void parse_function(parser *p, bool is_method) {
    const function_state outer = p->function;
    const int64_t operations = p->operations, comparisons = p->comparisons;
    source_function made = {.depth = outer.depth + 1, .first_word = p->found->word_count};
    p->function = (function_state){made.depth, p->local_count};
    made.takes_dots = parse_parameters(p, is_method);
    const char *tag_place = p->after, *comma = p->last_type == '(' ? "" : ",";
    parser_expect(p, ')');
    stretch body = {p->after};
    parse_statements(p, &body);
    parser_expect(p, TOKEN_END);
    if (p->function.has_call || body.most > LIGHT_FUNCTION || body.comparisons > 0)
        parser_charge_turn(p, body);
    made.last_line = p->line;
    made.is_tagged = p->line == p->last_function_line && !made.takes_dots && p->function.most_locals < MOST_LOCALS;
    if (made.is_tagged)
        parser_edit(p, span_at(tag_place), EDIT_TAG, "%s" TAG_PREFIX "%d", comma, (int)p->functions_ended);
    p->functions_ended++;
    parser_add_function(p, made);
    p->last_function_line = p->line;
    p->local_count = p->function.first_local;
    p->function = outer;
    p->operations = operations;
    p->comparisons = comparisons;
    parser_count(p, 1);
}

static int compare_edits(const void *left, const void *right) {
    const source_edit *a = left, *b = right;
    if (a->replaced.start != b->replaced.start)
        return a->replaced.start < b->replaced.start ? -1 : 1;
    if (a->type != b->type)
        return a->type < b->type ? -1 : 1;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

bool source_analyse(source_analysis *found, const char *text, size_t size) {
    stretch file = {text}; /* it runs only once, so its own code needs no charge */
    parser p = {found, {text, text + size, 1}};
    parser_take(&p);
    parser_work(&p, (int64_t)size / 2);
    parse_statements(&p, &file);
    mem_free(found->pool.memory, p.locals);
    if (found->edit_count > 0)
        qsort(found->edits, found->edit_count, sizeof *found->edits, compare_edits);
    outline_sort(&found->lines);
    return !p.stopped && p.next.type == TOKEN_END_OF_TEXT;
}
