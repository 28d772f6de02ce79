#include "ui/labels.h"

#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

label label_format(const char *format, ...) {
    label out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

label label_time(int32_t ticks) {
    int seconds = ticks / TICKS_PER_SECOND, hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    return label_format("%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
}

label label_lead(int32_t ticks) {
    return ticks == 0 ? (label){"Dead heat"}
                      : label_format(ticks > 0 ? "%s ahead" : "%s behind", label_time(abs_of(ticks)).text);
}

label label_date(int64_t seconds) {
    time_t moment = (time_t)seconds;
    const struct tm *local = seconds > 0 ? localtime(&moment) : NULL;
    char rest[64];
    if (local && strftime(rest, sizeof rest, "%b %Y, %H:%M", local) > 0)
        return label_format("%d %s", local->tm_mday, rest);
    return (label){"No date"};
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
    label best = label_format("Best %s", label_time(record->best_ticks).text);
    return record->items.total > 0 ? label_format("%s, %d%% found", best.text, (int)label_percent_found(record->items))
                                   : best;
}

label label_goals(const level_record *record, const level_info *info) {
    label secrets = {""}, target = {""};
    if (record->secrets.total > 0)
        secrets = label_format("Secrets: %d of %d", (int)record->secrets.found, (int)record->secrets.total);
    if (info->target_ticks > 0)
        target = label_format(record->best_ticks <= info->target_ticks ? "Target %s met" : "Target %s",
                              label_time(info->target_ticks).text);
    return label_format("%s%s%s", secrets.text, *secrets.text && *target.text ? "   " : "", target.text);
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
        const char *rest = text_after(text + 1, control_names[c]);
        if (rest && *rest == '}')
            return c;
    }
    return CONTROL_COUNT;
}

prompt label_prompt(const translation *language, const input_devices *in, const char *text) {
    prompt out;
    char whole[TRANSLATED_SIZE];
    size_t used = 0;
    for (text = translate(language, text, whole); *text && used + sizeof(label) < sizeof out.text;) {
        control c = control_in_braces(text);
        if (c == CONTROL_COUNT) {
            out.text[used++] = *text++;
            continue;
        }
        label name = label_in(language, label_key(in, c).text);
        used += SDL_strlcpy(out.text + used, name.text, sizeof name.text);
        text += strlen(control_names[c]) + 2;
    }
    out.text[used] = '\0';
    return out;
}
