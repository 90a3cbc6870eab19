/* One round of a stress run, with scripted programs: which runs it makes, and what it concludes. */
#include "stress/internal.h"
#include "table.h"

/* A script is words that say how the round is set up and how its programs behave. */
static Strings script;
static Text runs; /* a word for each run, in order */
static Text slots[SLOT_COUNT];

static bool has(const char *word) {
    return strings_contain(script, word);
}

/* As in "plain=WA"; without such a word it is `usual`. */
static Verdict verdict_of(const char *run, Verdict usual) {
    text_printf(&runs, "%s ", run);
    for (Verdict verdict = AC; verdict < VERDICT_COUNT; verdict++) {
        usual = has(keep_format("%s=%s", run, verdict_name(verdict))) ? verdict : usual;
    }
    return usual;
}

static Error write_slot(Slot slot, const char *text) {
    text_cut(&slots[slot], 0);
    text_put(&slots[slot], text);
    return NULL;
}

static void read_slot(Slot slot, size_t most, Text *text) {
    text_cut(text, 0);
    text_add(text, text_string(&slots[slot]), MIN(most, slots[slot].length));
}

/* Answers and outputs have 2,000 bytes. */
static const char *long_text(int lead) {
    return keep_format("%d\n%1997d\n", lead, 0);
}

static Error run_brute(HelperCall call) {
    const Verdict verdict = verdict_of(call.plain ? "plain-brute" : "brute", AC);
    text_put(&runs, call.cpu_us != 0 ? keep_format("(%s) ", exact_time(call.cpu_us).text) : "");
    *call.over_limit = verdict == TLE;
    return verdict == AC ? write_slot(SLOT_EXPECTED, long_text(1)) : "it failed";
}

static Cause run_sanitized(bool *too_slow) {
    const Verdict verdict = verdict_of("sanitized", AC);
    *too_slow = verdict == TLE;
    return (Cause){verdict == RE ? "a.c:1:2: error: overflow" : "", ""};
}

static void run_solution(const Case *test, TrialKind kind, CaseResult *result) {
    const char *run = kind == TRIAL_QUICK ? "quick" : "plain";
    result->verdict = verdict_of(run, test->answer != NULL ? AC : NC);
    result->preloaded = kind == TRIAL_QUICK && !has("unforked");
    write_slot(SLOT_OUTPUT, long_text(has("other-lead") ? 2 : 1));
}

static Error run_validator(const char **refusal) {
    *refusal = verdict_of("validator", AC) == AC ? NULL : "it is invalid";
    return NULL;
}

#define workspace_file(workspace, slot) ((void)(workspace), (ScratchFile){.path = keep_string("f")})
#define workspace_write(workspace, slot, text)                                                     \
    ((void)(workspace), write_slot(slot, text_string(text)))
#define workspace_read(workspace, slot, most, text) ((void)(workspace), read_slot(slot, most, text))
#define helper_run(problem, workspace, call) ((void)(workspace), run_brute(call))
#define helper_validate(problem, workspace, validator, words, input, refusal)                      \
    ((void)(problem), run_validator(refusal))
#define trial_run(plan, workspace, test, kind, result)                                             \
    ((void)(workspace), run_solution(test, kind, result))
#define jury_check_alone(jury, workspace, test, said)                                              \
    ((void)programs, (void)(workspace), (void)(test), verdict_of("checker", AC))
#define site_rules_apply(plan) has("site-rules")
#define site_run(plan, workspace, earlier, test, count, kind, result)                              \
    ((void)(earlier), (result)->verdict = verdict_of("site", (result)->verdict))
#define trial_check_pass(plan, workspace, test, too_slow)                                          \
    ((void)programs, (void)(workspace), (void)(test), run_sanitized(too_slow))

#define explain_errors(plan, result) text_put(&runs, "errors ")
#define trial_explain(plan, workspace, test, result)                                               \
    text_put(&runs, (test)->answer != NULL ? "cause " : "cause-alone ")

static void scripted_free(void *round);

