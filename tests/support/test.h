/* test.h: cmocka, and what every unit test needs beside it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/memory.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* An allocator that counts, and refuses allocation number `fail_at` (from 1; 0 for none). */
typedef struct {
    allocator allocator;
    long fail_at, calls, live;
} test_memory;

const allocator *test_memory_init(test_memory *memory, long fail_at);

/* The context of an allocator that counts the bytes in use: `(allocator){test_meter_resize, &meter}`. */
typedef struct {
    size_t now, peak;
} test_meter;

void *test_meter_resize(void *meter, void *block, size_t size);
