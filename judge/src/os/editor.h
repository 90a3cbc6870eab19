/* The user's text editor. */
#ifndef OS_EDITOR_H
#define OS_EDITOR_H

#include "base/error.h"

/* The command in $VISUAL or $EDITOR; empty when there is none. */
Strings editor_command(void);
/* Opens the file with it, on the judge's own terminal, and waits. */
Error editor_open(Strings command, const char *path);

#endif
