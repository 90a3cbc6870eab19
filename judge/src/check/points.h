/* The score that a checker or an interactor gives one case. */
#ifndef CHECK_POINTS_H
#define CHECK_POINTS_H

typedef struct {
    enum { NO_POINTS, ABSOLUTE_POINTS, SHARE_OF_POINTS } kind;
    double value;
} Points;

#endif
