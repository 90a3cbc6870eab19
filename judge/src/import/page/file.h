/* A page's file as UTF-8 text. */
#ifndef IMPORT_PAGE_FILE_H
#define IMPORT_PAGE_FILE_H

#include "base/error.h"

enum { LARGEST_PAGE_MIB = 16 };

/* Reads to the end of `fd`. HTML is converted from the character set that it declares; any other
 * page must be UTF-8, or UTF-16 with its mark. `name` is for the error. */
Error page_file_read(int fd, const char *name, const char **page);
/* The first line that is not UTF-8, from 1; 0 when there is none. */
size_t page_file_bad_line(const char *page);

#endif
