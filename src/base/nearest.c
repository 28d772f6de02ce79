#include "base/nearest.h"

#include "base/fixed.h"

#include <stdio.h>

static int short_length(const char *text) {
    int length = 0;
    while (length < NEAREST_MAX_NAME && text[length])
        length++;
    return length;
}

static bool same_letter(char a, char b) {
    return a == b || ((a ^ b) == ('a' ^ 'A') && (a | b) >= 'a' && (a | b) <= 'z');
}

static int edit_distance(const char *a, const char *b) {
    int a_length = short_length(a), b_length = short_length(b);
    int rows[3][NEAREST_MAX_NAME + 1] = {{0}};
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] = min_of(min_of(above[j], row[j - 1]) + 1, above[j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                row[j] = min_of(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

nearest nearest_to(const char *wanted) {
    return (nearest){.wanted = wanted};
}

void nearest_offer(nearest *guess, const char *name) {
    int distance = edit_distance(guess->wanted, name);
    if (!guess->best || distance < guess->distance || (distance == guess->distance && strcmp(name, guess->best) < 0)) {
        guess->best = name;
        guess->distance = distance;
    }
}

nearest *nearest_offer_all(nearest *guess, const void *items, size_t count, size_t size) {
    for (size_t i = 0; i < count; i++) {
        const char *const *item = (const void *)((const char *)items + i * size);
        if (*item)
            nearest_offer(guess, *item);
    }
    return guess;
}

bool nearest_is_slip(const nearest *guess) {
    int length = short_length(guess->wanted);
    return guess->best && guess->distance <= (length >= 3) + (length >= 8);
}

const char *nearest_hint(nearest *guess) {
    if (!guess->best)
        return "";
    if (guess->distance <= 1 + short_length(guess->wanted) / 3)
        snprintf(guess->hint, sizeof guess->hint, " Did you mean \"%.*s\"?", NEAREST_MAX_NAME, guess->best);
    else
        snprintf(guess->hint, sizeof guess->hint, " The nearest is \"%.*s\".", NEAREST_MAX_NAME, guess->best);
    return guess->hint;
}

bool name_is_among(const char *name, const char *const *names, size_t count) {
    return SCAN_NAMED(names, count, name) != NONE;
}
