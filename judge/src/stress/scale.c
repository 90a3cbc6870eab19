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

typedef struct {
    const RoundPlan *programs;
    uint64_t seed;
    Plot *plot;
    InputRequest *failing;
    bool huge;      /* the largest inputs need that kind of request */
    bool cut_short; /* the spec allows more than they have */
    size_t most_bytes;
    double most_measure;
} Scaling;

/* Where `generate` stops short of the largest input, a huge request goes further. */
static Round generate_round(Scaling *scaling, InputRequest request) {
    const RoundPlan *programs = scaling->programs;
    const bool is_first_largest = request.even && request.size == LARGEST_SIZE;
    request.huge = scaling->huge;
    request.cut_short = is_first_largest ? &scaling->cut_short : NULL;
    Round round = round_for(programs, request, BRUTE_LEFT_OUT);
    round_generate(programs, programs->pool->workspaces, &round);
    if (!is_first_largest || !scaling->cut_short) {
        return round;
    }
    request.huge = true;
    Round larger = round_for(programs, request, BRUTE_LEFT_OUT);
    round_generate(programs, programs->pool->workspaces, &larger);
    scaling->huge = round_is_valid(&larger);
    round_free(scaling->huge ? &round : &larger);
    return scaling->huge ? larger : round;
}

static Error take_failing_round(Scaling *scaling, Round *round) {
    Plot *plot = scaling->plot;
    plot->verdict = round->result.verdict;
    if (plot->verdict == RE) {
        explain_round(scaling->programs, round);
    }
    plot->message = text_keep(&round->result.message);
    plot->fault = round->result.fault.length > 0 ? text_keep(&round->result.fault) : NULL;
    plot->caveat = failure_caveat(scaling->programs, plot->verdict);
    plot->may_be_illegal = scaling->programs->caveat != NULL;
    text_free(&plot->input);
    plot->input = round->input;
    round->input = (Text){0};
    *scaling->failing = round->request;
    scaling->failing->cut_short = NULL;
    const bool is_printable = round->request.corner == 0 && !round->request.huge;
    return is_printable ? NULL : keep_case(&plot->input, NULL, &plot->kept);
}

static Error measure_size(Scaling *scaling, InputRequest request, PlotPoint *point) {
    const RoundPlan *programs = scaling->programs;
    progress_show("scale: size %d", request.size);
    Round round = generate_round(scaling, request);
    round_run(programs, programs->pool->workspaces, &round);
    const CaseResult *result = &round.result;
    *point = (PlotPoint){round.measure, (int64_t)round.input.length, result->cpu_us,
                         result->memory_bytes, result->verdict == NC ? AC : result->verdict};
    scaling->most_bytes = MAX(scaling->most_bytes, round.input.length);
    scaling->most_measure = MAX(scaling->most_measure, round.measure);
    Error error = round.error != NULL || request.corner != 0 ? round.error : round.left_out;
    if (round.refusal != NULL) {
        error = keep_format("the validator refuses the input of size %d: %s", request.size,
                            round.refusal);
    }
    if (error == NULL && point->verdict != AC) {
        error = take_failing_round(scaling, &round);
    }
    round_free(&round);
    return error;
}

/* Leaves the worst of the largest inputs as the last point, if it is clearly worse. The requests
 * are for corners, or else for seeds. */
static Error try_largest(Scaling *scaling, bool corners, size_t count) {
    Plot *plot = scaling->plot;
    PlotPoint *last = &plot->points[plot->point_count - 1];
    int64_t spent_us = last->cpu_us;
    for (size_t i = 1; i <= count && plot->verdict == AC && spent_us < SECONDS(corners ? 3 : 1);
         i++) {
        PlotPoint point;
        const size_t corner = i == 1 ? count : i - 1;
        TRY(measure_size(
            scaling,
            (InputRequest){scaling->seed + i, LARGEST_SIZE, .corner = corners ? corner : 0},
            &point));
        spent_us += point.cpu_us + point.input_bytes / 50; /* making it takes time as well */
        if (point.verdict != AC || point.cpu_us > 2 * last->cpu_us + 20 * MILLISECOND) {
            *last = point;
            plot->growth = NULL;
        }
    }
    return NULL;
}

