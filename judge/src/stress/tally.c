/* What the rounds of a search add up to: the failure that says the most, and what was covered. */
#include "stress/internal.h"

static Error describe_helper_failure(const RoundPlan *programs, const Round *round) {
    enum { SHOWN = 400 };
    Text message = {0};
    if (round->refusal != NULL) {
        text_printf(&message, "the validator %s refuses what the generator %s printed: %s",
                    programs->validator.path, programs->generator.path, round->refusal);
    } else {
        text_put(&message, round->error != NULL ? round->error : round->left_out);
    }
    text_put(&message, "\nThat is no fault of the solution. It happened");
    if (round_plan_runs_generator(programs)) {
        text_printf(&message, " with seed %" PRIu64 " and size %d,", round->request.seed,
                    round->request.size);
    }
    text_put(&message, round->input.length > 0 ? " on this input:\n" : " in making an input.\n");
    escape_lines(&message, round->input.data, MIN(round->input.length, SHOWN));
    if (round->input.length > SHOWN) {
        text_put(&message, "...\n");
    }
    if (round->input.length > 0 && programs->unenforced != NULL) {
        text_put(&message, programs->unenforced);
    }
    return text_keep(&message);
}

static const char *start_of(const Text *text) {
    enum { SHOWN = 40 };
    return keep_format("%s%s", trimmed(keep_bytes(text_string(text), MIN(text->length, SHOWN))),
                       text->length > SHOWN ? "..." : "");
}

/* Where several answers are right, only the user can tell whether these two are. */
static void note_difference(Tally *tally, const Round *round) {
    if (tally->difference == NULL || round->input.length < tally->difference_bytes) {
        tally->difference_bytes = round->input.length;
        tally->difference = keep_format(
            "check by hand: on \"%s\" the solution prints \"%s\", and the brute force \"%s\"",
            visible(start_of(&round->input)), visible(start_of(&round->output)),
            visible(start_of(&round->expected)));
    }
}

static void tally_answer(Tally *tally, const Round *round) {
    tally->compared++;
    tally->compared_size = MAX(tally->compared_size, round->request.size);
    tally->compared_bytes = MAX(tally->compared_bytes, round->input.length);
    const Text *answer = round->answered ? &round->expected : &round->output;
    const Hash digest = hash_bytes(HASH_START, answer->data, answer->length);
    for (size_t i = 0; i < MOST_TALLIED; i++) {
        if (tally->answers[i].count == 0) {
            tally->answers[i].digest = digest;
            tally->answers[i].start = start_of(answer);
        }
        if (tally->answers[i].digest == digest) {
            tally->answers[i].count++;
            return;
        }
    }
}

/* A verdict says more than a question. A wrong answer or a crash says more than a broken limit,
 * and that more than undefined behaviour that did no harm. */
static int weight_of_failure(const Round *round) {
    enum { UNDEFINED, BROKEN_LIMIT, WRONG, SURE };
    const int harm = round->sanitized ? UNDEFINED : round_broke_limit(round) ? BROKEN_LIMIT : WRONG;
    return round->doubt == NULL ? SURE + harm : harm;
}

static void tally_failure(Tally *tally, Round *round) {
    if (round->sanitized && tally->undefined == NULL) {
        const char *fault = text_string(&round->result.fault);
        tally->undefined = keep_format("round %zu had undefined behaviour too: %.*s", tally->rounds,
                                       (int)strcspn(fault, "\n"), fault);
    }
    if (!tally->found || weight_of_failure(round) > weight_of_failure(&tally->round)) {
        tally->found = true;
        tally->failing_round = tally->rounds;
        round_move(&tally->round, round);
    }
}

static void tally_pass(Tally *tally, const Round *round) {
    if (round->result.verdict == AC) {
        tally_answer(tally, round);
    } else {
        tally->unchecked++;
    }
    if (round->result.verdict == NC && round->answered) {
        note_difference(tally, round);
    }
    tally->without_sanitizers += round->result.without_sanitizers || round->too_slow_for_sanitizers;
    if (tally->brute_failure == NULL) {
        tally->brute_failure = round->brute_failure;
    }
    const bool was_slow = round->unanswered && round->brute_failure == NULL;
    if (was_slow && (tally->slow_size == 0 || round->request.size < tally->slow_size)) {
        tally->slow_size = round->request.size;
    }
}

