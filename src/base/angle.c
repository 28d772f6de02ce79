#include "base/angle.h"

#define HALF_PI_UNITS INT64_C(1686629713) /* pi / 2 x ANGLE_UNIT */

fixed angle_wrap(fixed angle) {
    fixed rest = angle % DEGREES(360);
    return rest < 0 ? rest + DEGREES(360) : rest;
}

fixed angle_between(fixed from, fixed to) {
    fixed turn = angle_wrap(angle_wrap(to) - angle_wrap(from));
    return turn > DEGREES(180) ? turn - DEGREES(360) : turn;
}

/* The Taylor series, for 0 to 90 degrees. */
static int32_t sine(fixed angle) {
    if (angle == DEGREES(90))
        return ANGLE_UNIT;
    int64_t x = angle * HALF_PI_UNITS / (int64_t)DEGREES(90), square = x * x / ANGLE_UNIT, sum = ANGLE_UNIT;
    for (int64_t n = 14; n >= 2; n -= 2)
        sum = ANGLE_UNIT - sum * square / ANGLE_UNIT / (n * (n + 1));
    return min_of((int32_t)(x * sum / ANGLE_UNIT), ANGLE_UNIT);
}

point angle_direction(fixed angle) {
    fixed turn = angle_between(0, angle), size = abs_of(turn);
    bool upward = size <= DEGREES(90);
    fixed from_vertical = upward ? size : DEGREES(180) - size;
    int32_t across = sine(from_vertical), along = sine(DEGREES(90) - from_vertical);
    return (point){turn < 0 ? -across : across, upward ? -along : along};
}

static fixed times_unit(int32_t unit, int64_t length) {
    int64_t product = unit * length;
    return (fixed)((product + (product < 0 ? -ANGLE_UNIT : ANGLE_UNIT) / 2) / ANGLE_UNIT);
}

point angle_along(point direction, int64_t length) {
    return (point){times_unit(direction.x, length), times_unit(direction.y, length)};
}

point angle_vector(fixed angle, fixed length) {
    return angle_along(angle_direction(angle), length);
}

point angle_turn(point v, fixed angle) {
    point up = angle_direction(angle), of_x = angle_along(up, v.x), of_y = angle_along(up, v.y);
    return (point){-of_x.y - of_y.x, of_x.x - of_y.y};
}

/* How far (across, along) lies clockwise of `angle`, in arbitrary units. */
static int64_t lead(int64_t across, int64_t along, fixed angle) {
    return across * sine(DEGREES(90) - angle) - along * sine(angle);
}

fixed angle_of(int64_t dx, int64_t dy) {
    int64_t across = dx < 0 ? -dx : dx, along = dy < 0 ? -dy : dy;
    if (across == 0)
        return dy > 0 ? DEGREES(180) : 0;
    fixed low = 0, high = DEGREES(90);
    while (high - low > 1) {
        fixed middle = (low + high) / 2;
        *(lead(across, along, middle) > 0 ? &low : &high) = middle;
    }
    fixed angle = lead(across, along, low) < -lead(across, along, high) ? low : high;
    if (dy > 0)
        angle = DEGREES(180) - angle;
    return angle_wrap(dx < 0 ? -angle : angle);
}
