/* reload.h: takes a campaign over to content that was edited while it was in play. */
#pragma once

#include "game/campaign.h"

typedef enum {
    RELOAD_SAME_TICK,  /* no script, map or tileset differs, so the world goes on as it was */
    RELOAD_SAME_WORLD, /* only scripts differ, so it goes on as a save would under them */
    RELOAD_SAME_PLACE, /* the level began afresh, with the hero where he was and the world's variables as they were */
    RELOAD_MOVED,      /* the same, but that place is now in a wall or ends the level, so he is somewhere else */
    RELOAD_RESTARTED,  /* the level began afresh, since it was over or is being recorded */
} reload_outcome;

/* A new campaign on `game`; `old` stays as it is. The level's first tick is run, so a hook that fails at once is an
 * error here. A variable that is still at its old default takes the new one. */
campaign *campaign_reload(const campaign *old, content *game, reload_outcome *outcome, report *log);
