#include "support/test.h"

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
