/* What the YAML and XML readers give: a tree of named texts, each knowing its line. */
#ifndef FORMAT_TREE_H
#define FORMAT_TREE_H

#include "base/error.h"

typedef enum { NODE_ABSENT, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    const char *name; /* a key, an element's name, or "@" and an attribute's; "" in a list */
    const char *text; /* "" when it has none */
    const char *file;
    size_t line;
    const Node *first;
    const Node *next;
};

enum { DEEPEST_TREE = 32 };

/* Follows names joined by "/"; of two alike the later wins. NODE_ABSENT, never NULL, for none. */
const Node *node_at(const Node *node, const char *path);
/* The text there, or NULL when it is absent or empty. */
const char *node_text(const Node *node, const char *path);
/* A list's items, or the words of a text. */
Strings node_words(const Node *node);
/* Leaves `number` as it is when the node is absent. */
Error node_number(const Node *node, double least, double most, double *number);
/* "FILE:LINE: NAME: COMPLAINT". */
Error node_error(const Node *node, const char *complaint);

#endif
