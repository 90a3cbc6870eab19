#include "trial/internal.h"

#include <signal.h>

Limits helper_limits(const Problem *problem) {
    const Limits own = settings_limits(&problem->settings, NULL);
    return (Limits){.cpu_us = MAX(5 * own.cpu_us, MAX(problem->helper_time_us, SECONDS(5))),
                    .idle_us = MAX(own.idle_us, SECONDS(3)),
                    .memory_bytes = MAX(own.memory_bytes, GIB(1)),
                    .output_bytes = MAX(own.output_bytes, MIB(256))};
}

bool is_spec_file(const char *path) {
    return path != NULL && strcasecmp(path_extension(path), "spec") == 0;
}

Program spec_program(const char *path) {
    Program program = {.path = path};
    const char *text = "";
    Error error = read_clean_string(path, &text);
    const Spec *spec = NULL;
    program.message = error != NULL ? error : spec_parse(text, path, &spec);
    program.spec = program.message == NULL ? spec : NULL;
    program.verdict = program.message != NULL ? CE : AC;
    return program;
}

static Build build_of_helper(const Problem *problem, const char *path, BuildKind kind) {
    const char *variant = problem_variant(problem, path);
    if (variant != NULL && same_string(variant, VARIANT_KATTIS)) {
        variant = VARIANT_KATTIS_HELPER;
    }
    return (Build){.path = path,
                   .kind = kind,
                   .memory_bytes = helper_limits(problem).memory_bytes,
                   .variant = variant};
}

Program helper_build(const Problem *problem, const char *path, BuildKind kind,
                     Workspace *workspace) {
    if (path == NULL) {
        return (Program){0};
    }
    if (is_spec_file(path)) {
        return spec_program(path);
    }
    return compile(workspace->toolchain, &workspace->runner, build_of_helper(problem, path, kind));
}

Program brute_build(const Problem *problem, const char *path, BuildKind kind,
                    Workspace *workspace) {
    if (path == NULL) {
        return (Program){0};
    }
    Build build = build_of_helper(problem, path, kind);
    build.site = problem->settings.site;
    build.stands_for = problem->solution.path;
    return build_attempt(problem, build, false, NULL, workspace);
}

Error helper_build_error(const Program *program, const char *role) {
    if (program->path == NULL || program->verdict == AC) {
        return NULL;
    }
    if (is_spec_file(program->path)) {
        return program->message;
    }
    if (program->verdict == CE) {
        return keep_format("the %s %s does not compile:\n%s", role, program->path,
                           program->message);
    }
    return keep_format("the %s %s: %s", role, program->path, program->message);
}

Strings arguments_join(Strings argv, Strings more) {
    Strings all = {memory_resize(NULL, (argv.count + more.count) * sizeof *all.items),
                   argv.count + more.count};
    for (size_t i = 0; i < all.count; i++) {
        all.items[i] = i < argv.count ? argv.items[i] : more.items[i - argv.count];
    }
    return all;
}

const char *quoted_errors(const char *errors, size_t length) {
    enum { MOST_QUOTED = 1000 };
    Text text = {0};
    text_add(&text, errors, strnlen(errors, MIN(length, MOST_QUOTED)));
    text_trim_end(&text);
    return text_keep(&text);
}

static Limits limits_of_call(const Problem *problem, HelperCall call) {
    Limits limits = helper_limits(problem);
    limits.cpu_us = call.cpu_us != 0 ? call.cpu_us : limits.cpu_us;
    return limits;
}

static Error start_helper(const Problem *problem, Workspace *workspace, HelperCall call,
                          Call *function_call, Outcome *outcome) {
    const char *name = staged_name(&problem->settings, call.program->names_usual_files);
    if (call.input != NULL) {
        TRY(stage_input(call.program, workspace, &(Case){.input = call.input}, name,
                        function_call));
    } else {
        TRY(workspace_tidy(workspace, name));
    }
    Run run = {.argv = arguments_join(call.program->argv, call.arguments),
               .folder = workspace->folder,
               .input = call.input != NULL ? workspace->input : NO_FILE,
               .output = workspace_file(workspace, call.output).fd,
               .limits = limits_of_call(problem, call),
               .start = call.plain ? START_PLAIN : call.program->quick_start,
               .server = call.program->server,
               .arguments = call.arguments.count,
               .access = call.program->access};
    Error error = runner_run(&workspace->runner, &run, outcome);
    if (error == NULL && run.start == START_FORKED && outcome->signal == SIGSEGV) {
        run.start = START_PLAIN; /* a crash counts only once it has happened in an ordinary run */
        error = runner_run(&workspace->runner, &run, outcome);
    }
    /* A validator fails to say no, and a brute force that need not answer is left out. */
    const bool ends_command = function_call != NULL && call.cpu_us == 0;
    if (error == NULL && ends_command && outcome_is_in_bounds(outcome) &&
        !outcome_is_clean(outcome)) {
        runner_find_refusal(&workspace->runner, &run, outcome);
    }
    free(run.argv.items);
    return error;
}

static const char *helper_files_hint(const Problem *problem, Workspace *workspace,
                                     HelperCall call) {
    return call.input != NULL
               ? named_files_hint(call.program, &problem->settings, workspace, call.output)
               : NULL;
}

