/* libFuzzer's entry points. FUZZ_TARGET names the target, and FUZZ_SEEDS a folder to which its seeds are written. */
#include "base/hash.h"
#include "fuzz/target.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t max_size);

static fuzz_rig rig; /* libFuzzer passes no context */

static void close_rig(void) {
    fuzz_close(&rig);
}

static void write_seed(void *folder, const char *name, const uint8_t *bytes, size_t size) {
    (void)name;
    unsigned long long hash = hash_bytes(HASH_START, bytes, size);
    fuzz_put_file(scratch_format(&rig.game->folder, "%s/seed-%016llx", (const char *)folder, hash), bytes, size);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    const char *name = getenv("FUZZ_TARGET");
    const fuzz_target *const *target = fuzz_targets;
    while (*target && !(name && strcmp(name, (*target)->name) == 0))
        target++;
    if (!*target) {
        for (target = fuzz_targets; *target; target++)
            puts((*target)->name);
        exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    rig = fuzz_open(*target);
    atexit(close_rig);
    char *folder = getenv("FUZZ_SEEDS");
    if (folder)
        fuzz_each_seed(&rig, write_seed, folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_run(&rig, bytes, size);
    report_clear(&rig.game->log);
    return 0;
}

/* Most changes of a byte only break a text's syntax. These change a whole number, word or line, and so keep it. */

static const char *const edge_numbers[] = {"0",          "1",           "-1",
                                           "2",          "0.001",       "0.5",
                                           "-7.5",       "17",          "64",
                                           "255",        "360",         "1024",
                                           "4096",       "-4096",       "8192",
                                           "16384",      "65535",       "65536",
                                           "1048576",    "2097151",     "-2097152",
                                           "8388607",    "1073741824",  "2147483647",
                                           "1e9",        "1e308",       "-1e308",
                                           "1e-320",     "33554432",    "2147483649",
                                           "4294967295", "-2147483648", "9223372036854775807"};

typedef struct {
    size_t start, size;
} span;

static int in_number(int c) {
    return isdigit(c);
}

static int in_word(int c) {
    return isalnum(c) || c == '_';
}

static int in_line(int c) {
    return c != '\n';
}

/* The first run of such bytes at or after `at`. */
static span run_near(const uint8_t *bytes, size_t size, size_t at, int (*belongs)(int)) {
    while (at < size && !belongs(bytes[at]))
        at++;
    size_t end = at;
    while (at > 0 && belongs(bytes[at - 1]))
        at--;
    while (end < size && belongs(bytes[end]))
        end++;
    return (span){at, end - at};
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max_size, unsigned seed) {
    static int (*const classes[])(int) = {in_number, in_number, in_number, in_word, in_word, in_line};
    uint64_t choice = hash_number(seed, 0) % (COUNT_OF(classes) + 2), first = hash_number(seed, 1);
    uint64_t second = hash_number(seed, 2);
    if (!rig.target->is_text || size == 0 || choice >= COUNT_OF(classes))
        return LLVMFuzzerMutate(bytes, size, max_size);
    span old = run_near(bytes, size, first % size, classes[choice]);
    span donor = run_near(bytes, size, second % size, classes[choice]);
    char text[512];
    if (classes[choice] == in_number)
        snprintf(text, sizeof text, "%s", edge_numbers[second % COUNT_OF(edge_numbers)]);
    else
        snprintf(text, sizeof text, "%.*s", (int)donor.size, (const char *)bytes + donor.start);
    size_t length = strlen(text);
    if (size - old.size + length > max_size)
        return LLVMFuzzerMutate(bytes, size, max_size);
    memmove(bytes + old.start + length, bytes + old.start + old.size, size - old.start - old.size);
    memcpy(bytes + old.start, text, length); // NOLINT(bugprone-not-null-terminated-result)
    return size - old.size + length;
}
