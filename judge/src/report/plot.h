/* Writes time and memory against the input's size. */
#ifndef REPORT_PLOT_H
#define REPORT_PLOT_H

#include "report/report.h"

typedef struct {
    double n; /* the input's measure */
    int64_t input_bytes;
    int64_t cpu_us;
    int64_t memory_bytes;
    Verdict verdict; /* AC means only that the run ended well and within the limits */
} PlotPoint;

typedef struct {
    const char *name;
    const char *unit; /* what n counts */
    Limits limits;
    PlotPoint *points;
    size_t point_count;
    const char *growth;  /* such as "n^2"; NULL when the times do not tell */
    double predicted_us; /* by that, for the largest input */
    Verdict verdict;
    /* These are for a failure; each may be NULL. */
    const char *message;
    const char *caveat;
    const char *input_command;
} Plot;

void plot_report(const Plot *plot, Format format);

#endif
