/* New problems: from a template, a page, a package or Competitive Companion. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "trial/trial.h"

/* ---- draft.c: A problem that is not on disk yet. */

typedef struct {
    const char *key;
    const char *value;
} Fact;

typedef struct {
    const char *from;
    const char *name; /* its path in the problem's folder */
} DraftFile;

typedef struct {
    const char *name;
    const char *title;      /* may be NULL */
    const char *language;   /* the solution's extension; NULL for the template's own */
    const char *statement;  /* Markdown, for the README below its title; may be NULL */
    const char *page;       /* as it was saved, which may hold the site's stub; may be NULL */
    const char *spec;       /* the text of its input.spec; may be NULL */
    const char *spec_draft; /* or else what could be made of it, for a person to finish */
    Fact *facts;            /* for problem.conf */
    size_t fact_count;
    Sample *samples;
    size_t sample_count;
    Cases copies;
    DraftFile *files;
    size_t file_count;
    bool may_fill_in; /* the problem may exist, as long as it has no tests yet */
} Draft;

/* Adds a setting, unless problem.conf would refuse its value. */
Error draft_add_fact(Draft *draft, const char *key, const char *value);
/* The value of a setting that has been added, or NULL. */
const char *draft_fact(const Draft *draft, const char *key);

/* Writes problems/NAME and testdata/NAME, both or neither, and prints what it took. */
Error draft_create(const Draft *draft);

/* Such samples show a dialogue. Judged as input and answer, they would fail a right solution. */
static inline const char *draft_interactive_note(const char *name) {
    return keep_format("it is interactive, and needs an interactor, which 'judge new %s --part "
                       "interactor' starts; its samples are in its README.md",
                       name != NULL ? shell_word(name) : "NAME");
}

/* ---- adding.c */

/* Gives a problem of the set those parts of the draft that it lacks, all or none, and prints
 * them. The problem must have been loaded under lock_folder. */
Error draft_add_to(const Draft *draft, const Problem *problem);

/* ---- companion.c: Problems as the Competitive Companion browser extension sends them. */

typedef struct {
    Draft draft;
    const char *url; /* may be NULL */
    const char *batch;
    size_t batch_size;
    bool interactive;
    Strings warnings;
} Delivery;

/* The draft's name is safe as a folder's, whatever the title is. */
Error companion_read(const char *body, size_t length, Delivery *delivery);

/* Creates the problem, with a number after its name if another has that name. A problem that was
 * received before is left as it is. `place` is within its contest, from 0. */
Error companion_store(Delivery *delivery, size_t place);

/* ---- copies.c: Cases that are on disk already, in any naming or in another tool's file, for a new
 * problem. */

/* From a folder, or from one file that is_pack takes, with the limits that this states. */
Error copies_take(const char *path, Draft *draft);
/* Whether it is a file in a known language. */
bool copies_is_source(const char *path);
/* Replaces the draft's content with the cases of a source file. */
Error copies_beside_source(const char *path, Draft *draft);

/* ---- package.c: A published package as the draft of a problem of the set. */

/* Takes the cases in a folder of a package, or in all of it, with the package's limits, checker,
 * interactor and subtasks. What a problem of the set cannot hold is told with a notice, or is an
 * error if verdicts would change. */
Error package_to_draft(const char *folder, Pool *pool, Draft *draft);

/* ---- part.c */

/* Adds a checker, an interactor, a brute force or a generator to the problem in this folder.
 * `language` may be NULL. */
Error part_add(const Problem *problem, const char *folder, const char *part, const char *language);

/* ---- template.c: The files of a new problem: the user's template folder, and built-in files for
 * what it lacks. */

/* `language` is an extension or a language's name. NULL means that of the template's only
 * solution, or else C. */
Error template_extension(const char *language, const char **extension);

#endif
