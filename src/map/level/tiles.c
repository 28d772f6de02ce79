/* Gives each tile its shape, and whatever else its properties say of it. */
#include "map/level/parts.h"

enum { SHAPE, LEFT, RIGHT, OPEN, CONVEYOR, FRICTION, LADDER, ANIMATE_SHAPE };

const object_property_info tile_properties[TILE_PROPERTY_COUNT] = {
    [SHAPE] = {"shape", "string", "Its shape, whatever its class: a class that gives one, or \"none\" for scenery."},
    [LEFT] = {"left", "int", "A slope's solid px at its left edge."},
    [RIGHT] = {"right", "int", "The same at its right edge."},
    [OPEN] = {"open", "string", "The sides through which it may be entered, such as \"left, bottom\"."},
    [CONVEYOR] = {"conveyor", "float", "Px a tick that it carries what stands on it to the right."},
    [FRICTION] = {"friction", "float", "Below 1 it is ice."},
    [LADDER] = {"ladder", "bool", "Whether it is climbed as a ladder, with a top to stand on."},
    [ANIMATE_SHAPE] = {"animate_shape", "bool", "Whether its cell is in all ways the tile that its animation shows."},
};

enum { IS_FELT = 1, IS_OBJECT = 2 };

typedef struct {
    const level_builder *b;
    uint8_t *uses; /* IS_ bits for each tile and its copies together, found when first needed */
    const map_tile *tile;
    const kind_def *kind; /* that its class names, if any */
} tile_builder;

static bool animates_shape(const map_tile *tile) {
    const map_property *property = map_property_named(tile->properties, tile_properties[ANIMATE_SHAPE].name);
    bool on = false;
    return property && property_as_boolean(property, &on) && on;
}

static uint8_t *find_uses(const level_builder *b) {
    const tilemap *map = b->map;
    uint8_t *uses = arena_alloc(b->pool, (size_t)map->tile_count, sizeof *uses);
    for (int32_t i = 0; uses && i < map->layer_count; i++) {
        const level_layer *layer = &b->level->layers[i];
        for (int32_t cell = 0; layer->collides && !layer->all_solid && cell < layer->columns * layer->rows; cell++)
            uses[layer->cells[cell] & TILE_INDEX_MASK] |= IS_FELT;
        for (int32_t object = 0; object < map->layers[i].object_count; object++)
            uses[map->layers[i].objects[object].tile & TILE_INDEX_MASK] |= IS_OBJECT;
    }
    for (int32_t i = 0; uses && i < map->tile_count; i++)
        if (map->tiles[i].copy_of) {
            uses[map->tiles[i].copy_of] |= uses[i];
            uses[i] = 0;
        }
    for (int32_t i = 0; uses && i < map->tile_count; i++)
        for (int32_t k = 0; uses[i] & IS_FELT && k < map->tiles[i].frame_count && animates_shape(&map->tiles[i]); k++)
            uses[map->tiles[i].frames[k].tile] |= IS_FELT;
    return uses;
}

/* A tileset may serve maps of several grids, so a fault is an error only in a level that stands on the tile. It is
 * none in a tile that is there for objects to show. */
static PRINTF_LIKE(4, 5) void complain(tile_builder *t, severity most, origin where, const char *format, ...) {
    t->uses = t->uses ? t->uses : find_uses(t->b);
    if (!t->uses) {
        report_no_memory(t->b->log);
        return;
    }
    unsigned use = t->uses[t->tile - t->b->map->tiles];
    severity how_bad = use & IS_FELT ? most : SEVERITY_WARNING;
    va_list arguments;
    va_start(arguments, format);
    if ((use & IS_FELT || (!use && !t->kind)) && (how_bad == SEVERITY_ERROR || level_can_warn(t->b)))
        report_add(t->b->log, how_bad, where, format, arguments);
    va_end(arguments);
}

/* NULL if it is absent or empty, or is a variable of the kind that the tile stands for. */
static const map_property *property_of(const tile_builder *t, int which) {
    const char *name = tile_properties[which].name;
    const map_property *p = map_property_named(t->tile->properties, name);
    if (p && (which == LEFT || which == RIGHT))
        return p->is_default && p->type == PROPERTY_INTEGER && p->integer == 0 ? NULL : level_heed(t->b, p);
    bool is_variable = p && t->kind && FIND_NAMED(t->kind->vars, t->kind->var_count, name) != NONE;
    return !p || is_variable || t->b->is_plain || (p->type == PROPERTY_TEXT && !*p->text) ? NULL : p;
}

