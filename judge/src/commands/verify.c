#include "commands/commands.h"
#include "commands/selection.h"
#include "stress/audit.h"

Status command_verify(const Options *options) {
    for (size_t i = 0; i < options->operands.count; i++) {
        problem_require(options->operands.items[i]); /* a loose file has no parts */
    }
    Selected *selected;
    const size_t count = select_problems(options, "verify", &selected);
    Findings findings = {.format = options->format};
    findings_begin(&findings);
    for (size_t i = 0; i < count; i++) {
        audit_problem(&selected[i].problem, options->jobs, &findings);
    }
    return findings_end(&findings);
}
