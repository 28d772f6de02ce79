#include "pogo/new.h"

#include "api/api.h"
#include "author/new/starter.h"

static_assert(API_SAME(POGO_NEW_NAME_SIZE, STARTER_NAME_SIZE), "the name is written straight to the caller's array");

bool pogo_new_mod(const pogo_game_options *options, const char *folder, char name[POGO_NEW_NAME_SIZE],
                  pogo_report *log) {
    api_setup setup;
    char unwanted[STARTER_NAME_SIZE];
    if (!api_setup_init(&setup, options, &log->problems))
        return false;
    bool written = starter_write(&mem_system, &setup.content, folder, name ? name : unwanted, &log->problems);
    api_setup_free(&setup);
    return written;
}
