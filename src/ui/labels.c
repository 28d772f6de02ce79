#include "ui/labels.h"

#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

label label_time(int32_t ticks) {
    label out;
    int32_t seconds = ticks / TICKS_PER_SECOND, hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    snprintf(out.text, sizeof out.text, "%d:%02d.%02d", (int)(seconds / 60), (int)(seconds % 60), (int)hundredths);
    return out;
}

label label_lead(int32_t ticks) {
    label out = {"Dead heat"};
    if (ticks != 0)
        snprintf(out.text, sizeof out.text, ticks > 0 ? "%.20s ahead" : "%.20s behind", label_time(abs_of(ticks)).text);
    return out;
}

label label_date(int64_t seconds) {
    label out = {"No date"};
    time_t moment = (time_t)seconds;
    const struct tm *local = seconds > 0 ? localtime(&moment) : NULL;
    char rest[64];
    if (local && strftime(rest, sizeof rest, "%b %Y, %H:%M", local) > 0)
        snprintf(out.text, sizeof out.text, "%d %s", local->tm_mday, rest);
    return out;
}

label label_number(const translation *language, int64_t n) {
    label thousand = label_in(language, "1,000");
    size_t mark = strcspn(thousand.text + 1, "0");
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRId64, n);
    label out = {""};
    for (int i = 0, used = 0; i < length; i++) {
        if (i > (n < 0) && (length - i) % 3 == 0 && mark <= 4)
            for (size_t k = 1; k <= mark; k++)
                out.text[used++] = thousand.text[k];
        out.text[used++] = digits[i];
    }
    return out;
}

int32_t label_percent_found(item_count items) {
    return items.total > 0 ? scale(items.found, 100, items.total) : 100;
}

label label_record(const level_record *record) {
    label out;
    int used = snprintf(out.text, sizeof out.text, "Best %.20s", label_time(record->best_ticks).text);
    if (record->items.total > 0)
        snprintf(out.text + used, sizeof out.text - (size_t)used, ", %d%% found",
                 (int)label_percent_found(record->items));
    return out;
}

label label_goals(const level_record *record, const level_info *info) {
    label out = {""};
    int used = 0;
    if (record->secrets.total > 0)
        used = snprintf(out.text, sizeof out.text, "Secrets: %d of %d%s", (int)record->secrets.found,
                        (int)record->secrets.total, info->target_ticks > 0 ? "   " : "");
    if (info->target_ticks > 0)
        snprintf(out.text + used, sizeof out.text - (size_t)used,
                 record->best_ticks <= info->target_ticks ? "Target %.20s met" : "Target %.20s",
                 label_time(info->target_ticks).text);
    return out;
}

label label_capitalised(const char *name) {
    label out = label_plain(name);
    out.text[0] = (char)SDL_toupper((unsigned char)out.text[0]);
    for (char *gap = strchr(out.text, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return out;
}

label label_plain(const char *text) {
    label out = {""};
    size_t used = 0;
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t code = utf8_next(&text, end);
        const char *stand_in = code < ' ' ? " " : code == UTF8_REPLACEMENT ? "?" : NULL;
        size_t length = stand_in ? 1 : (size_t)(text - start);
        if (used + length >= sizeof out.text)
            break;
        memcpy(out.text + used, stand_in ? stand_in : start, length);
        used += length;
    }
    return out;
}

label label_in(const translation *language, const char *text) {
    char translated[TRANSLATED_SIZE];
    return label_plain(translate(language, text, translated));
}

label label_key(const input_devices *in, control c) {
    label out;
    input_prompt(in, c, out.text);
    return out;
}

/* The control whose name stands in braces at `text`, or CONTROL_COUNT. */
static control control_in_braces(const char *text) {
    for (control c = 0; c < CONTROL_COUNT && *text == '{'; c++) {
        size_t length = strlen(control_names[c]);
        if (strncmp(text + 1, control_names[c], length) == 0 && text[length + 1] == '}')
            return c;
    }
    return CONTROL_COUNT;
}

const char *label_translated(const translation *language, const input_devices *in, const char *text,
                             char out[PROMPT_SIZE]) {
    char whole[TRANSLATED_SIZE];
    size_t used = 0;
    for (text = translate(language, text, whole); *text && used + sizeof(label) < PROMPT_SIZE;) {
        control c = control_in_braces(text);
        if (c == CONTROL_COUNT) {
            out[used++] = *text++;
            continue;
        }
        label name = label_in(language, label_key(in, c).text);
        used += SDL_strlcpy(out + used, name.text, sizeof name.text);
        text += strlen(control_names[c]) + 2;
    }
    out[used] = '\0';
    return out;
}

const char *label_prompts(const input_devices *in, const char *text, char out[PROMPT_SIZE]) {
    return label_translated(NULL, in, text, out);
}