static Error describe_failure(const Problem *problem, Workspace *workspace, HelperCall call,
                              const Outcome *outcome) {
    TRY(workspace_check_room(workspace));
    const bool slow = outcome->over == OVER_TIME || outcome->over == OVER_IDLE;
    const Limits limits = limits_of_call(problem, call);
    Text message = {0};
    text_printf(&message, "the %s %s %s: ", call.role, call.program->path,
                slow ? "is too slow" : "failed");
    outcome_verdict(outcome, &limits, NULL, &message);
    const char *hint = helper_files_hint(problem, workspace, call);
    if (hint != NULL) {
        text_printf(&message, "; %s", hint);
    }
    text_printf(&message, "%s\n%s", refusal_note(outcome),
                quoted_errors(outcome->errors, outcome->errors_length));
    text_trim_end(&message);
    return text_keep(&message);
}

static Error run_and_take_output(const Problem *problem, Workspace *workspace, HelperCall call,
                                 Call *function_call) {
    Outcome outcome;
    TRY(start_helper(problem, workspace, call, function_call, &outcome));
    if (call.over_limit != NULL) {
        *call.over_limit = outcome.over == OVER_TIME || outcome.over == OVER_MEMORY;
    }
    if (!outcome_is_clean(&outcome)) {
        return describe_failure(problem, workspace, call, &outcome);
    }
    if (call.program->entries != NULL) {
        Text message = {0};
        return function_show(call.program, function_call, workspace, call.output, &message) == AC
                   ? NULL
                   : keep_format("the %s %s failed: %s", call.role, call.program->path,
                                 text_keep(&message));
    }
    if (file_size(workspace_file(workspace, call.output).fd) == 0) {
        bool missing;
        TRY(workspace_adopt_output(workspace, call.output, problem->settings.output_file,
                                   &missing));
    }
    const char *hint = helper_files_hint(problem, workspace, call);
    return hint != NULL
               ? keep_format("the %s %s gives no answer: %s", call.role, call.program->path, hint)
               : NULL;
}

Error helper_run(const Problem *problem, Workspace *workspace, HelperCall call) {
    Call function_call = {0};
    Error error = run_and_take_output(problem, workspace, call, &function_call);
    call_free(&function_call);
    return error;
}

/* Appends the words with {seed} and {size} filled in, each ended by a NUL. */
static void fill_in_arguments(Strings words, InputRequest request, Text *filled) {
    for (size_t i = 0; i < words.count; i++) {
        for (const char *at = words.items[i]; *at != '\0'; at++) {
            if (starts_with(at, "{seed}") || starts_with(at, "{size}")) {
                text_printf(filled, "%" PRIu64,
                            at[2] == 'e' ? request.seed : (uint64_t)request.size);
                at = strchr(at, '}');
            } else {
                text_put_char(filled, *at);
            }
        }
        text_put_char(filled, '\0');
    }
}

Error helper_generate(const Problem *problem, Workspace *workspace, const Program *generator,
                      InputRequest request, Text *input, double *measure) {
    if (generator->spec != NULL) {
        return input_generate(generator->spec, request, input, measure);
    }
    Strings words = arguments_join(problem->settings.generator_args, (Strings){0});
    Text filled = {0};
    fill_in_arguments(words, request, &filled);
    for (size_t i = 0, at = 0; i < words.count; at += strlen(words.items[i++]) + 1) {
        words.items[i] = filled.data + at;
    }
    Error error = helper_run(
        problem, workspace,
        (HelperCall){generator, "generator", .arguments = words, .output = SLOT_GENERATED});
    free(words.items);
    text_free(&filled);
    TRY(error);
    workspace_read(workspace, SLOT_GENERATED, SIZE_MAX, input);
    if (measure != NULL) {
        *measure = (double)input->length;
    }
    return NULL;
}

static Error validate_by_spec(const Spec *spec, const char *path, const char **refusal) {
    Text input = {0};
    Text reason = {0};
    Error error = read_file(path, &input);
    if (error == NULL) {
        error = clean_text(&input, path);
    }
    if (error == NULL && !input_validate(spec, &input, &reason)) {
        *refusal = text_keep(&reason);
    }
    text_free(&input);
    return error;
}

Error helper_validate(const Problem *problem, Workspace *workspace, const Program *validator,
                      Strings arguments, const char *input, const char **refusal) {
    *refusal = NULL;
    if (validator->spec != NULL) {
        return validate_by_spec(validator->spec, input, refusal);
    }
    const HelperCall call = {validator, "validator", arguments, input, .output = SLOT_SPARE};
    Outcome outcome;
    TRY(start_helper(problem, workspace, call, NULL, &outcome));
    const int status = problem->validator_status;
    if (validator_accepted(&outcome) && (status == 0 || outcome.exit_status == status)) {
        return NULL;
    }
    /* A crash is a refusal too: many validators say no by a failed assert(). */
    if (!outcome_is_in_bounds(&outcome)) {
        return describe_failure(problem, workspace, call, &outcome);
    }
    *refusal = quoted_errors(outcome.errors, outcome.errors_length);
    if (**refusal == '\0' && outcome_is_clean(&outcome)) {
        *refusal = keep_format("exit status 0, where only %d means valid", status);
    } else if (**refusal == '\0' && outcome.signal == 0) {
        *refusal = keep_format("exit status %d, and no reason", outcome.exit_status);
    } else if (**refusal == '\0') {
        const Limits limits = helper_limits(problem);
        Text reason = {0};
        outcome_verdict(&outcome, &limits, NULL, &reason);
        *refusal = text_keep(&reason);
    }
    *refusal = keep_format("%s%s", *refusal, refusal_note(&outcome));
    return NULL;
}