void tally_add(Tally *tally, const RoundPlan *programs, Round *round) {
    const Hash input = hash_bytes(HASH_START, round->input.data, round->input.length);
    tally->repeats += input == tally->last_input;
    tally->last_input = input;
    tally->rounds++;
    if (round->left_out != NULL) {
        if (tally->left_out++ == 0) {
            tally->why_left_out = describe_helper_failure(programs, round);
        }
    } else if (!round_is_valid(round)) {
        tally->error = describe_helper_failure(programs, round);
    } else if (round_failed(round)) {
        tally_failure(tally, round);
    } else {
        tally_pass(tally, round);
    }
}

/* ---- In words. */

const char *tally_complaint(const Tally *tally, const RoundPlan *programs) {
    /* A generator seeded by the clock changes once a second, which is hardly better than never. */
    if (!round_plan_runs_generator(programs) || tally->repeats == 0 ||
        tally->repeats * 20 < (tally->rounds - 1) * 19) {
        return NULL;
    }
    const Strings args = programs->problem->settings.generator_args;
    const bool seed_is_first = args.count > 0 && same_string(args.items[0], "{seed}");
    return keep_format(
        "the generator %s printed the same input in %s %zu rounds; it should seed its "
        "random numbers from %s",
        programs->generator.path, tally->repeats + 1 == tally->rounds ? "all" : "nearly all",
        tally->rounds,
        seed_is_first ? "its first argument"
                      : keep_format("its arguments, '%s'", joined(args, " ")));
}

static const char *why_unchecked(const Tally *tally, const RoundPlan *programs) {
    if (programs->brute.path == NULL && programs->checks_alone) {
        return "the checker accepted every output, but had no answer to compare it with, as there "
               "is no brute force (--brute FILE)";
    }
    if (!round_plan_checks_answers(programs)) {
        const bool sanitized = plan_is_debug(&programs->plan) || programs->sanitizes;
        return keep_format("answers were not checked, as there is no brute force (--brute FILE); "
                           "only %s were looked for",
                           sanitized ? "crashes, limits and undefined behaviour"
                                     : "crashes and limits");
    }
    const char *reason = tally->brute_failure;
    if (reason == NULL && tally->slow_size > SMALL_SIZE) {
        reason = keep_format("the brute force is too slow from size %d on", tally->slow_size);
    } else if (reason == NULL && tally->slow_size != 0) {
        reason = "the brute force is too slow on large values";
    } else if (reason == NULL) {
        reason = "they differ from the brute force's, and may be right as well; a checker would "
                 "tell (judge new NAME --part checker)";
    }
    return keep_format("answers were not checked in %zu of them: %.*s", tally->unchecked,
                       (int)strcspn(reason, "\n"), reason);
}

void tally_describe(const Tally *tally, const RoundPlan *programs, Counterexample *example) {
    enum { FEW = 20 };
    example->unchecked = tally->unchecked;
    example->why_unchecked = tally->unchecked > 0 ? why_unchecked(tally, programs) : NULL;
    example->compared = tally->compared;
    example->compared_size = tally->compared_size;
    example->compared_bytes = tally->compared_bytes;
    /* The problem may allow what a bound of the judge's own choice leaves out. */
    const Spec *spec = programs->generator.spec;
    example->tried_all = tally->tried_all && spec_doubts(spec, DOUBT_NARROWED).count == 0 &&
                         spec_doubts(spec, DOUBT_GUESSED).count == 0;
    example->differs = tally->difference != NULL;
    if (example->differs) {
        strings_add(&example->remarks, tally->difference);
    }
    for (size_t i = 0; i < MOST_TALLIED && tally->compared >= FEW; i++) {
        if (tally->answers[i].count * 20 >= tally->compared * 19 &&
            *tally->answers[i].start != '\0') {
            strings_add(
                &example->remarks,
                keep_format("%zu of the answers were the same, \"%s\", so little else was tested",
                            tally->answers[i].count, visible(tally->answers[i].start)));
        }
    }
    if (tally->left_out > 0) {
        strings_add(&example->remarks,
                    keep_format("%zu round%s left out; the first, as %.*s", tally->left_out,
                                tally->left_out == 1 ? " was" : "s were",
                                (int)strcspn(tally->why_left_out, "\n"), tally->why_left_out));
    }
    strings_add_all(&example->remarks, round_plan_narrowings(programs));
}
