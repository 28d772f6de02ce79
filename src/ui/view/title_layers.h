/* title_layers.h: the pictures that move over the title's image. */
#pragma once

#include "ui/view/renderer.h"

/* Draws them on the canvas as they are after `ticks`, fitted to it as widget_backdrop fits the image. */
void title_layers_draw(renderer *r, int64_t ticks);
