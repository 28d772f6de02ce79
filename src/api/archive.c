#include "pogo/archive.h"

#include "api/api.h"
#include "author/archive/archive.h"

bool pogo_archive(const pogo_game_options *options, const char *name, pogo_report *log) {
    api_setup setup;
    return api_setup_init(&setup, options, log) &&
           api_setup_end(&setup, archive_write(&mem_system, &setup.content, name, log));
}
