#include "function/function.h"
#include "problem/internal.h"

const char *problem_set_root(void) {
    const char *relative = ".";
    for (const char *folder = path_absolute(".");; folder = path_folder(folder)) {
        if (path_is_folder(path_join(folder, "problems"))) {
            return relative;
        }
        if (same_string(folder, "/") || same_string(folder, ".")) {
            return NULL;
        }
        relative = path_join(relative, "..");
    }
}

const char *problem_folder_in(const char *root, const char *name) {
    return path_join(path_join(root, "problems"), name);
}

const char *problem_tests_in(const char *root, const char *name) {
    return path_join(path_join(root, "testdata"), name);
}

Error set_names(Strings *names) {
    const char *root = problem_set_root();
    if (root == NULL) {
        return "no problems/ folder here or above; name a source file, or start a problem with "
               "'judge new NAME'";
    }
    Strings entries;
    TRY(list_folder(path_join(root, "problems"), &entries));
    *names = (Strings){0};
    for (size_t i = 0; i < entries.count; i++) {
        if (path_is_folder(problem_folder_in(root, entries.items[i]))) {
            strings_add(names, entries.items[i]);
        }
    }
    return NULL;
}

bool set_has(const char *name) {
    const char *root = problem_set_root();
    return root != NULL && *name != '\0' && *name != '.' && strchr(name, '/') == NULL &&
           path_is_folder(problem_folder_in(root, name));
}

static bool is_problem_folder(const char *absolute) {
    return same_string(path_name(path_folder(absolute)), "problems") && path_is_folder(absolute);
}

static ProblemRequest problem_in(const char *root, const char *name) {
    return (ProblemRequest){.name = name, .root = root, .folder = problem_folder_in(root, name)};
}

static ProblemRequest problem_at(const char *absolute) {
    return problem_in(path_shortest(path_folder(path_folder(absolute))), path_name(absolute));
}

/* The folder in problems/ that this one is, or lies in, or whose cases it holds; or NULL. */
static const char *owning_folder(const char *absolute) {
    for (; strchr(absolute + 1, '/') != NULL; absolute = path_folder(absolute)) {
        const char *parent = path_folder(absolute);
        const char *folder = same_string(path_name(parent), "testdata")
                                 ? problem_folder_in(path_folder(parent), path_name(absolute))
                                 : absolute;
        if (is_problem_folder(folder)) {
            return folder;
        }
    }
    return NULL;
}

const char *set_problem_here(void) {
    const char *folder = owning_folder(path_absolute("."));
    return folder != NULL && set_has(path_name(folder)) && !path_is_folder("problems")
               ? path_name(folder)
               : NULL;
}

/* A prefix that is a whole word wins: `a` is a-two-sum rather than anagrams. */
static Strings names_starting(Strings names, const char *prefix) {
    Strings words = {0};
    Strings all = {0};
    const size_t length = strlen(prefix);
    for (size_t i = 0; i < names.count && length > 0; i++) {
        if (strncasecmp(names.items[i], prefix, length) == 0) {
            strings_add(&all, names.items[i]);
            if (!isalnum((unsigned char)names.items[i][length])) {
                strings_add(&words, names.items[i]);
            }
        }
    }
    return words.count > 0 ? words : all;
}

static const char *contest_of(const char *name) {
    Settings settings = settings_default();
    settings_read(&settings,
                  path_join(problem_folder_in(problem_set_root(), name), "problem.conf"));
    return settings.origin != NULL ? settings.origin : "";
}

/* The contest of the problem that came last, of those that have one; else "". */
static const char *latest_contest(Strings names) {
    const char *latest = "";
    int64_t latest_us = 0;
    for (size_t i = 0; i < names.count; i++) {
        const int64_t created_us =
            history_find(problem_folder_in(problem_set_root(), names.items[i]), EVENT_CREATED)
                .when_us;
        if (created_us > latest_us && *contest_of(names.items[i]) != '\0') {
            latest = contest_of(names.items[i]);
            latest_us = created_us;
        }
    }
    return latest;
}

