/* The includes and guards of C and C++. Each function takes a mask from code_mask. */
#ifndef SOURCE_INCLUDES_H
#define SOURCE_INCLUDES_H

#include "base/memory.h"

/* The header that the line includes, with its quotes or angle brackets; NULL for any other line. */
const char *include_on_line(const char *source, const char *mask, const char *line);
/* The name between those. */
const char *include_name(const char *spelling);

/* Whether the line opens, divides or closes an #if. */
typedef enum { CONDITION_NONE, CONDITION_OPENS, CONDITION_DIVIDES, CONDITION_CLOSES } Condition;
Condition condition_on_line(const char *line);

/* Whether an #ifndef and its #define hold the whole text. */
bool has_include_guard(const char *mask);
bool is_pragma_once(const char *line);
bool has_pragma_once(const char *mask);
/* Whether including it again adds nothing of its own: it is guarded, or only includes others. */
bool is_read_once(const char *mask);

/* The start of the line after this one, or the end of the text. */
const char *next_line(const char *line);

#endif
