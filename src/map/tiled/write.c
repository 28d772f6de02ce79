#include "map/tiled/write.h"

#include "map/tiled/update_parts.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

typedef enum { XML, JSON } syntax;

static void put(byte_writer *out, const char *text) {
    write_raw(out, text, strlen(text));
}

/* `before`, and then `text` in quotes. */
static void put_quoted(byte_writer *out, syntax as, const char *before, const char *text) {
    put(out, before);
    put(out, "\"");
    for (; *text; text++) {
        char escape[8] = {*text};
        if ((unsigned char)*text < ' ' || strchr(as == XML ? "\"&<>" : "\"\\", *text))
            snprintf(escape, sizeof escape, as == XML ? "&#%d;" : "\\u%04x", *text);
        /* XML has no way to hold the other control characters. */
        if (as == JSON || (unsigned char)*text >= ' ' || strchr("\n\r\t", *text))
            put(out, escape);
    }
    put(out, "\"");
}

void tiled_write_attribute(byte_writer *out, const char *name, const char *text) {
    put(out, " ");
    put(out, name);
    put_quoted(out, XML, "=", text);
}

static void put_value(byte_writer *out, syntax as, const char *before, value v) {
    char text[32];
    double real;
    memcpy(&real, &v.real_bits, sizeof real);
    if (v.type == VALUE_BOOLEAN)
        snprintf(text, sizeof text, "%s", v.integer ? "true" : "false");
    else if (v.type == VALUE_REAL)
        snprintf(text, sizeof text, "%.15g", real);
    else
        snprintf(text, sizeof text, "%" PRId64, v.type == VALUE_INTEGER ? v.integer : 0);
    char *mark = strchr(text, *localeconv()->decimal_point);
    if (mark)
        *mark = '.';
    if (as == XML || v.type == VALUE_TEXT) {
        put_quoted(out, as, before, v.type == VALUE_TEXT ? v.text : text);
    } else {
        put(out, before);
        put(out, text);
    }
}

static void put_member(byte_writer *out, syntax as, const tiled_member *m) {
    static const char *const types[] = {[VALUE_REF] = "object",
                                        [VALUE_BOOLEAN] = "bool",
                                        [VALUE_INTEGER] = "int",
                                        [VALUE_REAL] = "float",
                                        [VALUE_TEXT] = "string"};
    put_quoted(out, as, as == XML ? "  <property name=" : "\n        { \"name\": ", m->name);
    put_quoted(out, as, as == XML ? " type=" : ", \"type\": ", types[m->initial.type]);
    if (m->enum_name)
        put_quoted(out, as, as == XML ? " propertytype=" : ", \"propertyType\": ", m->enum_name);
    put_value(out, as, as == XML ? " default=" : ", \"value\": ", m->initial);
    put(out, as == XML ? "/>\n" : " }");
}

static void open_type(byte_writer *out, int32_t index, const char *name, const char *sort) {
    char start[48];
    snprintf(start, sizeof start, "%s\n    { \"id\": %d, \"name\": ", index ? "," : "", index + 1);
    put_quoted(out, JSON, start, name);
    put_quoted(out, JSON, ", \"type\": ", sort);
}

void tiled_write_project(byte_writer *out, const tiled_types *types, const char *object_types_path) {
    put_quoted(out, JSON, "{\n  \"folders\": [\".\"],\n  \"objectTypesFile\": ", object_types_path);
    put(out, ",\n  \"propertyTypes\": [");
    for (int32_t i = 0; i < types->enum_count; i++) {
        open_type(out, i, types->enums[i].name, "enum");
        put(out, ", \"storageType\": \"string\",\n      \"values\": [");
        for (int32_t v = 0; v < types->enums[i].value_count; v++)
            put_quoted(out, JSON, v ? ", " : "", types->enums[i].values[v]);
        put(out, "], \"valuesAsFlags\": false }");
    }
    for (int32_t i = 0; i < types->class_count; i++) {
        const tiled_class *class = &types->classes[i];
        char colour[16];
        snprintf(colour, sizeof colour, "#ff%06" PRIx32, class->colour);
        open_type(out, types->enum_count + i, class->name, "class");
        put_quoted(out, JSON, ", \"color\": ", colour);
        put(out, class->for_objects ? ", \"useAs\": [\"object\", \"tile\"]" : ", \"useAs\": [\"tile\"]");
        put(out, ",\n      \"members\": [");
        for (int32_t m = 0; m < class->member_count; m++) {
            put(out, m ? "," : "");
            put_member(out, JSON, &class->members[m]);
        }
        put(out, "] }");
    }
    put(out, "\n  ]\n}\n");
}

void tiled_write_object_types(byte_writer *out, const tiled_types *types) {
    put(out, TILED_XML_DECLARATION "<objecttypes>\n");
    for (int32_t i = 0; i < types->class_count; i++) {
        const tiled_class *class = &types->classes[i];
        char colour[16];
        snprintf(colour, sizeof colour, "#%06" PRIx32, class->colour);
        put_quoted(out, XML, " <objecttype name=", class->name);
        put_quoted(out, XML, " color=", colour);
        put(out, ">\n");
        for (int32_t m = 0; m < class->member_count; m++)
            put_member(out, XML, &class->members[m]);
        put(out, " </objecttype>\n");
    }
    put(out, "</objecttypes>\n");
}

/* The end of `start` in `text`, or NULL. Tiled's JSON writes a slash as \/. */
static const char *after_start(const char *text, const char *start) {
    for (; *start; start++, text++) {
        text += text[0] == '\\' && text[1] == '/';
        if (*text != *start)
            return NULL;
    }
    return text;
}

void tiled_write_with_paths_moved(byte_writer *out, const char *text, const char *from, const char *to) {
    for (const char *quote; (quote = strpbrk(text, "\"'")) != NULL;) {
        write_raw(out, text, (size_t)(quote + 1 - text));
        const char *rest = after_start(quote + 1, from);
        put(out, rest ? to : "");
        text = rest ? rest : quote + 1;
    }
    put(out, text);
}
