/* What the files of import/ share. Other folders use import.h. */
#ifndef IMPORT_INTERNAL_H
#define IMPORT_INTERNAL_H

#include "import/import.h"

/* ---- naming.c: The folder's name for a problem that arrives from the browser. */

/* Each string may be NULL, but the title. */
typedef struct {
    const char *title;
    const char *url;
    const char *task_class; /* the extension's "TwoSum" */
} Identity;

/* Lower-case ASCII words joined by dashes, after the problem's letter if it has one. The words are
 * the title's or, when that is not in Latin letters, those that identify it in its address. */
const char *naming_folder(const Identity *identity);
/* For a contest without letters: puts the letter for a place, from 0, before a name that has none.
 */
const char *naming_in_contest(const char *name, size_t place, size_t size);

/* ---- draft.c, template.c */

/* What follows it in a README came from the browser, and is no text of the user's. */
#define DIALOGUES_HEADING                                                                          \
    "## Interaction\n\nThis problem is interactive: set `interactor` in problem.conf.\n"

/* The problem set's root, or the working directory when there is no set yet. */
const char *draft_root(void);

const char *sample_name(size_t index);
Error copy_files(const Draft *draft, const char *folder, Batch *batch);
/* Writes input.spec or its draft into `home`, unless `folder` has one. `name` gets the file's, or
 * NULL. */
Error write_spec(const Draft *draft, const char *folder, const char *home, const char **name,
                 Batch *batch);
void show_spec(const Draft *draft, const char *folder, const char *name);

typedef enum { FACTS_WIN, FILE_WINS } Precedence;

/* Adds the draft's facts to the folder's problem.conf, and those lines to `taken`. A line that
 * loses becomes a comment. */
Error facts_write(const Draft *draft, const char *folder, Precedence precedence, Strings *taken,
                  Batch *batch);

/* Fills a new, private folder. */
Error template_write(const Draft *draft, const char *extension, const char *folder);
/* For a problem that exists: writes the statement, unless its README has the user's own text. */
Error template_add_statement(const Draft *draft, const char *folder, Batch *batch);

#endif
