#include "pogo/pack.h"

#include "api/api.h"
#include "api/folders.h"
#include "author/pack/pack.h"

#include <stdio.h>

API_ENDS_WITH(pogo_pack_options, runtimes);

static const char *find_runtimes(const char *system, char folder[PLATFORM_PATH_SIZE]) {
    char proof[64];
    snprintf(proof, sizeof proof, "%s/" RUNTIME_LICENCES, system);
    api_folder runtimes = {RUNTIMES_FROM_PROGRAM, RUNTIMES_FROM_LIBRARY, {"runtimes", "../../runtimes"}, proof};
    return api_find_folder(&runtimes, folder) ? folder : NULL;
}

bool pogo_pack(const pogo_game_options *game, const pogo_pack_options *options, pogo_report *log) {
    pogo_pack_options asked;
    if (!api_read_options(&asked, sizeof asked, options, "pogo_pack_options", log))
        return false;
    if (!asked.output || !*asked.output)
        return report_error(log, NOWHERE, "pogo_pack_options has no `output`. Name a zip or a folder.");
    api_setup setup;
    if (!api_setup_init(&setup, game, log))
        return false;
    char folder[PLATFORM_PATH_SIZE];
    pack_request request = {asked.output, asked.system, asked.runtimes};
    if (asked.system && !asked.runtimes)
        request.runtimes = find_runtimes(asked.system, folder);
    return api_setup_end(&setup, pack_game(&mem_system, &setup.content, &request, log));
}
