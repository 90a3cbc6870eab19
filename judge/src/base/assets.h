/* The files of judge/share/, built in, so that an installed judge needs nothing beside it. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

/* The text of a file, named as in "template/solution.c"; NULL when there is none. */
const char *asset(const char *name);

#endif
