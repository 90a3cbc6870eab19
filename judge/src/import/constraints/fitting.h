/* What fit.c, types.c and completion.c share while they try lines of a spec on the samples. */
#ifndef IMPORT_CONSTRAINTS_FITTING_H
#define IMPORT_CONSTRAINTS_FITTING_H

#include "import/constraints/internal.h"

/* ---- fit.c */

typedef enum {
    FROM_DEMAND,
    FROM_LAYOUT,
    FROM_QUOTES, /* an alphabet of the letters that the page quotes */
    FROM_SAMPLES
} Origin;

typedef enum { UNTRIED, KEPT, DROPPED } Standing;

typedef struct {
    Strings alternatives;
    Origin origin;
    Standing standing;
    size_t chosen;        /* if it is kept */
    const Demand *demand; /* if it is from one */
    bool optional;
    bool is_idle; /* it says nothing that the others have not */
} Candidate;

typedef struct {
    const Inference *inference;
    Candidate *candidates;
    size_t count;
    Strings assumed;
    size_t samples; /* how many of them are to pass */
    size_t broken;
    const Spec *spec; /* of the lines that were last tried */
} Fitting;

/* NULL unless the candidate is kept. */
const char *candidate_line(const Candidate *candidate);
/* Past its last alternative, the candidate is dropped. */
void candidate_choose(Candidate *candidate, size_t alternative);
Candidate *candidate_add(Fitting *fitting, Strings alternatives, Origin origin);
bool gives_type(const char *line);
/* Whether the kept lines are a spec, which is then the fitting's. */
bool fitting_parses(Fitting *fitting);
/* `misread` gets the name of a value that is not of its type, or NULL. */
bool fitting_passes(Fitting *fitting, const char **misread);
/* The values of a sample, which are to be freed; none if it cannot be read. */
Content fitting_sample(const Fitting *fitting, size_t index);

/* ---- types.c: Which values are strings or decimals, and their alphabets. */

/* False if no types let the samples be read. */
bool types_settle(Fitting *fitting);

/* ---- completion.c: What the page leaves open is taken from the samples. */

/* False if no input can be generated in the end. */
bool fitting_complete(Fitting *fitting);

#endif
