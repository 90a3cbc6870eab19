/* The report of `test`: a line or a record for each case and each problem. */
#include "report/internal.h"

enum {
    MOST_DETAILED_FAILURES = 3,
    MOST_DETAILED_OUTPUTS = 20,
    MOST_BRIEF_LINES = 10,
    MOST_BRIEF_ON_SCREEN = 5,
    MOST_UNFOLDED = 8,
    MOST_TIMEOUTS = 3,
    NEAR_PERCENT = 80,
    DETAIL_COUNT = 8,
};

/* The report of one problem. */
typedef struct {
    Report *report;
    const Suite *suite;
    const char *source;  /* may be NULL */
    const char *program; /* likewise */
    const char *rerun;
    const char *debug;
    bool stops_at_timeouts;
    bool timed_out;    /* it was stopped for them */
    bool is_explained; /* a failure of it is among those of the report */
    size_t listed;     /* cases that have been written */
    size_t failures;   /* cases so far that are neither AC nor NC */
    size_t unchecked;
    size_t folded;   /* accepted cases that share one line */
    int case_width;  /* of the longest case name */
    Text json_cases; /* they follow the problem's verdict */
} Section;

static void list_details(const CaseResult *result, bool whole, Detail details[DETAIL_COUNT]) {
    const Detail all[DETAIL_COUNT] = {
        {"input", "input", &result->input},
        {"output", "output", &result->output},
        {"diff", "diff", &result->diff},
        {"dialogue",
         whole ? keep_format("dialogue of %zu exchange%s (> from the solution, < to it)",
                             result->exchanges, plural(result->exchanges))
               : "end of the dialogue (> from the solution, < to it)",
         &result->dialogue},
        {"stderr", "stderr", &result->errors},
        {"fault", "where it fails", &result->fault},
        {"rerun", "run it again", &result->rerun},
        {"debug", "debug it", &result->debug},
    };
    memcpy(details, all, sizeof all);
}

/* Whether the next case, if it has this verdict, is among the few shown with their details. */
static bool wants_details(const void *context, Verdict verdict) {
    const Section *section = context;
    const Report *report = section->report;
    const ReportStyle *style = &report->style;
    if ((verdict == AC && !(style->full && style->verbose)) || report->table != NULL ||
        (style->quiet && style->format == FORMAT_TEXT)) {
        return false;
    }
    const size_t most_failures = report->on_screen && !style->verbose ? 1 : MOST_DETAILED_FAILURES;
    return style->full || (verdict == NC ? section->unchecked < MOST_DETAILED_OUTPUTS
                                         : section->failures < most_failures);
}

/* ---- JSON and TAP. */

static void record_case(Section *section, const char *problem, const CaseResult *result,
                        Text *out) {
    const Verdict verdict = result->verdict;
    TapTest test = {problem, result->name, verdict == AC || verdict == NC,
                    .with_fields = verdict != AC || wants_details(section, verdict)};
    if (verdict == NC) {
        test.skip_reason = result->unanswered ? "no answer file" : "not checked";
    }
    Output *output = &section->report->output;
    if (output->format == FORMAT_JSON) {
        out = &section->json_cases;
        json_start_item(section->listed++, out);
    }
    Record record = record_begin(output, test, out);
    record_name(&record, "name", result->name);
    record_verdict(&record, verdict);
    record_value(&record, "cpu_ms", "%.1f", (double)result->cpu_us / MILLISECOND);
    record_value(&record, "wall_ms", "%.1f", (double)result->wall_us / MILLISECOND);
    record_value(&record, "memory_kib", "%" PRId64, result->memory_bytes / KIB(1));
    record_text(&record, "message", &result->message);
    if (result->exchanges > 0) {
        record_value(&record, "exchanges", "%zu", result->exchanges);
    }
    Detail details[DETAIL_COUNT];
    list_details(result, false, details);
    for (size_t i = 0; i < DETAIL_COUNT && wants_details(section, verdict); i++) {
        if (details[i].text->length > 0) {
            record_text(&record, details[i].key, details[i].text);
        }
    }
    record_end(&record);
}

