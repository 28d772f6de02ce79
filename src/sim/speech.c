#include "sim/phases.h"

#include <string.h>

static const char *keep_line(world *w, const char *text, const char **kept) {
    if (strlen(text) > MAX_TEXT_BYTES)
        return "a text is longer than the limit of 1024 bytes. Say it in several boxes.";
    *kept = world_keep_text(w, text);
    return *kept ? NULL : world_text_refusal(w);
}

const char *world_say(world *w, const actor *speaker, const char *text, const char *const *choices,
                      int32_t choice_count) {
    if (w->now.speech_count == MAX_SPEECHES)
        return "8 speech boxes are waiting already, which is the limit. Say more from the `answered` hook.";
    if (choice_count > MAX_CHOICES)
        return "a question has more than the limit of 8 choices.";
    speech said = {.speaker = actor_handle(speaker), .choice_count = choice_count};
    said.portrait = speaker ? speaker->kind->portrait : NULL;
    const char *refusal = keep_line(w, text, &said.text);
    for (int32_t i = 0; i < choice_count && !refusal; i++)
        refusal = keep_line(w, choices[i], &said.choices[i]);
    if (w->now.party.is_shared && w->now.speech_count == 0)
        w->now.party.reader = (uint8_t)party_opener(w, speaker);
    if (!refusal)
        w->now.speeches[w->now.speech_count++] = said;
    return refusal;
}

void speech_step(world *w) {
    /* A shot's age is counted from its firing, and shots wait like everything else. */
    BITSET_EACH (slot, &w->sets[SET_SHOTS])
        w->extras[slot].shot.fired_on++;
    speech *open = &w->now.speeches[0];
    unsigned pressed = party_reader_presses(w);
    int32_t turn = !!(pressed & BUTTON_DOWN) - !!(pressed & BUTTON_UP);
    if (open->choice_count > 0)
        open->selected = (open->selected + turn + open->choice_count) % open->choice_count;
    if (!(pressed & (BUTTON_JUMP | BUTTON_FIRE)) && !world_is_skipping(w))
        return;
    speech closed = *open;
    w->now.party.speech_ticks = 0;
    memmove(open, open + 1, (size_t)--w->now.speech_count * sizeof *open);
    actor *speaker = world_actor(w, closed.speaker);
    if (speaker && closed.choice_count > 0) {
        hook_event event = {
            .type = HOOK_ANSWERED, .choice = closed.selected + 1, .choice_text = closed.choices[closed.selected]};
        w->turn.focus = w->now.party.reader + 1;
        world_run_hook(w, speaker, &event);
        w->turn.focus = 0;
    }
}
