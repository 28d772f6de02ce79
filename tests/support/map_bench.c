#include "support/map_bench.h"

#include "media/probe.h"
#include "support/test.h"

#include <string.h>

map_bench bench;

int bench_set_up(void **state) {
    (void)state;
    bench = (map_bench){scratch_make(), {.memory = &mem_system}, {.memory = &mem_system}, NULL};
    scratch_write_png(&bench.folder, "game/tilesets/sheet.png", 64, 32);
    return 0;
}

static void forget(void) {
    arena_free(&bench.pool);
    vfs_close(bench.files);
    report_clear(&bench.log);
}

int bench_tear_down(void **state) {
    (void)state;
    forget();
    scratch_remove(&bench.folder);
    return 0;
}

void bench_write(const char *name, const char *text) {
    char *copy = (char *)FORMAT("%s", text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    scratch_write(&bench.folder, FORMAT("game/%s", name), copy);
}

void bench_open(void) {
    forget();
    bench.files = vfs_open(&mem_system, scratch_path(&bench.folder, "game"), NULL, 0, &bench.log);
    assert_non_null(bench.files);
}

const tilemap *bench_read(const char *path) {
    bench_open();
    const tilemap *map =
        map_read(bench.files, &bench.pool, vfs_lookup(bench.files, path), &media_file_probe, &bench.log);
    assert_int_equal(map == NULL, bench.log.errors > 0);
    return map;
}

const tilemap *bench_read_text(const char *text) {
    bench_write("levels/test.tmx", text);
    return bench_read("levels/test.tmx");
}

const tilemap *bench_xml(const char *body) {
    return bench_read_text(FORMAT("<map width='3' height='2' tilewidth='16' tileheight='16'>\n%s</map>", body));
}

const tilemap *bench_json(const char *members) {
    return bench_read_text(FORMAT("{\n%s,'width':3,'height':2,'tilewidth':16,'tileheight':16,'type':'map'}", members));
}

const char *bench_problems(void) {
    return scratch_problems(&bench.folder, &bench.log);
}

const char *bench_picture(const uint32_t *cells, int32_t columns, int32_t rows) {
    char *picture = arena_alloc(&bench.folder.strings, (size_t)(columns + 1) * (size_t)rows + 1, 1), *at = picture;
    for (int32_t row = 0; row < rows; row++, *at++ = '|')
        for (int32_t column = 0; column < columns; column++)
            *at++ = ".123456789abcdef"[*cells++ & 0xF];
    return picture;
}

const char *bench_repeat(const char *text, size_t count) {
    size_t length = strlen(text);
    char *all = arena_alloc(&bench.folder.strings, length * count + 1, 1);
    for (size_t i = 0; i < count; i++)
        memcpy(all + i * length, text, length + 1);
    return all;
}
