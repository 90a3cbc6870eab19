#include "problem/internal.h"

Group *data_add_group(TestData *data, const char *name) {
    Group *group = keep(sizeof *group);
    *group = (Group){.name = name, .number = data->group_count, .verdict_rule = FIRST_ERROR};
    PUSH(data->groups, data->group_count, group);
    return group;
}

Member data_add_case(TestData *data, Case test) {
    test.number = data->cases.count;
    PUSH(data->cases.items, data->cases.count, test);
    return (Member){.case_number = test.number, .name = test.name};
}

size_t data_case_uses(const TestData *data, const Member ***uses) {
    size_t count = 0;
    *uses = NULL;
    for (size_t g = 0; g < data->group_count; g++) {
        for (size_t i = 0; i < data->groups[g]->member_count; i++) {
            const Member *member = &data->groups[g]->members[i];
            if (member->group == NULL) {
                PUSH(*uses, count, member);
            }
        }
    }
    return count;
}

bool validator_is_named(const char *path, const char *name) {
    return same_string(name, path_name(path)) || same_string(name, path_stem(path)) ||
           same_string(name, path_name(path_folder(path)));
}

Strings validator_args_of(const Member *use, const char *path) {
    for (size_t i = 0; i < use->validator_args_count; i++) {
        const char *name = use->validator_args[i].validator;
        if (name == NULL || validator_is_named(path, name)) {
            return use->validator_args[i].words;
        }
    }
    return (Strings){0};
}

bool validator_applies(const Member *use, const char *path) {
    return use->validator_args_count == 0 || !use->validator_args[0].exclusive ||
           validator_is_named(path, use->validator_args[0].validator);
}

/* ---- The groups of problem.conf. */

/* Adds the case to each subtask whose folder holds it. A subtask joins the top group at its first
 * case, so that the top group's verdict is that of the first failing case. */
static bool add_to_subtasks(Problem *problem, Member member) {
    Group *top = problem->data.groups[0];
    bool added = false;
    for (size_t i = 1; i < problem->data.group_count; i++) {
        Group *group = problem->data.groups[i];
        if (!case_is_in_folder(member.name, group->name)) {
            continue;
        }
        if (group->member_count == 0) {
            PUSH(top->members, top->member_count, ((Member){.group = group, .name = group->name}));
            group->subtask = true;
        }
        PUSH(group->members, group->member_count, member);
        added = true;
    }
    return added;
}

/* What makes the score mean less than it seems to. */
static void warn_of_subtasks(Problem *problem) {
    TestData *data = &problem->data;
    for (size_t i = 1; i < data->group_count; i++) {
        const Group *group = data->groups[i];
        if (group->member_count == 0) {
            strings_add(&data->cases.unpaired,
                        keep_format("group.%s has no cases; they belong in %s/", group->name,
                                    path_join(problem->tests, group->name)));
        }
    }
    const Member **uses;
    const size_t count = data_case_uses(data, &uses);
    const char *warned = NULL;
    for (size_t i = 0; i < count; i++) {
        const Case *test = &data->cases.items[uses[i]->case_number];
        const char *folder = path_folder(test->name);
        if (uses[i]->optional && strchr(test->name, '/') != NULL &&
            !starts_with_any_case(folder, "sample") &&
            (warned == NULL || !case_is_in_folder(test->name, warned))) {
            strings_add(&problem->warnings,
                        keep_format("warning: %s/ earns no points, as problem.conf has no group.%s",
                                    path_join(problem->tests, folder), folder));
            warned = folder;
        } else if (!uses[i]->optional && test->answer == NULL &&
                   !settings_judge_unanswered(&problem->settings)) {
            strings_add(
                &problem->warnings,
                keep_format("warning: %s has no answer, so there is no score", test->input));
            break;
        }
    }
}

void group_by_settings(Problem *problem, bool are_its_own) {
    const Settings *settings = &problem->settings;
    TestData *data = &problem->data;
    *data = (TestData){.cases = problem->cases};
    Group *top = data_add_group(data, problem->name);
    for (size_t i = 0; i < settings->subtask_count; i++) {
        Group *group = data_add_group(data, settings->subtasks[i].folder);
        group->score_rule = SCORE_ALL_OR_NONE;
        group->max_score = settings->subtasks[i].points;
        group->stops_at_failure = true;
        top->max_score += group->max_score;
    }
    for (size_t i = 0; i < data->cases.count; i++) {
        data->cases.items[i].number = i;
        Member member = {.case_number = i, .name = data->cases.items[i].name};
        if (add_to_subtasks(problem, member)) {
            data->scored = true;
        } else {
            member.optional = true;
            PUSH(top->members, top->member_count, member);
        }
    }
    top->stops_at_failure = !data->scored;
    if (data->scored || (are_its_own && settings->subtask_count > 0)) {
        warn_of_subtasks(problem);
        data_merge_shared(data);
        problem->cases = data->cases;
    }
}

