/* probe.h: tells from its first bytes whether a file is an image or a sound that Pogo takes. It needs no device. */
#pragma once

#include "content/probe.h"

extern const media_probe media_file_probe;
