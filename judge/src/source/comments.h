/* Comments in an encoding that the compiler would refuse. */
#ifndef SOURCE_COMMENTS_H
#define SOURCE_COMMENTS_H

/* The source with "?" for each byte that is not UTF-8, except within a string on one line. */
const char *comments_as_utf8(const char *source);

#endif
