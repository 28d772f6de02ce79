#include "cli.h"

#include <stdio.h>
#include <string.h>

static const cli_command *const commands[] = {
    &cli_play,    &cli_run,   &cli_render,  &cli_check, &cli_new,
    &cli_refresh, &cli_solve, &cli_archive, &cli_pack,  &cli_import,
};

enum { COMMAND_COUNT = sizeof commands / sizeof commands[0] };

static int print_commands(void) {
    printf("Usage: pogo [COMMAND] [FLAGS]\n\nA Commander Keen-style platformer engine. With no command, it plays.\n\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        printf("  %-7s %-8s %s\n", commands[i]->name, commands[i]->operand ? commands[i]->operand : "",
               commands[i]->about);
    printf("\n\"pogo COMMAND --help\" lists a command's flags, and \"pogo --version\" gives the release.\n");
    return EXIT_DONE;
}

static int execute(const char *name, int word_count, char **words) {
    const char *names[COMMAND_COUNT];
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        names[i] = commands[i]->name;
        if (strcmp(names[i], name) == 0)
            return cli_execute(commands[i], word_count, words);
    }
    const char *near = pogo_nearest_name(name, names, COMMAND_COUNT);
    fprintf(stderr, "pogo: no command is named \"%s\".", name);
    if (near)
        fprintf(stderr, " Did you mean \"%s\"?", near);
    fprintf(stderr, "\n\"pogo --help\" lists the commands.\n");
    return EXIT_USAGE;
}

static int dispatch(int word_count, char **words) {
    const char *first = word_count > 0 ? words[0] : "-";
    if (strcmp(first, "--version") == 0) {
        printf("pogo %s\n", pogo_version());
        return EXIT_DONE;
    }
    if (strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        char help[] = "--help";
        return word_count > 1 ? execute(words[1], 1, (char *[]){help}) : print_commands();
    }
    return first[0] == '-' ? execute("play", word_count, words) : execute(first, word_count - 1, words + 1);
}

int main(int argc, char **argv) {
    int status = dispatch(argc - 1, argv + 1);
    if (status == EXIT_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        fprintf(stderr, "pogo: cannot write to standard output.\n");
        return EXIT_FAILED;
    }
    return status;
}
