/* The likely causes of failures, which follow the verdicts so that those never wait for them. */
#include "report/internal.h"

static Cause find_cause(const FailedCase *failure) {
    print_flush();
    if (print_failure() != 0) {
        return (Cause){"", ""};
    }
    progress_show("%s: looking for the cause", failure->problem);
    confinement_reset(&failure->pool->confinement); /* other problems may have come after it */
    pool_hide_answers(failure->pool, failure->plan.jury->problem);
    return trial_find_cause(&failure->plan, failure->pool->workspaces, &failure->test,
                            &failure->result);
}

static const char *find_warnings(const FailedCase *failure) {
    return failure->is_first ? trial_find_warnings(&failure->plan, failure->pool->workspaces)
                             : NULL;
}

static void print_block(const Report *report, const char *label, const char *string) {
    Text out = {0};
    write_block(&out, visible(label), string, strlen(string), report->style.full);
    if (report->style.format == FORMAT_TAP) {
        const Strings lines = split_lines(text_keep(&out));
        for (size_t i = 0; i < lines.count; i++) {
            text_printf(&out, "#%s\n", lines.items[i]);
        }
    }
    print_text(&out);
}

void causes_print(const Report *report) {
    const char *previous = "";
    for (size_t i = 0; i < report->failure_count; i++) {
        const FailedCase *failure = &report->failures[i];
        const char *where =
            report->totals.problems > 1 ? keep_format(" in %s", failure->problem) : "";
        const char *warnings = find_warnings(failure);
        if (warnings != NULL) {
            print_block(report, keep_format("the compiler suspects a bug%s", where), warnings);
        }
        const Cause cause = find_cause(failure);
        if (failure->is_first || !same_string(cause.line, previous)) {
            const char *verdict = verdict_name(failure->result.verdict);
            print_block(report,
                        keep_format("likely cause of the %s on case %s%s", verdict,
                                    failure->test.name, where),
                        cause.line);
            print_block(report, "the sanitizer says", report->style.full ? cause.report : "");
        }
        previous = cause.line;
    }
}

/* The last is first, as that leaves the places of the others as they are. */
void causes_record(Report *report, Text *cases) {
    for (; report->failure_count > 0; report->failure_count--) {
        const FailedCase *failure = &report->failures[report->failure_count - 1];
        const Cause cause = find_cause(failure);
        const char *rest = keep_string(cases->data + failure->json_end);
        text_cut(cases, failure->json_end);
        Record record = {cases, FORMAT_JSON, .fields = 1};
        record_string(&record, "fault", *cause.line != '\0' ? cause.line : NULL);
        record_string(&record, "warnings", find_warnings(failure));
        text_put(cases, rest);
    }
}
