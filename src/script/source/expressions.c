/* expressions.c: Lua's expressions: what they cost, the words in them, and the edits that they need. */
#include "script/source/parser.h"

enum { UNARY_PRIORITY = 12, MOST_DIGITS = 9 };

static expression plain(known_value value) {
    return (expression){value, .name = span_of(""), .local = -1};
}

static expression string_value(parser *p, span text) {
    lengths_note(&p->found->strings, (size_t)text.length);
    parser_word(p, WORD_HELD, text, 0);
    return plain((known_value){FORM_STRING, .text = text, .is_constant = true});
}

static expression numeral_value(span text) {
    known_value n = {text.length <= MOST_DIGITS ? FORM_INTEGER : FORM_OTHER, .is_not_string = true,
                     .is_constant = true};
    for (int32_t i = 0; n.form == FORM_INTEGER && i < text.length; i++) {
        n.form = text.start[i] >= '0' && text.start[i] <= '9' ? FORM_INTEGER : FORM_OTHER;
        n.integer = n.integer * 10 + text.start[i] - '0';
    }
    return plain(n);
}

/* Comparing with a short literal is quick, whatever the other side is. */
static bool may_be_long_string(const known_value *v) {
    return !v->is_not_string && !(v->form == FORM_STRING && v->text.length < 256);
}

expression parse_name(parser *p) {
    span name = parser_expect(p, TOKEN_NAME);
    expression e = {.target = TARGET_NAME, .name = name, .local = parser_find(p, name, false)};
    p->found->may_set_globals |= span_is(name, "_ENV");
    if (e.local >= 0)
        e.value = p->locals[e.local].value;
    else if (parser_is_global(p, &e) && span_is(name, "world"))
        e.value.path = PATH_WORLD;
    if (e.local < 0)
        parser_word(p, WORD_HELD, name, 0);
    else if (e.value.form == FORM_STRING && p->locals[e.local].is_const) /* it is no upvalue */
        parser_word(p, WORD_HELD, e.value.text, 0);
    return e;
}

void parse_read(parser *p, const expression *e) {
    if (e->target == TARGET_NAME && e->local < 0)
        parser_count(p, 1);
    if (parser_is_global(p, e))
        parser_word(p, WORD_GLOBAL, span_is(e->name, "_ENV") ? span_of("") : e->name, 0);
}

expression parse_field(parser *p, const expression *owner, span name) {
    world_path from = owner->value.path;
    expression e = {{FORM_FIELD, .text = name, .owner = owner->name}, TARGET_FIELD, name, -1};
    parser_word(p, WORD_HELD, name, 0);
    if (owner->target == TARGET_NAME && owner->local >= 0 && p->locals[owner->local].is_first_parameter) {
        e.local = owner->local;
        parser_word(p, WORD_OF_SELF, name, p->locals[e.local].depth);
    }
    if (from == PATH_WORLD) {
        e.value.path = PATH_WORLD_MEMBER;
        parser_word(p, WORD_OF_WORLD, name, 0);
    } else if (from == PATH_WORLD_MEMBER && span_is(owner->value.text, "vars")) {
        parser_word(p, WORD_WORLD_VAR, name, 0);
    }
    return e;
}

/* Before the value of a constructor's field. */
static void outline_field(parser *p, outline_mark field) {
    field.child = p->next.type == '{' ? p->tables_begun + 1 : 0;
    parser_mark(p, field);
    int after = p->found->job == FIND_OUTLINE && p->next.type == TOKEN_NAME ? lexer_peek(p->in) : 0;
    if (after == ',' || after == ';' || after == '}')
        parser_mark(p, (outline_mark){OUTLINE_LONE_WORDS + p->next.line, p->next.line, p->next.text});
}

/* `owner` is the name of the function of `world` that it is given to, if any. */
static void parse_constructor(parser *p, span owner) {
    int32_t table = ++p->tables_begun, place = 0;
    parser_expect(p, '{');
    parser_count(p, 1);
    for (bool more = true; more && p->next.type != '}'; more = parser_accept(p, ',') || parser_accept(p, ';')) {
        known_value key = {0};
        int32_t line = p->next.line;
        if (parser_accept(p, '[')) {
            key = parse_expression(p).value;
            if (may_be_long_string(&key))
                parser_count_comparison(p);
            parser_expect(p, ']');
            parser_expect(p, '=');
        } else if (p->next.type == TOKEN_NAME && lexer_peek(p->in) == '=') {
            key = string_value(p, parser_take(p).text).value;
            parser_take(p);
        }
        outline_field(p, (outline_mark){table, line, key.form == FORM_STRING ? key.text : (span){NULL, ++place}});
        known_value item = parse_loaded(p).value;
        if (key.form == FORM_STRING && item.form == FORM_STRING)
            parser_field_word(p, WORD_ASSIGNED, item.text, key.text, owner);
        else if (key.form == FORM_STRING)
            parser_word(p, WORD_KEY, key.text, 0);
    }
    parser_expect(p, '}');
    p->table_ended = table;
}

