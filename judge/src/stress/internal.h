/* What the files of stress/ share. Other folders use stress.h. */
#ifndef STRESS_INTERNAL_H
#define STRESS_INTERNAL_H

#include "stress/stress.h"

/* ---- delta.c, reduce.c: Shrinking by the text alone. Pure. */

typedef struct {
    Text text; /* the smallest that is known to fail */
    Oracle *oracle;
    void *context;
    HashSet tried;
    size_t accepted;
    bool gave_up;
} Reduction;

/* One way of seeing the text: as parts in a row, any run of which can be taken out. */
typedef struct {
    void *context;
    size_t (*count)(void *context);
    /* Whether the text still fails without those from `from` to before `to`. */
    bool (*try_without)(void *context, size_t from, size_t to);
    bool are_alike; /* as the units of a number: it does not matter which of them go */
} Parts;

/* Takes the candidate, which becomes the text if it still fails. */
bool reduction_try(Reduction *reduction, Text *candidate);
/* Tries runs of half the parts, then of a quarter, and so on down to single ones. */
void delta_debug(const Reduction *reduction, Parts parts);

typedef void ReducePass(Reduction *reduction);

/* Repeats the pass while it helps. The last candidate that the oracle accepts is the result. */
void reduce(const Text *input, ReducePass *pass, Oracle *oracle, void *context);
/* Removes lines, tokens and letters, with the count that announces them, and lowers numbers. */
ReducePass text_reduce;

/* ---- calls.c: For a class that is driven by a list of calls, where there is no generator. */

typedef struct CallSamples CallSamples;

#define CALLS_UNENFORCED "the input may be illegal: nothing says which lists of calls are allowed"

/* Kept memory; NULL unless the cases are such lists. */
const CallSamples *call_samples_read(Cases cases);
/* Appends the calls of the samples in a new order, with arguments among or between theirs. */
void calls_generate(const CallSamples *samples, InputRequest request, Text *input);
ReducePass calls_reduce;

/* ---- answers.c: What two outputs must share where several answers are right. Pure. */

/* Starts as answer_rules_of gives it. */
typedef struct {
    const char *output_section; /* of the page */
    bool lead_is_optimum;       /* the page asks first for a least or a greatest number */
    bool has_lead;              /* some answer is a number on a line of its own, and then more */
    bool lead_varies;           /* two right answers have been seen to differ in that number ... */
    bool length_varies;         /* ... in their count of tokens ... */
    bool outcome_varies;        /* ... or in a first line that the page quotes */
    bool lead_is_no_count;
    size_t item_tokens;   /* for each item that it counts; 0 until an answer shows that */
    int64_t first_count;  /* the lead of that answer */
    bool count_is_proven; /* an answer with another lead agrees */
} AnswerRules;

typedef enum { ANSWER_MAY_BE_RIGHT, ANSWER_IS_SUSPECT, ANSWER_IS_WRONG } AnswerFinding;

AnswerRules answer_rules_of(const char *statement);
/* Learns from a sample's answer, and from what the two programs print for it. */
void answer_rules_learn(AnswerRules *rules, const Text *answer, const Text *brute,
                        const Text *output);
/* Unless it may be right, `message` is replaced by the reason. */
AnswerFinding answer_compare(const AnswerRules *rules, const Text *expected, const Text *output,
                             Text *message);

/* ---- programs.c: The programs of a stress run. */

/* A case of the problem that is short, and valid by its input.spec. */
typedef struct {
    Text input; /* in kept memory */
    const Case *test;
} OwnCase;

typedef struct {
    OwnCase *items;
    size_t count;
} OwnCases;