/* In TAP the cases are the tests, and a problem is one only if they do not tell its verdict. */
static void record_problem(Section *section, const ProblemResult *problem, Text *out) {
    Report *report = section->report;
    const bool skipped = problem->verdict == NC && problem->message != NULL;
    const char *doubt = skipped ? problem->message : problem_result_doubt(problem);
    if (report->style.format == FORMAT_TAP) {
        write_scores(out, problem, "#");
        if (problem->message == NULL && doubt == NULL) {
            return;
        }
    } else if (report->totals.problems > 0) {
        text_put(out, ",\n");
    }
    const TapTest test = {problem->name, .ok = doubt != NULL, .skip_reason = doubt,
                          .with_fields = true};
    Record record = record_begin(&report->output, test, out);
    record_name(&record, "name", problem->name);
    record_verdict(&record, problem->verdict);
    record_string(&record, "message", problem->message);
    record_site(&record, problem->site);
    record_name(&record, "source", section->source);
    record_name(&record, "program", section->program);
    record_scores(&record, problem);
    if (report->style.format == FORMAT_JSON) {
        print_text(out);
        causes_record(report, &section->json_cases);
    }
    record_list(&record, "cases", &section->json_cases);
    record_end(&record);
}

/* ---- Text. */

/* With one line of answer, the numbers of lines tell nothing. */
static void write_diff(Text *out, const Text *diff, bool whole) {
    static const char header[] = "--- expected\n+++ output\n@@ -1 +";
    const char *body = text_string(diff);
    if (!starts_with(body, header)) {
        write_block(out, "diff", body, diff->length, whole);
        return;
    }
    body = next_line(body + strlen(header));
    write_block(out, "diff (- expected, + output)", body,
                diff->length - (size_t)(body - diff->data), whole);
}

static void write_details(Text *out, const CaseResult *result, bool whole) {
    Detail details[DETAIL_COUNT];
    list_details(result, whole, details);
    for (size_t i = 0; i < DETAIL_COUNT; i++) {
        const Text *text = details[i].text;
        if ((text == &result->rerun || text == &result->debug) &&
            text->length > 0) { /* a command is of no use when cut */
            text_put(out, "      ");
            paint(out, BOLD, details[i].label);
            text_printf(out, ": %s\n", text->data);
        } else if (text == &result->diff) {
            write_diff(out, text, whole);
        } else {
            write_block(out, details[i].label, text->data, text->length, whole);
        }
    }
}

static void write_case(Section *section, const ProblemResult *problem, const CaseResult *result,
                       Text *out) {
    const Report *report = section->report;
    const bool detailed = wants_details(section, result->verdict);
    const bool crowded =
        report->on_screen && !report->style.verbose && problem->case_count > MOST_UNFOLDED;
    const bool every_case = report->every_case && !crowded;
    section->folded += report->every_case && crowded && result->verdict == AC;
    if (report->style.quiet ||
        (!every_case && !detailed &&
         (result->verdict == AC ||
          section->listed >= (crowded ? MOST_BRIEF_ON_SCREEN : MOST_BRIEF_LINES)))) {
        return;
    }
    if (section->listed++ == 0) {
        paint(out, BOLD, visible(problem->name));
        text_put_char(out, '\n');
    }
    text_put(out, "  ");
    write_verdict(out, result->verdict);
    text_put_char(out, ' ');
    write_padded(out, result->name, section->case_width);
    text_printf(out, " %9s %9s", rounded_time(result->cpu_us).text,
                rounded_size(result->memory_bytes).text);
    if (result->message.length > 0) {
        text_put(out, detailed ? "\n      " : "  ");
        escape_line(out, result->message.data, result->message.length);
    }
    text_put_char(out, '\n');
    if (detailed) {
        write_details(out, result, report->style.full);
    }
}

static void write_other_counts(Text *out, const size_t *counts) {
    for (Verdict verdict = WA; verdict < VERDICT_COUNT; verdict++) {
        if (counts[verdict] > 0) {
            text_printf(out, ", %zu %s", counts[verdict], verdict_name(verdict));
        }
    }
}

static void write_if_near(Text *out, int64_t used, int64_t limit, const char *name) {
    if (100 * used > NEAR_PERCENT * limit) {
        text_put(out, "  ");
        paint(out, YELLOW,
              keep_format("close: %d%% of the %s limit", (int)(100 * used / limit), name));
    }
}

static void write_figures(Text *out, const ProblemResult *problem) {
    text_printf(out, "%zu/%zu passed", problem->counts[AC], problem->case_count);
    write_other_counts(out, problem->counts);
    size_t not_run = problem->case_count;
    for (Verdict verdict = AC; verdict < VERDICT_COUNT; verdict++) {
        not_run -= problem->counts[verdict];
    }
    if (not_run > 0) {
        text_printf(out, ", %zu not run", not_run);
    }
    const Limits *limits = &problem->limits;
    text_printf(out, "  %7s of %s  %7s of %s", rounded_time(problem->worst_cpu_us).text,
                exact_time(limits->cpu_us).text, rounded_size(problem->peak_memory_bytes).text,
                exact_size(limits->memory_bytes).text);
    write_site(out, problem->site);
    if (problem->verdict == AC) {
        write_if_near(out, problem->worst_cpu_us, limits->cpu_us, "time");
        write_if_near(out, problem->peak_memory_bytes, limits->memory_bytes, "memory");
    }
    text_put_char(out, '\n');
}

