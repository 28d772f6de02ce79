/* The program of a packed game: `pogo play`, or `pogo run`, on the zips that `pogo pack` put in data/ beside it. */
#include "base/platform.h"
#include "cli/cli.h"
#include "files/packed.h"

#include <SDL_messagebox.h>
#include <stdio.h>
#include <string.h>

/* Whoever starts a game by a click has no terminal to read an error in. */
static int play_or_show_why_not(cli_args *args, pogo_report *log) {
    int status = cli_play.run(args, log);
    size_t first = 0;
    while (first < pogo_report_count(log) && !pogo_report_is_error(log, first))
        first++;
    if (status == EXIT_FAILED && first < pogo_report_count(log))
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game has stopped", pogo_report_text(log, first), NULL);
    return status;
}

/* Returns how many words it wrote, or 0 if memory ran out. */
static int name_the_zips(const char *folder, arena *pool, char **words) {
    for (int source = 0;; source++) {
        char *word = words[source] =
            arena_format(pool, "--%s=%s/%s", source ? "mod" : "game", folder, packed_name(source).text);
        if (!word)
            return 0;
        if (source > MAX_PACKED_MODS || (source && platform_path_info(strchr(word, '=') + 1, true).type != PATH_FILE))
            return source;
    }
}

int main(int argc, char **argv) {
    cli_command command = argc > 1 && strcmp(argv[1], cli_run.name) == 0 ? cli_run : cli_play;
    int first = argc > 1 && strcmp(argv[1], command.name) == 0 ? 2 : 1;
    if (argc <= 1)
        command.run = play_or_show_why_not;

    char folder[PLATFORM_PATH_SIZE];
    arena pool = {.memory = &mem_system};
    char **words = arena_alloc(&pool, (size_t)argc + MAX_PACKED_MODS + 2, sizeof *words);
    int count = words && platform_program_folder(folder) ? name_the_zips(folder, &pool, words) : 0;
    for (int i = first; count > 0 && i < argc; i++)
        words[count++] = argv[i];
    if (count == 0)
        fprintf(stderr, "The game cannot find its own folder, or is out of memory.\n");
    int status = count > 0 ? cli_execute(&command, count, words) : EXIT_FAILED;
    arena_free(&pool);
    return status;
}
