/* Whether a program passes only by luck: with a memory fault, or by what unset memory holds. */
#include "trial/internal.h"

/* What the checks of a program's cases have found so far. */
typedef struct {
    int64_t allowed_us;
    int64_t deadline_us; /* by clock_us */
    size_t checked;      /* cases that the checking build has passed */
    const char *remark;  /* the first report that is no memory fault; or NULL */
} Luck;

static int64_t input_size(const Case *test) {
    struct stat status;
    return stat(test->input, &status) == 0 ? status.st_size : 0;
}

static int by_input_size(const void *left, const void *right) {
    const int64_t more = input_size(left) - input_size(right);
    const bool is_later = ((const Case *)left)->number > ((const Case *)right)->number;
    return more > 0 || (more == 0 && is_later) ? 1 : -1;
}

/* Runs the cases in order until one has a fault, and says so. */
static Error check_cases(const Plan *plan, Purpose purpose, Workspace *workspace, Cases cases,
                         Luck *luck) {
    enum { FEWEST_CASES = 2 };
    enum { MOST_WAITING = 5 }; /* times the allowance; a program that sleeps waits too */
    const int64_t end = clock_us() + MOST_WAITING * luck->allowed_us;
    for (size_t i = 0;
         i < cases.count && (i < FEWEST_CASES || clock_us() < MIN(luck->deadline_us, end)); i++) {
        const Case *test = &cases.items[i];
        Plan hurried = *plan;
        const int64_t left = MAX(luck->deadline_us - clock_us(), luck->allowed_us / 10);
        hurried.most_cpu_us = i + 1 < cases.count ? left / 2 : left;
        const Evidence evidence = trial_gather(purpose, &hurried, workspace, test, NULL);
        const Fault fault = evidence.fault;
        if (fault.severity >= MEMORY_FAULT) {
            return keep_format("%s passes case %s only by luck: %s\n%s", plan->solution.path,
                               test->name,
                               fault.severity == UNSET_MEMORY ? "its output depends on unset memory"
                                                              : "it has a memory fault",
                               fault.line);
        }
        if (luck->remark == NULL && fault.severity != NO_REPORT) {
            luck->remark = replaced(split_lines(fault.line).items[0], ": error: ", ": ");
        }
        luck->checked += evidence.verdict == AC || evidence.verdict == NC;
        luck->deadline_us += evidence.waited_us; /* so that a busy machine checks as much */
    }
    return NULL;
}

Error luck_check(const Plan *plan, Workspace *workspace) {
    Cases all = plan->jury->problem->cases;
    const int64_t allowed =
        can_debug(plan->solution.language) ? plan->solution.language->check_us : 0;
    if (allowed == 0 || all.count == 0) {
        return NULL;
    }
    const Plan *checking = plan_as(plan, AS_CHECKING, workspace);
    if (checking->solution.verdict != AC) {
        notice("warning: memory faults were not looked for: the build with sanitizers fails; "
               "'judge test --debug' shows why");
        return NULL;
    }
    const size_t size = all.count * sizeof *all.items;
    all.items = memcpy(keep(size), all.items, size);
    qsort(all.items, all.count, sizeof *all.items, by_input_size);
    Luck luck = {allowed, .deadline_us = clock_us() + allowed};
    TRY(check_cases(plan, CHECKS, workspace, all, &luck));
    const int64_t left = luck.deadline_us - clock_us();
    if (lists_locals(&checking->solution) &&
        plan_as(plan, AS_POSITIVE_COPY, workspace)->solution.verdict == AC) {
        luck.deadline_us = clock_us() + left;
        TRY(check_cases(plan, CHECKS_POSITIVE, workspace, all, &luck));
    }
    if (luck.remark != NULL) {
        notice("warning: %s", luck.remark);
    } else if (luck.checked < all.count) {
        notice("warning: memory faults were ruled out on only %zu of %zu cases: the build with "
               "sanitizers is slower, larger or behaves otherwise",
               luck.checked, all.count);
    }
    return NULL;
}
