/* What the parts that infer an input.spec share. Formulas are as notation.h has them. */
#ifndef IMPORT_CONSTRAINTS_INFERENCE_H
#define IMPORT_CONSTRAINTS_INFERENCE_H

#include "import/constraints/rewrite.h"
#include "import/draft.h"

/* A name with its subscripts, as in A[i][2]. */
typedef struct {
    const char *stem;
    Strings subscripts;
} Mention;

/* Passes the mention that starts at `*at`, which is a letter. */
Mention mention_read(const char **at);

/* How the page speaks of something in the input. */
typedef struct {
    Mention mention;   /* with the subscripts that belong to its name, as in N[1] */
    const char *name;  /* in the spec */
    size_t dimensions; /* the further subscripts that a single value has */
    bool glued;        /* the last of those counts letters with nothing between them */
    bool of_nodes;     /* a tree or a linked list */
    bool is_formula;   /* `name` is what it stands for */
    Strings parts;     /* the names within each tuple, if it holds those */
    const char *kind;  /* the first word of the query that it is in, or NULL */
} Symbol;

/* A sentence of the page, and the lines of a spec that it may amount to. */
typedef struct {
    const char *sentence;
    Strings lines;      /* tabs part a line's alternatives */
    const char *remark; /* what was assumed in reading it, or NULL */
    bool optional;      /* it needs no comment if it cannot be kept */
} Demand;

typedef struct {
    const Draft *draft;
    Matcher *matcher;
    Strings story;       /* sentences */
    Strings constraints; /* sentences */
    bool directed;

    const char *heading;
    Strings layout;
    Symbol *symbols;
    size_t symbol_count;
    Demand *demands;
    size_t demand_count;
} Inference;

/* Gives the symbol a name that no other has, and returns that. */
const char *inference_declare(Inference *inference, Symbol symbol);
/* A line that follows from the layout or the samples, and is in the spec's own words. */
void inference_add_line(Inference *inference, const char *line);
/* The line in the spec's names: once for each thing that its mentions may mean. */
Strings inference_resolve(const Inference *inference, const char *line);

#endif
