/* memory.h: the injected allocator, and arenas for things that share a lifetime. Every allocation may fail. */
#pragma once

#include "base/compiler.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* `resize` acts as realloc does, and frees `block` when `size` is 0. It must outlive all that it allocated. */
typedef struct allocator {
    void *(*resize)(void *context, void *block, size_t size);
    void *context;
} allocator;

extern const allocator mem_system;

/* `count` zeroed items. NULL only on failure, which includes a size that overflows. */
void *mem_alloc(const allocator *memory, size_t count, size_t size);
/* Added bytes are not zeroed. On failure `block` is untouched. */
void *mem_resize(const allocator *memory, void *block, size_t count, size_t size);
void mem_free(const allocator *memory, void *block);
char *mem_copy_text(const allocator *memory, const char *text);

/* Makes room for `needed` items in the array whose pointer is at `items_address`, doubling `*capacity`. */
bool mem_reserve(const allocator *memory, void *items_address, size_t *capacity, size_t needed, size_t size);
#define MEM_RESERVE(memory, items, capacity, needed) mem_reserve(memory, &(items), &(capacity), needed, sizeof *(items))
/* Adds the item and counts it, or gives false. */
#define MEM_APPEND(memory, items, count, capacity, ...)                                                                \
    (MEM_RESERVE(memory, items, capacity, (size_t)(count) + 1) && ((items)[count] = (__VA_ARGS__), ++(count)))

/* Many allocations that are freed together. Start one as `(arena){.memory = memory}`. */
typedef struct arena {
    const allocator *memory;
    struct arena_block *newest;
    bool failed; /* some allocation has, so a run of them needs only one check */
} arena;

/* `count` zeroed items, aligned for any type. */
void *arena_alloc(arena *pool, size_t count, size_t size);
void *arena_copy(arena *pool, const void *items, size_t count, size_t size);
char *arena_copy_text(arena *pool, const char *text);
/* The first `length` bytes of `text`, with a terminator added. */
char *arena_copy_span(arena *pool, const char *text, size_t length);
char *arena_format(arena *pool, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(arena *pool, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Leaves the arena empty and usable. */
void arena_free(arena *pool);