/* What became of the cases that got no line of their own. */
static void write_rest(const Section *section, const ProblemResult *problem, Text *out) {
    if (section->failures + section->unchecked > section->listed) {
        text_printf(out, "  ... and %zu more; -v lists every case\n",
                    section->failures + section->unchecked - section->listed);
    }
    if (section->folded > 0 && section->listed > 0) {
        text_put(out, "  ");
        write_verdict(out, AC);
        text_printf(out, " %zu other case%s\n", section->folded, plural(section->folded));
    }
    if (section->timed_out &&
        section->failures + section->unchecked + problem->counts[AC] < problem->case_count) {
        text_printf(out, "  stopped after %d timeouts; --keep-going runs every case\n",
                    MOST_TIMEOUTS);
    }
}

static void write_problem(const Section *section, const ProblemResult *problem, Text *out) {
    const Report *report = section->report;
    const bool one_line = report->style.quiet || report->table != NULL;
    if (!one_line) {
        write_rest(section, problem, out);
        write_scores(out, problem, " ");
    }
    write_verdict(out, problem->verdict);
    text_put_char(out, ' ');
    write_padded(out, problem->name, report->name_width);
    text_put(out, "  ");
    const char *message = problem->message;
    if (problem->verdict == CE) {
        write_compile_error(out, report->style.quiet ? "" : message, report->style.full);
    } else if (message != NULL) {
        escape_lines(out, message, strcspn(message, report->style.quiet ? "\n" : ""));
        text_end_line(out);
    } else {
        const Scorecard *card = problem->scorecard;
        if (one_line && card != NULL && scorecard_has_score(card)) {
            text_printf(out, "score %s, ",
                        score_text(card->groups[0].score, card->data->groups[0]->max_score));
        }
        write_figures(out, problem);
    }
}

static void write_totals(Text *out, const Totals *totals) {
    text_printf(out, "total: %zu/%zu cases passed", totals->counts[AC], totals->cases);
    write_other_counts(out, totals->counts);
    text_printf(out, " in %zu problems", totals->problems);
    if (totals->failed_problems > 0) {
        text_printf(out, ", of which %zu failed", totals->failed_problems);
    }
    text_put_char(out, '\n');
}

/* ---- The run of a report. */

Report report_begin(ReportStyle style, Strings names, bool one_problem) {
    enum { WIDEST_NAME = 40 };
    Report report = {style, .output.format = style.format,
                     .every_case = style.verbose || one_problem,
                     .on_screen = style.format == FORMAT_TEXT && output_is_terminal()};
    for (size_t i = 0; i < names.count; i++) {
        report.name_width = MAX(report.name_width, (int)strnlen(names.items[i], WIDEST_NAME));
    }
    Text out = {0};
    output_begin(&report.output, "problems", &out);
    print_text(&out);
    return report;
}

/* The first failure gets a cause, and so does the first crash, which nearly always has one. */
static void note_failure(Section *section, const ProblemResult *problem, const Case *test,
                         const CaseResult *result) {
    Report *report = section->report;
    const Plan *plan = section->suite->plan;
    const bool is_due =
        !section->is_explained || (result->verdict == RE && problem->counts[RE] == 1);
    if (!is_due || !verdict_is_failure(result->verdict) || !can_debug(plan->solution.language) ||
        !wants_details(section, result->verdict) || report->failure_count == MOST_FAILED_CASES) {
        return;
    }
    report->failures[report->failure_count++] =
        (FailedCase){problem->name,
                     *plan,
                     section->suite->pool,
                     *test,
                     .result = {.verdict = result->verdict,
                                .without_sanitizers = result->without_sanitizers,
                                .on_site = result->on_site,
                                .stack = result->stack,
                                .cpu_us = result->cpu_us},
                     .is_first = !section->is_explained,
                     .json_end = section->json_cases.length - strlen("}")};
    section->is_explained = true;
}

