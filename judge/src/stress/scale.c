/* Runs the solution on growing inputs, and then on the worst kinds of the largest. */
#include "stress/internal.h"

typedef struct {
    const RoundPlan *programs;
    uint64_t seed;
    Plot *plot;
    Round failure;  /* on the largest input, unless only a smaller one is beyond doubt */
    bool huge;      /* the largest inputs need that kind of request */
    bool cut_short; /* the spec allows more than they have */
    size_t most_bytes;
    double most_measure;
} Scaling;

static Round generated_round(const Scaling *scaling, InputRequest request) {
    Round round = {request, .brute = BRUTE_LEFT_OUT};
    round_generate(scaling->programs, scaling->programs->pool->workspaces, &round);
    return round;
}

/* Where `generate` stops short of the largest input, a huge request goes further. */
static Round first_largest_round(Scaling *scaling, InputRequest request) {
    request.cut_short = &scaling->cut_short;
    Round round = generated_round(scaling, request);
    if (scaling->cut_short) {
        request.huge = true;
        Round larger = generated_round(scaling, request);
        scaling->huge = round_is_valid(&larger);
        if (scaling->huge) {
            round_move(&round, &larger);
        }
        round_free(&larger);
    }
    return round;
}

/* Runs the round, and frees it. */
static Error measure_round(Scaling *scaling, Round *round, PlotPoint *point) {
    const RoundPlan *programs = scaling->programs;
    const CaseResult *result = &round->result;
    progress_show("scale: size %d", round->request.size);
    round_run(programs, programs->pool->workspaces, round);
    *point = (PlotPoint){round->measure, (int64_t)round->input.length, result->cpu_us,
                         result->memory_bytes, result->verdict == NC ? AC : result->verdict};
    scaling->most_bytes = MAX(scaling->most_bytes, round->input.length);
    scaling->most_measure = MAX(scaling->most_measure, round->measure);
    Error error = round->error;
    if (round->refusal != NULL) {
        error = keep_format("the validator refuses the input of size %d: %s", round->request.size,
                            round->refusal);
    } else if (error == NULL && round->request.corner == 0) { /* a corner may have no input */
        error = round->left_out;
    }
    const bool has_verdict = round_failed(&scaling->failure) && scaling->failure.doubt == NULL;
    if (round_failed(round) && (round->doubt == NULL || !has_verdict)) {
        round_move(&scaling->failure, round);
    }
    round_free(round);
    return error;
}

static Error measure_growth(Scaling *scaling) {
    static const int sizes[] = {1, 10, 20, 30, 40, 50, 60, 70, 75, 80, 85, 90, 95, LARGEST_SIZE};
    Plot *plot = scaling->plot;
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const InputRequest request = {scaling->seed, sizes[i], .even = plot->by_spec};
        Round round = sizes[i] == LARGEST_SIZE ? first_largest_round(scaling, request)
                                               : generated_round(scaling, request);
        PlotPoint point;
        TRY(measure_round(scaling, &round, &point));
        PlotPoint *last = plot->point_count > 0 ? &plot->points[plot->point_count - 1] : NULL;
        if (last != NULL && last->n == point.n && last->verdict == AC) {
            *last = point;
        } else {
            PUSH(plot->points, plot->point_count, point);
        }
        /* Once a run fails or is slow, only the largest size is left to try. */
        if (point.verdict != AC || point.cpu_us > MIN(plot->limits.cpu_us / 4, SECOND)) {
            i = MAX(i, COUNT(sizes) - 2);
        }
    }
    growth_fit(plot);
    return NULL;
}

/* ---- Further inputs of the largest size. */

typedef enum {
    LARGEST_PATTERNED, /* such as sorted, all equal or a path */
    LARGEST_CORNER,
    LARGEST_COLLIDING, /* in a hash table */
} LargestKind;

static Round largest_round(const Scaling *scaling, LargestKind kind, size_t index) {
    const Spec *spec = scaling->programs->generator.spec;
    InputRequest request = {scaling->seed + 1 + index, LARGEST_SIZE, .huge = scaling->huge};
    request.even = kind == LARGEST_COLLIDING;
    if (kind == LARGEST_CORNER) {
        request.corner = index == 0 ? spec_corner_count(spec) : index;
    }
    Round round = generated_round(scaling, request);
    if (kind == LARGEST_COLLIDING && round_is_valid(&round)) {
        input_collide(spec, index, &round.input);
    }
    return round;
}

