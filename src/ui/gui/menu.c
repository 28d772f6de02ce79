#include "ui/gui/menu.h"

void menu_clear(menu *m) {
    mem_free(m->texts.memory, m->rows);
    arena_free(&m->texts);
    *m = (menu){.texts = m->texts, .selected = m->selected, .first = m->first, .escape = -1};
}

const char *menu_format(menu *m, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&m->texts, format, arguments);
    va_end(arguments);
    m->incomplete |= !text;
    return text ? text : "";
}

const char *menu_translate(menu *m, const char *text) {
    char translated[TRANSLATED_SIZE];
    return text ? menu_format(m, "%s", translate(m->language, text, translated)) : NULL;
}

void menu_add(menu *m, menu_row row) {
    row.label = menu_translate(m, row.label);
    row.value = menu_translate(m, row.value);
    row.help = menu_translate(m, row.help);
    if (!MEM_APPEND(m->texts.memory, m->rows, m->count, m->capacity, row))
        m->incomplete = true;
    else if (row.on_escape)
        m->escape = m->count - 1;
}

static bool is_passed_over(const menu_row *row) {
    return row->disabled || row->read_only;
}

void menu_end(menu *m) {
    m->heading = menu_translate(m, m->heading);
    m->body = menu_translate(m, m->body);
    m->selected = min_of(max_of(m->selected, 0), m->count - 1);
    if (m->selected >= 0 && is_passed_over(&m->rows[m->selected]) && !menu_move(m, 1, true))
        m->selected = -1;
}

const menu_row *menu_selected(const menu *m) {
    return m->selected >= 0 && m->selected < m->count ? &m->rows[m->selected] : NULL;
}

bool menu_select(menu *m, int32_t row) {
    if (row < 0 || row >= m->count || row == m->selected || is_passed_over(&m->rows[row]))
        return false;
    m->selected = row;
    return true;
}

bool menu_move(menu *m, int32_t direction, bool wraps) {
    for (int32_t distance = 1; distance < m->count; distance++) {
        int32_t row = m->selected + direction * distance;
        if (menu_select(m, wraps ? (row + m->count) % m->count : row))
            return true;
    }
    return false;
}

/* How many rows from `row` on in a direction are passed over, if all of them are. */
static int32_t passed_to_the_end(const menu *m, int32_t row, int32_t direction) {
    int32_t passed = 0;
    for (; row >= 0 && row < m->count; row += direction, passed++)
        if (!is_passed_over(&m->rows[row]))
            return 0;
    return passed;
}

void menu_scroll(menu *m, int32_t visible) {
    if (m->selected >= 0) {
        /* Such rows at either end could never be seen unless their neighbour brought them in. */
        m->first = min_of(m->first, m->selected - passed_to_the_end(m, m->selected - 1, -1));
        m->first = max_of(m->first, m->selected + passed_to_the_end(m, m->selected + 1, 1) - visible + 1);
        m->first = clamp(m->first, m->selected - visible + 1, m->selected);
    }
    m->first = max_of(min_of(m->first, m->count - visible), 0);
}
