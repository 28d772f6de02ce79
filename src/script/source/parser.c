#include "script/source/parser.h"

/* Lua's own limit is a little lower. */
enum { MAX_DEPTH = 220 };
/* A loop that can end takes a test, a change and a jump. Charging no less stops an empty one sooner. */
enum { LEAST_TURN = 3 };

void parser_stop(parser *p) {
    p->stopped = true;
    p->in.at = p->in.end;
    p->next = lexer_next(&p->in);
}

static bool reserved(parser *p, bool worked) {
    if (!worked) {
        p->found->out_of_memory = true;
        parser_stop(p);
    }
    return worked;
}

#define APPEND(p, ...) reserved(p, MEM_APPEND((p)->found->pool.memory, __VA_ARGS__))

token parser_take(parser *p) {
    token taken = p->next;
    p->after = p->in.at;
    p->line = taken.line;
    p->last_type = taken.type;
    p->next = lexer_next(&p->in);
    return taken;
}

bool parser_accept(parser *p, int type) {
    if (p->next.type != type)
        return false;
    parser_take(p);
    return true;
}

span parser_expect(parser *p, int type) {
    if (p->next.type != type)
        parser_stop(p);
    return parser_take(p).text;
}

bool parser_descend(parser *p) {
    if (++p->nesting > MAX_DEPTH)
        parser_stop(p);
    return !p->stopped;
}

void parser_work(parser *p, int64_t work) {
    p->found->work += work;
    if (p->found->work > p->found->most_work)
        parser_stop(p);
}

void parser_count(parser *p, int64_t operations) {
    p->operations += operations;
    p->charged->most += operations;
    p->charged->sure += p->function.doubt ? 0 : operations;
}

void parser_count_comparison(parser *p) {
    p->comparisons++;
    p->charged->comparisons++;
}

void parser_edit(parser *p, span replaced, edit_type type, const char *format, ...) {
    source_analysis *found = p->found;
    if (found->job != FIND_EDITS)
        return;
    va_list arguments;
    va_start(arguments, format);
    source_edit edit = {replaced, arena_vformat(&found->pool, format, arguments), type, found->edit_count};
    va_end(arguments);
    if (reserved(p, edit.text))
        APPEND(p, found->edits, found->edit_count, found->edit_capacity, edit);
}

void parser_mark(parser *p, outline_mark mark) {
    outline *lines = &p->found->lines;
    if (p->found->job == FIND_OUTLINE)
        APPEND(p, lines->marks, lines->count, lines->capacity, mark);
}

static const char *copy_span(parser *p, span text) {
    const char *copy = text.start ? arena_copy_span(&p->found->pool, text.start, (size_t)text.length) : NULL;
    reserved(p, copy || !text.start);
    return copy;
}

bool parser_word(parser *p, word_use use, span text, int32_t depth) {
    source_analysis *found = p->found;
    if (found->job != FIND_WORDS || p->function.depth == 0 || p->stopped)
        return false;
    source_word added = {{copy_span(p, text), use, {NULL, p->line}}, depth};
    APPEND(p, found->words, found->word_count, found->word_capacity, added);
    return !p->stopped;
}

void parser_field_word(parser *p, word_use use, span text, span field, span owner) {
    if (!parser_word(p, use, text, 0))
        return;
    script_word *word = &p->found->words[p->found->word_count - 1].word;
    word->field = copy_span(p, field);
    word->owner = copy_span(p, owner);
}

void parser_declare(parser *p, local_name local) {
    local.depth = p->function.depth;
    p->environments += span_is(local.name, "_ENV");
    p->found->may_set_globals |= p->environments > 0;
    APPEND(p, p->locals, p->local_count, p->local_capacity, local);
    if (p->local_count - p->function.first_local > p->function.most_locals)
        p->function.most_locals = p->local_count - p->function.first_local;
}

int32_t parser_find(parser *p, span name, bool is_label) {
    int32_t i = (int32_t)p->local_count - 1;
    while (i >= 0 && (p->locals[i].is_label != is_label || !spans_equal(p->locals[i].name, name)))
        i--;
    parser_work(p, ((int32_t)p->local_count - i) / 32);
    return i;
}

bool parser_is_global(parser *p, const expression *e) {
    return e->target == TARGET_NAME && e->local < 0 && (!p->environments || parser_find(p, span_of("_ENV"), false) < 0);
}

void parser_add_function(parser *p, source_function ended) {
    source_analysis *found = p->found;
    ended.word_count = found->word_count - ended.first_word;
    if (found->job == FIND_WORDS)
        APPEND(p, found->functions, found->function_count, found->function_capacity, ended);
}

void stretch_add(stretch *outer, const stretch *inner, int64_t times) {
    outer->most += inner->most * times;
    outer->comparisons += inner->comparisons * times;
}

/* A light branch hides behind a test that is sure to run, so the share of `most` adds little to an honest count. */
int64_t stretch_cost(const stretch *s) {
    int64_t least = s->most < LIGHT_BRANCH ? 1 : s->most / LIGHT_BRANCH;
    return (s->sure > least ? s->sure : least) + s->comparisons * COST_OF_COMPARISON;
}

void parser_charge(parser *p, const stretch *s) {
    parser_edit(p, span_at(s->start), EDIT_CHARGE, " if nil^%" PRId64 " then end ", stretch_cost(s));
}

void parser_charge_turn(parser *p, stretch s) {
    s.sure = s.sure > LEAST_TURN ? s.sure : LEAST_TURN;
    parser_charge(p, &s);
}

void source_analysis_free(source_analysis *found) {
    mem_free(found->pool.memory, found->edits);
    mem_free(found->pool.memory, found->words);
    mem_free(found->pool.memory, found->functions);
    mem_free(found->pool.memory, found->lines.marks);
    arena_free(&found->pool);
}
