/* One line of the picture of an input. */
#ifndef IMPORT_CONSTRAINTS_ROW_H
#define IMPORT_CONSTRAINTS_ROW_H

#include "import/constraints/inference.h"

/* A fixed word, a value, or a list. */
typedef struct {
    const char *word;
    Mention mention;   /* of a list, without the subscript that runs */
    const char *first; /* that subscript's ends; NULL for a single value */
    const char *last;
    bool glued; /* its items have nothing between them */
} RowField;

typedef struct {
    RowField *fields;
    size_t count; /* 0 if it is only dots, or unclear */
    bool dots;
} Row;

/* `line` is from notation_spaced. With `fold`, numbered values are a list even without dots. */
Row row_read(const char *line, bool fold);
/* The subscript that tells the row from its like, or NULL. */
const char *row_number(Row row);
bool rows_alike(Row one, Row other);

#endif
