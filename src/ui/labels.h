/* labels.h: numbers, times and names as the player reads them. Each returns a short text by value. */
#pragma once

#include "content/translation.h"
#include "game/campaign.h"
#include "media/input.h"

typedef struct {
    char text[128];
} label;

/* For what is known to fit. */
label label_format(const char *format, ...) PRINTF_LIKE(1, 2);
/* "1:07.42" */
label label_time(int32_t ticks);
/* "0:01.20 ahead", "0:00.40 behind" or "Dead heat" */
label label_lead(int32_t ticks);
/* "5 Mar 2031, 18:04", in the player's time zone. */
label label_date(int64_t seconds);
/* "12,300", with the mark that the language has in "1,000". */
label label_number(const translation *language, int64_t n);
/* "Best 1:07.42, 85% found" */
label label_record(const level_record *record);
/* How it stands with the level's secrets and its target time. Empty if it has neither. */
label label_goals(const level_record *record, const level_info *info);
/* Rounded down, so that 100 means all. */
int32_t label_percent_found(item_count items);
/* "Normal" from "normal", and "Quick save" from "quick_save". */
label label_capitalised(const char *name);
/* Any bytes as one line of sound UTF-8, cut to fit. */
label label_plain(const char *text);
/* The same in a language, which may be NULL. */
label label_in(const translation *language, const char *text);
/* The player's own key or button for a control. With `in` NULL, here and below, it is the default key. */
label label_key(const input_devices *in, control c);

typedef struct {
    char text[4 * MAX_TEXT_BYTES];
} prompt;

/* A text in a language, which may be NULL, with the player's own key in place of each control's name in braces, such as
 * {jump}. */
prompt label_prompt(const translation *language, const input_devices *in, const char *text);
