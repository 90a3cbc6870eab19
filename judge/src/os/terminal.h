/* Standard output, notices, colour and the progress line. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include "base/text.h"

typedef enum { PLAIN, BOLD, DIM, RED, GREEN, YELLOW } Colour;

/* Appends `string`, coloured only when standard output is a terminal and NO_COLOR is not set. */
void paint(Text *text, Colour colour, const char *string);

bool output_is_terminal(void);
/* A terminal cuts a long line without a word. This tells if that befell text read from `fd`. */
const char *paste_complaint(int fd, const char *text);

/* Writes the text to standard output and frees it. */
void print_text(Text *text);
/* Writes one line, with its control bytes escaped. */
void print_line(const char *line);
void print_flush(void);
/* The errno of a write to standard output that has failed, or 0. Further work is then in vain. */
int print_failure(void);

/* Prints "judge: MESSAGE" to standard error. Control bytes in it are escaped. */
void notice(const char *pattern, ...) PRINTF_LIKE(1, 2);

/* Redraws the progress line, at most ten times a second and only on a terminal. */
void progress_show(const char *pattern, ...) PRINTF_LIKE(1, 2);
void progress_clear(void);

#endif