static Error measure_growth(Scaling *scaling) {
    static const int sizes[] = {1, 10, 20, 30, 40, 50, 60, 70, 75, 80, 85, 90, 95, LARGEST_SIZE};
    Plot *plot = scaling->plot;
    plot->limits = plan_limits(&scaling->programs->plan);
    const Spec *spec = scaling->programs->generator.spec;
    plot->by_spec = spec != NULL;
    plot->unit = spec == NULL ? "n = bytes" : spec->scope_count > 1 ? "n = values" : "n = value";
    for (size_t i = 0; i < COUNT(sizes); i++) {
        PlotPoint point;
        TRY(measure_size(scaling, (InputRequest){scaling->seed, sizes[i], .even = spec != NULL},
                         &point));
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
    TRY(try_largest(scaling, false, PATTERNED_TRIES));
    return try_largest(scaling, true, spec != NULL ? spec_corner_count(spec) : 0);
}

/* One that ignores its size may still print something else for each, as testlib seeds itself from
 * all arguments. So lengths decide: none of its smallest inputs may come near the longest. */
static bool generator_grows(const Scaling *scaling) {
    enum { PROBES = 16 };
    const RoundPlan *programs = scaling->programs;
    bool grows = true;
    for (uint64_t i = 0; i < PROBES && grows; i++) {
        Round round =
            round_for(programs, (InputRequest){scaling->seed + i, .size = 1}, BRUTE_LEFT_OUT);
        round_generate(programs, programs->pool->workspaces, &round);
        grows = 3 * round.input.length <= 2 * scaling->most_bytes;
        round_free(&round);
    }
    return grows;
}

/* A generator may keep to what a brute force can take. The margin is for shorter numbers. */
static bool spec_allows_far_more(const Scaling *scaling) {
    const Spec *spec = scaling->programs->spec;
    Text input = {0};
    if (spec != NULL) {
        input_generate(spec, (InputRequest){scaling->seed, LARGEST_SIZE, .even = true}, &input,
                       NULL);
    }
    const bool allows = input.length > 8 * scaling->most_bytes;
    text_free(&input);
    return allows;
}

/* Why the largest input may not have been tried; or NULL. */
static const char *why_not_largest(const Scaling *scaling) {
    const Program *generator = &scaling->programs->generator;
    if (generator->spec == NULL && spec_allows_far_more(scaling)) {
        const char *spec = scaling->programs->spec->path;
        return keep_format("%s allows far more than %s prints; try --generator %s", spec,
                           generator->path, shell_word(spec));
    }
    if (generator->spec == NULL && !generator_grows(scaling)) {
        return keep_format("the generator %s ignores its size, or its inputs hardly grow",
                           generator->path);
    }
    if (scaling->cut_short) {
        return keep_format("%s allows more than could be generated", generator->path);
    }
    return sampled_bounds(scaling->programs).count > 0 ? "some bounds are only those of the samples"
                                                       : NULL;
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
    Scaling scaling = {&programs, seed, plot, .failing = failing};
    TRY(measure_growth(&scaling));
    const char *doubt = plot->verdict == AC ? why_not_largest(&scaling) : NULL;
    if (doubt != NULL) {
        const Strings bounds = sampled_bounds(&programs);
        plot->verdict = NC;
        plot->message = keep_format("not checked beyond n = %.0f, in %s: %s", scaling.most_measure,
                                    rounded_size((int64_t)scaling.most_bytes).text, doubt);
        plot->caveat = bounds.count > 0 ? joined(bounds, "\n") : NULL;
    }
    return NULL;
}