#define REFUSE(t, p, fix, ...)                                                                                         \
    complain(t, SEVERITY_ERROR, (p)->where, "a tile's \"%s\" must be " fix " If it means something else, rename it.",  \
             (p)->name, __VA_ARGS__)

static bool read_flag(tile_builder *t, int which) {
    const map_property *p = property_of(t, which);
    bool on = false;
    if (p && !property_as_boolean(p, &on))
        REFUSE(t, p, "true or false. Give it the type \"%s\".", "bool");
    return on;
}

static fixed read_number(tile_builder *t, int which, int absent, int least, int most) {
    const map_property *p = property_of(t, which);
    double number = absent;
    if (!p || (property_as_number(p, &number) && number >= least && number <= most))
        return (fixed)lround(number * FIXED_ONE);
    REFUSE(t, p, "a number from %d to %d.", least, most);
    return PX(absent);
}

static uint8_t read_open(tile_builder *t) {
    static const char *const sides[] = {"top", "bottom", "right", "left"}; /* in the order of the SIDE_ bits */
    const map_property *p = property_of(t, OPEN);
    unsigned bits = 0;
    if (p && !property_as_set(p, sides, COUNT_OF(sides), &bits))
        REFUSE(t, p, "some of %s, with commas between.", "\"left\", \"right\", \"top\" and \"bottom\"");
    return (uint8_t)bits;
}

/* Tiled leaves out a member of a class that has its default, so one edge may be missing. */
static void read_slope(tile_builder *t, level_tile *made) {
    int32_t height = t->b->map->tile_height;
    bool good = true, given = false;
    for (int which = LEFT; which <= RIGHT; which++) {
        const map_property *p = property_of(t, which);
        double pixels = 0;
        good &= !p || property_as_number(p, &pixels);
        uint16_t edge = (uint16_t)fmax(0, fmin(pixels, height));
        good &= edge == pixels;
        given |= p != NULL;
        *(which == LEFT ? &made->left : &made->right) = edge;
    }
    if (!good || !given)
        complain(
            t, SEVERITY_ERROR, t->tile->where,
            "this %s tile needs the int properties \"left\" and \"right\": its solid px at each edge, from 0 to %d.",
            tile_class_names[made->class], height);
}

/* The shape of that name, or else scenery, with `guess` told of the names that there are. */
static tile_class shape_named(nearest *guess, bool wants_hint) {
    for (int i = 0; i < TILE_CLASS_COUNT; i++)
        if (strcmp(guess->wanted, tile_class_names[i]) == 0)
            return (tile_class)i;
    for (int i = TILE_SCENERY + 1; i < TILE_CLASS_COUNT && wants_hint; i++)
        nearest_offer(guess, tile_class_names[i]);
    return TILE_SCENERY;
}

static tile_class shape_by_property(tile_builder *t, const map_property *p) {
    nearest guess = nearest_to(property_is_short_text(p) ? p->text : "?");
    tile_class shape = shape_named(&guess, true);
    nearest_offer(&guess, "none");
    if (shape == TILE_SCENERY && strcmp(guess.wanted, "none") != 0)
        REFUSE(t, p, "solid, platform, slope, ceiling_slope, pole, hazard or none, and not \"%.40s\".%s", guess.wanted,
               nearest_is_slip(&guess) ? nearest_hint(&guess) : "");
    return shape;
}

static tile_class shape_by_class(const tile_builder *t) {
    nearest guess = nearest_to(t->tile->class_name);
    tile_class shape = shape_named(&guess, level_can_warn(t->b));
    if (nearest_is_slip(&guess) && !t->kind)
        report_warning(t->b->log, t->tile->where, "a tile has the class \"%s\", which %s.%s", guess.wanted,
                       t->tile->outline_count ? "gives it no shape" : "makes it scenery", nearest_hint(&guess));
    return shape;
}

