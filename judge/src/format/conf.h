/* The syntax of settings files: `key = value` lines, `[section]` lines and `#` comments. */
#ifndef FORMAT_CONF_H
#define FORMAT_CONF_H

#include "base/error.h"

typedef struct {
    const char *section; /* "" before the first one */
    const char *key;
    const char *value;
    const char *place; /* "FILE:LINE", to start an error with */
} ConfEntry;

typedef struct {
    ConfEntry *entries;
    size_t count;
} Conf;

/* A key given twice in one section is an error. */
Error conf_parse(const char *text, const char *file, Conf *conf);

/* The error for a key that is not among `known`; it names the nearest one. */
Error conf_unknown_key(const char *key, Strings known);

/* A line that reads back as this key and value, with control bytes in the value escaped. */
const char *conf_line(const char *key, const char *value);

#endif
