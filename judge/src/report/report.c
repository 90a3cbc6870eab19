#include "report/report.h"

#include "base/terminal.h"
#include "report/formats.h"

#include <string.h>

enum { MOST_DETAILED_FAILURES = 3, MOST_DETAILED_OUTPUTS = 20 };

static const Writer *writer_of(const Report *report) {
    static const Writer *const writers[] = {
        [FORMAT_TEXT] = &text_writer, [FORMAT_JSON] = &json_writer, [FORMAT_TAP] = &tap_writer};
    return writers[report->format];
}

void list_details(const CaseResult *result, Detail details[DETAIL_COUNT]) {
    const Detail all[DETAIL_COUNT] = {
        {"input", "input", &result->input},
        {"output", "output", &result->output},
        {"diff", "diff", &result->diff},
        {"dialogue", "end of the dialogue (> from the solution, < to it)", &result->dialogue},
        {"stderr", "stderr", &result->errors},
        {"fault", "where it fails", &result->fault},
        {"rerun", "run it again", &result->rerun},
    };
    memcpy(details, all, sizeof all);
}

bool report_wants_details(const Report *report, Verdict verdict) {
    return verdict == NC ? report->unchecked < MOST_DETAILED_OUTPUTS
                         : verdict != AC && report->failures < MOST_DETAILED_FAILURES;
}

void report_begin(Report *report) {
    Text out = {0};
    text_put(&out, writer_of(report)->opening);
    print_text(&out);
}

void report_case(Report *report, const ProblemResult *problem, const CaseResult *result) {
    Text out = {0};
    writer_of(report)->write_case(report, problem, result, &out);
    report->unchecked += result->verdict == NC;
    report->failures += result->verdict != NC && result->verdict != AC;
    print_text(&out);
}

void report_problem(Report *report, const ProblemResult *problem) {
    Text out = {0};
    writer_of(report)->write_problem(report, problem, &out);
    totals_add(&report->totals, problem);
    report->listed = report->failures = report->unchecked = 0;
    print_text(&out);
    print_flush();
}

Status report_end(Report *report) {
    Text out = {0};
    writer_of(report)->write_end(report, &out);
    print_text(&out);
    print_flush();
    return totals_status(&report->totals);
}
