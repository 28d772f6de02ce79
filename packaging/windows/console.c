/* Before main() runs, makes a Windows program's output the same bytes as on other systems: UTF-8, with "\n" alone. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* The console outlives the program, and atexit's function can reach nothing but a global. */
static UINT earlier_code_page;

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

__attribute__((constructor)) static void prepare_output(void) {
    if (_fileno(stdout) >= 0) /* a program with no console may have neither */
        _setmode(_fileno(stdout), _O_BINARY);
    if (_fileno(stderr) >= 0)
        _setmode(_fileno(stderr), _O_BINARY);
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
}
