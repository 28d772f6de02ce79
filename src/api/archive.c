#include "pogo/archive.h"

#include "api/api.h"
#include "author/archive/archive.h"

bool pogo_archive(const pogo_game_options *options, const char *name, pogo_report *log) {
    api_setup setup;
    if (!api_setup_init(&setup, options, &log->problems))
        return false;
    bool written = archive_write(&mem_system, &setup.content, name, &log->problems);
    api_setup_free(&setup);
    return written;
}
