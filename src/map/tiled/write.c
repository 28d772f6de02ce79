#include "map/tiled/write.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>

typedef enum { XML, JSON } syntax;

/* `before`, and then `text` in quotes. */
static void put_quoted(byte_writer *out, syntax as, const char *before, const char *text) {
    write_format(out, "%s\"", before);
    for (; *text; text++) {
        char escape[8] = {*text};
        if ((unsigned char)*text < ' ' || strchr(as == XML ? "\"&<>" : "\"\\", *text))
            snprintf(escape, sizeof escape, as == XML ? "&#%d;" : "\\u%04x", *text);
        /* XML has no way to hold the other control characters. */
        if (as == JSON || (unsigned char)*text >= ' ' || strchr("\n\r\t", *text))
            write_string(out, escape);
    }
    write_string(out, "\"");
}

void tiled_write_attribute(byte_writer *out, const char *name, const char *text) {
    write_format(out, " %s", name);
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
    if (as == XML || v.type == VALUE_TEXT)
        put_quoted(out, as, before, v.type == VALUE_TEXT ? v.text : text);
    else
        write_format(out, "%s%s", before, text);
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
    write_string(out, as == XML ? "/>\n" : " }");
}

static void open_type(byte_writer *out, int32_t index, const char *name, const char *sort) {
    write_format(out, "%s\n    { \"id\": %d", index ? "," : "", index + 1);
    put_quoted(out, JSON, ", \"name\": ", name);
    put_quoted(out, JSON, ", \"type\": ", sort);
}

void tiled_write_project(byte_writer *out, const tiled_types *types, const char *object_types_path) {
    put_quoted(out, JSON, "{\n  \"folders\": [\".\"],\n  \"objectTypesFile\": ", object_types_path);
    write_string(out, ",\n  \"propertyTypes\": [");
    for (int32_t i = 0; i < types->enum_count; i++) {
        open_type(out, i, types->enums[i].name, "enum");
        write_string(out, ", \"storageType\": \"string\",\n      \"values\": [");
        for (int32_t v = 0; v < types->enums[i].value_count; v++)
            put_quoted(out, JSON, v ? ", " : "", types->enums[i].values[v]);
        write_string(out, "], \"valuesAsFlags\": false }");
    }
    for (int32_t i = 0; i < types->class_count; i++) {
        const tiled_class *class = &types->classes[i];
        open_type(out, types->enum_count + i, class->name, "class");
        write_format(out, ", \"color\": \"#ff%06" PRIx32 "\", \"useAs\": [%s\"tile\"],\n      \"members\": [",
                     class->colour, class->for_objects ? "\"object\", " : "");
        for (int32_t m = 0; m < class->member_count; m++) {
            write_string(out, m ? "," : "");
            put_member(out, JSON, &class->members[m]);
        }
        write_string(out, "] }");
    }
    write_string(out, "\n  ]\n}\n");
}

void tiled_write_object_types(byte_writer *out, const tiled_types *types) {
    write_string(out, TILED_XML_DECLARATION "<objecttypes>\n");
    for (int32_t i = 0; i < types->class_count; i++) {
        const tiled_class *class = &types->classes[i];
        put_quoted(out, XML, " <objecttype name=", class->name);
        write_format(out, " color=\"#%06" PRIx32 "\">\n", class->colour);
        for (int32_t m = 0; m < class->member_count; m++)
            put_member(out, XML, &class->members[m]);
        write_string(out, " </objecttype>\n");
    }
    write_string(out, "</objecttypes>\n");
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
        write_string(out, rest ? to : "");
        text = rest ? rest : quote + 1;
    }
    write_string(out, text);
}
