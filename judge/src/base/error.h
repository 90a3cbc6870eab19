/* Exit statuses and messages to standard error. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/memory.h"

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1,  /* a solution or a problem has a fault */
    STATUS_TROUBLE = 2, /* the judge could not do its job */
} Status;

/* What went wrong, as a kept sentence for the user; NULL when nothing did. */
typedef const char *Error;

/* "cannot ACTION PATH: REASON", with the reason from errno. */
Error system_error(const char *action, const char *path);

/* Prints "judge: MESSAGE". Control bytes in it are escaped. */
void notice(const char *pattern, ...) PRINTF_LIKE(1, 2);
/* The same, then exits with STATUS_TROUBLE. */
_Noreturn void fail(const char *pattern, ...) PRINTF_LIKE(1, 2);
void fail_on(Error error);

#endif
