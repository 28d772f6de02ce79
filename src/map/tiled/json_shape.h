/* json_shape.h: puts the members of Tiled's JSON, old and new, into the shape of its XML. */
#pragma once

#include "map/tiled/node.h"

#include <jansson.h>

/* A node whose attributes are still being pushed. */
typedef struct {
    node_maker *maker;
    size_t mark;
    int line;
    node *first, *last;
    const char *text;
} json_element;

json_element json_element_start(node_maker *maker, int line);
/* Adds a member as whatever XML has for it: an attribute, a child or the text. `line` is where its value starts. */
void json_element_add(json_element *element, const char *key, json_t *json, int line);
/* Does nothing if `child` is NULL. */
void json_element_adopt(json_element *element, node *child);
node *json_element_finish(json_element *element, const char *name);

/* A whole JSON object as a node. */
node *json_shape(node_maker *maker, const char *name, json_t *json, int line);
