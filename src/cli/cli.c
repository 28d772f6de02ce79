#include "cli.h"

#include "pogo/stored.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_TEXT_SIZE = 64 };

static const cli_flag common_flags[] = {
    {"--game", "DIR", "the game's folder (default: the demo)"},
    {"--mod", "DIR|ZIP", "a mod to lay over it; repeat for more, and a later one wins"},
    {"--user-dir", "DIR", "the folder for saves and settings (default: the platform's)"},
    {"--help", NULL, "print this", "-h"},
    {0},
};

/* ---- What commands ask ---- */

/* `flag_count` if there is none. */
static size_t find_flag(const cli_args *args, const char *name) {
    size_t i = 0;
    while (i < args->flag_count && strcmp(args->flags[i]->name, name) != 0 &&
           !(args->flags[i]->alias && strcmp(args->flags[i]->alias, name) == 0))
        i++;
    return i;
}

const char *cli_text(const cli_args *args, const char *name) {
    return args->values[find_flag(args, name)];
}

bool cli_has(const cli_args *args, const char *name) {
    return cli_text(args, name) != NULL;
}

uint64_t cli_number(cli_args *args, const char *name, uint64_t low, uint64_t high) {
    const char *text = cli_text(args, name);
    errno = 0;
    uint64_t n = text ? strtoull(text, NULL, 10) : 0;
    if (text && (text[strspn(text, "0123456789")] != '\0' || errno != 0 || n < low || n > high))
        cli_usage_error(args, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\".", name, low, high,
                        text);
    return n;
}

size_t cli_players(cli_args *args) {
    if (cli_has(args, "--players") && cli_has(args, "--replay"))
        cli_usage_error(args, "a replay has its own players, so --players does not go with --replay.");
    return (size_t)cli_number(args, "--players", 1, POGO_MAX_PLAYERS);
}

pogo_difficulty cli_difficulty(cli_args *args) {
    static const char *const names[] = {"easy", "normal", "hard"};
    const char *text = cli_text(args, "--difficulty");
    for (int n = POGO_EASY; text && n <= POGO_HARD; n++)
        if (strcmp(text, names[n - POGO_EASY]) == 0)
            return (pogo_difficulty)n;
    if (text)
        cli_usage_error(args, "--difficulty takes easy, normal or hard, not \"%s\".", text);
    return POGO_NORMAL;
}

int cli_usage_error(cli_args *args, const char *format, ...) {
    if (args->refused)
        return EXIT_USAGE;
    args->refused = true;
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "pogo %s: ", args->command->name);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\n\"pogo %s --help\" lists its flags.\n", args->command->name);
    va_end(arguments);
    return EXIT_USAGE;
}

void cli_print_report(pogo_report *log) {
    for (size_t i = 0; i < pogo_report_count(log); i++)
        fprintf(stderr, "%s\n", pogo_report_text(log, i));
    pogo_report_clear(log);
}

const char *cli_quote(const char *path) {
    return strpbrk(path, " '&();<>|#*?") ? "\"" : "";
}

/* A signal's handler can reach nothing but a global. */
static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) {
    interrupted = number;
}

const volatile sig_atomic_t *cli_catch_interrupts(void) {
    signal(SIGINT, note_interrupt);
    signal(SIGTERM, note_interrupt);
#ifdef SIGHUP
    if (signal(SIGHUP, note_interrupt) == SIG_IGN) /* as under nohup */
        signal(SIGHUP, SIG_IGN);
#endif
    return &interrupted;
}

/* ---- Parsing ---- */

static void add_flags(cli_args *args, const cli_flag *flags) {
    for (; flags && flags->name && args->flag_count < MAX_FLAGS; flags++)
        args->flags[args->flag_count++] = flags;
}

static int refuse_flag(cli_args *args, const char *name) {
    const char *names[MAX_FLAGS];
    for (size_t i = 0; i < args->flag_count; i++)
        names[i] = args->flags[i]->name;
    const char *near = pogo_nearest_name(name, names, args->flag_count);
    return near ? cli_usage_error(args, "no flag is named %s. Did you mean %s?", name, near)
                : cli_usage_error(args, "no flag is named %s.", name);
}

