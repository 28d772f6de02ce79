/* Gives each fuzz target its seeds, whole and cut short. A seed whose name starts with "bad" must be refused. */
#include "fuzz/target.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    fuzz_rig rig;
    int taken;
} trial;

static void try_seed(void *context, const char *name, const uint8_t *bytes, size_t size) {
    trial *t = context;
    bool taken = fuzz_run(&t->rig, bytes, size);
    if (strstr(name, "/fuzz/seeds/") && taken == (strstr(name, "/bad") != NULL))
        fail_msg("%s was %s. %s", name, taken ? "taken" : "refused", small_game_problems(t->rig.game));
    t->taken += taken;
    fuzz_run(&t->rig, bytes, size / 2);
}

static void reads_its_seeds(void **state) {
    trial t = {fuzz_open(*state)};
    fuzz_each_seed(&t.rig, try_seed, &t);
    assert_true(t.taken > 0);
    fuzz_close(&t.rig);
}

int main(void) {
    int failed = 0;
    for (const fuzz_target *const *target = fuzz_targets; *target; target++) {
        const struct CMUnitTest tests[] = {{(*target)->name, reads_its_seeds, .initial_state = (void *)*target}};
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed;
}
