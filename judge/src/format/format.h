/* Readers of settings, JSON, YAML, XML and literal values. Pure. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "base/base.h"

/* ---- table.c: The tables in share/wordings/. A line "[SECTION]" starts one, each further line is
 * a row with " :: " between its fields, and "# " starts a comment. */

typedef struct {
    const char *fields[5]; /* "" for one that is absent */
} TableRow;

typedef struct {
    const TableRow *items;
    size_t count;
} TableRows;

/* Both names are constants, and the section exists. It is read once, by one thread, and lasts. */
TableRows table_rows(const char *file, const char *section);
/* The second field of the row whose first is `key`; or NULL. */
const char *table_value(const char *file, const char *section, const char *key);

/* ---- literal.c: Literal values as LeetCode and TopCoder spell them: `nums = [2,7], target = 9`,
 * `{"a", "b" }`.
 *
 * They are read a token at a time, in place, so that a long list costs no memory. `rest` is what
 * is left to read. A NUL must follow the whole text, and may also be in it. */

enum { DEEPEST_LITERAL = 100 };

typedef enum {
    LITERAL_END,
    LITERAL_OPEN,  /* [ or { */
    LITERAL_CLOSE, /* ] or } */
    LITERAL_NULL,  /* these three also in Python's spelling */
    LITERAL_FALSE,
    LITERAL_TRUE,
    LITERAL_INTEGER, /* of any length; a sign that changes nothing is not part of it */
    LITERAL_DECIMAL,
    LITERAL_STRING, /* with its quotes, single or double */
    LITERAL_NAME,   /* the word before an equals sign */
    LITERAL_WORD,   /* anything else, which is no value: 007, an unclosed string, a second comma */
} LiteralKind;

typedef struct {
    LiteralKind kind;
    const char *start;
    size_t length;
} Literal;

/* Passes white space and at most one comma, and takes a token. */
Literal literal_next(Cursor *rest);

/* Passes the rest of the value that began with `token`. NULL if it is one; otherwise what is wrong,
 * with `token` moved to the place. */
const char *literal_skip(Cursor *rest, Literal *token);

/* Whether all that is left is exactly one value. */
bool literal_is_one_value(Cursor rest);

static inline bool literal_is_number(Literal token) {
    return token.kind == LITERAL_INTEGER || token.kind == LITERAL_DECIMAL;
}

/* Appends the bytes that a string stands for. A backslash that starts no escape of JSON's stays. */
void literal_decode(Literal string, Text *bytes);

/* A total order in which tokens of the same value, such as 2 and 2.0, are equal. */
int literal_order(Literal left, Literal right);

/* Appends the token, or its start, for a message. */
void literal_show(Literal token, Text *message);

/* ---- conf.c: The syntax of settings files: `key = value` lines, `[section]` lines and `#`
 * comments. */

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

/* NULL when the section has no such key. */
const char *conf_value(Conf conf, const char *section, const char *key);

/* The error for a key that is not among `known`; it names the nearest one. */
Error conf_unknown_key(const char *key, Strings known);

/* A line that reads back as this key and value, with control bytes in the value escaped. */
const char *conf_line(const char *key, const char *value);

/* ---- tree.c: What the JSON, YAML and XML readers give: a tree of named texts, in kept memory. */

typedef enum {
    NODE_ABSENT, /* also null */
    NODE_TEXT,
    NODE_LIST,
    NODE_MAP,   /* also an XML element, which may have a text too */
    NODE_FALSE, /* only JSON gives these three */
    NODE_TRUE,
    NODE_NUMBER, /* its text is as it was written */
} NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    const char *name; /* a key, an element's name, or "@" and an attribute's; "" in a list */
    const char *text; /* "" when it has none */
    const char *file;
    size_t line;
    const Node *first; /* child */
    const Node *next;  /* sibling */
};

enum { DEEPEST_TREE = 32 };

/* Follows names joined by "/"; of two alike the later wins. NODE_ABSENT, never NULL, for none. */
const Node *node_at(const Node *node, const char *path);
/* The text there, or NULL when it is absent, empty or a NODE_NUMBER. */
const char *node_text(const Node *node, const char *path);
/* The text of a NODE_TEXT, even an empty one; NULL for any other kind. */
const char *node_string(const Node *node);
/* A NODE_NUMBER's value; 0 for any other kind. */
double node_value(const Node *node);
/* A list's items, or the words of a text. */
Strings node_words(const Node *node);
/* Reads a text as a number within bounds. Leaves `number` as it is when the node is absent. */
Error node_number(const Node *node, double least, double most, double *number);
/* "FILE:LINE: NAME: COMPLAINT". */
Error node_error(const Node *node, const char *complaint);

/* ---- json.c: Strict JSON, of bounded nesting and size. */

/* A string with a NUL in it is an error. An error starts with "bad JSON at byte N: ". */
Error json_parse(const char *bytes, size_t length, const Node **root);

/* ---- xml.c: The part of XML that problem packages use: elements, attributes, text, comments and
 * CDATA. Entities that a document declares itself are refused. */

/* Gives the root element. Texts are trimmed. An error starts with "FILE:LINE: ". */
Error xml_parse(const char *text, const char *file, const Node **root);

/* ---- yaml.c: The part of YAML that problem packages use: maps and lists, as blocks or in
 * brackets, and every style of text. Anchors, tags and further documents are refused by name. */

/* Every value is text. A null one is NODE_ABSENT, and so is an empty one outside brackets.
 * An error starts with "FILE:LINE: ". */
Error yaml_parse(const char *text, const char *file, const Node **root);

#endif
