#include "base/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The address sanitizer is told which bytes of an arena are handed out, so that it sees an overrun into the next item.
 */
#ifdef __has_feature
#if __has_feature(address_sanitizer) && !defined(__SANITIZE_ADDRESS__)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { ARENA_GAP = 1 };
#else
#define ASAN_POISON_MEMORY_REGION(bytes, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(bytes, size) ((void)0)
enum { ARENA_GAP = 0 };
#endif

enum { ARENA_BLOCK_BYTES = 16 * 1024, FIRST_CAPACITY = 8 };

struct arena_block {
    struct arena_block *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
};

static void *system_resize(void *context, void *block, size_t size) {
    (void)context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

const allocator mem_system = {system_resize, NULL};

/* Half the address space is the most, so that callers can add a header without overflow. */
static bool too_large(size_t count, size_t size) {
    return size != 0 && count > SIZE_MAX / 2 / size;
}

void *mem_resize(const allocator *memory, void *block, size_t count, size_t size) {
    if (too_large(count, size))
        return NULL;
    size_t bytes = count * size;
    return memory->resize(memory->context, block, bytes ? bytes : 1);
}

void *mem_alloc(const allocator *memory, size_t count, size_t size) {
    /* calloc's pages cost nothing until they are used, which suits tables that are sized for the worst case. */
    if (memory->resize == system_resize)
        return too_large(count, size) ? NULL : calloc(count ? count : 1, size ? size : 1);
    void *block = mem_resize(memory, NULL, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void mem_free(const allocator *memory, void *block) {
    if (block)
        memory->resize(memory->context, block, 0);
}

char *mem_copy_text(const allocator *memory, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = mem_resize(memory, NULL, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool mem_reserve(const allocator *memory, void *items_address, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity)
        return true;
    size_t grown = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    if (grown < needed)
        grown = needed;
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = mem_resize(memory, items, grown, size);
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}

static struct arena_block *arena_add_block(arena *pool, size_t bytes) {
    bool large = bytes > ARENA_BLOCK_BYTES / 4;
    size_t size = large ? bytes : ARENA_BLOCK_BYTES;
    struct arena_block *block = mem_alloc(pool->memory, 1, sizeof *block + size);
    if (!block)
        return NULL;
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    /* A large item's block goes second, so that the room left in the newest one is still used. */
    struct arena_block **link = large && pool->newest ? &pool->newest->older : &pool->newest;
    block->older = *link;
    *link = block;
    return block;
}

void *arena_alloc(arena *pool, size_t count, size_t size) {
    size_t bytes = (count * size + ARENA_GAP + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    struct arena_block *block = pool->newest;
    if (too_large(count, size))
        block = NULL;
    else if (!block || block->size - block->used < bytes)
        block = arena_add_block(pool, bytes);
    pool->failed |= !block;
    if (!block)
        return NULL;
    void *items = block->bytes + block->used;
    block->used += bytes;
    ASAN_UNPOISON_MEMORY_REGION(items, count * size);
    return items;
}

void *arena_copy(arena *pool, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(pool, count, size);
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

char *arena_copy_span(arena *pool, const char *text, size_t length) {
    char *copy = arena_alloc(pool, length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

char *arena_copy_text(arena *pool, const char *text) {
    return arena_copy_span(pool, text, strlen(text));
}

char *arena_vformat(arena *pool, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *text = length < 0 ? NULL : arena_alloc(pool, (size_t)length + 1, 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}

char *arena_format(arena *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(pool, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(arena *pool) {
    pool->failed = false;
    while (pool->newest) {
        struct arena_block *block = pool->newest;
        pool->newest = block->older;
        ASAN_UNPOISON_MEMORY_REGION(block->bytes, block->size);
        mem_free(pool->memory, block);
    }
}
