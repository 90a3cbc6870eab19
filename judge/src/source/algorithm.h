/* The part of a solution that a judge which calls a function needs. */
#ifndef SOURCE_ALGORITHM_H
#define SOURCE_ALGORITHM_H

#define IO_MARKER "---- Input and output"

/* What stands above the comment line with IO_MARKER. Without such a line: all but main and the
 * functions that only main needed, of which `entry` is never one. */
const char *algorithm_part(const char *source, const char *entry);

#endif