expression parse_loaded(parser *p) {
    int64_t operations = p->operations;
    expression e = parse_expression(p);
    parser_count(p, p->operations == operations);
    return e;
}

expression parse_list(parser *p) {
    expression first = parse_expression(p);
    while (parser_accept(p, ','))
        parse_loaded(p);
    return first;
}

static void note_argument(parser *p, const known_value *callee, bool is_method, span argument) {
    static const struct {
        const char *function;
        word_use use;
        bool is_method;
    } takers[] = {{"sound", WORD_SOUND}, {"spawn", WORD_KIND},        {"finished", WORD_FINISHED},
                  {"music", WORD_MUSIC}, {"cutscene", WORD_CUTSCENE}, {"emit", WORD_PARTICLES},
                  {"win", WORD_EXIT},    {"become", WORD_KIND, true}, {"set_action", WORD_ACTION, true}};
    for (size_t i = 0; i < COUNT_OF(takers); i++)
        if ((takers[i].is_method ? is_method : callee->path == PATH_WORLD_MEMBER) &&
            span_is(callee->text, takers[i].function))
            parser_word(p, takers[i].use, argument, 0);
}

/* `head` is the first token of what is called. */
static expression parse_call(parser *p, token head, const known_value *callee, bool is_method) {
    span finder = callee->path == PATH_WORLD_MEMBER && span_is(callee->text, "find") ? callee->text : (span){0};
    expression first = plain((known_value){0});
    bool has_brackets = parser_accept(p, '(');
    if (has_brackets) {
        p->finder = p->next.type == '{' ? finder : (span){0};
        if (p->next.type != ')')
            first = parse_list(p);
    } else if (p->next.type == '{') {
        parse_constructor(p, finder);
    } else {
        first = string_value(p, parser_expect(p, TOKEN_STRING));
    }
    if (p->last_type == '}')
        parser_mark(p, (outline_mark){-head.line, head.line, head.text, p->table_ended});
    if (has_brackets)
        parser_expect(p, ')');
    if (first.value.form == FORM_STRING)
        note_argument(p, callee, is_method, first.value.text);
    parser_count(p, 2);
    p->function.has_call = true;
    return (expression){.name = span_of(""), .local = -1, .is_call = true};
}

/* Before 5.4.8, Lua loads an upvalue too late if its index is a test, as in T[a == b]. In brackets it loads at once. */
static expression parse_index(parser *p, const expression *table, bool starts_statement) {
    int64_t tests = p->tests;
    known_value key = parse_expression(p).value;
    parser_expect(p, ']');
    if (p->tests != tests && table->target == TARGET_NAME) {
        if (starts_statement)
            parser_edit(p, span_at(table->name.start), EDIT_SEMICOLON, ";");
        parser_edit(p, span_at(table->name.start), EDIT_OPEN, "(");
        parser_edit(p, span_at(table->name.start + table->name.length), EDIT_CLOSE, ")");
    }
    if (may_be_long_string(&key))
        parser_count_comparison(p);
    if (key.form == FORM_STRING && key.is_constant)
        return parse_field(p, table, key.text);
    return (expression){.target = TARGET_INDEX, .name = span_of(""), .local = -1};
}

static expression parse_primary(parser *p) {
    if (!parser_accept(p, '('))
        return parse_name(p);
    expression e = plain(parse_expression(p).value);
    parser_expect(p, ')');
    return e;
}

expression parse_suffixed(parser *p, bool starts_statement) {
    token head = p->next;
    for (expression e = parse_primary(p);;) {
        int type = p->next.type;
        if (type != '.' && type != ':' && type != '[' && type != '(' && type != '{' && type != TOKEN_STRING)
            return e;
        parse_read(p, &e);
        if (type == '.' || type == ':' || type == '[') {
            parser_take(p);
            parser_count(p, 1);
            e = type == '[' ? parse_index(p, &e, starts_statement) : parse_field(p, &e, parser_expect(p, TOKEN_NAME));
        }
        if (type != '.' && type != '[')
            e = parse_call(p, head, &e.value, type == ':');
    }
}

