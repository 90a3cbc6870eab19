/* Exit statuses. Nothing below commands/ knows them, or ends the judge. */
#ifndef COMMANDS_STATUS_H
#define COMMANDS_STATUS_H

#include "base/error.h"
#include "check/verdict.h"

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1,  /* a solution or a problem has a fault */
    STATUS_TROUBLE = 2, /* the judge could not do its job */
} Status;

static inline Status status_of(Verdict verdict) {
    return verdict == AC ? STATUS_OK : verdict_is_failure(verdict) ? STATUS_FAILED : STATUS_TROUBLE;
}

/* Prints the message as a notice, and exits with STATUS_TROUBLE. */
_Noreturn void fail(const char *pattern, ...) PRINTF_LIKE(1, 2);
void fail_on(Error error);

#endif