typedef struct {
    const Problem *problem;
    Pool *pool;
    Plan plan;
    Program generator; /* `path` is NULL for a helper that is not there */
    Program brute;
    Program validator;
    bool validates;   /* false if the validator is the spec that makes and shrinks the inputs */
    bool sanitizes;   /* some rounds also run in a build with sanitizers */
    const Spec *spec; /* that decides which inputs are legal, if one does */
    const char *unenforced;   /* why any input that the judge makes may be illegal; or NULL */
    const CallSamples *calls; /* in place of a generator; or NULL */
    OwnCases cases;
    bool compares_leads; /* several answers are right, and are compared by these rules: */
    AnswerRules answer_rules;
    bool checks_alone; /* the checker is asked even where there is no answer */
    Case earlier;      /* what runs first where all cases share a process */
    int64_t quick_us;  /* the brute force's time where it need not answer */
} RoundPlan;

typedef enum { WITH_GENERATOR, WITHOUT_GENERATOR } GeneratorNeed;

/* Builds the solution and the helpers. An error is a helper's, or the solution's JE. */
Error round_plan_build(RoundPlan *programs, const Jury *jury, PlanKind kind, const char *brute,
                       GeneratorNeed need, Pool *pool);
/* Whether a round tells a wrong answer from a right one. */
bool round_plan_checks_answers(const RoundPlan *programs);
/* Whether inputs come from a program, whose author vouches for them. */
bool round_plan_runs_generator(const RoundPlan *programs);
/* A remark for each thing that the input.spec has only from the samples. */
Strings round_plan_narrowings(const RoundPlan *programs);

/* ---- round.c: One input, through the validator, the brute force and the solution. */

typedef enum {
    BRUTE_REQUIRED,
    BRUTE_IF_QUICK, /* if it is slow or fails, the round goes on without it */
    BRUTE_LEFT_OUT,
} BruteUse;

typedef enum {
    RUN_CONFIRMED,   /* forked or served; a failure is that of an ordinary run after it */
    RUN_UNCONFIRMED, /* the same, without that run */
    RUN_PLAIN,
} RunKind;

typedef struct {
    /* What to do. */
    InputRequest request;
    BruteUse brute;
    RunKind run;
    bool with_sanitizers;
    bool on_site;
    bool is_trusted;    /* its input is the user's, and so is legal */
    const char *answer; /* a file that takes the brute force's place; or NULL */
    Text input;
    double measure; /* of a generated input, as helper_generate tells it */

    /* What happened. */
    Error error;         /* a helper's failure, or the judge's */
    const char *refusal; /* the validator's reason, if it refused the input */
    Error left_out;      /* why there is no input, or why it is likely to be illegal */
    Error brute_failure; /* on a round that went on without it */
    bool unanswered;     /* there is a brute force, but it was left out, too slow or failed */
    bool answered;       /* in `expected` */
    bool sanitized;      /* only the sanitizers show the failure */
    bool too_slow_for_sanitizers;
    bool only_stress_rejects; /* its output, which the trial has left unchecked */
    const char *doubt;        /* what makes its failure a question; or NULL */
    Text expected;            /* only its start, if the solution passed */
    Text output;              /* empty, if it passed with an answer */
    CaseResult result;
} Round;

/* Whether nothing kept the solution from being judged. */
static inline bool round_is_valid(const Round *round) {
    return round->error == NULL && round->refusal == NULL && round->left_out == NULL;
}

static inline bool round_failed(const Round *round) {
    return round_is_valid(round) && verdict_is_failure(round->result.verdict);
}

static inline bool round_broke_limit(const Round *round) {
    return round_failed(round) && (round->result.verdict == TLE || round->result.verdict == MLE);
}

/* Makes the input that the round's request asks for. */
void round_generate(const RoundPlan *programs, Workspace *workspace, Round *round);
/* Does nothing unless the round is valid so far. */
void round_run(const RoundPlan *programs, Workspace *workspace, Round *round);
/* Adds to a failing round's result its line, and what else a second run can tell. */
void round_explain(const RoundPlan *programs, Round *round);
/* What could make its failure no fault of the solution's; or NULL. */
const char *round_caveat(const RoundPlan *programs, const Round *round);
/* Frees `to` first, and leaves `from` empty. */
void round_move(Round *to, Round *from);
void round_free(void *round);

