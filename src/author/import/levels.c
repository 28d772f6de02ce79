/* Each level as a Tiled map, and the list that gives their titles and music. */
#include "author/import/importer.h"

#include <stdio.h>

enum { BORDER = 2 * TILE_SIZE, LEVEL_NAMES = 0x30764 };
typedef enum { LAYER_BACK, LAYER_MIDDLE, LAYER_ACTORS, LAYER_FRONT, LAYER_END } layer_role;

void import_level_name(int32_t number, char name[IMPORT_NAME_SIZE]) {
    if (number == 0)
        snprintf(name, IMPORT_NAME_SIZE, "map");
    else
        snprintf(name, IMPORT_NAME_SIZE, "level%02d", number);
}

static int32_t gid_at(const importer *im, int32_t number, layer_role role, int32_t cell) {
    bool is_back = role == LAYER_BACK;
    int32_t tile = im->levels[number].planes[is_back ? PLANE_BACKGROUND : PLANE_FOREGROUND][cell];
    if (tile >= (is_back ? BACKGROUND_COUNT : FOREGROUND_COUNT)) {
        report_warning(im->log, (origin){im->settings.data[DATA_MAPS].name, 0},
                       "level %d has tiles past the end of their sheet, which are left out.", number);
        return 0;
    }
    if (is_back)
        return BACKGROUND_GID + tile;
    return tile > 0 && import_tile_is_in_front(im, tile) == (role == LAYER_FRONT) ? FOREGROUND_GID + tile : 0;
}

static void write_layer(byte_writer *out, const importer *im, int32_t number, layer_role role, const char *name) {
    const galaxy_level *lv = &im->levels[number];
    write_format(out, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n", (int)role + 1, name, lv->width,
                 lv->height);
    if (role == LAYER_BACK)
        write_format(
            out, "  <properties>\n   <property name=\"collides\" type=\"bool\" value=\"false\"/>\n  </properties>\n");
    write_format(out, "  <data encoding=\"csv\">\n");
    for (int32_t cell = 0, count = lv->width * lv->height; cell < count; cell++)
        write_format(out, "%d%s%s", gid_at(im, number, role, cell), cell + 1 < count ? "," : "",
                     (cell + 1) % lv->width ? "" : "\n");
    write_format(out, "</data>\n </layer>\n");
}

static bool add_map(importer *im, int32_t number, const char *name) {
    const galaxy_level *lv = &im->levels[number];
    byte_writer out = import_writer(im), objects = out;
    int32_t next_id = import_write_objects(im, number, &objects);
    write_format(
        &out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" "
        "renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
        "backgroundcolor=\"#000000\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n"
        " <properties>\n  <property name=\"camera_border\" type=\"int\" value=\"%d\"/>\n </properties>\n"
        " <tileset firstgid=\"%d\" source=\"../tilesets/foreground.tsx\"/>\n"
        " <tileset firstgid=\"%d\" source=\"../tilesets/background.tsx\"/>\n"
        " <tileset firstgid=\"%d\" source=\"../tilesets/actors.tsx\"/>\n",
        lv->width, lv->height, TILE_SIZE, TILE_SIZE, LAYER_END + 1, next_id,
        min_of(lv->width, lv->height) * TILE_SIZE > 2 * BORDER ? BORDER : 0, FOREGROUND_GID, BACKGROUND_GID, ICON_GID);
    write_layer(&out, im, number, LAYER_BACK, "background");
    write_layer(&out, im, number, LAYER_MIDDLE, "foreground");
    write_format(&out, " <objectgroup id=\"%d\" name=\"actors\">\n", LAYER_ACTORS + 1);
    write_raw(&out, objects.bytes, objects.size);
    write_format(&out, " </objectgroup>\n");
    write_layer(&out, im, number, LAYER_FRONT, "front");
    write_format(&out, "</map>\n");
    out.failed |= objects.failed;
    writer_free(&objects);
    return import_add_file(im, &out, "levels/%s.tmx", name);
}

static void write_definition(byte_writer *out, const importer *im, int32_t number, const char *name) {
    const galaxy_program *program = &im->program;
    const char *title = im->settings.level_names[number];
    if (!title)
        title = program_text(program, far_pointer_at(program_read(program, LEVEL_NAMES + 4 * (uint32_t)number, 4)));
    write_format(out, "level \"%s\" { title = ", name);
    write_dos_text(out, title, strlen(title), true);
    uint32_t address = LEVEL_SONGS + 2 * (uint32_t)number;
    int32_t song = s16_at(program_read(program, address, 2));
    if (song >= 0 && song < SONG_COUNT)
        write_format(out, ", music = \"music/%s.wav\"", keen4_songs[song]);
    else if (song != -1)
        report_warning(im->log, program_origin(program, address, 2), "there is no song %d, so level %d has none.", song,
                       number);
    const placement *hero = import_find_hero(&im->levels[number], &(int32_t){0});
    if (hero && strcmp(hero->creature, "keen") != 0)
        write_format(out, ", hero = \"%s\"", hero->creature);
    write_format(out, " }\n");
}

bool import_levels(importer *im) {
    byte_writer list = import_writer(im);
    write_format(&list, "-- Each level's title and music. Its map is in levels/.\n");
    bool ok = true;
    for (int32_t number = 0; ok && number < LEVEL_COUNT; number++) {
        char name[IMPORT_NAME_SIZE];
        import_level_name(number, name);
        if (im->levels[number].width == 0)
            continue;
        write_definition(&list, im, number, name);
        ok = add_map(im, number, name);
    }
    return import_add_file(im, &list, "actors/levels.lua") && ok;
}