/* ---- Cases that several groups share. */

typedef struct {
    size_t number;
    const Group *group;
    Hash kind;     /* of its rules and its files' sizes; and of their bytes, once those are read */
    Hash identity; /* of its files on the disk */
} Fingerprint;

static Hash mixed(Hash hash, uint64_t more) {
    return hash_bytes(hash, &more, sizeof more);
}

static Fingerprint fingerprint_of(const Case *test, const Group *group) {
    const CaseRules *rules = test->rules;
    Fingerprint fingerprint = {test->number, group, HASH_START, HASH_START};
    fingerprint.kind =
        hash_string(mixed(fingerprint.kind, rules->points), joined(rules->checker_args, "\n"));
    fingerprint.kind = hash_string(fingerprint.kind, joined(rules->testlib_args, "\n"));
    fingerprint.kind = hash_bytes(fingerprint.kind, &rules->full_points, sizeof rules->full_points);
    const char *const paths[] = {test->input, test->answer};
    for (size_t i = 0; i < COUNT(paths); i++) {
        struct stat status = {0};
        const bool found = paths[i] != NULL && stat(paths[i], &status) == 0;
        const uint64_t absent =
            paths[i] == NULL ? UINT64_MAX : ~(uint64_t)test->number; /* yet to be made */
        fingerprint.kind = mixed(fingerprint.kind, found ? (uint64_t)status.st_size : absent);
        fingerprint.identity = mixed(mixed(fingerprint.identity, status.st_dev), status.st_ino);
    }
    return fingerprint;
}

static int compare_numbers(uint64_t left, uint64_t right) {
    return (left > right) - (left < right);
}

static int by_kind_then_number(const void *left, const void *right) {
    const Fingerprint *a = left;
    const Fingerprint *b = right;
    return a->kind != b->kind ? compare_numbers(a->kind, b->kind)
                              : compare_numbers(a->number, b->number);
}

static int by_kind_then_identity(const void *left, const void *right) {
    const Fingerprint *a = left;
    const Fingerprint *b = right;
    return a->kind != b->kind ? compare_numbers(a->kind, b->kind)
                              : compare_numbers(a->identity, b->identity);
}

/* Only files of equal size are read, each once, and links to one file not at all. */
static void hash_contents(const TestData *data, Fingerprint *fingerprints, size_t count) {
    qsort(fingerprints, count, sizeof *fingerprints, by_kind_then_identity);
    for (size_t from = 0, to = 0; from < count; from = to) {
        while (to < count && fingerprints[to].kind == fingerprints[from].kind) {
            to++;
        }
        const bool reads =
            data->scored && fingerprints[from].identity != fingerprints[to - 1].identity;
        Hash content = 0;
        for (size_t i = from; i < to; i++) {
            const Case *test = &data->cases.items[fingerprints[i].number];
            if (i == from || fingerprints[i].identity != fingerprints[i - 1].identity) {
                content = reads ? mixed(hash_content(test->input),
                                        test->answer != NULL ? hash_content(test->answer) : 0)
                                : fingerprints[i].identity;
            }
            fingerprints[i].kind = mixed(fingerprints[i].kind, content);
        }
    }
}

/* `original` has, for each case, the first that is the same; it becomes the new number. */
static void renumber(TestData *data, size_t *original) {
    Cases *cases = &data->cases;
    size_t kept = 0;
    for (size_t i = 0; i < cases->count; i++) {
        if (original[i] == i) {
            cases->items[i].number = kept;
            cases->items[kept] = cases->items[i];
            original[i] = kept++;
        } else {
            original[i] = original[original[i]];
            strings_add(&cases->items[original[i]].aliases, cases->items[i].name);
        }
    }
    cases->count = kept;
    for (size_t g = 0; g < data->group_count; g++) {
        for (size_t i = 0; i < data->groups[g]->member_count; i++) {
            Member *member = &data->groups[g]->members[i];
            member->case_number = original[member->case_number];
        }
    }
}

void data_merge_shared(TestData *data) {
    const size_t count = data->cases.count;
    Fingerprint *fingerprints = keep(count * sizeof *fingerprints);
    for (size_t g = 0; g < data->group_count; g++) {
        const Group *group = data->groups[g];
        for (size_t i = 0; i < group->member_count; i++) {
            const size_t number = group->members[i].case_number;
            if (group->members[i].group == NULL) {
                fingerprints[number] = fingerprint_of(&data->cases.items[number], group);
            }
        }
    }
    hash_contents(data, fingerprints, count);
    qsort(fingerprints, count, sizeof *fingerprints, by_kind_then_number);
    size_t *original = keep(count * sizeof *original);
    for (size_t i = 0, first = 0; i < count; i++) {
        first = fingerprints[i].kind == fingerprints[first].kind ? first : i;
        original[fingerprints[i].number] =
            fingerprints[fingerprints[i].group != fingerprints[first].group ? first : i].number;
    }
    renumber(data, original);
}
