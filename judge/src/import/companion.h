/* Problems as the Competitive Companion browser extension sends them. */
#ifndef IMPORT_COMPANION_H
#define IMPORT_COMPANION_H

#include "import/draft.h"

typedef struct {
    Draft draft;
    const char *url; /* may be NULL */
    const char *batch;
    size_t batch_size;
    Strings warnings;
} Delivery;

/* The draft's name is safe as a folder's, whatever the title is. */
Error companion_read(const char *body, size_t length, Delivery *delivery);

/* Creates the problem, with a number after its name if another has that name. A problem that was
 * received before is left as it is. `place` is within its contest, from 0. */
Error companion_store(Delivery *delivery, size_t place);

#endif