/* Takes the flag at `*at`, and its value. */
static int parse_flag(cli_args *args, int word_count, char **words, int *at) {
    char name[FLAG_TEXT_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(words[*at], "="), words[*at]);
    size_t index = find_flag(args, name);
    if (index == args->flag_count)
        return refuse_flag(args, name);
    const cli_flag *flag = args->flags[index];
    const char *equals = strchr(words[*at], '='), *value = equals ? equals + 1 : "";
    if (!flag->value && equals)
        return cli_usage_error(args, "%s takes no value.", flag->name);
    if (flag->value && !equals && *at + 1 < word_count && strncmp(words[*at + 1], "--", 2) != 0)
        value = words[++*at];
    if (flag->value && !value[0])
        return cli_usage_error(args, "%s needs a value: %s %s.", flag->name, flag->name, flag->value);
    /* As is usual, a later value overrides an earlier one, so that a wrapper's defaults can be changed. */
    args->values[index] = value;
    if (strcmp(flag->name, "--mod") == 0)
        args->mods[args->game.mod_count++] = value;
    return EXIT_DONE;
}

static void parse(cli_args *args, int word_count, char **words) {
    bool flags_ended = false;
    for (int at = 0; at < word_count && !args->refused && !cli_has(args, "--help"); at++) {
        if (!flags_ended && strcmp(words[at], "--") == 0)
            flags_ended = true;
        else if (!flags_ended && words[at][0] == '-')
            parse_flag(args, word_count, words, &at);
        else if (args->command->operand && !args->operand)
            args->operand = words[at];
        else
            cli_usage_error(args, "\"%s\" is one word too many. Is a flag missing before it?", words[at]);
    }
    args->game.folder = cli_text(args, "--game");
    args->game.user_folder = cli_text(args, "--user-dir");
    args->write_flags = cli_has(args, "--force") ? POGO_OVERWRITE : 0;
}

static int print_help(const cli_args *args) {
    const cli_command *command = args->command;
    printf("Usage: pogo %s %s%s[FLAGS]\n\n%s\n\n", command->name, command->operand ? command->operand : "",
           command->operand ? " " : "", command->about);
    for (size_t i = 0; i < args->flag_count; i++) {
        const cli_flag *flag = args->flags[i];
        char usage[FLAG_TEXT_SIZE];
        snprintf(usage, sizeof usage, "%s%s%s %s", flag->alias ? flag->alias : "", flag->alias ? ", " : "", flag->name,
                 flag->value ? flag->value : "");
        printf("  %-20s %s\n", usage, flag->about);
    }
    return EXIT_DONE;
}

static int parse_and_run(cli_args *args, int word_count, char **words, pogo_report *log) {
    const char *operand = args->command->operand;
    parse(args, word_count, words);
    if (args->refused)
        return EXIT_USAGE;
    if (cli_has(args, "--help"))
        return print_help(args);
    if (operand && operand[0] != '[' && !args->operand)
        return cli_usage_error(args, "%s is missing.", operand);
    int status = args->command->run(args, log);
    cli_print_report(log);
    return status;
}

static void print_script_line(void *context, const char *line) {
    (void)context;
    fprintf(stderr, "%s\n", line);
}

int cli_execute(const cli_command *command, int word_count, char **words) {
    /* A file that grows too large is then a failed write, which is reported and cleaned up. */
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
    cli_args args = {.command = command, .mods = calloc((size_t)abs(word_count) + 1, sizeof *args.mods)};
    args.game = (pogo_game_options){.size = sizeof args.game, .mods = args.mods, .print = print_script_line};
    add_flags(&args, command->flags);
    add_flags(&args, common_flags);
    pogo_report *log = pogo_report_create();
    int status = EXIT_FAILED;
    if (args.mods && log)
        status = parse_and_run(&args, word_count, words, log);
    else
        fprintf(stderr, "pogo: out of memory.\n");
    pogo_report_destroy(log);
    free(args.mods);
    return status;
}
