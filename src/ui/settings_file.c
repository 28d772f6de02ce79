/* Reads the settings from their file, and writes back the lines that changed. */
#include "ui/settings.h"

#include "base/hash.h"
#include "base/nearest.h"
#include "base/write_text.h"
#include "game/profile/config.h"
#include "ui/labels.h"

#include <SDL_stdinc.h>
#include <stdio.h>

#define BLANKS " \t"

typedef struct {
    int32_t player;
    control which;
} player_control;

/* Settings are numbered with the options first, then the first player's controls, the buttons of each of the others,
 * and the language. */
static player_control control_of(int32_t setting) {
    int32_t further = setting - OPTION_COUNT - CONTROL_COUNT;
    return further < 0 ? (player_control){0, (control)(setting - OPTION_COUNT)}
                       : (player_control){1 + further / CONTROL_MENU, (control)(further % CONTROL_MENU)};
}

static label name_of(int32_t setting) {
    if (setting < OPTION_COUNT || setting == SETTING_LANGUAGE)
        return label_plain(setting < OPTION_COUNT ? option_defs[setting].name : "language");
    player_control of = control_of(setting);
    label name = label_format("control.%s", control_names[of.which]);
    return of.player == 0 ? name : label_format("player%d.%s", (int)of.player + 1, name.text);
}

/* ---- Writing ---- */

enum { VALUE_SIZE = MAX_BINDINGS * (BINDING_TEXT_SIZE + 1) };

static void format_bindings(const binding_table *table, control which, char text[VALUE_SIZE]) {
    char word[BINDING_TEXT_SIZE];
    for (int32_t i = 0; i < bindings_count(table, which); i++)
        text_append(text, VALUE_SIZE, "%s%s", i > 0 ? " " : "", binding_format(table->of[which][i], word));
}

static void format_value(const settings *s, int32_t setting, char text[VALUE_SIZE]) {
    *text = '\0';
    if (setting == SETTING_LANGUAGE)
        text_append(text, VALUE_SIZE, "%s", s->language);
    else if (setting >= OPTION_COUNT)
        format_bindings(&s->bindings[control_of(setting).player], control_of(setting).which, text);
    else if (option_defs[setting].words[0])
        text_append(text, VALUE_SIZE, "%s", option_defs[setting].words[s->of[setting]]);
    else
        text_append(text, VALUE_SIZE, "%d", (int)s->of[setting]);
}

/* Sets the lines of the settings that changed, or fills a new file. False if memory ran out. */
static bool put_settings(config *file, const settings *s) {
    bool is_new = file->count == 0;
    bool enough = !is_new || config_insert(file, 0, "# Pogo's settings. Edit them while the game is closed.");
    if (config_version(file) < CONFIG_VERSION)
        enough = enough && config_insert(file, is_new, "version = %d", CONFIG_VERSION);
    for (int32_t i = 0; enough && i < SETTING_COUNT; i++) {
        char text[VALUE_SIZE];
        format_value(s, i, text);
        if (is_new && i == OPTION_COUNT)
            enough = config_insert(file, file->count, "%s", "") &&
                     config_insert(file, file->count, "# A key is named for its place on a US keyboard.");
        if (is_new && i > OPTION_COUNT && (i == SETTING_LANGUAGE || control_of(i).which == 0))
            enough = config_insert(file, file->count, "%s", "");
        if (is_new || s->unsaved[i])
            enough = enough && config_set(file, name_of(i).text, text);
    }
    return enough;
}

static bool write_file(config *file, settings *s, const user_path *path, report *log) {
    if (!(put_settings(file, s) || report_no_memory(log)) || !config_write(file, path->text, log))
        return false;
    memset(s->unsaved, 0, sizeof s->unsaved);
    return true;
}

/* Marks the settings that differ from when this was last called. Returns whether any did. */
static bool note_changes(settings *s) {
    bool changed = false;
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        char text[VALUE_SIZE];
        format_value(s, i, text);
        uint64_t hash = hash_text(HASH_START, text);
        if (hash != s->seen[i])
            changed = s->unsaved[i] = true;
        s->seen[i] = hash;
    }
    return changed;
}

void settings_borrow_language(settings *s, const char *code) {
    SDL_strlcpy(s->language, code, sizeof s->language);
    s->seen[SETTING_LANGUAGE] = hash_text(HASH_START, s->language);
}

bool settings_store(settings *s, const profile *p, report *log) {
    user_path path;
    if (!note_changes(s) || s->keeps_file)
        return true;
    if (!profile_path(p, &path, log, SETTINGS_FILE) || !profile_make_folder_for(&path, log))
        return false;
    config file = {.pool = {.memory = p->memory}};
    folder_lock lock = profile_lock(p);
    bool stored = config_read(&file, path.text, log) && write_file(&file, s, &path, log);
    platform_unlock_folder(lock);
    config_free(&file);
    return stored;
}

/* ---- Reading ---- */

typedef struct {
    settings *into;
    report *log;
    origin where;
} reader;

static bool read_choice(reader *r, option which, const char *text) {
    const option_def *def = &option_defs[which];
    int32_t chosen = strcmp(def->words[1], "on") == 0 ? config_parse_switch(text, strlen(text)) : -1;
    for (int32_t i = 0; i < 2; i++)
        if (SDL_strcasecmp(text, def->words[i]) == 0)
            chosen = i;
    if (chosen < 0)
        return report_error(r->log, r->where, "%s is \"%.40s\". Write %s or %s.", def->name, text, def->words[0],
                            def->words[1]);
    r->into->of[which] = chosen;
    return true;
}