/* ---- corpus.c: The inputs that are worth editing, by the kind of answer that each gave. Pure. */

typedef struct Corpus Corpus;

Corpus *corpus_create(void);
void corpus_add(Corpus *corpus, const Text *input, const Text *answer);
/* Each kind of answer is as likely as another, however rare it is. NULL while there is none. */
const Text *corpus_pick(const Corpus *corpus, Rng *rng);
void corpus_free(Corpus *corpus);

/* ---- inputs.c: The kinds of input, and which input of a kind comes when. Pure. */

/* From MEDIUM on, an input may be long. SEEDED is what `generate` prints, seed by seed. */
typedef enum { TINY, EDITED, EDGES, EVERY, MEDIUM, LARGE, SEEDED, INPUT_KINDS } InputKind;

typedef struct {
    const Spec *spec; /* SEEDED needs none */
    Schedule schedule;
    OwnCases cases;
    Corpus *corpus;
    Hints hints;
    Enumeration enumeration;
} InputSource;

/* MEDIUM and LARGE stay at or below the size `ceiling`. */
InputRequest input_request(const InputSource *source, InputKind kind, uint64_t number, int ceiling);
/* Makes the input for the round's request, of a kind before MEDIUM. It may find none. */
void input_draw(InputSource *source, InputKind kind, uint64_t number, Round *round);

enum { COLLIDING_INPUTS = 4 };

/* Turns the lists of a valid input into multiples of one of the sizes that a hash table of C++
 * passes through, as far as the input stays valid. */
void input_collide(const Spec *spec, size_t index, Text *input);

/* ---- tally.c: What the rounds add up to. */

enum { MOST_TALLIED = 16 };

typedef struct {
    Error error; /* a helper failed, or the validator refused a generated input */
    bool found;
    Round round; /* the failure that says the most; free it */
    size_t failing_round;
    const char *undefined; /* the first undefined behaviour that left the answer right */
    size_t rounds;
    size_t compared; /* rounds whose answer was judged to be right */
    int compared_size;
    size_t compared_bytes;
    struct {
        Hash digest;
        size_t count;
        const char *start;
    } answers[MOST_TALLIED];   /* the first different ones */
    size_t unchecked;          /* rounds whose answer nothing could judge */
    const char *difference;    /* the shortest of those that the brute force answers otherwise */
    size_t difference_bytes;   /* of its input */
    size_t without_sanitizers; /* rounds that were too much for the debug build */
    int slow_size;             /* the least size at which the brute force was too slow; or 0 */
    Error brute_failure;       /* the first on a round that went on without it */
    size_t left_out;
    Error why_left_out; /* the first of them */
    Hash last_input;
    size_t repeats; /* rounds whose input was that of the round before */
    bool tried_all; /* there is no other legal input */
} Tally;

/* Counts a round that is done. A failure that says more than the tally's is moved there. */
void tally_add(Tally *tally, const RoundPlan *programs, Round *round);
/* For a run without a failure: fills in what it covered. */
void tally_describe(const Tally *tally, const RoundPlan *programs, Counterexample *example);
/* Says so when the generator printed the same input in nearly every round; otherwise NULL. */
const char *tally_complaint(const Tally *tally, const RoundPlan *programs);

/* ---- explore.c: Rounds on all workers, until one fails or the schedule is spent. */

Tally explore(const RoundPlan *programs, Schedule schedule);

/* ---- shrink.c */

typedef enum { FOUND_BY_SEARCH, GIVEN_BY_USER } FailureOrigin;

/* Replaces the failing round with a plainer one that fails the same way, if there is any. The
 * result depends only on that round, unless this returns false: then time ran out. */
bool shrink(const RoundPlan *programs, Round *best, FailureOrigin origin, int64_t budget_us);

/* ---- growth.c: Pure. */

/* Sets the plot's `growth` and `predicted_us`, if its points tell. They are in the order of their
 * sizes, and the last is the largest input. */
void growth_fit(Plot *plot);

#endif
