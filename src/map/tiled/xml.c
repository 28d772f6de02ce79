/* Parses Tiled's XML with Expat. */
#include "map/tiled/node.h"

#include <expat.h>
#include <string.h>

/* Expat copies what it is given, and scans a token again for each piece that it spans. */
enum { PIECE_BYTES = 16 << 20 };

typedef struct {
    node *element; /* NULL for a <tile> that is a cell, and for what that holds */
    const node **tail;
    bool holds_cells, keeps_text;
    size_t mark;
} open_element;

typedef struct {
    node_maker *maker;
    XML_Parser expat;
    int first_line;
    open_element open[MAX_NODE_DEPTH + 1]; /* the first stands for the document */
    int depth;
} xml_parser;

static int current_line(const xml_parser *p) {
    return p->first_line - 1 + (int)XML_GetCurrentLineNumber(p->expat);
}

static void push_cell(node_maker *maker, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "gid") == 0)
            gid = attributes[1];
    write_raw(&maker->pending, gid, strlen(gid));
    write_raw(&maker->pending, ",", 1);
}

static void open_child(xml_parser *p, const char *name, const char **attributes) {
    open_element *parent = &p->open[p->depth++], *child = parent + 1;
    *child = (open_element){.mark = p->maker->pending.size};
    if (parent->holds_cells && strcmp(name, "tile") == 0) {
        push_cell(p->maker, attributes);
        return;
    }
    if (!parent->tail)
        return;
    for (; *attributes; attributes++)
        node_push_string(p->maker, *attributes);
    child->element = node_pop(p->maker, child->mark, name, current_line(p));
    if (!child->element)
        return;
    *parent->tail = child->element;
    parent->tail = &child->element->next;
    child->tail = &child->element->children;
    child->holds_cells = strcmp(name, "data") == 0 || strcmp(name, "chunk") == 0;
    child->keeps_text = child->holds_cells || strcmp(name, "property") == 0;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    xml_parser *p = context;
    if (p->depth == MAX_NODE_DEPTH)
        node_fail_too_deep(p->maker, current_line(p));
    else
        open_child(p, name, attributes);
    if (p->maker->failed)
        XML_StopParser(p->expat, XML_FALSE);
}

static void XMLCALL on_end(void *context, const char *name) {
    (void)name;
    xml_parser *p = context;
    if (p->maker->failed)
        return;
    const open_element *closed = &p->open[p->depth--];
    if (closed->keeps_text)
        closed->element->text = node_pop_text(p->maker, closed->mark);
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    const xml_parser *p = context;
    if (p->open[p->depth].keeps_text)
        write_raw(&p->maker->pending, text, (size_t)length);
}

/* Entities and default attributes can both blow a small file up. */
static void XMLCALL on_doctype(void *context, const char *name, const char *system, const char *id, int declares) {
    (void)name, (void)system, (void)id;
    const xml_parser *p = context;
    if (!declares)
        return;
    node_fail(p->maker, current_line(p), "the DOCTYPE declares an entity or the like, as Tiled never does. Remove it.");
    XML_StopParser(p->expat, XML_FALSE);
}

static void report_syntax(const xml_parser *p) {
    enum XML_Error code = XML_GetErrorCode(p->expat);
    if (code == XML_ERROR_NO_MEMORY)
        node_fail_no_memory(p->maker);
    else if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
        node_fail(p->maker, current_line(p), "the XML is cut short. Save the file again from Tiled.");
    else
        node_fail(p->maker, current_line(p), "the XML is broken: %s. Mend it here, or save the file again from Tiled.",
                  XML_ErrorString(code));
}

const node *node_parse_xml(node_maker *maker, const char *text, size_t size, int line) {
    const node *root = NULL;
    /* The text is UTF-8 by now, whatever it declares. */
    xml_parser p = {.maker = maker, .expat = XML_ParserCreate("UTF-8"), .first_line = line, .open = {{.tail = &root}}};
    if (!p.expat) {
        node_fail_no_memory(maker);
        return NULL;
    }
    XML_SetUserData(p.expat, &p);
    XML_SetElementHandler(p.expat, on_start, on_end);
    XML_SetCharacterDataHandler(p.expat, on_text);
    XML_SetStartDoctypeDeclHandler(p.expat, on_doctype);
    do {
        size_t piece = size < PIECE_BYTES ? size : PIECE_BYTES;
        if (XML_Parse(p.expat, text, (int)piece, piece == size) != XML_STATUS_OK)
            report_syntax(&p);
        text += piece, size -= piece;
    } while (size > 0 && !maker->failed);
    XML_ParserFree(p.expat);
    return root;
}