static bool read_percentage(reader *r, option which, const char *text) {
    const option_def *def = &option_defs[which];
    char *end;
    long n = strtol(text, &end, 10);
    if (end == text || end[strspn(end, BLANKS "%")] != '\0' || n < def->lowest || n > 100)
        return report_error(r->log, r->where, "%s is \"%.40s\". Write a whole number from %d to 100.", def->name, text,
                            (int)def->lowest);
    r->into->of[which] = (int32_t)n;
    return true;
}

static bool read_bindings(reader *r, player_control of, const char *text) {
    control which = of.which;
    binding_table table = r->into->bindings[of.player];
    bindings_clear(&table, which);
    for (size_t length; *text; text += length + strspn(text + length, BLANKS ",")) {
        char word[BINDING_TEXT_SIZE + 1];
        length = strcspn(text, BLANKS ",");
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        binding b = binding_parse(word);
        if (b.type == BINDING_NONE)
            return report_error(r->log, r->where, "\"%.40s\" is no key or button. Write them like key:z and pad:a.",
                                word);
        if (bindings_count(&table, which) == MAX_BINDINGS)
            return report_error(r->log, r->where, "%s has too many keys and buttons. Keep %d of them.",
                                control_names[which], MAX_BINDINGS);
        bindings_add(&table, which, b);
    }
    r->into->bindings[of.player] = table;
    return true;
}

static bool read_language(reader *r, const char *text) {
    if (!is_language_code(text))
        return report_error(r->log, r->where, "language is \"%.40s\". Write auto, or a code such as de.", text);
    SDL_strlcpy(r->into->language, text, sizeof r->into->language);
    return true;
}

static bool read_version(reader *r, const char *text) {
    char *end;
    return (strtol(text, &end, 10) >= 1 && *end == '\0') ||
           report_error(r->log, r->where, "version is \"%.40s\". Write %d.", text, CONFIG_VERSION);
}

/* A line with a fault changes nothing. The `mod` lines are only checked: they are the demo's list of mods. */
static bool read_line(reader *r, const config_line *line) {
    bool on;
    if (!line->name)
        return true;
    if (!line->value)
        return report_error(r->log, r->where, "this is not a setting. Write one as \"name = value\".");
    if (config_line_is(line, "version"))
        return read_version(r, line->value);
    if (config_line_is(line, "mod"))
        return config_parse_mod(line->value, &on) || report_error(r->log, r->where, CONFIG_MOD_HELP);
    nearest guess = nearest_to(line->name);
    nearest_offer(&guess, "version");
    nearest_offer(&guess, "mod");
    label names[SETTING_COUNT];
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        names[i] = name_of(i);
        if (config_line_is(line, names[i].text))
            return i == SETTING_LANGUAGE     ? read_language(r, line->value)
                   : i >= OPTION_COUNT       ? read_bindings(r, control_of(i), line->value)
                   : option_defs[i].words[0] ? read_choice(r, (option)i, line->value)
                                             : read_percentage(r, (option)i, line->value);
        nearest_offer(&guess, names[i].text);
    }
    return report_error(r->log, r->where, "no setting is named \"%.40s\".%s", line->name, nearest_hint(&guess));
}

/* Takes the faulty lines out of `file`. False if it had any fault. */
static bool read_lines(settings *s, config *file, const char *path, report *log) {
    reader r = {s, log, {path, 0}};
    bool good = !file->is_binary || report_error(log, r.where, "the file holds bytes that are not text.");
    size_t kept = 0;
    for (size_t i = 0; i < file->count; i++) {
        r.where.line++;
        if (read_line(&r, &file->lines[i]))
            file->lines[kept++] = file->lines[i];
        else
            good = false;
    }
    file->count = kept;
    return good && (config_version(file) > 0 ||
                    report_error(log, (origin){path, 0}, "the file does not say \"version = %d\".", CONFIG_VERSION));
}

/* Sets a damaged file aside, and writes its good lines in its place. */
static void mend(settings *s, config *file, const user_path *path, report *log) {
    user_path aside;
    s->keeps_file = !profile_set_aside(path, &aside, log);
    if (s->keeps_file)
        return;
    if (write_file(file, s, path, log))
        report_error(log, NOWHERE, "The settings that could be read were kept, and the old file is now %s.",
                     aside.text);
    else
        s->keeps_file = profile_move(&aside, path, log);
}

static bool load_file(settings *s, config *file, const user_path *path, report *log) {
    report ignored = {.memory = log->memory};
    bool good = false;
    if (!config_read(file, path->text, log)) {
        s->keeps_file = true;
    } else if (platform_path_info(path->text, true).type == PATH_MISSING) {
        write_file(file, s, path, &ignored); /* to show what can be set */
        good = true;
    } else if (config_version(file) > CONFIG_VERSION) {
        s->keeps_file = true;
        read_lines(s, file, path->text, &ignored);
        report_error(log, (origin){path->text, 0},
                     "a newer Pogo wrote these settings. They are left as they are, so changes last only until you "
                     "quit. Update Pogo, or move the file away.");
    } else if (!(good = read_lines(s, file, path->text, log))) {
        mend(s, file, path, log);
    }
    report_clear(&ignored);
    return good;
}

bool settings_load(settings *s, const profile *p, report *log) {
    user_path path;
    config file = {.pool = {.memory = p->memory}};
    bool good = profile_path(p, &path, log, SETTINGS_FILE) && profile_make_folder_for(&path, log);
    if (good) {
        folder_lock lock = profile_lock(p);
        good = load_file(s, &file, &path, log);
        platform_unlock_folder(lock);
    }
    config_free(&file);
    note_changes(s);
    memset(s->unsaved, 0, sizeof s->unsaved);
    return good;
}
