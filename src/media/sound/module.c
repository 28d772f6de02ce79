/* module.c: tracker modules, which libxmp plays. One follows its own jumps, so as music it never ends. */
#include "media/sound/codec.h"

#include <string.h>
#include <xmp.h>

typedef struct {
    xmp_context player;
    struct xmp_frame_info tick; /* of which `used` bytes have been read */
    int used;
} module_state;

static bool has_more_samples(xmp_context a, xmp_context b) {
    struct xmp_module_info more, less;
    xmp_get_module_info(a, &more);
    xmp_get_module_info(b, &less);
    for (int i = 0; i < more.mod->smp && i < less.mod->smp; i++)
        if (more.mod->xxs[i].data && (!less.mod->xxs[i].data || more.mod->xxs[i].len > less.mod->xxs[i].len))
            return true;
    return false;
}

/* libxmp shortens the samples of a cut file without a word. Given a longer file, it then finds more of them. */
static bool look_for_cut(decoder *d, sound *s) {
    enum { PADDING = 16 };
    uint8_t *padded = mem_alloc(s->memory, s->size + PADDING, 1);
    xmp_context longer = padded ? xmp_create_context() : NULL;
    d->out_of_memory = !longer;
    if (longer) {
        memcpy(padded, s->bytes, s->size);
        if (xmp_load_module_from_memory(longer, padded, (long)(s->size + PADDING)) == 0 &&
            has_more_samples(longer, ((module_state *)d->state)->player))
            s->flaw = sound_damaged;
        xmp_free_context(longer);
    }
    mem_free(s->memory, padded);
    return !d->out_of_memory;
}

/* A system's libxmp reads packed kinds of MOD too, which a packed game's does not. */
static bool is_plain(const sound *s) {
    static const char *const trackers[] = {"Protracker", "Startrekker", "Scream Tracker 3", "Fast Tracker II",
                                           "Impulse Tracker"};
    struct xmp_test_info info;
    if (xmp_test_module_from_memory(s->bytes, (long)s->size, &info) != 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(trackers); i++)
        if (strstr(info.type, trackers[i]))
            return true;
    return false;
}

static bool open_module(decoder *d, sound *s) {
    module_state *m = d->state;
    if (s && !is_plain(s))
        return false;
    m->player = xmp_create_context();
    int status =
        m->player ? xmp_load_module_from_memory(m->player, d->source->bytes, (long)d->source->size) : -XMP_ERROR_SYSTEM;
    if (status == 0)
        status = xmp_start_player(m->player, SOUND_RATE, 0);
    d->out_of_memory = !m->player;
    if (status != 0 || !s)
        return status == 0;
    xmp_get_frame_info(m->player, &m->tick);
    s->rate = SOUND_RATE;
    s->channels = 2;
    s->frames = (int64_t)m->tick.total_time * SOUND_RATE / 1000;
    return s->frames > 0 && look_for_cut(d, s);
}

static int32_t read_module(decoder *d, void *samples, int32_t frames) {
    module_state *m = d->state;
    int frame_size = (int)sound_frame_size(d->source);
    if (m->used == m->tick.buffer_size) {
        m->used = m->tick.buffer_size = 0;
        if (xmp_play_frame(m->player) == 0)
            xmp_get_frame_info(m->player, &m->tick);
    }
    frames = min_of(frames, (m->tick.buffer_size - m->used) / frame_size);
    if (d->source->use == SOUND_EFFECT)
        frames = (int32_t)SDL_min(frames, d->source->frames - d->position);
    if (frames > 0)
        memcpy(samples, (const char *)m->tick.buffer + m->used, (size_t)frames * (size_t)frame_size);
    m->used += frames * frame_size;
    return frames;
}

/* It has no loops of Pogo's, so this is only ever to the start. */
static bool seek_module(decoder *d, int64_t frame) {
    xmp_restart_module(((module_state *)d->state)->player);
    return frame == 0;
}

static void close_module(decoder *d) {
    module_state *m = d->state;
    if (m->player)
        xmp_free_context(m->player);
}

const codec codec_module = {open_module, read_module, seek_module, close_module, sizeof(module_state)};
