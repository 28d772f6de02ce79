/* cli.h: what the commands share. To add one, define its cli_command in a file of its own and list it in main.c. */
#pragma once

#include "pogo/pogo.h"

#include <signal.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };
enum { MAX_FLAGS = 32 };

typedef struct {
    const char *name;  /* "--ticks" */
    const char *value; /* what the help calls its value, such as "N"; NULL if it takes none */
    const char *about;
    const char *alias; /* "-o", or NULL */
} cli_flag;

typedef struct cli_args cli_args;

/* Every command also takes --game, --mod, --user-dir and --help. */
typedef struct {
    const char *name;
    const char *operand; /* "MAP"; "[LEVEL]" if it may be left out; NULL if it takes none */
    const char *about;
    const cli_flag *flags; /* ends with a row of zeros; may be NULL */
    /* Returns the exit status. Whatever it leaves in `log` is then printed. */
    int (*run)(cli_args *args, pogo_report *log);
} cli_command;

struct cli_args {
    const char *operand;    /* NULL if it was left out */
    pogo_game_options game; /* from --game, --mod and --user-dir */
    unsigned write_flags;   /* from --force */
    bool refused;           /* a usage error has been printed */

    const cli_command *command;
    const cli_flag *flags[MAX_FLAGS];  /* the command's, and then the common ones */
    const char *values[MAX_FLAGS + 1]; /* NULL past the last flag */
    size_t flag_count;
    const char **mods;
};

extern const cli_command cli_play, cli_run, cli_solve, cli_render, cli_check, cli_new, cli_refresh, cli_archive,
    cli_pack, cli_import;

/* A flag's value, "" for one that takes none, or NULL if it was not given. `name` is one of the command's flags. */
const char *cli_text(const cli_args *args, const char *name);
bool cli_has(const cli_args *args, const char *name);
/* These give 0, or normal, if the flag was not given. A bad value is a usage error, so look at `refused` after the
 * last. */
uint64_t cli_number(cli_args *args, const char *name, uint64_t low, uint64_t high);
size_t cli_players(cli_args *args);
pogo_difficulty cli_difficulty(cli_args *args);

static inline bool cli_names_game(const cli_args *args) {
    return args->game.folder || args->game.mod_count > 0;
}

/* In check.c. Makes any operand the game if it is a whole one, and else the one mod. False if there is a mod too. */
bool cli_take_folder(cli_args *args);

/* Prints the message, which ends in a full stop, and where to find help, unless one has been. Returns EXIT_USAGE. */
#if defined(__GNUC__)
__attribute__((format(printf, 2, 3)))
#endif
int cli_usage_error(cli_args *args, const char *format, ...);
/* Prints the problems to standard error, and clears the report. */
void cli_print_report(pogo_report *log);
/* What goes on each side of a path to keep it whole in every desktop's shell. */
const char *cli_quote(const char *path);

/* From now on SIGINT, SIGTERM and SIGHUP only set the returned flag, so that a command can finish its files. */
const volatile sig_atomic_t *cli_catch_interrupts(void);

/* For main.c: parses the words after the command's name, and runs it or prints its help. */
int cli_execute(const cli_command *command, int word_count, char **words);
