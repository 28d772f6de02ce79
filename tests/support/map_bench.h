/* map_bench.h: a scratch game in which tests write Tiled files and read them back. */
#pragma once

#include "map/levels.h"
#include "map/tiled/tiled.h"
#include "support/scratch.h"

/* A sheet of eight tiles of 16 px, four to a row. */
#define SHEET "tilewidth='16' tileheight='16'><image source='../tilesets/sheet.png'/>"
#define TILESET(tiles) "<tileset firstgid='1' name='sheet' " SHEET tiles "</tileset>"
#define JSON_TILESET "{'firstgid':1,'name':'sheet','tilewidth':16,'tileheight':16,'image':'../tilesets/sheet.png'}"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"

typedef struct {
    scratch folder;
    report log;
    arena pool;
    vfs *files;
} map_bench;

extern map_bench bench;

/* For cmocka_unit_test_setup_teardown. */
int bench_set_up(void **state);
int bench_tear_down(void **state);

/* Writes a file of the game, with each ' turned into ". */
void bench_write(const char *name, const char *text);
/* Opens the game afresh. The log is cleared, and what was read before is freed. */
void bench_open(void);
const tilemap *bench_read(const char *path);
/* Reads this text as levels/test.tmx, whichever syntax it has. */
const tilemap *bench_read_text(const char *text);
/* Reads a map of 3 by 2 cells of 16 px, whose `body` starts on line 2. */
const tilemap *bench_xml(const char *body);
const tilemap *bench_json(const char *members);

/* All of the log, a problem to a line. */
const char *bench_problems(void);
/* Cells as rows of text, each ended by `|`: a dot for no tile, else its index. */
const char *bench_picture(const uint32_t *cells, int32_t columns, int32_t rows);
const char *bench_repeat(const char *text, size_t count);

#define FORMAT(...) scratch_format(&bench.folder, __VA_ARGS__)
#define assert_refused(result, words) (assert_null(result), check_contains(bench_problems(), words, __FILE__, __LINE__))
