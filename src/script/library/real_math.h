/* real_math.h: the functions of <math.h> whose results differ between systems, remade so that they do not.
 *
 * They use only operations that IEEE 754 defines to the last bit. Replays depend on their results, so these never
 * change. Angles are in radians. */
#pragma once

double real_sin(double x);
double real_cos(double x);
double real_atan2(double y, double x);
double real_exp(double x);
double real_log(double x);
double real_pow(double base, double exponent);
