/* Running the programs that serve a problem: generators, validators and brute forces. */
#ifndef TRIAL_HELPER_H
#define TRIAL_HELPER_H

#include "input/generate.h"
#include "trial/plan.h"
#include "trial/workspace.h"

typedef struct {
    const Program *program;
    const char *role; /* such as "brute force", for messages */
    Strings arguments;
    const char *input; /* a file, or NULL */
    Slot output;
    bool *over_limit; /* if not NULL, learns that it failed for want of time or memory */
} HelperCall;

/* An error names the helper and how it failed. */
Error helper_run(const Plan *plan, Workspace *workspace, HelperCall call);

/* Puts an input in SLOT_GENERATED and in `input`. The generator is a program or a spec. `measure`
 * is how large the input is, in bytes or as input_generate tells it. */
Error helper_generate(const Plan *plan, Workspace *workspace, const Program *generator,
                      InputRequest request, Text *input, double *measure);

/* Asks the validator, a program or a spec, about a file. An error is the validator's own failure;
 * otherwise `reason` gets its words when the input is not `valid`. */
Error helper_validate(const Plan *plan, Workspace *workspace, const Program *validator,
                      const char *input, bool *valid, Text *reason);

/* `argv` followed by `more`. Free the result's `items`. */
Strings arguments_join(Strings argv, Strings more);

/* Makes the slot hold what a program meant as its output: the file `named` if that is not NULL,
 * or else output.txt when it printed nothing. `missing` tells that `named` was not written. */
Error adopt_written_output(Workspace *workspace, Slot slot, const char *named, bool *missing);

/* After a run that printed to `output`: advice if it used files that the problem does not name. */
const char *named_files_hint(const Program *program, Workspace *workspace, Slot output);

#endif
