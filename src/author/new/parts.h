/* parts.h: what the files that write a new mod share. */
#pragma once

#include "author/new/starter.h"
#include "base/bytes.h"
#include "files/vfs.h"

/* A game's own template for new mods. */
#define TEMPLATE_FOLDER "new_mod"
/* Tiled's copies, which Pogo never reads. */
#define STOCK_FOLDER "stock"
#define OBJECT_TYPES_PATH STOCK_FOLDER "/objecttypes.xml"

/* A terminator follows its bytes. */
typedef struct {
    const char *path;
    const char *bytes;
    size_t size;
} starter_file;

/* The folders beside this file, which the build compiles in. Every mod gets always/. plain/ is the template for a game
 * that has none, and needs nothing of the game. Each list ends with a row of zeros. */
extern const starter_file starter_always[], starter_plain[];

/* text.c */
void write_format(byte_writer *out, const char *format, ...) PRINTF_LIKE(2, 3);
/* Writes `text` with each `from` changed to `to`. No terminator is written. */
void write_replaced(byte_writer *out, const char *text, const char *from, const char *to);
/* As the value of an XML attribute, and as a string of JSON or Lua; both without their quotes. */
void write_xml_text(byte_writer *out, const char *text);
void write_quoted_text(byte_writer *out, const char *text);

/* copies.c: what Tiled needs of the game: its tilesets and templates, and all that they and its maps refer to. */
bool list_copies(const vfs *files, arena *pool, vfs_listing *out, report *log);

/* project.c: the same classes, as Tiled reads them from 1.9 on and as 1.8 does. */
void write_project(byte_writer *out, const definitions *defs);
void write_object_types(byte_writer *out, const definitions *defs);

/* annotations.c: for the Lua language server. */
void write_annotations(byte_writer *out, const definitions *defs, const content_options *options);
