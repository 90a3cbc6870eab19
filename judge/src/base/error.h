/* Errors are returned, up to the command that reports them. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/memory.h"

/* What went wrong, as a kept sentence for the user; NULL when nothing did. */
typedef const char *Error;

/* Returns from the calling function with the call's error, if it has one. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        Error tried = (call);                                                                      \
        if (tried != NULL) {                                                                       \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

/* "cannot ACTION PATH: REASON", with the reason from errno. */
Error system_error(const char *action, const char *path);

#endif
