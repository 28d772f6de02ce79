/* probe.h: lets the layers below measure an image, with no device. */
#pragma once

#include "files/probe.h"

extern const media_probe media_file_probe;
