#include "format/format.h"

typedef struct LoadedTable LoadedTable;
struct LoadedTable {
    const char *file;
    const char *section;
    TableRows rows;
    LoadedTable *next;
};

/* Quotes keep the blanks at a field's ends, and \n in them is a line break. */
static const char *lasting_field(const char *start, size_t length) {
    const char *field = trimmed(keep_bytes(start, length));
    if (*field == '"' && strlen(field) > 1 && ends_with(field, "\"")) {
        field = replaced(keep_bytes(field + 1, strlen(field) - 2), "\\n", "\n");
    }
    return memcpy(memory_resize(NULL, strlen(field) + 1), field, strlen(field) + 1);
}

static TableRow read_table_row(const char *line, size_t length) {
    TableRow row;
    const char *end = line + length;
    for (size_t i = 0; i < COUNT(row.fields); i++) {
        const char *mark = memmem(line, (size_t)(end - line), " ::", 3);
        row.fields[i] =
            line < end ? lasting_field(line, (size_t)((mark != NULL ? mark : end) - line)) : "";
        line = mark != NULL ? mark + 3 : end;
    }
    return row;
}

TableRows table_rows(const char *file, const char *section) {
    static LoadedTable *loaded;
    for (const LoadedTable *table = loaded; table != NULL; table = table->next) {
        if (same_string(table->section, section) && same_string(table->file, file)) {
            return table->rows;
        }
    }
    Text rows = {0};
    const char *at =
        strstr(asset(keep_format("wordings/%s.txt", file)), keep_format("\n[%s]\n", section));
    for (at = strchr(at + 1, '\n') + 1; *at != '\0' && *at != '['; at += strcspn(at, "\n") + 1) {
        if (*at != '\n' && !starts_with(at, "# ") && !starts_with(at, "#\n")) {
            const TableRow row = read_table_row(at, strcspn(at, "\n"));
            text_add(&rows, (const char *)&row, sizeof row);
        }
    }
    LoadedTable *table = memory_resize(NULL, sizeof *table);
    *table = (LoadedTable){file,
                           section,
                           {(const TableRow *)(void *)rows.data, rows.length / sizeof(TableRow)},
                           loaded};
    loaded = table;
    return table->rows;
}

const char *table_value(const char *file, const char *section, const char *key) {
    const TableRows rows = table_rows(file, section);
    for (size_t i = 0; i < rows.count; i++) {
        if (*rows.items[i].fields[0] == *key && same_string(rows.items[i].fields[0], key)) {
            return rows.items[i].fields[1];
        }
    }
    return NULL;
}
