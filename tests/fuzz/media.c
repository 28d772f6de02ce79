/* Images and sounds. */
#include "fuzz/target.h"
#include "media/image_file.h"
#include "media/probe.h"
#include "media/sound.h"

static void set_up(fuzz_rig *rig) {
    rig->game = small_game_write("");
}

static bool read_image(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    int32_t width = 0, height = 0;
    const char *flaw = media_file_probe.image(bytes, size, &width, &height);
    REQUIRE(flaw || (width > 0 && height > 0 && max_of(width, height) <= MAX_IMAGE_SIDE &&
                     width * height <= MAX_IMAGE_PIXELS),
            NULL);
    bitmap image;
    bool taken = image_decode(&image, &fuzz_memory, bytes, size, "image", &rig->game->log);
    REQUIRE(!taken || (image.width == width && image.height == height), NULL);
    bitmap_free(&image);
    return taken;
}

const fuzz_target fuzz_image_file = {"image", false, "tests/fuzz/seeds/image/*", set_up, read_image};

static bool read_sound(fuzz_rig *rig, const uint8_t *bytes, size_t size) {
    enum { FRAMES = SOUND_RATE / 2 };
    int16_t samples[FRAMES * 2];
    sound *s = sound_load(&fuzz_memory, bytes, size, size % 4 ? SOUND_MUSIC : SOUND_EFFECT, "sound", &rig->game->log);
    sound_stream *stream = s ? sound_stream_open(s) : NULL;
    REQUIRE(!stream || sound_stream_read(stream, samples, FRAMES) <= FRAMES, NULL);
    bool taken = s && sound_verify(s, "sound", &rig->game->log);
    sound_stream_close(stream);
    sound_free(s);
    return taken;
}

const fuzz_target fuzz_sound = {"sound", false, "tests/fuzz/seeds/sound/*", set_up, read_sound};
