#include "media/image_file.h"

#include "base/bytes.h"
#include "base/platform.h"
#include "game/outputs.h"
#include "media/pixel.h"
#include "media/probe.h"

#include <SDL_surface.h>
#include <gif_lib.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h> /* which needs stdio.h first */

const char image_damaged[] = "The image is damaged or cut short. Export it again.";

/* Each format's reader calls `begin` with the size, and if that agrees fills `to` with red, green, blue and alpha
 * bytes. It returns whether it got to the end. */
typedef struct {
    byte_reader in;
    const allocator *memory;
    bitmap *to; /* NULL to measure only */
    int32_t width, height;
    const char *refusal;
    bool out_of_memory;
    bool has_gaps; /* there is a picture, but part of it is lost */
} image_job;

static bool begin(image_job *job, int64_t width, int64_t height) {
    if (width < 1 || height < 1)
        return false;
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE)
        job->refusal = "The image is past the limit of 16,384 px a side. Make it smaller, or split it.";
    else if (width * height > MAX_IMAGE_PIXELS)
        job->refusal = "The image is past the limit of 64M px. Make it smaller, or split it.";
    if (job->refusal)
        return false;
    job->width = (int32_t)width;
    job->height = (int32_t)height;
    job->out_of_memory = job->to && !bitmap_init(job->to, job->memory, job->width, job->height);
    return job->to && !job->out_of_memory;
}

/* PNG. Left to itself, libpng prints. */

static void stop_png(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_png_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void read_png_bytes(png_structp png, png_bytep bytes, size_t size) {
    const uint8_t *next = read_raw(png_get_io_ptr(png), size);
    if (!next)
        png_longjmp(png, 1);
    memcpy(bytes, next, size);
}

static bool read_png_rows(image_job *job, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, &job->in, read_png_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all that do not make the picture */
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--)
        for (int32_t y = 0; y < job->height; y++)
            png_read_row(png, (png_bytep)bitmap_at(job->to, 0, y), NULL);
    png_read_end(png, NULL);
    return true;
}

static bool read_png(image_job *job) {
    const uint8_t *bytes = job->in.at;
    if (job->in.left < 24 || memcmp(bytes + 12, "IHDR", 4) != 0 ||
        !begin(job, png_get_uint_32(bytes + 16), png_get_uint_32(bytes + 20)))
        return false;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, stop_png, ignore_png_warning);
    png_infop info = png_create_info_struct(png);
    job->out_of_memory = !info;
    bool whole = info && read_png_rows(job, png, info);
    png_destroy_read_struct(&png, &info, NULL);
    return whole;
}

/* JPEG. libjpeg tells of damage with a warning, and goes on. */

static void stop_jpeg(j_common_ptr jpeg) {
    longjmp(*(jmp_buf *)jpeg->client_data, 1);
}

static void ignore_jpeg_message(j_common_ptr jpeg) {
    (void)jpeg;
}

static bool read_jpeg_rows(image_job *job, j_decompress_ptr jpeg) {
    if (setjmp(*(jmp_buf *)jpeg->client_data))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, job->in.at, job->in.left);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->num_components == 4)
        job->refusal = "The image is a CMYK JPEG, which is for print. Export it as RGB.";
    if (!begin(job, jpeg->image_width, jpeg->image_height))
        return false;
    jpeg->err->num_warnings = 0; /* oddities of the header harm no pixel */
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    for (int32_t y = 0; y < job->height; y++)
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)bitmap_at(job->to, 0, y)}, 1);
    job->has_gaps = true;
    jpeg_finish_decompress(jpeg);
    job->has_gaps = jpeg->err->num_warnings > 0;
    return true;
}

static bool read_jpeg(image_job *job) {
    jmp_buf escape;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = &escape};
    errors.error_exit = stop_jpeg;
    errors.output_message = ignore_jpeg_message;
    bool whole = read_jpeg_rows(job, &jpeg);
    jpeg_destroy_decompress(&jpeg);
    return whole;
}

/* GIF. The picture is the first frame, at its place on a transparent screen. */

static int read_gif_bytes(GifFileType *gif, GifByteType *bytes, int size) {
    const uint8_t *next = read_raw(gif->UserData, (size_t)size);
    if (next)
        memcpy(bytes, next, (size_t)size);
    return next ? size : 0;
}

static bool read_gif_frame(image_job *job, GifFileType *gif, int transparent) {
    static const int first_rows[] = {0, 4, 2, 1}, steps[] = {8, 8, 4, 2};
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *palette = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (frame->Width == 0 || frame->Height == 0 ||
        !begin(job, max_of(gif->SWidth, frame->Left + frame->Width), max_of(gif->SHeight, frame->Top + frame->Height)))
        return false;
    job->has_gaps = true; /* until the file's end is found */
    GifPixelType row[MAX_IMAGE_SIDE];
    for (int pass = 0; pass < (frame->Interlace ? 4 : 1); pass++) {
        for (int y = first_rows[pass]; y < frame->Height; y += frame->Interlace ? steps[pass] : 1) {
            if (!DGifGetLine(gif, row, frame->Width))
                return false;
            for (int x = 0; x < frame->Width; x++) {
                GifColorType c = palette && row[x] < palette->ColorCount ? palette->Colors[row[x]] : (GifColorType){0};
                memcpy(bitmap_at(job->to, frame->Left + x, frame->Top + y),
                       (uint8_t[]){c.Red, c.Green, c.Blue, row[x] == transparent ? 0 : 255}, 4);
            }
        }
    }
    return true;
}

