#include "verify/verify.h"

#include "stress/stress.h"

enum { MOST_LISTED = 10 };

/* A check that fails if there are faults, of which it lists the first. */
static Check check_of(const char *name, Strings faults, size_t most_listed, const char *all_well) {
    if (faults.count == 0) {
        return (Check){name, FINDING_OK, .message = all_well};
    }
    const char *message = joined((Strings){faults.items, MIN(faults.count, most_listed)}, "\n");
    if (faults.count > most_listed) {
        message = keep_format("%s\n... and %zu more", message, faults.count - most_listed);
    }
    return (Check){name, FINDING_FAULT, .message = message};
}

static Check check_pairs(const Problem *problem) {
    const Cases *cases = &problem->cases;
    Strings faults = {0};
    strings_add_all(&faults, cases->unpaired);
    for (size_t i = 0; i < cases->count && !settings_judge_unanswered(&problem->settings); i++) {
        if (cases->items[i].answer == NULL) {
            strings_add(&faults,
                        keep_format("%s is an input without an answer", cases->items[i].input));
        }
    }
    return check_of("fixtures", faults, SIZE_MAX,
                    cases->count == 1 ? "1 case, paired"
                                      : keep_format("%zu cases, all paired", cases->count));
}

/* One validator, on every use of a case by a group. */
typedef struct {
    const SubmissionSet *set;
    const Member **uses;
    size_t use_count;
    const Program *validator;
    Strings faults;
    Error error;
} Validation;

typedef struct {
    Error error;
    const char *refusal;
} ValidatorAnswer;

static void validate_use(void *context, size_t worker, size_t index, void *result) {
    const Validation *validation = context;
    const Problem *problem = validation->set->problem;
    const Member *use = validation->uses[index];
    ValidatorAnswer *answer = result;
    if (!validator_applies(use, validation->validator->path)) {
        *answer = (ValidatorAnswer){0};
        return;
    }
    answer->error =
        helper_validate(problem, &validation->set->pool->workspaces[worker], validation->validator,
                        validator_args_of(use, validation->validator->path),
                        problem->data.cases.items[use->case_number].input, &answer->refusal);
}

static bool take_validator_answer(void *context, size_t worker, size_t index, void *result) {
    Validation *validation = context;
    const ValidatorAnswer *answer = result;
    (void)worker;
    validation->error = answer->error;
    if (answer->refusal != NULL) {
        strings_add(&validation->faults,
                    keep_format("%s is not valid, says %s: %s", validation->uses[index]->name,
                                path_name(validation->validator->path), answer->refusal));
    }
    progress_show("%s: inputs %zu/%zu", validation->set->problem->name, index + 1,
                  validation->use_count);
    return answer->error == NULL;
}

static void validate_uses(Validation *validation) {
    parallel_run(&(Job){validation->use_count, validation->set->pool->workers,
                        sizeof(ValidatorAnswer), validation, validate_use, take_validator_answer,
                        NULL});
}

static Check check_spec_draft(const SubmissionSet *set) {
    const char *name = path_name(set->problem->spec_draft);
    const Program draft = spec_program(set->problem->spec_draft);
    if (draft.verdict != AC) {
        return (Check){name, FINDING_FAULT, .message = draft.message};
    }
    Validation validation = {set, .validator = &draft};
    validation.use_count = data_case_uses(&set->problem->data, &validation.uses);
    validate_uses(&validation);
    if (validation.error != NULL) {
        return (Check){name, FINDING_TROUBLE, .message = validation.error};
    }
    return check_of(name, validation.faults, MOST_LISTED,
                    "every input fits it; rename it to input.spec");
}

static bool is_validated(const Problem *problem, const Member *use) {
    bool validated = false;
    for (size_t i = 0; i < problem->validator_count; i++) {
        const Source *validator = &problem->validators[i];
        validated |= validator->unusable == NULL && validator_applies(use, validator->path);
    }
    return validated;
}

