/* Judges the submissions of a freshly written Kattis package as Kattis would: with its compiler
 * flags, without ONLINE_JUDGE or input.txt, and by CPU time alone. */
#ifndef EXPORT_REHEARSAL_H
#define EXPORT_REHEARSAL_H

#include "trial/pool.h"

/* A wrong solution that would not earn its folder there is removed, with a notice. An error is an
 * accepted one's failure, or the judge's, and comes with its `verdict`. */
Error kattis_rehearse(const char *folder, Pool *pool, Verdict *verdict);

#endif
