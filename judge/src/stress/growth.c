/* The growth that fits the times that scale has measured. */
#include "stress/internal.h"

typedef struct {
    const char *name;
    int half_powers; /* of n */
    bool exponential;
} Growth;

/* Times are too noisy to tell a logarithm. */
static const Growth growths[] = {
    {"sqrt n", .half_powers = 1}, {"n or n log n", .half_powers = 2}, {"n^2", .half_powers = 4},
    {"n^3", .half_powers = 6},    {"2^n", .exponential = true},
};

static double steps_of(const Growth *growth, double n) {
    enum { MOST_DOUBLINGS = 500 };
    double root = n;
    for (int i = 0; i < 100; i++) {
        root = (root + n / root) / 2;
    }
    double steps = 1;
    for (int i = 0; i < growth->half_powers; i++) {
        steps *= root;
    }
    for (int i = 0; growth->exponential && i < MIN(n, MOST_DOUBLINGS); i++) {
        steps *= 2;
    }
    return steps;
}

/* A step gets slower as the input outgrows the caches and the branch predictor, so a double loop
 * can rise like n^3. But each of so many steps would then take less than this, which none can. */
#define FASTEST_STEP_US 1e-6

void growth_fit(Plot *plot) {
    enum { MOST_FITTED = 4, NOISE_US = 2 * MILLISECOND };
    int64_t start_up_us = INT64_MAX;
    for (size_t i = 0; i < plot->point_count; i++) {
        start_up_us = MIN(start_up_us, plot->points[i].cpu_us);
    }
    /* The last points that ran to their end, as long as they stand out and differ in size. */
    const PlotPoint *fitted[MOST_FITTED];
    size_t count = 0;
    for (size_t i = plot->point_count; i-- > 0 && count < MOST_FITTED;) {
        const PlotPoint *point = &plot->points[i];
        if (point->verdict == AC && point->cpu_us > start_up_us * 3 / 2 + NOISE_US &&
            point->n >= 1 && (count == 0 || point->n < fitted[count - 1]->n)) {
            fitted[count++] = point;
        }
    }
    /* Times that rise by less than this, or fit no growth that well, may be noise. */
    enum { LEAST_RISE = 3, WIDEST_SPREAD = 5 };
    const bool rises = count > 1 && fitted[0]->cpu_us - start_up_us >=
                                        LEAST_RISE * (fitted[count - 1]->cpu_us - start_up_us);
    double best_spread = WIDEST_SPREAD;
    for (const Growth *growth = growths; rises && growth < growths + COUNT(growths); growth++) {
        /* The growth that fits gives about the same time for a step at every point. */
        double step_us[MOST_FITTED];
        double spread = 1; /* between the slowest step and the fastest */
        for (size_t i = 0; i < count; i++) {
            step_us[i] = (double)(fitted[i]->cpu_us - start_up_us) / steps_of(growth, fitted[i]->n);
            for (size_t k = 0; k < i; k++) {
                spread = MAX(spread, MAX(step_us[i] / step_us[k], step_us[k] / step_us[i]));
            }
        }
        const bool is_possible =
            growth->exponential ? fitted[0]->n < 100 : step_us[0] >= FASTEST_STEP_US;
        const PlotPoint *largest = &plot->points[plot->point_count - 1];
        const double predicted_us = (double)start_up_us + step_us[0] * steps_of(growth, largest->n);
        const bool agrees = largest->verdict != TLE || predicted_us >= (double)largest->cpu_us;
        if (spread < best_spread && is_possible && agrees) {
            best_spread = spread;
            plot->growth = growth->name;
            plot->predicted_us = predicted_us;
        }
    }
}