static bool read_outlines(tile_builder *t, level_tile *made) {
    tile_box boxes[MAX_TILE_BOXES];
    level_tile shaped = *made;
    origin where = t->tile->where;
    const char *fault = level_read_outlines(t->b->map, t->tile, &shaped, boxes, &where.line);
    *t->b->differs_from_plain = true;
    if (fault) {
        complain(t, SEVERITY_ERROR, where,
                 "this collision shape %s. Draw it again as rectangles and a slope, or give its tile a \"shape\" "
                 "property: \"none\" makes it scenery.",
                 fault);
        return true;
    }
    *made = shaped;
    made->boxes = made->box_count ? arena_copy(t->b->pool, boxes, (size_t)made->box_count, sizeof *boxes) : NULL;
    return made->boxes || made->box_count == 0 || report_no_memory(t->b->log);
}

static void warn_of_slips(tile_builder *t) {
    for (int32_t i = 0; i < t->tile->properties.count && level_can_warn(t->b); i++) {
        const map_property *p = &t->tile->properties.items[i];
        nearest guess = nearest_to(p->name);
        for (int known = 0; known < TILE_PROPERTY_COUNT; known++)
            if (known != LEFT && known != RIGHT) /* "lift" and "light" are no slips */
                nearest_offer(&guess, tile_properties[known].name);
        if (nearest_is_slip(&guess) && strcmp(guess.best, p->name) != 0)
            complain(t, SEVERITY_WARNING, p->where, "a tile has the property \"%s\", which only scripts read.%s",
                     p->name, nearest_hint(&guess));
    }
}

static void read_frames(tile_builder *t, level_tile *made) {
    if (!read_flag(t, ANIMATE_SHAPE))
        return;
    if (t->tile->frame_count == 0 || t->tile->frames[t->tile->frame_count - 1].end_ms == 0) {
        complain(
            t, SEVERITY_WARNING, t->tile->where,
            "this tile has \"animate_shape\", but no animation that runs. Give it one in the Tile Animation Editor.");
        return;
    }
    made->frames = t->tile->frames;
    made->frame_count = t->tile->frame_count;
    made->loops = t->tile->loops;
}

static bool build_tile(tile_builder *t, level_tile *made) {
    const map_tile *tile = t->tile;
    *made = (level_tile){.class_name = tile->class_name};
    if (!*tile->class_name && tile->properties.count == 0 && tile->outline_count == 0)
        return true;
    t->kind = definitions_kind(t->b->defs, tile->class_name);
    const map_property *shape = property_of(t, SHAPE);
    made->class = shape ? shape_by_property(t, shape) : shape_by_class(t);
    if (made->class == TILE_SLOPE || made->class == TILE_CEILING_SLOPE)
        read_slope(t, made);
    made->open = read_open(t);
    made->conveyor = read_number(t, CONVEYOR, 0, -MAX_SPEED / FIXED_ONE, MAX_SPEED / FIXED_ONE);
    made->slip = max_of(FIXED_ONE - read_number(t, FRICTION, 1, 0, MAX_PIXELS), 0);
    made->ladder = read_flag(t, LADDER);
    if (made->ladder && made->class == TILE_SOLID)
        complain(t, SEVERITY_WARNING, tile->where,
                 "this ladder is solid, so nothing can climb it. Give it the \"shape\" \"platform\" or \"none\".");
    read_frames(t, made);
    warn_of_slips(t);
    *t->b->differs_from_plain |= shape || made->open || made->conveyor || made->slip || made->ladder || made->frames;
    bool is_settled = shape || made->class != TILE_SCENERY || made->ladder || t->b->is_plain;
    return is_settled || tile->outline_count == 0 || read_outlines(t, made);
}

bool level_build_tiles(const level_builder *b) {
    level_tile *tiles = arena_alloc(b->pool, (size_t)b->map->tile_count, sizeof *tiles);
    b->level->tiles = tiles;
    b->level->tile_count = b->map->tile_count;
    tile_builder t = {b};
    for (int32_t i = 0; tiles && i < b->map->tile_count && !level_gave_up(b); i++) {
        t.tile = &b->map->tiles[i];
        if (t.tile->copy_of)
            tiles[i] = tiles[t.tile->copy_of];
        else if (!build_tile(&t, &tiles[i]))
            return false;
        tiles[i].gid = t.tile->gid;
    }
    return tiles || report_no_memory(b->log);
}