static bool read_gif(image_job *job) {
    GifFileType *gif = DGifOpen(&job->in, read_gif_bytes, NULL);
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    GifRecordType type;
    bool good = gif != NULL;
    while (good && (good = DGifGetRecordType(gif, &type)) && type != TERMINATE_RECORD_TYPE) {
        GifByteType *block = NULL;
        int code;
        if (type == EXTENSION_RECORD_TYPE) {
            good = DGifGetExtension(gif, &code, &block);
            if (good && block && code == GRAPHICS_EXT_FUNC_CODE)
                DGifExtensionToGCB(block[0], block + 1, &control);
        } else {
            good = DGifGetImageHeader(gif) && (job->has_gaps ? DGifGetCode(gif, &code, &block)
                                                             : read_gif_frame(job, gif, control.TransparentColor));
        }
        while (good && block)
            good = DGifGetExtensionNext(gif, &block);
    }
    DGifCloseFile(gif, NULL);
    job->has_gaps &= !good;
    return good && job->width > 0;
}

/* BMP. SDL allocates whatever the header asks for, so the size is looked at first. */

static bool read_bmp(image_job *job) {
    enum { OLDEST_HEADER = 12 };
    byte_reader header = job->in;
    read_raw(&header, 14);
    size_t field = read_word(&header, 4) == OLDEST_HEADER ? 2 : 4;
    int64_t width = (int32_t)read_word(&header, field), height = (int32_t)read_word(&header, field);
    if (!begin(job, width, height < 0 ? -height : height)) /* it is negative when the rows run downward */
        return false;
    SDL_Surface *loaded = SDL_LoadBMP_RW(SDL_RWFromConstMem(job->in.at, (int)job->in.left), SDL_TRUE);
    SDL_Surface *rgba = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    bool whole = rgba && rgba->w == job->width && rgba->h == job->height;
    if (whole)
        memcpy(job->to->pixels, rgba->pixels, (size_t)rgba->pitch * (size_t)rgba->h);
    SDL_FreeSurface(loaded);
    SDL_FreeSurface(rgba);
    return whole;
}

static bool read_image(image_job *job) {
    static const struct {
        const char *signature;
        bool (*read)(image_job *job);
    } formats[] = {{"\x89PNG\r\n\x1A\n", read_png}, {"\xFF\xD8\xFF", read_jpeg}, {"GIF8", read_gif}, {"BM", read_bmp}};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        size_t length = strlen(formats[i].signature);
        if (job->in.left >= length && memcmp(job->in.at, formats[i].signature, length) == 0)
            return formats[i].read(job);
    }
    job->refusal = "It is not a PNG, JPEG, BMP or GIF image. Export it as PNG.";
    return false;
}

static const char *measure_image(const void *bytes, size_t size, int32_t *width, int32_t *height) {
    image_job job = {reader_over(bytes, size)};
    read_image(&job);
    if (job.width == 0)
        return job.refusal ? job.refusal : image_damaged;
    *width = job.width;
    *height = job.height;
    return NULL;
}

const media_probe media_file_probe = {measure_image};

bool image_decode(bitmap *b, const allocator *memory, const void *bytes, size_t size, const char *name, report *log) {
    *b = (bitmap){0};
    image_job job = {reader_over(bytes, size), memory, b};
    if (!read_image(&job) && !job.has_gaps) {
        bitmap_free(b);
        return job.out_of_memory
                   ? report_no_memory(log)
                   : report_error(log, (origin){name, 0}, "%s", job.refusal ? job.refusal : image_damaged);
    }
    if (job.has_gaps)
        report_warning(log, (origin){name, 0}, "%s", image_damaged);
    for (uint32_t *pixel = b->pixels, *end = bitmap_at(b, 0, b->height); pixel < end; pixel++) {
        const uint8_t *rgba = (const uint8_t *)pixel;
        argb colour = (argb)rgba[3] << 24 | (argb)rgba[0] << 16 | (argb)rgba[1] << 8 | rgba[2];
        *pixel = rgba[3] == 255 ? colour : rgba[3] == 0 ? 0 : pixel_from_argb(colour);
    }
    return true;
}

static void write_png_bytes(png_structp png, png_bytep bytes, size_t size) {
    write_raw(png_get_io_ptr(png), bytes, size);
}

static bool write_png_rows(const bitmap *b, png_structp png, png_infop info, uint8_t *row, bool marked) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, (png_uint_32)b->width, (png_uint_32)b->height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    if (marked)
        write_raw(png_get_io_ptr(png), PNG_MARK, PNG_MARK_SIZE);
    for (int32_t y = 0; y < b->height; y++) {
        for (int32_t x = 0; x < b->width; x++) {
            argb colour = pixel_to_argb(*bitmap_at(b, x, y));
            png_save_uint_32(row + (ptrdiff_t)x * 4, colour << 8 | colour >> 24);
        }
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    return true;
}

static uint8_t *encode_png(const bitmap *b, const allocator *memory, size_t *size, bool marked) {
    byte_writer out = {.memory = memory};
    uint8_t *row = mem_alloc(memory, (size_t)b->width, 4);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, stop_png, ignore_png_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &out, write_png_bytes, NULL);
    if (!row || !info || !write_png_rows(b, png, info, row, marked) || out.failed)
        writer_free(&out);
    png_destroy_write_struct(&png, &info);
    mem_free(memory, row);
    *size = out.size;
    return out.bytes;
}

uint8_t *image_encode_png(const bitmap *b, const allocator *memory, size_t *size) {
    return encode_png(b, memory, size, false);
}

bool image_write_png(const bitmap *b, const char *path, report *log) {
    size_t size;
    uint8_t *bytes = encode_png(b, b->memory, &size, true);
    if (!bytes)
        return report_no_memory(log);
    bool written = platform_write_file(path, bytes, size, log);
    mem_free(b->memory, bytes);
    return written;
}
