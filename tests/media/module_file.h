/* module_file.h: a tracker module of each format, which plays one note of a quarter second in a tune of 1.28 s. */
#pragma once

#include <stdint.h>
#include <string.h>

enum { MODULE_FORMATS = 4, MODULE_SAMPLES = 2000 };

typedef struct {
    const char *name;
    size_t size;
    uint8_t bytes[2108 + MODULE_SAMPLES];
} module_file;

#define PUT(at, text) memcpy(m->bytes + (at), text, sizeof(text) - 1)
#define LENGTH "\xD0\x07" /* MODULE_SAMPLES */

/* Each returns where the samples go. */

static size_t write_mod(module_file *m) {
    PUT(42, "\x03\xE8\0\x40\0\0\0\x01"); /* the sample's length in words, volume and loop */
    PUT(950, "\x01\x7F");
    PUT(1080, "M.K.\x01\xAC\x1F\x01"); /* and a note that sets one tick a row */
    return 2108;
}

static size_t write_s3m(module_file *m) {
    PUT(28, "\x1A\x10\0\0\x02\0\x01\0\x01\0\0\0\x20\x13\x01\0SCRM\x40\x01\x7D\xB0");
    memset(m->bytes + 65, 0xFF, 31); /* one channel */
    PUT(96, "\0\xFF\x07\0\x0C\0");   /* the order, and where the sample and the pattern are */
    PUT(112, "\x01");
    PUT(126, "\x11\0" LENGTH);
    PUT(140, "\x40\0\0\0\xAB\x20");
    PUT(188, "SCRS\x45\0\x20\x40\x01"); /* and the pattern */
    return 272;
}

static size_t write_xm(module_file *m) {
    PUT(0, "Extended Module: ");
    PUT(37, "\x1A");
    PUT(58, "\x04\x01\x14\x01\0\0\x01\0\0\0\x02\0\x01\0\x01\0\x01\0\x01\0\x7D");
    PUT(336, "\x09\0\0\0\0\x40\0\x82\0\x83\x31\x01"); /* the pattern */
    memset(m->bytes + 348, 0x80, 127);
    PUT(475, "\x07\x01"); /* the instrument */
    PUT(502, "\x01\0\x28");
    PUT(738, LENGTH);
    PUT(750, "\x40\0\0\x80");
    return 778;
}

static size_t write_it(module_file *m) {
    PUT(0, "IMPM");
    PUT(32, "\x02\0\0\0\x01\0\x01\0\x14\x02\x14\x02\x01\0\0\0\x80\x30\x01\x7D\x80");
    memset(m->bytes + 64, 32, 128);       /* each channel's pan and volume */
    PUT(192, "\0\xFF\xD0\0\0\0\x20\x01"); /* the order, and where the sample and the pattern are */
    PUT(208, "IMPS");
    PUT(225, "\x40\x01\x40");
    PUT(254, "\x01\0" LENGTH);
    PUT(268, "\xAB\x20");
    PUT(280, "\x70\x01");
    PUT(288, "\x44\0\x40\0\0\0\0\0\x81\x03\x3C\x01"); /* the pattern */
    return 368;
}

static module_file module_make(int format) {
    static const char *const names[MODULE_FORMATS] = {"a.mod", "a.s3m", "a.xm", "a.it"};
    size_t (*const writers[MODULE_FORMATS])(module_file *) = {write_mod, write_s3m, write_xm, write_it};
    module_file m = {names[format]};
    m.size = writers[format](&m);
    for (int i = 0; i < MODULE_SAMPLES; i++) /* a wave, whether they are read as levels or as steps */
        m.bytes[m.size++] = (uint8_t)(i % 8 < 4 ? 24 : -24);
    return m;
}