#define round_generate scripted_generate
#define round_run scripted_run
#define round_explain scripted_explain
#define round_caveat scripted_caveat
#define round_move scripted_move
#define round_free scripted_free
#include "stress/round.c" /* NOLINT(bugprone-suspicious-include) */

/* The result is the runs, the verdict, the bytes of answer and output, and the round's marks. */
static const struct {
    const char *script;
    const char *result;
} rows[] = {
    {"", "brute quick : AC 1024 0"},
    {"no-brute", "quick : NC 0 1024"},
    {"plain-run", "plain-brute plain : AC 1024 0"},
    {"quick=NC", "brute quick : NC 1024 1024"},
    {"quick=JE", "brute quick plain-brute plain : AC 1024 0"},
    {"plain-run plain=JE", "plain-brute plain : error"},
    /* A failure counts once ordinary runs have shown it. */
    {"quick=WA plain=WA", "brute quick plain-brute plain : WA 2000 2000"},
    {"quick=WA unconfirmed", "brute quick : WA 2000 2000"},
    {"quick=WA unforked", "brute quick : WA 2000 2000"},
    {"quick=WA unforked forked-brute", "brute quick plain-brute plain : AC 1024 0"},
    {"quick=PE unforked forked-brute", "brute quick plain-brute plain : AC 1024 0"},
    {"quick=RE unforked forked-brute", "brute quick : RE 2000 2000"},
    {"quick=WA unforked forked-brute left-out", "quick : WA 0 2000 unanswered"},
    /* The helpers. */
    {"validates", "validator brute quick : AC 1024 0"},
    {"validates validator=WA", "validator : refused"},
    {"brute=RE", "brute : error"},
    {"brute=RE optional", "brute (1 s) quick : NC 0 1024 unanswered brute-failed"},
    {"brute=TLE optional", "brute (1 s) quick : NC 0 1024 unanswered"},
    {"brute=RE optional rule", "brute (1 s) : left out"},
    {"brute=RE rule trusted", "brute : error"},
    {"brute=TLE optional rule", "brute (1 s) quick : NC 0 1024 unanswered"},
    {"brute=TLE optional rule tiny", "brute (1 s) : left out"},
    {"brute=TLE optional rule tiny forked-brute", "brute (50 ms) : left out"},
    {"optional tiny forked-brute", "brute (1 s) quick : AC 1024 0"},
    {"optional rule forked-brute", "brute (1 s) quick : AC 1024 0"},
    /* The site, and the sanitizers. */
    {"site-rules", "brute quick : AC 1024 0"},
    {"on-site", "brute quick : AC 1024 0"},
    {"on-site site-rules site=WA sanitizers", "brute quick site : WA 2000 2000"},
    {"on-site site-rules no-brute", "quick site : NC 0 1024"},
    {"on-site site-rules quick=RE unconfirmed", "brute quick : RE 2000 2000"},
    {"sanitizers", "brute quick sanitized : AC 2000 2000"},
    {"sanitizers sanitized=RE", "brute quick sanitized : RE 2000 2000 sanitized"},
    {"sanitizers sanitized=TLE", "brute quick sanitized : AC 2000 2000 too-slow"},
    /* Outputs that a trial leaves unchecked. */
    {"unconfirmed quick=NC other-lead", "brute quick : NC 1024 1024"},
    {"unconfirmed leads other-lead", "brute quick : AC 1024 0"},
    {"unconfirmed leads quick=NC", "brute quick : NC 1024 1024"},
    {"unconfirmed leads other-lead left-out", "quick : NC 0 1024 unanswered"},
    {"unconfirmed leads quick=NC other-lead", "brute quick : WA 2000 2000 only-stress question"},
    {"unconfirmed leads quick=NC other-lead optimum", "brute quick : WA 2000 2000 only-stress"},
    {"leads quick=NC other-lead", "brute quick plain-brute plain : AC 1024 2000"},
    {"no-brute alone checker=JE", "quick checker : NC 0 1024"},
    {"no-brute alone checker=WA", "quick checker plain checker : WA 0 2000 only-stress"},
    {"no-brute alone quick=RE unconfirmed", "quick : RE 0 2000"},
    /* The cause of a failure. */
    {"unconfirmed quick=WA explained", "brute quick errors cause : WA 2000 2000"},
    {"unconfirmed quick=RE no-brute explained", "quick errors cause-alone : RE 0 2000"},
    {"sanitizers sanitized=RE explained", "brute quick sanitized : RE 2000 2000 sanitized"},
    /* Doubts. */
    {"rule", "brute quick : AC 1024 0"},
    {"unconfirmed quick=WA rule", "brute quick : WA 2000 2000 question"},
    {"unconfirmed quick=WA rule trusted", "brute quick : WA 2000 2000"},
    {"unconfirmed quick=WA guess", "brute quick : WA 2000 2000"},
    {"unconfirmed quick=WA guess beyond", "brute quick : WA 2000 2000 question"},
    {"unconfirmed quick=WA python", "brute quick : WA 2000 2000"},
    {"unconfirmed quick=TLE python", "brute quick : TLE 2000 2000 caveat"},
};

