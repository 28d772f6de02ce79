#include "base/fixed.h"

#include <inttypes.h>
#include <stdio.h>

int64_t fixed_length(int64_t dx, int64_t dy) {
    uint64_t rest = (uint64_t)(dx * dx) + (uint64_t)(dy * dy), root = 0;
    for (uint64_t bit = UINT64_C(1) << 62; bit; bit >>= 2) {
        bool fits = rest >= root + bit;
        rest -= fits ? root + bit : 0;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return (int64_t)root;
}

const char *fixed_format(fixed n, char text[FIXED_TEXT_SIZE]) {
    uint32_t size = n < 0 ? 0U - (uint32_t)n : (uint32_t)n;
    int length = snprintf(text, FIXED_TEXT_SIZE, "%s%" PRIu32, n < 0 ? "-" : "", size / FIXED_ONE);
    if (size % FIXED_ONE)
        text[length++] = '.';
    for (uint32_t rest = size % FIXED_ONE; rest; rest = rest * 10 % FIXED_ONE)
        text[length++] = (char)('0' + rest * 10 / FIXED_ONE);
    text[length] = '\0';
    return text;
}
