#include "sim/value.h"

#include "base/hash.h"

enum { MANTISSA_BITS = 52, EXPONENT_MASK = 0x7FF, EXPONENT_BIAS = 1023 };

/* The size of a binary64 in units of 1/256, taken apart with integers. */
static uint64_t real_size(uint64_t bits) {
    uint64_t implied = UINT64_C(1) << MANTISSA_BITS, mantissa = (bits & (implied - 1)) | implied;
    int shift = (int)(bits >> MANTISSA_BITS & EXPONENT_MASK) - EXPONENT_BIAS - MANTISSA_BITS + FIXED_BITS;
    if (shift >= 0)
        return UINT64_MAX;
    return shift < -MANTISSA_BITS - 1 ? 0 : ((mantissa >> (-shift - 1)) + 1) >> 1;
}

int32_t value_to_count(value v) {
    const int32_t most = INT32_MAX / 2;
    if (v.type == VALUE_REAL) {
        uint64_t size = real_size(v.real_bits) / FIXED_ONE;
        return (v.real_bits >> 63 ? -1 : 1) * (size < (uint64_t)most ? (int32_t)size : most);
    }
    if (v.type != VALUE_INTEGER && v.type != VALUE_BOOLEAN)
        return 0;
    return v.integer > most ? most : v.integer < -most ? -most : (int32_t)v.integer;
}

uint64_t value_hash(uint64_t hash, value v) {
    hash = hash_number(hash, v.type);
    switch (v.type) {
    case VALUE_REF: return hash_number(hash, v.ref.id);
    case VALUE_TEXT: return hash_text(hash, v.text);
    case VALUE_REAL: return hash_number(hash, (int64_t)v.real_bits);
    case VALUE_LIST:
        hash = hash_number(hash, v.list->count);
        for (int32_t i = 0; i < v.list->count; i++)
            hash = value_hash(hash, v.list->items[i]);
        return hash;
    default: return hash_number(hash, v.integer);
    }
}
