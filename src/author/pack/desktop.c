/* A game for Windows or Linux: the player under the game's name, with the game and its mods as zips in data/. */
#include "author/pack/packer.h"
#include "base/utf8.h"
#include "files/packed.h"
#include "files/path.h"
#include "files/vfs.h"

#include <string.h>

enum { MAX_NAME = 100, LINUX_ICON_SIDE = 256 };

typedef struct {
    char text[MAX_NAME + sizeof "Play .exe"];
} program_name;

/* Devices on Windows, whatever follows a dot, and the other names at the top of a packed game. */
static bool is_taken(const char *name) {
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ')
        length--;
    return vfs_word_in("con prn aux nul data icon licences", name, length) ||
           (length == 4 && name[3] >= '0' && name[3] <= '9' && vfs_word_in("com lpt", name, 3));
}

/* The title, with a space for each run of what a file's name may not hold, or what would turn its letters round. */
static program_name name_program(const char *title, const char *extension) {
    char name[MAX_NAME + 1] = "";
    size_t used = 0;
    bool has_gap = false;
    for (const char *end = title + strlen(title); title < end;) {
        const char *start = title;
        uint32_t c = utf8_next(&title, end);
        size_t length = (size_t)(title - start);
        if (c <= ' ' || (c >= 0x7F && c <= 0xA0) || (c >= 0x2028 && c <= 0x202F) || (c >= 0x2066 && c <= 0x2069) ||
            c == UTF8_REPLACEMENT || strchr(used > 0 ? "<>:\"/\\|?*" : "<>:\"/\\|?*.-", *start)) {
            has_gap = used > 0;
            continue;
        }
        if (used + has_gap + length > MAX_NAME)
            break;
        used += (size_t)snprintf(name + used, sizeof name - used, "%s%.*s", has_gap ? " " : "", (int)length, start);
        has_gap = false;
    }
    program_name whole;
    snprintf(whole.text, sizeof whole.text, "%s%s%s",
             used == 0        ? "Game"
             : is_taken(name) ? "Play "
                              : "",
             name, extension);
    return whole;
}

static bool add_data(packer *p) {
    int32_t count = vfs_source_count(content_files(p->game));
    if (count - 1 > MAX_PACKED_MODS)
        return report_error(p->log, NOWHERE, "there are more than the limit of %d mods. Leave some out.",
                            MAX_PACKED_MODS);
    bool ok = true;
    for (int32_t source = 0; ok && source < count; source++) {
        pack_files files = {0};
        ok = pack_read_source(p, source, &files) && pack_add_zip(p, &p->out, packed_name(source).text, &files);
    }
    return ok;
}

bool pack_linux(packer *p) {
    program_name name = name_program(content_presentation(p->game)->title, "");
    zip_input player, icon;
    if (!pack_read_runtime(p, "player", &player) || !pack_icon(p, LINUX_ICON_SIDE, &icon))
        return false;
    icon.name = "icon.png";
    return pack_add(p, &p->out, (zip_input){name.text, player.bytes, player.size, .is_program = true}) &&
           (icon.size == 0 || pack_add(p, &p->out, icon)) && add_data(p);
}

bool pack_windows(packer *p) {
    program_name name = name_program(content_presentation(p->game)->title, ".exe");
    zip_input player, manifest;
    byte_writer program = {.memory = p->pool.memory};
    bool ok = pack_read_runtime(p, "player.exe", &player) && pack_read_runtime(p, "program.manifest", &manifest) &&
              pack_add_resources(p, &player, &manifest, &program) && pack_add_written(p, &p->out, name.text, &program);
    writer_free(&program);
    return ok && add_data(p);
}
