/* compile_weapons.c: weapons, and the size of their pools. */
#include "script/define/loader.h"

static int32_t pool_size(loader *ld, const declaration *d, const weapon_def *weapon) {
    const node *given = section_node(section_of(d), "pool");
    int64_t pool = given ? given->whole : weapon_default_pool(weapon->lifetime, weapon->delay, weapon->spread_count);
    if (given && pool < weapon->spread_count)
        loader_error(ld, given, "one firing of its `spread` takes %d shots. Raise it.", (int)weapon->spread_count);
    else if (pool > MAX_POOL)
        report_error(
            ld->log, d->where,
            "%s needs a pool of %lld shots for a lifetime of %d and a delay of %d, but the limit is %d. Shorten "
            "`lifetime`, lengthen `delay`, or give `pool`.",
            d->label, (long long)pool, (int)weapon->lifetime, (int)weapon->delay, MAX_POOL);
    else
        return (int32_t)pool;
    return 0;
}

static void warn_of_slips(loader *ld, const declaration *d, const kind_def *fired) {
    section keys = section_of(d), shot_keys = section_of(&ld->defined[SORT_ACTOR].items[fired - ld->kinds]);
    if (!section_written(keys, "hits") && !d->is_broken)
        report_warning(
            ld->log, d->where,
            "%s has no `hits`, so its shots pass through every actor. Name their groups, or write hits = {}.",
            d->label);
    if (section_number(shot_keys, "gravity") && !section_node(shot_keys, "actions"))
        loader_warning(ld, section_node(keys, "shot"),
                       "a shot flies straight, whatever its `gravity`. To lob one, use world.spawn.");
}

/* False if it is too wrong to be wielded. */
static bool compile_weapon(loader *ld, const declaration *d, weapon_def *weapon) {
    section keys = section_of(d), muzzle = section_table(keys, "muzzle");
    bool complete = loader_has_required(ld, d, keys);
    *weapon = (weapon_def){
        .name = d->name,
        .has_muzzle_y = section_node(muzzle, "y") != NULL,
        .muzzle = {section_number(muzzle, "x"), section_number(muzzle, "y")},
        .reach = section_number(muzzle, "reach"),
        .where = d->where,
    };
    loader_fill(ld, keys, weapon);
    weapon->shot = refer_kind(ld, section_node(keys, "shot"));
    weapon->sound = refer_sound(ld, section_node(keys, "sound"));
    weapon->hits = refer_groups(ld, section_node(keys, "hits"), &weapon->hit_count);
    weapon->spread = compile_numbers(ld, keys, "spread", &weapon->spread_count);
    weapon->lifetime = section_number_or(keys, "lifetime", weapon_default_lifetime(ld->defs, weapon->speed));
    if (!complete || !weapon->shot)
        return false;
    warn_of_slips(ld, d, weapon->shot);
    weapon->pool = pool_size(ld, d, weapon);
    return weapon->pool > 0;
}

void loader_compile_weapons(loader *ld) {
    const declaration_list *list = &ld->defined[SORT_WEAPON];
    weapon_def *weapons = loader_keep(ld, (size_t)list->count, sizeof *weapons);
    ld->defs->weapons = weapons;
    for (int32_t i = 0; i < list->count; i++) {
        ld->at = list->items[i].where;
        ld->defs->weapon_count += compile_weapon(ld, &list->items[i], &weapons[ld->defs->weapon_count]);
    }
}