static Check check_inputs(const SubmissionSet *set) {
    const Problem *problem = set->problem;
    Validation validation = {.set = set};
    validation.use_count = data_case_uses(&problem->data, &validation.uses);
    for (size_t i = 0; i < problem->validator_count; i++) {
        const Program *validator = validation.validator = &set->validators[i];
        if (validator->verdict != AC) {
            const bool own_fault = validator->verdict == CE && !problem->foreign_helpers;
            return (Check){"inputs", own_fault ? FINDING_FAULT : FINDING_TROUBLE,
                           .message = helper_build_error(validator, "validator")};
        }
        if (validator->path != NULL) {
            validate_uses(&validation);
        }
        if (validation.error != NULL) {
            return (Check){"inputs", FINDING_TROUBLE, .message = validation.error};
        }
    }
    for (size_t i = 0; i < validation.use_count && validation.faults.count == 0; i++) {
        if (!is_validated(problem, validation.uses[i])) {
            const char *reason =
                problem->validator.unusable != NULL
                    ? problem->validator.unusable
                    : keep_format("the validator of %s cannot be run", validation.uses[i]->name);
            return (Check){"inputs", FINDING_LACKING,
                           .message = keep_format("not checked: %s", reason)};
        }
    }
    const char *all_well = keep_format("all %zu are valid", problem->data.cases.count);
    if (validation.use_count > problem->data.cases.count) {
        all_well = keep_format("%s, in all %zu uses by groups that share them", all_well,
                               validation.use_count);
    }
    return check_of("inputs", validation.faults, MOST_LISTED, all_well);
}

/* ---- The problem's tests of its own validators and checker. */

/* This and try_output return NULL if the test passes; else what is wrong, with its `finding`. */
static const char *try_invalid_input(const SubmissionSet *set, const JuryTest *test,
                                     Finding *finding) {
    const Problem *problem = set->problem;
    const char *input = test->test.input;
    const char *doubt = problem->validator_count == 0 ? "there is no validator" : NULL;
    for (size_t i = 0; i < problem->validator_count; i++) {
        const Program *validator = &set->validators[i];
        const char *path = problem->validators[i].path;
        if (!validator_applies(test->use, path)) {
            continue;
        }
        const char *refusal = NULL;
        Error error = validator->path == NULL || validator->verdict != AC
                          ? keep_format("%s cannot be run", path_name(path))
                          : helper_validate(problem, set->pool->workspaces, validator,
                                            validator_args_of(test->use, path), input, &refusal);
        if (refusal != NULL) {
            return NULL;
        }
        doubt = error != NULL ? error : doubt;
    }
    Text raw = {0};
    Text clean = {0};
    if (doubt == NULL && (read_file(input, &raw) != NULL || read_file(input, &clean) != NULL ||
                          clean_text(&clean, input) != NULL || raw.length != clean.length ||
                          memcmp(text_string(&raw), text_string(&clean), raw.length) != 0)) {
        doubt = "validators get a copy with clean line endings, which they accept";
    }
    text_free(&raw);
    text_free(&clean);
    *finding = doubt != NULL ? FINDING_LACKING : FINDING_FAULT;
    return doubt != NULL ? keep_format("%s is not checked: %s", input, doubt)
                         : keep_format("%s should be invalid, but no validator refuses it", input);
}

/* The file is judged as the output of a program that prints it. A wrong one is not cleaned, as its
 * line endings may be what is wrong with it. */
