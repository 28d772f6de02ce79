/* versions.h: the format versions that this release writes. It reads every earlier one too. */
#pragma once

enum { SAVE_VERSION = 2, REPLAY_VERSION = 2 };
