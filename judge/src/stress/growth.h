/* Names the growth that fits measured times. */
#ifndef STRESS_GROWTH_H
#define STRESS_GROWTH_H

#include "report/plot.h"

/* Sets the plot's `growth` and `predicted_us`, if its points tell. They are in the order of their
 * sizes, and the last is the largest input. */
void growth_fit(Plot *plot);

#endif
