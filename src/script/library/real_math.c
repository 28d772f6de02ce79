#include "script/library/real_math.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define PI 0x1.921fb54442d18p+1

/* Each constant is split into a head, whose multiples are exact, and a tail. */
#define HALF_PI_HEAD 0x1.921fb544p+0
#define HALF_PI_TAIL 0x1.0b4611a626331p-34
#define LN2_HEAD 0x1.62e42feep-1
#define LN2_TAIL 0x1.a39ef35793c76p-33

/* The sine of x plus `quarters` right angles. */
static double wave(double x, int quarters) {
    if (!isfinite(x))
        return NAN;
    if (fabs(x) > 0x1p20)
        x = fmod(x, 2 * PI);
    double right_angles = round(x / (PI / 2));
    double rest = (x - right_angles * HALF_PI_HEAD) - right_angles * HALF_PI_TAIL;
    unsigned quadrant = (unsigned)((int)right_angles + quarters) % 4;
    bool is_cosine = quadrant % 2 == 1;
    double sum = 1;
    for (int n = is_cosine ? 18 : 19; n > 1; n -= 2)
        sum = 1 - sum * rest * rest / (n * (n - 1));
    sum = is_cosine ? sum : sum * rest;
    return quadrant < 2 ? sum : -sum;
}

double real_sin(double x) {
    return wave(x, 0);
}

double real_cos(double x) {
    return wave(x, 1);
}

/* x (1 + s/3 + s^2/5 ...), which is atan x when s is -x^2 and atanh x when it is x^2. For x up to 0.2. */
static double odd_series(double x, double s) {
    double sum = 0;
    for (int n = 25; n > 0; n -= 2)
        sum = 1.0 / n + s * sum;
    return x * sum;
}

/* For a slope from 0 to 1, whose angle is halved twice so that the series is short. */
static double gentle_atan(double slope) {
    for (int i = 0; i < 2; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    return 4 * odd_series(slope, -slope * slope);
}

double real_atan2(double y, double x) {
    double rise = fabs(y), run = fabs(x), angle = rise == 0 ? 0 : PI / 4;
    if (isnan(x) || isnan(y))
        return NAN;
    if (rise != run)
        angle = rise < run ? gentle_atan(rise / run) : PI / 2 - gentle_atan(run / rise);
    return copysign(signbit(x) ? PI - angle : angle, y);
}

double real_exp(double x) {
    if (isnan(x))
        return x;
    if (fabs(x) > 800)
        return x > 0 ? HUGE_VAL : 0;
    double doublings = round(x / (LN2_HEAD + LN2_TAIL));
    double rest = (x - doublings * LN2_HEAD) - doublings * LN2_TAIL, sum = 1;
    for (int n = 15; n > 0; n--)
        sum = 1 + sum * rest / n;
    /* The last step is a multiplication, since libraries differ in how ldexp rounds a very small result. */
    int half = (int)doublings / 2;
    return ldexp(sum, half) * ldexp(1, (int)doublings - half);
}

double real_log(double x) {
    if (x == 0)
        return -HUGE_VAL;
    if (x < 0 || !isfinite(x))
        return x > 0 ? x : NAN;
    int doublings = 0;
    double rest = frexp(x, &doublings);
    if (rest * rest < 0.5) {
        rest *= 2;
        doublings--;
    }
    double ratio = (rest - 1) / (rest + 1);
    return doublings * LN2_HEAD + (2 * odd_series(ratio, ratio * ratio) + doublings * LN2_TAIL);
}

static double whole_power(double base, uint64_t exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            result *= base;
        base *= base;
    }
    return result;
}

double real_pow(double base, double exponent) {
    if (base == 1 || exponent == 0)
        return 1;
    if (isnan(base) || isnan(exponent))
        return NAN;
    /* Past 2^63 every exponent is even, and gives 0, 1 or infinity. */
    double size = fmin(fabs(exponent), 0x1p63), whole = floor(size), part = size - whole;
    double result = whole_power(base, (uint64_t)whole);
    if (part != 0)
        result *= part == 0.5 ? sqrt(base) : real_exp(part * real_log(base));
    return exponent < 0 ? 1 / result : result;
}
