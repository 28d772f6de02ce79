/* compiler.h: hints for GCC and Clang. */
#pragma once

#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define MAY_BE_UNUSED __attribute__((unused))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __EMSCRIPTEN__
#define BUILT_FOR_WEB 1
#else
#define BUILT_FOR_WEB 0
#endif
