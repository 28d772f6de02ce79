/* angle.h: trigonometry in integers, so that every machine agrees.
 *
 * An angle is a `fixed` count of 1/256 degree, clockwise from up. */
#pragma once

#include "base/fixed.h"

#define DEGREES(n) ((fixed)(n)*FIXED_ONE)

enum { ANGLE_UNIT = 1 << 30 };

/* The same direction, from 0 up to 360 degrees. */
fixed angle_wrap(fixed angle);
/* The shorter turn from one angle to another: above -180 degrees, up to 180. */
fixed angle_between(fixed from, fixed to);
/* (sin, -cos), where ANGLE_UNIT stands for 1. Exact along the axes, and mirror angles give mirror results. */
point angle_direction(fixed angle);
/* `length` along a direction, rounded to nearest. */
point angle_along(point direction, int64_t length);
point angle_vector(fixed angle, fixed length);
/* `v` turned clockwise. */
point angle_turn(point v, fixed angle);
/* The angle of (dx, dy), from 0 up to 360 degrees; 0 for no length. */
fixed angle_of(int64_t dx, int64_t dy);
