/* member.h: the description of one thing that hooks can use. */
#pragma once

/* Types are written as the Lua language server takes them, with the classes Actor and Buttons. */
typedef struct {
    const char *name;
    const char *parameters; /* "dx: number, dy: number", without `self`; NULL for what is not a function */
    const char *type;       /* of the value, or of the results; "" for none */
    const char *about;
} script_member;
