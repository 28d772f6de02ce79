#include "support/test.h"

#include <stdlib.h>
#include <string.h>

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
    _fail(file, line);
}

static void *counted_resize(void *context, void *block, size_t size) {
    test_memory *memory = context;
    if (size > 0 && ++memory->calls == memory->fail_at)
        return NULL;
    memory->live += (size > 0) - (block != NULL);
    return mem_system.resize(NULL, block, size);
}

const allocator *test_memory_init(test_memory *memory, long fail_at) {
    *memory = (test_memory){{counted_resize, memory}, fail_at, 0, 0};
    return &memory->allocator;
}

/* Each block starts with its size. */
void *test_meter_resize(void *meter, void *block, size_t size) {
    test_meter *m = meter;
    max_align_t *head = block ? (max_align_t *)block - 1 : NULL;
    m->now += size - (head ? *(size_t *)head : 0);
    m->peak = m->now > m->peak ? m->now : m->peak;
    head = mem_system.resize(NULL, head, size ? size + sizeof *head : 0);
    if (!size)
        return NULL;
    if (!head)
        abort(); /* cmocka cannot fail a test from the solver's threads */
    *(size_t *)head = size;
    return head + 1;
}
