/* Names each patch that does not come through. */
#include "author/import/importer.h"
#include "base/hash.h"

/* Of the code of v1.4, less the constants that are read from it. */
#define KNOWN_CODE_HASH UINT64_C(0x9BB112F8875F7357)

static void check_code(const importer *im) {
    uint64_t hash = HASH_START;
    for (size_t at = 0; at < CODE_SIZE; at++)
        hash = hash_number(hash, im->program.is_read[at] ? 0 : im->program.original[at]);
    if (hash != KNOWN_CODE_HASH)
        report_warning(
            im->log, (origin){im->program.name, 0},
            "its machine code is not that of Keen 4 v1.4. Pogo runs none of it, so the changes are left out.");
}

/* A patch often has padding, or repeats the instruction around a constant. Those parts are no loss. */
static void check_patch(const importer *im, const program_patch *patch) {
    const galaxy_program *p = &im->program;
    bool changes_code = false, writes_code = false, loses_data = (uint64_t)patch->address + patch->size > IMAGE_SIZE,
         counts = false;
    for (size_t at = patch->address; at < IMAGE_SIZE && at - patch->address < patch->size; at++) {
        bool changes = p->lines[at] == patch->line && p->image[at] != p->original[at];
        writes_code |= at < CODE_SIZE && !p->is_read[at];
        changes_code |= at < CODE_SIZE && !p->is_read[at] && changes;
        loses_data |= changes && !p->is_read[at];
        counts |= p->is_read[at];
    }
    origin where = {p->script, patch->line};
    if (changes_code || (writes_code && !counts))
        report_warning(im->log, where,
                       "the patch at $%X changes machine code, which Pogo does not run. Make the change in Lua.",
                       (unsigned)patch->address);
    else if (loses_data && !counts)
        report_warning(im->log, where, "the patch at $%X changes data that Pogo does not use, so it is left out.",
                       (unsigned)patch->address);
}

bool import_list_lost_patches(importer *im) {
    check_code(im);
    for (size_t i = 0; i < im->program.patch_count; i++)
        check_patch(im, &im->program.patches[i]);
    return !im->log->out_of_memory;
}
