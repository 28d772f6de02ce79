/* scout.h: one thread's world, and the outings that it makes. An outing's findings do not depend on who made it. */
#pragma once

#include "author/solve/depot.h"
#include "author/solve/facts.h"
#include "author/solve/pilot.h"
#include "author/solve/senses.h"
#include "game/play.h"

enum { MAX_OUTING_TICKS = 160, MAX_OUTING_FACTS = 16 * MAX_FACTS, MAX_OUTING_TOUCHES = 32 };

/* A state that can be gone back to. */
typedef struct {
    waypoint at;
    ledger account;
} foothold;

typedef struct {
    int32_t ticks; /* into the outing */
    glimpse hero;
    ledger account;
    fact_list facts; /* has the same address as the last sighting's for as long as nothing changes */
} sighting;

typedef enum { OUTING_OVER, OUTING_DIED, OUTING_WON, OUTING_FAILED, OUTING_NO_MEMORY } outing_end;

typedef struct {
    /* The orders. */
    foothold from;
    flight_plan plan;
    int32_t max_ticks;

    /* The findings. The first sighting is of the state that it set out from. */
    outing_end end;
    const char *exit; /* if it won; it lasts as long as the scout */
    int32_t ticks;
    uint8_t buttons[MAX_OUTING_TICKS];
    sighting sightings[MAX_OUTING_TICKS + 1];
    int32_t sighting_count;
    fact facts[MAX_OUTING_FACTS];
    int32_t fact_count;
    int32_t touched[MAX_OUTING_TOUCHES]; /* landmarks that had not been reached */
    int32_t touched_count;
    char failure[REPORT_MAX_TEXT];
} outing;

/* What all scouts read, and which changes only while none is out. */
typedef struct {
    fact_book book;
    landmark_list landmarks;
    int64_t deadline_ns; /* on platform_clock_ns */
} briefing;

typedef struct {
    int32_t landmark;
    rect last;
} lookout;

typedef struct {
    play *owner; /* of the world, which the scout steps itself, since it keeps no tape */
    world *w;
    depot *snapshots;
    senses eyes;
    ledger account;
    lookout *lookouts; /* for the landmarks not yet reached */
    int32_t lookout_count;
} scout;

/* Takes `p`, which is at tick 0, even if it fails. A scout that is all zero may be freed. */
bool scout_init(scout *s, arena *pool, play *p, size_t snapshot_budget);
void scout_free(scout *s);
void scout_go(scout *s, const briefing *brief, outing *o);
