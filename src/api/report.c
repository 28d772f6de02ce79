/* Reports as a program sees them. */
#include "api/api.h"

#include "base/nearest.h"

pogo_report *pogo_report_create(void) {
    pogo_report *log = mem_alloc(&mem_system, 1, sizeof *log);
    if (log)
        log->memory = &mem_system;
    return log;
}

void pogo_report_destroy(pogo_report *log) {
    if (log)
        report_clear(log);
    mem_free(&mem_system, log);
}

size_t pogo_report_count(const pogo_report *log) {
    return report_count(log);
}

const char *pogo_report_text(const pogo_report *log, size_t index) {
    return index < report_count(log) ? report_text(log, index) : NULL;
}

bool pogo_report_is_error(const pogo_report *log, size_t index) {
    return index < report_count(log) && report_severity(log, index) == SEVERITY_ERROR;
}

void pogo_report_clear(pogo_report *log) {
    report_clear(log);
}

const char *pogo_nearest_name(const char *wrong, const char *const *names, size_t count) {
    nearest guess = nearest_to(wrong);
    return nearest_is_slip(NEAREST_OFFER_ALL(&guess, names, count)) ? guess.best : NULL;
}
