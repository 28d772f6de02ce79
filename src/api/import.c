#include "pogo/import.h"

#include "api/api.h"
#include "author/import/import.h"

API_ENDS_WITH(pogo_import_options, context);

bool pogo_import(const pogo_import_options *options, pogo_report *log) {
    pogo_import_options asked;
    if (!api_read_options(&asked, sizeof asked, options, "pogo_import_options", log))
        return false;
    if (!asked.source || !*asked.source || !asked.output || !*asked.output)
        return report_error(log, NOWHERE, "pogo_import_options needs a `source` and an `output`. Name both.");
    api_setup setup;
    if (!api_setup_init(&setup, &(pogo_game_options){sizeof(pogo_game_options), .folder = asked.output}, log))
        return false;
    import_request request = {asked.source, asked.output, asked.patch, asked.progress, asked.context};
    return api_setup_end(&setup, import_game(&mem_system, &setup.content, &request, log));
}
