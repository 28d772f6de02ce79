/* compiler.h: hints that not every compiler takes. */
#pragma once

#if defined(__GNUC__)
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define MAY_BE_UNUSED __attribute__((unused))
#else
#define PRINTF_LIKE(format_index, first_index)
#define ALWAYS_INLINE inline
#define UNLIKELY(condition) (condition)
#define MAY_BE_UNUSED
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __EMSCRIPTEN__
#define BUILT_FOR_WEB 1
#else
#define BUILT_FOR_WEB 0
#endif
