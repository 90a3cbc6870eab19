/* Under --watch, each round tells the watching process which of the user's files it depends on. */
#ifndef BASE_WATCHLIST_H
#define BASE_WATCHLIST_H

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

/* Notes go to this packet socket from now on. Until then the two calls below do nothing. */
void watchlist_start(int socket);
/* Call it before reading the file, so that no change can slip in between. */
void watchlist_add(const char *path);
void watchlist_add_failure(const char *name);

/* What a file's or a folder's state is now. Editors' backup and swap files do not count. */
Hash watchlist_state(const char *path);

#endif
