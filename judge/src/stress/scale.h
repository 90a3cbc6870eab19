/* Runs a solution on growing inputs, one at a time, up to the largest. */
#ifndef STRESS_SCALE_H
#define STRESS_SCALE_H

#include "report/plot.h"
#include "trial/round.h"

/* Fills in all but the plot's name and command. `failing` gets the request of the input that fails,
 * if one does. An error is a helper's. */
Error scale_measure(const RoundPlan *programs, uint64_t seed, Plot *plot, InputRequest *failing);

#endif