static expression parse_simple(parser *p) {
    span finder = p->finder;
    p->finder = (span){0};
    switch (p->next.type) {
    case TOKEN_NUMBER: return numeral_value(parser_take(p).text);
    case TOKEN_STRING: return string_value(p, parser_take(p).text);
    case TOKEN_NIL:
    case TOKEN_TRUE:
    case TOKEN_FALSE: parser_take(p); return plain((known_value){.is_not_string = true, .is_constant = true});
    case TOKEN_DOTS: parser_edit(p, parser_take(p).text, EDIT_DOTS, "(nil^true)(...)"); return plain((known_value){0});
    case TOKEN_FUNCTION:
        parser_take(p);
        parse_function(p, false);
        break;
    case '{': parse_constructor(p, finder); break;
    default: {
        expression e = parse_suffixed(p, false);
        parse_read(p, &e);
        return e;
    }
    }
    return plain((known_value){.is_not_string = true});
}

/* How tightly a binary operator binds to its left; 0 for any other token. */
static int priority_of(int type) {
    switch (type) {
    case TOKEN_OR: return 1;
    case TOKEN_AND: return 2;
    case '<':
    case '>':
    case TOKEN_AT_MOST:
    case TOKEN_AT_LEAST:
    case TOKEN_EQUAL:
    case TOKEN_UNEQUAL: return 3;
    case '|': return 4;
    case '~': return 5;
    case '&': return 6;
    case TOKEN_SHIFT_LEFT:
    case TOKEN_SHIFT_RIGHT: return 7;
    case TOKEN_CONCAT: return 9;
    case '+':
    case '-': return 10;
    case '*':
    case '/':
    case '%':
    case TOKEN_FLOOR_DIVIDE: return 11;
    case '^': return 14;
    default: return 0;
    }
}

static void note_comparison(parser *p, int type, const known_value *left, const known_value *right) {
    const known_value *field = left->form == FORM_FIELD ? left : right, *text = field == left ? right : left;
    if (may_be_long_string(left) && may_be_long_string(right))
        parser_count_comparison(p);
    if ((type == TOKEN_EQUAL || type == TOKEN_UNEQUAL) && field->form == FORM_FIELD && text->form == FORM_STRING)
        parser_field_word(p, WORD_COMPARED, text->text, field->text, field->owner);
}

static expression parse_above(parser *p, int limit);

/* The operator that comes next and its right operand. The left one was written from `start` on. */
static expression parse_binary(parser *p, known_value left, const char *start) {
    const char *end = p->after;
    token op = parser_take(p);
    int priority = priority_of(op.type), is_logic = op.type == TOKEN_AND || op.type == TOKEN_OR;
    int64_t tests = p->tests;
    p->function.doubt += is_logic;
    known_value right = parse_above(p, priority - (op.type == TOKEN_CONCAT || op.type == '^')).value;
    p->function.doubt -= is_logic;
    known_value result = {.is_not_string = true, .is_constant = left.is_constant && right.is_constant};
    parser_count(p, !result.is_constant || is_logic || op.type == TOKEN_CONCAT || op.type == '^');
    if (op.type == '^') {
        parser_edit(p, op.text, EDIT_POWER, "^true^");
    } else if (op.type == TOKEN_CONCAT) {
        parser_word(p, WORD_JOINED, span_of(""), 0);
        result = (known_value){0};
    } else if (is_logic) {
        result.is_not_string = right.is_not_string && (op.type == TOKEN_AND || left.is_not_string);
    } else if (priority == priority_of('<')) {
        note_comparison(p, op.type, &left, &right);
    } else if (priority <= priority_of('&') && left.is_constant && p->tests != tests) {
        /* Before 5.4.5, Lua may lose the 1 in `1 | (a or 2)`, unless it is made to load it first. */
        parser_edit(p, span_at(start), EDIT_OPEN, "(");
        parser_edit(p, span_at(end), EDIT_OR_NIL, " or nil)");
    }
    p->tests += priority <= priority_of('<');
    return plain(result);
}

static expression parse_unary(parser *p) {
    int type = parser_take(p).type;
    known_value operand = parse_above(p, UNARY_PRIORITY).value;
    known_value result = {.is_not_string = true, .is_constant = operand.is_constant};
    if (type == '-' && operand.form == FORM_INTEGER) {
        result.form = FORM_INTEGER;
        result.integer = -operand.integer;
    }
    parser_count(p, !result.is_constant);
    return plain(result);
}

/* An expression whose operators all bind more tightly than `limit`. */
static expression parse_above(parser *p, int limit) {
    const char *start = p->after;
    expression e = plain((known_value){0});
    if (parser_descend(p)) {
        int type = p->next.type;
        e = type == TOKEN_NOT || type == '-' || type == '#' || type == '~' ? parse_unary(p) : parse_simple(p);
    }
    while (priority_of(p->next.type) > limit)
        e = parse_binary(p, e.value, start);
    p->nesting--;
    return e;
}

expression parse_expression(parser *p) {
    return parse_above(p, 0);
}
