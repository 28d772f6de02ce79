#include "author/pack/pack.h"

#include "author/check/check.h"
#include "author/pack/packer.h"
#include "base/platform.h"
#include "engine_id.h"
#include "files/vfs.h"

#include <string.h>

typedef bool system_packer(packer *p);

static system_packer *packer_for(const char *system) {
    return strcmp(system, "web") == 0       ? pack_web
           : strcmp(system, "windows") == 0 ? pack_windows
           : strcmp(system, "linux") == 0   ? pack_linux
                                            : NULL;
}

static bool find_runtime(packer *p, const pack_request *request) {
    const char *system = request->system, *runtimes = request->runtimes;
    if (!packer_for(system))
        return report_error(p->log, NOWHERE, "no system is named \"%s\". Choose web, windows or linux.", system);
    if (runtimes && !(p->runtime = pack_path(p, runtimes, system)))
        return false;
    if (!runtimes || platform_path_info(p->runtime, true).type != PATH_FOLDER)
        return report_error(p->log, (origin){p->runtime, 0},
                            "the runtime for %s is missing. Build it with \"tools/runtime.sh %s\" in Pogo's source.",
                            system, system);
    zip_input id, licences;
    if (!pack_read_runtime(p, "engine.txt", &id))
        return false;
    if (id.size != strlen(ENGINE_ID) || memcmp(id.bytes, ENGINE_ID, id.size) != 0)
        return report_error(p->log, (origin){p->runtime, 0},
                            "this runtime is of another version of Pogo. Build it again with \"tools/runtime.sh %s\".",
                            system);
    return pack_read_runtime(p, RUNTIME_LICENCES, &licences) && pack_add(p, &p->out, licences);
}

/* Cuts the text at its first empty line, and joins the lines before that. */
static const char *first_paragraph(char *text) {
    char *to = text;
    for (const char *line = text; line[strspn(line, " \t\r")] != '\n' && *line;) {
        size_t length = strcspn(line, "\r\n");
        const char *next = line + strcspn(line, "\n");
        next += *next != '\0';
        if (to > text)
            *to++ = ' ';
        memmove(to, line, length);
        to += length;
        line = next;
    }
    *to = '\0';
    return text;
}

/* A game or mod that holds others' work says so in this file, whose first paragraph is the reason. */
static bool may_be_shipped(packer *p) {
    static const char name[] = "DO_NOT_SHIP.txt";
    vfs *files = vfs_open(p->pool.memory, p->options->game, p->options->mods, (size_t)p->options->mod_count, p->log);
    if (!files)
        return false;
    const vfs_file *file = vfs_lookup(files, name);
    size_t size = 0;
    char *text = file ? vfs_read_text(files, file, MAX_FILE_BYTES, &size, p->log) : NULL;
    if (text)
        report_error(p->log, (origin){file->display, 0}, "this game may not be packed for others. %s",
                     first_paragraph(text));
    mem_free(p->pool.memory, text);
    vfs_close(files);
    return !file;
}

static bool check_and_load(packer *p) {
    if (!check_game(p->pool.memory, p->options, NULL, &(check_summary){0}, p->log))
        return report_error(p->log, NOWHERE, "nothing was packed. Mend the errors above first.");
    content_options silent = *p->options;
    silent.print = NULL;
    p->game = content_load(p->pool.memory, &silent, p->log);
    return p->game != NULL;
}

static bool pack_mod(packer *p) {
    int32_t last = vfs_source_count(content_files(p->game)) - 1;
    if (last == SOURCE_GAME)
        return report_error(p->log, NOWHERE, "there is no mod to pack. Name one, or a system to pack the game for.");
    return pack_read_source(p, last, &p->out);
}

static bool pack_for(packer *p, const char *system) {
    if (!content_presentation(p->game)->id)
        report_warning(p->log, (origin){"game.lua", 0},
                       "the game has no id, so a later release of it may not find its players' saves. Add one, as in "
                       "game { id = \"moth\" }.");
    system_packer *pack = packer_for(system);
    return pack && pack(p);
}

bool pack_game(const allocator *memory, const content_options *options, const pack_request *request, report *log) {
    packer p = {{.memory = memory}, options, .log = log};
    bool ok = (!request->system || (may_be_shipped(&p) && find_runtime(&p, request))) &&
              pack_check_output(&p, request->output) && check_and_load(&p) &&
              (request->system ? pack_for(&p, request->system) : pack_mod(&p)) &&
              pack_write_output(&p, request->output);
    content_free(p.game);
    arena_free(&p.pool);
    return ok;
}
