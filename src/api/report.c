/* Reports as a program sees them. */
#include "api/api.h"

#include "base/nearest.h"

pogo_report *pogo_report_create(void) {
    pogo_report *log = mem_alloc(&mem_system, 1, sizeof *log);
    if (log)
        log->problems.memory = &mem_system;
    return log;
}

void pogo_report_destroy(pogo_report *log) {
    if (log)
        report_clear(&log->problems);
    mem_free(&mem_system, log);
}

size_t pogo_report_count(const pogo_report *log) {
    return report_count(&log->problems);
}

const char *pogo_report_text(const pogo_report *log, size_t index) {
    return index < report_count(&log->problems) ? report_text(&log->problems, index) : NULL;
}

bool pogo_report_is_error(const pogo_report *log, size_t index) {
    return index < report_count(&log->problems) && report_severity(&log->problems, index) == SEVERITY_ERROR;
}

void pogo_report_clear(pogo_report *log) {
    report_clear(&log->problems);
}

const char *pogo_nearest_name(const char *wrong, const char *const *names, size_t count) {
    nearest guess = nearest_to(wrong);
    for (size_t i = 0; i < count; i++)
        nearest_offer(&guess, names[i]);
    return nearest_is_slip(&guess) ? guess.best : NULL;
}
