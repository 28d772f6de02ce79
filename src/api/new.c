#include "pogo/new.h"

#include "api/api.h"
#include "author/new/refresh.h"
#include "author/new/starter.h"

static_assert(API_SAME(POGO_NEW_NAME_SIZE, STARTER_NAME_SIZE), "the name is written straight to the caller's array");

bool pogo_new_mod(const pogo_game_options *options, const char *folder, char name[POGO_NEW_NAME_SIZE],
                  pogo_report *log) {
    api_setup setup;
    char unwanted[STARTER_NAME_SIZE];
    return api_setup_init(&setup, options, log) &&
           api_setup_end(&setup, starter_write(&mem_system, &setup.content, folder, name ? name : unwanted, log));
}

bool pogo_new_game(const pogo_game_options *options, const char *folder, pogo_report *log) {
    api_setup setup;
    pogo_game_options alone;
    if (!api_read_options(&alone, sizeof alone, options, "pogo_game_options", log))
        return false;
    alone.size = sizeof alone;
    alone.folder = folder; /* so that the demo need not be there */
    return api_setup_init(&setup, &alone, log) &&
           api_setup_end(&setup, starter_write_game(&mem_system, &setup.content, folder, log));
}

bool pogo_refresh(const pogo_game_options *options, size_t *written, pogo_report *log) {
    api_setup setup;
    int32_t count = 0;
    bool done = api_setup_init(&setup, options, log) &&
                api_setup_end(&setup, refresh_folder(&mem_system, &setup.content, NULL, &count, log));
    if (written)
        *written = (size_t)count;
    return done;
}
