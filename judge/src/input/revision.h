/* Copies an input with one change, and with whatever else must change for it to stay valid. */
#ifndef INPUT_REVISION_H
#define INPUT_REVISION_H

#include "input/content.h"

typedef enum {
    /* Lowers a size by `amount`. The lists that it counts lose their items from `position` on, and
     * trees and graphs those nodes. */
    REVISE_CUT,
    REVISE_CUT_AND_RENUMBER, /* the same, and values that look like positions follow their items */
    REVISE_APPROACH,         /* moves values to within `amount` of their simplest */
    REVISE_DIVIDE,           /* divides their distances from that by `amount` */
    REVISE_RANK,             /* makes them as small as keeps their order */
} RevisionKind;

typedef struct {
    RevisionKind kind;
    const Variable *variable;
    size_t first; /* the items whose value changes */
    size_t count;
    Wide amount;
    Wide position;
} Revision;

/* Replaces `revised`. It is still to be checked, even if this returns true. */
bool content_revise(const Content *content, Revision revision, Content *revised);

#endif
