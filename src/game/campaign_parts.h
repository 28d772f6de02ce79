/* campaign_parts.h: the inside of a campaign, for the files that save and reload it. */
#pragma once

#include "game/campaign.h"

/* The variables that play has changed and the levels finished are in the start of the play's world. */
struct campaign {
    const allocator *memory;
    content *game; /* today's, though the play may be on a past release */
    unsigned keeps;
    bool lone, loaded_whole;
    save_history history; /* the profile keeps it up. Zero in a campaign that has just begun or been loaded */
    play_assists assists;
    level_record *records;
    int32_t record_count;
    size_t record_capacity;
    arena record_names;

    play *play;
    int32_t lives_lost; /* in this level. The world cannot count them, since a retry takes it back in time */
};

/* One with no play yet, and a copy of these records. */
campaign *campaign_create(const allocator *memory, content *game, const level_record *records, int32_t record_count,
                          unsigned keeps, report *log);
/* Where a campaign starts: the map if there is one, else NULL for the first level. */
const char *campaign_home(const campaign *c);
/* Replaces the play with the start of this level. On failure the campaign is as it was. */
bool campaign_begin_level(campaign *c, content *game, const char *level_name, const world_start *start, report *log);
/* Goes on to this level of today's game, with the variables as they stand. */
bool campaign_go_on(campaign *c, const char *level_name, report *log);
/* A campaign like `old`, whose map is in play, on a map that today's game has set up. The hero keeps his place. */
campaign *campaign_renew_map(const campaign *old, report *log);
