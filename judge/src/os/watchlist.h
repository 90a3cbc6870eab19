/* Under --watch, each round tells the watching process which of the user's files it depends on. */
#ifndef OS_WATCHLIST_H
#define OS_WATCHLIST_H

#include "base/hash.h"

#include <limits.h>

typedef enum {
    NOTE_FILE,    /* `text` is a file or folder that the round reads, and `state` how it was then */
    NOTE_FAILURE, /* `text` names a case that failed */
} NoteKind;

typedef struct {
    NoteKind kind;
    Hash state;
    char text[PATH_MAX];
} Note;

typedef struct {
    int socket; /* takes one Note a packet */
} Watchlist;

/* These do nothing with a NULL list. Add a file before reading it, so that no change slips by. */
void watchlist_add(const Watchlist *list, const char *path);
void watchlist_add_failure(const Watchlist *list, const char *name);

/* What a file's or a folder's state is now. Editors' backup and swap files do not count. */
Hash watchlist_state(const char *path);

#endif
