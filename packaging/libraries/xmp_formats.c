/* Stands for libxmp's format.c, so that only the loaders of the formats that Pogo takes are linked. */
#include "format.h"

extern const struct format_loader libxmp_loader_xm, libxmp_loader_mod, libxmp_loader_flt, libxmp_loader_it,
    libxmp_loader_s3m;

const struct format_loader *const format_loaders[] = {&libxmp_loader_xm, &libxmp_loader_mod, &libxmp_loader_flt,
                                                      &libxmp_loader_it, &libxmp_loader_s3m, NULL};

/* Pogo never asks for their names. */
const char *const *format_list(void) {
    static const char *const none[] = {NULL};
    return none;
}