/* Leaves those of the latest contest that has the letter. True if a later one lacks it. */
static bool keep_latest(Strings names, const char *letter, Strings *matches) {
    if (!isalpha((unsigned char)*letter) || (letter[1] != '\0' && !is_digits(letter + 1)) ||
        matches->count == 0 || isalpha((unsigned char)matches->items[0][strlen(letter)])) {
        return false;
    }
    const char *contest = latest_contest(*matches);
    Strings chosen = {0};
    for (size_t i = 0; i < matches->count && *contest != '\0'; i++) {
        if (same_string(contest_of(matches->items[i]), contest)) {
            strings_add(&chosen, matches->items[i]);
        }
    }
    const bool is_earlier = chosen.count == 1 && !same_string(contest, latest_contest(names));
    if (is_earlier) {
        notice("warning: '%s' is %s, of %s and not of the latest contest", letter, chosen.items[0],
               contest);
    } else if (chosen.count == 1 && matches->count > 1) {
        notice("'%s' is %s, of the latest contest: %s", letter, chosen.items[0], contest);
    }
    *matches = chosen.count > 0 ? chosen : *matches;
    return is_earlier;
}

Error set_find(const char *name, ProblemRequest *request) {
    enum { MOST_NAMED = 30 };
    name = same_string(name, ".") && set_problem_here() != NULL ? set_problem_here() : name;
    if (set_has(name) || is_problem_folder(path_absolute(name))) {
        *request =
            set_has(name) ? problem_in(problem_set_root(), name) : problem_at(path_absolute(name));
        return NULL;
    }
    Strings names;
    TRY(set_names(&names));
    Strings matches = path_is_folder(name) ? (Strings){0} : names_starting(names, name);
    const bool is_earlier = keep_latest(names, name, &matches);
    if (matches.count > 1) {
        return keep_format("'%s' could be any of: %s", name, joined(matches, ", "));
    }
    if (matches.count == 1) {
        *request = problem_in(problem_set_root(), matches.items[0]);
        request->of_earlier_contest = is_earlier;
        return NULL;
    }
    if (names.count == 0) {
        return keep_format("no problem is called '%s'; problems/ is empty", name);
    }
    return keep_format("no problem is called '%s'%s. %s", name, suggestion(name, names),
                       names.count > MOST_NAMED
                           ? "'judge list' names them all"
                           : keep_format("The problems are: %s", joined(names, ", ")));
}

ProblemRequest set_find_owner(const char *source) {
    const char *folder = path_folder(path_absolute(source));
    const char *owner = is_problem_folder(folder) ? folder : path_folder(folder);
    ProblemRequest request = problem_at(owner);
    if (!is_problem_folder(owner) ||
        !path_is_folder(problem_tests_in(request.root, request.name))) {
        request = (ProblemRequest){.name = path_name(source)};
    }
    request.source = source;
    return request;
}

/* Makes `source` the file STEM.*, unless the user gives that program or there is no such file. */
static void find_source(Problem *problem, Strings sources, const char *stem, const char *given,
                        Source *source) {
    for (size_t i = 0; i < sources.count && given == NULL; i++) {
        const char *path = sources.items[i];
        if (same_string(path_stem(path), stem) && source->path != NULL) {
            strings_add(&problem->warnings,
                        keep_format("%s is used, not %s", source->path, path_name(path)));
        } else if (same_string(path_stem(path), stem)) {
            *source = (Source){.path = path};
        }
    }
}

/* A solution that the user wrote wins over the template that the problem started with. */
static Strings without_template(const Problem *problem, Strings sources) {
    Strings written = {0};
    for (size_t i = 0; i < sources.count; i++) {
        const char *path = sources.items[i];
        if (same_string(path_stem(path), "solution") && !template_is_untouched(problem, path)) {
            strings_add(&written, path);
        }
    }
    return written.count > 0 ? written : sources;
}