static RoundPlan scripted_programs(void) {
    static const Problem problem;
    static Pool pool;
    RoundPlan programs = {&problem, &pool, .validates = has("validates"), .quick_us = SECOND};
    programs.brute.path = has("no-brute") ? NULL : "brute.c";
    programs.brute.quick_start = has("forked-brute") ? START_FORKED : START_PLAIN;
    programs.plan.solution.interpreter = has("python") ? "CPython" : NULL;
    programs.unenforced = has("rule") ? "a rule" : NULL;
    programs.compares_leads = has("leads");
    programs.answer_rules = (AnswerRules){"", .lead_is_optimum = has("optimum")};
    programs.checks_alone = has("alone");
    if (has("guess")) {
        spec_parse("Input\n n\nConstraints\n 1 <= n <= 99  # guessed; certain if n <= 9\n", "s",
                   &programs.spec);
    }
    return programs;
}

static Round scripted_round(void) {
    Round round = {.request.size = has("tiny") ? SMALL_SIZE : SMALL_SIZE + 1};
    round.brute = has("optional")   ? BRUTE_IF_QUICK
                  : has("left-out") ? BRUTE_LEFT_OUT
                                    : BRUTE_REQUIRED;
    round.run = has("plain-run") ? RUN_PLAIN : has("unconfirmed") ? RUN_UNCONFIRMED : RUN_CONFIRMED;
    round.with_sanitizers = has("sanitizers");
    round.on_site = has("on-site");
    round.is_trusted = has("trusted");
    text_put(&round.input, has("beyond") ? "10\n" : "9\n");
    return round;
}

static const char *conclusion(const RoundPlan *programs, const Round *round) {
    if (!round_is_valid(round)) {
        return round->error != NULL ? "error" : round->refusal != NULL ? "refused" : "left out";
    }
    const bool has_caveat = round_caveat(programs, round) != NULL;
    const char *caveat = round->doubt != NULL ? " question" : " caveat";
    return keep_format(
        "%s %zu %zu%s%s%s%s%s%s", verdict_name(round->result.verdict), round->expected.length,
        round->output.length, round->unanswered ? " unanswered" : "",
        round->brute_failure != NULL ? " brute-failed" : "", round->sanitized ? " sanitized" : "",
        round->too_slow_for_sanitizers ? " too-slow" : "",
        round->only_stress_rejects ? " only-stress" : "", has_caveat ? caveat : "");
}

int main(void) {
    for (size_t i = 0; i < COUNT(rows); i++) {
        script = split_words(rows[i].script);
        const RoundPlan programs = scripted_programs();
        Round round = scripted_round();
        round_run(&programs, NULL, &round);
        if (has("explained")) {
            round_explain(&programs, &round);
        }
        const char *made = text_keep(&runs);
        expect_text(rows[i].script, keep_format("%s: %s", made, conclusion(&programs, &round)),
                    rows[i].result);
        round_free(&round);
    }
    return table_status();
}