/* Leaves the worst of them as the last point, if it is clearly worse. */
static Error try_largest(Scaling *scaling, LargestKind kind, size_t count, int64_t allowed_us) {
    Plot *plot = scaling->plot;
    PlotPoint *last = &plot->points[plot->point_count - 1];
    int64_t spent_us = last->cpu_us;
    for (size_t i = 0; i < count && !round_failed(&scaling->failure) && spent_us < allowed_us;
         i++) {
        Round round = largest_round(scaling, kind, i);
        PlotPoint point;
        TRY(measure_round(scaling, &round, &point));
        spent_us += point.cpu_us + point.input_bytes / 50; /* making it takes time as well */
        if (point.verdict != AC || point.cpu_us > 2 * last->cpu_us + 20 * MILLISECOND) {
            *last = point;
            plot->growth = NULL;
        }
    }
    return NULL;
}

/* Only C++ has hash tables whose size a test can foresee. */
static bool has_hash_table(const Program *program) {
    const char *text;
    return program->language != NULL && read_clean_string(program->path, &text) == NULL &&
           strstr(code_mask(text), "unordered_") != NULL;
}

static Error measure_all(Scaling *scaling) {
    enum { PATTERNS = 6 };
    const RoundPlan *programs = scaling->programs;
    const Spec *spec = programs->generator.spec;
    Plot *plot = scaling->plot;
    plot->limits = plan_limits(&programs->plan);
    plot->by_spec = spec != NULL;
    plot->unit = spec == NULL ? "n = bytes" : spec->scope_count > 1 ? "n = values" : "n = value";
    TRY(measure_growth(scaling));
    TRY(try_largest(scaling, LARGEST_PATTERNED, PATTERNS, SECOND));
    if (spec == NULL) {
        return NULL;
    }
    TRY(try_largest(scaling, LARGEST_CORNER, spec_corner_count(spec), SECONDS(3)));
    const size_t tables = has_hash_table(&programs->plan.solution) ? COLLIDING_INPUTS : 0;
    return try_largest(scaling, LARGEST_COLLIDING, tables, SECONDS(3));
}

static void take_failure_to_plot(Scaling *scaling) {
    Plot *plot = scaling->plot;
    Round *round = &scaling->failure;
    round_explain(scaling->programs, round);
    plot->found = true;
    plot->suspected = round->result.verdict;
    plot->verdict = round->doubt != NULL ? NC : round->result.verdict;
    plot->message = text_keep(&round->result.message);
    plot->fault = round->result.fault.length > 0 ? text_keep(&round->result.fault) : NULL;
    plot->caveat = round_caveat(scaling->programs, round);
    plot->input = round->input;
    round->input = (Text){0};
}

/* ---- Whether the largest input was among them. */

/* One that ignores its size may still print something else for each, as testlib seeds itself from
 * all arguments. So lengths decide: none of its smallest inputs may come near the longest. */
static bool generator_grows(const Scaling *scaling) {
    enum { PROBES = 16 };
    bool grows = true;
    for (uint64_t i = 0; i < PROBES && grows; i++) {
        Round round = generated_round(scaling, (InputRequest){scaling->seed + i, .size = 1});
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
    if (generator->spec != NULL && spec_doubts(generator->spec, DOUBT_GUESSED).count > 0) {
        return keep_format("%s only guesses a bound", generator->path);
    }
    return round_plan_narrowings(scaling->programs).count > 0
               ? "some bounds are only those of the samples"
               : NULL;
}

Error scale_measure(const Jury *jury, Pool *pool, uint64_t seed, Plot *plot) {
    RoundPlan programs;
    TRY(round_plan_build(&programs, jury, AS_SOLUTION, NULL, WITH_GENERATOR, pool));
    if (round_plan_runs_generator(&programs) &&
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
    Scaling scaling = {&programs, seed, .plot = plot};
    Error error = measure_all(&scaling);
    if (round_failed(&scaling.failure)) {
        take_failure_to_plot(&scaling);
    }
    round_free(&scaling.failure);
    TRY(error);
    const char *doubt = plot->verdict == AC ? why_not_largest(&scaling) : NULL;
    if (doubt != NULL) {
        const Strings bounds = round_plan_narrowings(&programs);
        plot->verdict = NC;
        plot->message = keep_format("not checked beyond n = %.0f, in %s: %s", scaling.most_measure,
                                    rounded_size((int64_t)scaling.most_bytes).text, doubt);
        plot->caveat = bounds.count > 0 ? joined(bounds, "\n") : NULL;
    }
    return NULL;
}