static const char *try_output(const SubmissionSet *set, const JuryTest *test, Finding *finding) {
    Workspace *workspace = set->pool->workspaces;
    Plan plan = {&set->jury, AS_ANSWER_WRITER, .solution = {.verdict = AC, .path = test->output}};
    *finding = FINDING_TROUBLE;
    TRY(workspace_write(workspace, SLOT_SPARE, &(Text){0}));
    const ScratchFile copy = workspace_file(workspace, SLOT_SPARE);
    if (test->right) {
        TRY(copy_clean_file(test->output, copy.fd));
    }
    const char *cat = find_program("cat");
    strings_add(&plan.solution.argv, cat != NULL ? cat : "/bin/cat");
    const char *printed = test->right ? copy.path : path_absolute(test->output);
    strings_add(&plan.solution.argv, printed);
    strings_add(&plan.solution.access.readable, printed);
    CaseResult result = {0};
    trial_run(&plan, workspace, &test->test, TRIAL_PLAIN, &result);
    const Verdict verdict = result.verdict;
    const char *words = keep_string(text_string(&result.message));
    case_result_free(&result);
    if (test->right ? verdict == AC : verdict == WA || verdict == PE) {
        return NULL;
    }
    *finding = verdict == JE ? FINDING_TROUBLE : FINDING_FAULT;
    return keep_format("%s should be %s as an output, but gets %s%s%s", test->output,
                       test->right ? "accepted" : "rejected", verdict_name(verdict),
                       *words != '\0' ? ": " : "", words);
}

/* Adds one check for all the tests of the checker, or of the validators, if there are any. */
static void check_jury_tests(const SubmissionSet *set, bool of_checker, Findings *findings) {
    const Problem *problem = set->problem;
    Strings complaints[FINDING_KINDS] = {0};
    Finding worst = FINDING_OK;
    size_t count = 0;
    for (size_t i = 0; i < problem->jury_test_count; i++) {
        const JuryTest *test = &problem->jury_tests[i];
        if ((test->output != NULL) != of_checker) {
            continue;
        }
        count++;
        Finding finding;
        const char *complaint =
            of_checker ? try_output(set, test, &finding) : try_invalid_input(set, test, &finding);
        if (complaint != NULL) {
            strings_add(&complaints[finding], complaint);
            worst = MAX(worst, finding);
        }
    }
    Strings all = {0};
    for (size_t i = FINDING_KINDS; i-- > 0;) {
        strings_add_all(&all, complaints[i]);
    }
    Check check = check_of(
        of_checker ? "outputs" : "invalid inputs", all, MOST_LISTED,
        keep_format("%zu of %zu %s", count, count, of_checker ? "judged as declared" : "refused"));
    check.finding = worst;
    if (count > 0) {
        findings_add(findings, problem->name, check);
    }
}

void verify_problem(SubmissionSet *set, Findings *findings) {
    const Problem *problem = set->problem;
    const char *name = problem->name;
    for (size_t i = 0; i < problem->missing_files.count; i++) {
        findings_add(
            findings, name,
            (Check){problem->missing_files.items[i], FINDING_LACKING, .message = "there is none"});
    }
    if (problem->no_cases != NULL) {
        findings_add(findings, name,
                     (Check){"fixtures", FINDING_TROUBLE, .message = problem->no_cases});
        return;
    }
    findings_add(findings, name, check_pairs(problem));
    submissions_build(set, BUILD_ALL);
    for (size_t i = 0; i < problem->validator_count; i++) {
        const Source *validator = &problem->validators[i];
        if (validator->unusable != NULL) {
            const char *message =
                keep_format("this input validator is not run: %s", validator->unusable);
            findings_add(findings, name,
                         (Check){path_name(validator->path), FINDING_LACKING, .message = message});
        }
    }
    findings_add(findings, name, check_inputs(set));
    if (problem->spec_draft != NULL) {
        findings_add(findings, name, check_spec_draft(set));
    }
    check_jury_tests(set, false, findings);
    if (set->jury.error != NULL) {
        findings_add(findings, name, (Check){"jury", FINDING_TROUBLE, .message = set->jury.error});
        return;
    }
    check_jury_tests(set, true, findings);
    if (problem->time_limit_basis != NULL) {
        findings_add(findings, name,
                     (Check){"time limit", FINDING_OK, .message = problem->time_limit_basis});
    }
    for (size_t i = 0; i < problem->submission_count; i++) {
        findings_add(findings, name, submission_check(set, &set->runs[i]));
        if (problem->submissions[i].kind == SUBMISSION_SOLUTION) {
            findings_add(findings, name, stress_check(&set->jury, set->pool));
        }
    }
}
