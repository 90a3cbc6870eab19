/* A strict JSON reader with bounded nesting and size. */
#ifndef FORMAT_JSON_H
#define FORMAT_JSON_H

#include "base/error.h"

typedef enum {
    JSON_NULL,
    JSON_FALSE,
    JSON_TRUE,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonType;

typedef struct Json Json;
struct Json {
    JsonType type;
    const char *key; /* within an object */
    const char *string;
    double number;
    const Json *first; /* element or member */
    const Json *next;
};

/* The result is kept memory. A string with a NUL in it is an error. */
Error json_parse(const char *bytes, size_t length, const Json **value);

/* A member; a null value, never NULL, when there is none. */
const Json *json_member(const Json *object, const char *key);
/* A member that is a string other than ""; otherwise NULL. */
const char *json_text(const Json *object, const char *key);

#endif
