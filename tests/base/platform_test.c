#include "support/scratch.h"
#include "support/test.h"

#include "base/platform.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

static long ended_process(void) {
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    waitpid(child, NULL, 0);
    return child;
}

static const char *plant(scratch *folder, const char *target, long writer) {
    return scratch_write(folder, scratch_format(folder, "%s.%ld.tmp", target, writer), "half");
}

static bool exists(const char *path) {
    return platform_path_info(path, false).type != PATH_MISSING;
}

TEST(only_the_temporaries_of_dead_writers_are_cleared) {
    scratch folder = scratch_make();
    report log = {.memory = &mem_system};
    long dead = ended_process();
    const char *own = plant(&folder, "a.save", dead), *others = plant(&folder, "b.save", dead);
    const char *running = plant(&folder, "a.save", getppid()), *locked = plant(&folder, "a.save", ended_process());
    const char *notes = scratch_write(&folder, "notes.tmp", "mine");
    int holder = open(locked, O_RDONLY);
    assert_int_equal(flock(holder, LOCK_EX), 0);

    assert_true(platform_write_file(scratch_path(&folder, "a.save"), "new", 3, &log));
    assert_true(!exists(own) && exists(others));
    platform_clear_temporaries(folder.path);
    assert_true(!exists(others) && exists(running) && exists(locked) && exists(notes));
    close(holder);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_the_temporaries_of_dead_writers_are_cleared)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
