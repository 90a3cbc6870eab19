/* The folder's name for a problem that arrives from the browser. */
#ifndef IMPORT_NAMING_H
#define IMPORT_NAMING_H

#include <stddef.h>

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

#endif
