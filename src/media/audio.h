/* audio.h: effects and music on SDL's sound device. Sounds are decoded as they play, on the device's thread, so no call
 * waits for that. With no device, effects are dropped and music waits for one. */
#pragma once

#include "sim/world.h"

struct vfs;
typedef struct audio audio;

/* NULL only if memory ran out. */
audio *audio_open(const allocator *memory, report *log);
void audio_close(audio *a);

/* Call it at least once a second. Opens a device if there is none, and warns of each sound that proved damaged as it
 * played. Returns a sentence for the player if the device is missing, lost or back, and otherwise NULL. */
const char *audio_poll(audio *a, int64_t now_ns, report *log);

/* Stops the effects and loads the game's in their place. One that cannot be played is a warning, and silent. Both are
 * borrowed until the next call, which may pass NULL for both. The music plays on. */
void audio_set_game(audio *a, const struct vfs *files, const definitions *defs, report *log);
/* Percentages. */
void audio_set_volumes(audio *a, int32_t effects, int32_t music);

/* Call it after each tick: plays that tick's sounds, panned by where they are in the view and fainter outside it. When
 * every voice is busy, a sound takes the place of the one that matters least, unless it matters less still: by
 * priority, then by loudness, then by age. */
void audio_play_events(audio *a, const world *w);
/* An effect by name, from the middle and above all others. A name that the game lacks plays nothing. */
void audio_play(audio *a, const char *name);
void audio_stop_effects(audio *a);

/* Fades out the tune that is playing, then fades in and loops the one at `path`; NULL for silence. It returns at once.
 * A tune that is already playing plays on. A file that cannot be played is a warning. */
void audio_play_music(audio *a, const char *path, int32_t fade_ms, report *log);
/* Loads the effects and the tune whose files were empty when they were asked for. In a browser they arrive later. */
void audio_load_arrivals(audio *a, report *log);
/* Holds effects and music where they are, or lets them go on. */
void audio_set_paused(audio *a, bool paused);