/* From a comment such as "Verdict: WA", as a set of verdicts; empty when there is none. */
static unsigned declared_verdict(const char *path) {
    static const char label[] = "verdict:";
    const char *source = "";
    read_clean_string(path, &source);
    const char *name = strcasestr(source, label);
    name = name != NULL ? name + strlen(label) + strspn(name + strlen(label), " \t") : "";
    for (Verdict verdict = AC; verdict < VERDICT_COUNT; verdict++) {
        if (verdict_is_failure(verdict) && code_is_word(name, verdict_name(verdict))) {
            return VERDICTS(verdict);
        }
    }
    return 0;
}

static void add_own_submission(Problem *problem, Submission submission, unsigned verdicts) {
    if (verdicts != 0) {
        PUSH(submission.expectations, submission.expectation_count,
             ((Expectation){.overall = verdicts, .overall_only = true}));
    }
    PUSH(problem->submissions, problem->submission_count, submission);
}

static void add_own_submissions(Problem *problem, Source brute, const char *folder) {
    add_own_submission(problem, (Submission){"answers", brute, .kind = SUBMISSION_BRUTE},
                       VERDICTS(AC));
    add_own_submission(problem,
                       (Submission){"solution", problem->solution, .kind = SUBMISSION_SOLUTION},
                       VERDICTS(AC));
    const Strings wrong = language_sources_in(path_join(folder, "wrong"));
    for (size_t i = 0; i < wrong.count; i++) {
        const char *path = wrong.items[i];
        const char *name = path_join("wrong", path_name(path));
        add_own_submission(problem, (Submission){name, {.path = path}, .kind = SUBMISSION_ATTEMPT},
                           declared_verdict(path));
    }
    if (wrong.count == 0) {
        const Source none = {.unusable = "there are no wrong solutions (wrong/)"};
        add_own_submission(problem, (Submission){"wrong", none, .kind = SUBMISSION_ATTEMPT}, 0);
    }
}

void set_load(Loader *loader) {
    const ProblemRequest *request = &loader->request;
    Problem *problem = loader->problem;
    const char *folder = problem->folder = loader->home = request->folder;
    const Strings sources = language_sources_in(folder);
    Source brute = {.unusable = "there is no brute force (brute.c)"};
    problem->solution.unusable =
        keep_format("there is no solution.c, nor one in another language, in %s", folder);
    find_source(problem, without_template(problem, sources), "solution", request->source,
                &problem->solution);
    find_source(problem, sources, "brute", request->brute, &brute);
    find_source(problem, sources, "generate", request->generator, &problem->generator);
    find_source(problem, sources, "validate", request->validator, &problem->validator);
    problem->brute = brute.path;
    add_own_submissions(problem, brute, folder);

    if (!path_exists(path_join(folder, "problem.conf"))) {
        strings_add(&problem->missing_files, "problem.conf");
    }
    if (path_is_file(path_join(folder, "README.md"))) {
        problem->statement = path_join(folder, "README.md");
    } else {
        strings_add(&problem->missing_files, "README.md");
    }
    problem->tests =
        request->tests != NULL ? request->tests : problem_tests_in(request->root, request->name);
    strings_add(&problem->other_answers, path_join(problem->root, "testdata"));
    strings_add(&problem->other_answers, path_join(problem->root, "build/submit"));
    problem->no_cases = cases_require(problem->tests, loader->watchlist, &problem->cases);
    const char *statement = "";
    if (problem->no_cases != NULL && problem->statement != NULL &&
        read_clean_string(problem->statement, &statement) == NULL &&
        strcasestr(statement, "interacti") != NULL) {
        problem->no_cases =
            keep_format("%s. For an interactive problem, 'judge new %s --part interactor' starts "
                        "the program that it talks to, and 'judge add' gives that its input",
                        problem->no_cases, shell_word(request->name));
    }
    const char *draft = path_join(folder, "input.spec.draft");
    if (path_is_file(draft) && !path_exists(path_join(folder, "input.spec"))) {
        problem->spec_draft = draft;
    }
    if (problem->generator.path == NULL) {
        problem->generator.unusable = keep_format(
            "%s. %s", problem->generator.unusable,
            problem->spec_draft != NULL
                ? keep_format("%s is a start: finish and rename it", draft)
                : keep_format("'judge import %s PAGE --add' writes an input.spec from its page",
                              shell_word(request->name)));
    }
}
