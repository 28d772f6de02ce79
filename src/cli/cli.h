/* cli.h: what the commands share. To add one, define its cli_command in a file of its own and list it in main.c. */
#pragma once

#include "pogo/pogo.h"

#include <signal.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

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
    int (*run)(const cli_args *args, pogo_report *log);
} cli_command;

extern const cli_command cli_play;
extern const cli_command cli_run;
extern const cli_command cli_solve;
extern const cli_command cli_render;
extern const cli_command cli_check;
extern const cli_command cli_new;
extern const cli_command cli_refresh;
extern const cli_command cli_archive;
extern const cli_command cli_pack;
extern const cli_command cli_import;

/* NULL if it was left out. */
const char *cli_operand(const cli_args *args);
/* A flag's value, "" for one that takes none, or NULL if it was not given. `name` is one of the command's flags. */
const char *cli_text(const cli_args *args, const char *name);
bool cli_has(const cli_args *args, const char *name);
/* These leave the result alone if the flag was not given. On a bad value they print why and return false. */
bool cli_number(const cli_args *args, const char *name, uint64_t low, uint64_t high, uint64_t *number);
bool cli_players(const cli_args *args, size_t *players);
bool cli_difficulty(const cli_args *args, pogo_difficulty *difficulty);
/* From --game, --mod and --user-dir. */
const pogo_game_options *cli_game_options(const cli_args *args);

/* Prints the message, which ends in a full stop, and where to find help. Returns EXIT_USAGE. */
#if defined(__GNUC__)
__attribute__((format(printf, 2, 3)))
#endif
int cli_usage_error(const cli_args *args, const char *format, ...);
/* Prints the problems to standard error, and clears the report. */
void cli_print_report(pogo_report *log);

/* From now on SIGINT, SIGTERM and SIGHUP only set the returned flag, so that a command can finish its files. */
const volatile sig_atomic_t *cli_catch_interrupts(void);

/* For main.c: parses the words after the command's name, and runs it or prints its help. */
int cli_execute(const cli_command *command, int word_count, char **words);