static bool take_case(void *context, const ProblemResult *problem, const Case *test,
                      CaseResult *result) {
    Section *section = context;
    const Report *report = section->report;
    if (result->verdict != NC && result->verdict != AC && wants_details(section, result->verdict)) {
        text_printf(&result->rerun, "%s --case %s", section->rerun, shell_word(result->name));
        if (section->debug != NULL && verdict_is_failure(result->verdict)) {
            text_printf(&result->debug, "%s --case %s --gdb", section->debug,
                        shell_word(result->name));
        }
    }
    Text out = {0};
    if (report->table != NULL) {
        table_add_case(report->table, result);
    } else if (report->style.format == FORMAT_TEXT) {
        write_case(section, problem, result, &out);
    } else {
        record_case(section, problem->name, result, &out);
    }
    note_failure(section, problem, test, result);
    section->unchecked += result->verdict == NC;
    section->failures += result->verdict != NC && result->verdict != AC;
    print_text(&out);
    section->timed_out = section->stops_at_timeouts && problem->counts[TLE] == MOST_TIMEOUTS;
    return print_failure() == 0 && !section->timed_out &&
           !(report->style.fail_fast && section->failures > 0);
}

static void end_section(Section *section, const ProblemResult *problem) {
    Report *report = section->report;
    Text out = {0};
    if (report->table != NULL) {
        write_problem(section, problem, table_end_attempt(report->table, problem->name));
    } else if (report->style.format == FORMAT_TEXT) {
        write_problem(section, problem, &out);
    } else {
        record_problem(section, problem, &out);
    }
    print_text(&out);
    print_flush();
    Totals *totals = &report->totals;
    totals->problems++;
    totals->failed_problems += verdict_is_failure(problem->verdict);
    totals->cases += problem->case_count;
    for (Verdict verdict = AC; verdict < VERDICT_COUNT; verdict++) {
        totals->counts[verdict] += problem->counts[verdict];
    }
    totals->needs_checker |= problem_result_doubt(problem) != NULL;
    totals->undecided |= problem->verdict == JE || problem->counts[JE] > 0;
}

ProblemResult report_suite(Report *report, Suite suite, const char *rerun, const char *debug) {
    /* A score needs every subtask, so there only the rest of a lost one can be spared. */
    const bool stops_early = report->on_screen && !report->style.keep_going;
    const bool scored = suite.plan->jury->problem->data.scored;
    suite.coverage = stops_early && scored ? CASES_THAT_COUNT : EVERY_CASE;
    suite.kind = report->style.full ? TRIAL_FULL : TRIAL_PLAIN;
    Section section = {
        report, &suite, suite.plan->solution.path, program_file(&suite.plan->solution),
        rerun,  debug,  stops_early && !scored,    .case_width = cases_width(suite.cases)};
    if (report->style.format ==
        FORMAT_JSON) { /* before the record, so as not to part it on a screen */
        plan_show_warnings(suite.plan);
    }
    const ProblemResult problem =
        suite_run(&suite, &(Observer){&section, wants_details, take_case});
    end_section(&section, &problem);
    if (!section.is_explained && verdict_is_failure(problem.verdict) && !report->style.quiet) {
        plan_recall_warnings(suite.plan);
    } else if (!section.is_explained) {
        plan_show_warnings(suite.plan);
    }
    return problem;
}

void report_error(Report *report, const char *name, Error error) {
    end_section(&(Section){.report = report},
                &(ProblemResult){name, .verdict = JE, .message = error});
}

void report_skipped(Report *report, const char *name, const char *reason) {
    end_section(&(Section){.report = report},
                &(ProblemResult){name, .verdict = NC, .message = reason});
}

void report_table_begin(Report *report, Cases cases, size_t attempts) {
    if (report->style.format == FORMAT_TEXT) {
        report->table = table_create(cases, attempts);
    }
}

void report_table_end(Report *report) {
    if (report->table != NULL) {
        table_print(report->table, !report->style.quiet,
                    report->on_screen && !report->style.verbose);
        report->table = NULL;
    }
}

void report_end(Report *report, bool with_total) {
    const Totals *totals = &report->totals;
    Text out = {0};
    if (report->style.format == FORMAT_TEXT) {
        if (with_total && totals->problems > 1 && !report->style.quiet) {
            write_totals(&out, totals);
        }
        const char *advice = totals->needs_checker
                                 ? "; 'judge new NAME --part checker' starts a checker that can"
                                 : "";
        if (totals->counts[NC] > 0 && totals->counts[NC] == totals->cases) {
            text_printf(&out, "no case was checked: none has an answer file that settles it%s\n",
                        advice);
        } else if (totals->needs_checker && !report->style.quiet) {
            text_printf(&out, "an output that differs from the answer could not be checked%s\n",
                        advice);
        }
    }
    print_text(&out);
    causes_print(report);
    output_end(&report->output, "problems", &out);
    print_text(&out);
}
