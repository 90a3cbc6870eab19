#include "stress/internal.h"

/* ---- The growth that fits measured times. */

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
    enum { LEAST_RISE = 3, WIDEST_SPREAD = 3 };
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
        if (spread < best_spread && (!growth->exponential || fitted[0]->n < 100)) {
            best_spread = spread;
            plot->growth = growth->name;
            plot->predicted_us =
                (double)start_up_us +
                step_us[0] * steps_of(growth, plot->points[plot->point_count - 1].n);
        }
    }
}

/* ---- Measuring them. */

/* Further inputs of the largest size, with patterns such as sorted, all equal or a path. */
enum { PATTERNED_TRIES = 6 };

static Error measure_size(const RoundPlan *programs, InputRequest request, Plot *plot,
                          PlotPoint *point, InputRequest *failing) {
    progress_show("scale: size %d", request.size);
    Round round = round_for(programs, request, BRUTE_LEFT_OUT);
    round_generate(programs, programs->pool->workspaces, &round);
    round_run(programs, programs->pool->workspaces, &round);
    const CaseResult *result = &round.result;
    *point = (PlotPoint){round.measure, (int64_t)round.input.length, result->cpu_us,
                         result->memory_bytes, result->verdict == NC ? AC : result->verdict};
    Error error = round.error != NULL || request.variety != NULL ? round.error : round.left_out;
    if (round.refusal != NULL) {
        error = keep_format("the validator refuses the input of size %d: %s", request.size,
                            round.refusal);
    }
    if (error == NULL && point->verdict != AC) {
        plot->verdict = point->verdict;
        plot->message = keep_string(text_string(&result->message));
        plot->caveat = failure_caveat(programs, point->verdict);
        *failing = request;
        error = request.variety != NULL ? keep_case(&round.input, NULL, &plot->kept) : NULL;
    }
    round_free(&round);
    return error;
}

/* Leaves the worst of the largest inputs as the last point, if it is clearly worse. The requests
 * are for corners if there is a variety, and else for seeds. */
static Error try_largest(const RoundPlan *programs, uint64_t seed, Variety *variety, size_t count,
                         Plot *plot, InputRequest *failing) {
    PlotPoint *last = &plot->points[plot->point_count - 1];
    int64_t spent_us = last->cpu_us;
    for (size_t i = 1;
         i <= count && plot->verdict == AC && spent_us < SECONDS(variety != NULL ? 3 : 1); i++) {
        PlotPoint point;
        if (variety != NULL) {
            variety->corner = i == 1 ? count : i - 1;
        }
        TRY(measure_size(programs, (InputRequest){seed + i, LARGEST_SIZE, .variety = variety}, plot,
                         &point, failing));
        spent_us += point.cpu_us + point.input_bytes / 50; /* making it takes time as well */
        if (point.verdict != AC || point.cpu_us > 2 * last->cpu_us + 20 * MILLISECOND) {
            *last = point;
            plot->growth = NULL;
        }
    }
    return NULL;
}

static Error measure_growth(const RoundPlan *programs, uint64_t seed, Plot *plot,
                            InputRequest *failing) {
    static const int sizes[] = {1, 10, 20, 30, 40, 50, 60, 70, 75, 80, 85, 90, 95, LARGEST_SIZE};
    plot->limits = plan_limits(&programs->plan);
    const Spec *spec = programs->generator.spec;
    plot->unit = spec == NULL ? "n = bytes" : spec->scope_count > 1 ? "n = values" : "n = value";
    for (size_t i = 0; i < COUNT(sizes); i++) {
        PlotPoint point;
        TRY(measure_size(programs, (InputRequest){seed, sizes[i], .even = spec != NULL}, plot,
                         &point, failing));
        if (plot->point_count > 0 && plot->points[plot->point_count - 1].n == point.n &&
            plot->points[plot->point_count - 1].verdict == AC) {
            plot->points[plot->point_count - 1] = point;
        } else {
            PUSH(plot->points, plot->point_count, point);
        }
        /* Once a run fails or is slow, only the largest size is left to try. */
        if (point.verdict != AC || point.cpu_us > MIN(plot->limits.cpu_us / 4, SECOND)) {
            i = MAX(i, COUNT(sizes) - 2);
        }
    }
    growth_fit(plot);
    TRY(try_largest(programs, seed, NULL, PATTERNED_TRIES, plot, failing));
    return try_largest(programs, seed, &(Variety){.hints = &(Hints){0}},
                       spec != NULL ? spec_corner_count(spec) : 0, plot, failing);
}

Error scale_measure(const Jury *jury, Pool *pool, uint64_t seed, Plot *plot,
                    InputRequest *failing) {
    RoundPlan programs;
    TRY(round_plan_build(&programs, jury, AS_SOLUTION, NULL, WITH_GENERATOR, pool));
    if (!round_plan_obeys_seed(&programs) &&
        strstr(joined(jury->problem->settings.generator_args, " "), "{size}") == NULL) {
        return keep_format(
            "the generator %s is given no {size}, so its inputs cannot grow; see --generator-args",
            programs.generator.path);
    }
    plot->verdict = programs.plan.solution.verdict;
    if (plot->verdict == CE) {
        plot->message = programs.plan.solution.message;
        return NULL;
    }
    TRY(measure_growth(&programs, seed, plot, failing));
    if (plot->verdict == AC && sampled_bounds(&programs).count > 0) {
        plot->caveat = joined(sampled_bounds(&programs), "\n");
    }
    return NULL;
}
