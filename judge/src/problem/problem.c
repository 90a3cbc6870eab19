#include "problem/problem.h"

#include "base/code.h"
#include "base/encoding.h"
#include "base/paths.h"
#include "base/watchlist.h"
#include "compile/language.h"

#include <ctype.h>
#include <string.h>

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

Strings problem_names(void) {
    const char *root = problem_set_root();
    if (root == NULL) {
        fail("no problems/ folder here or above; name a source file, or start a problem with "
             "'judge new NAME'");
    }
    const char *folder = path_join(root, "problems");
    Strings entries;
    Strings names = {0};
    fail_on(list_folder(folder, &entries));
    for (size_t i = 0; i < entries.count; i++) {
        if (path_is_folder(path_join(folder, entries.items[i]))) {
            strings_add(&names, entries.items[i]);
        }
    }
    return names;
}

static void read_settings(Problem *problem, const char *folder) {
    const char *path = path_join(folder, "problem.conf");
    watchlist_add(path);
    if (path_exists(path)) {
        fail_on(settings_read(&problem->settings, path));
    }
}

static bool is_problem_folder(const char *absolute) {
    return same_string(path_name(path_folder(absolute)), "problems") && path_is_folder(absolute);
}

static Problem load(const char *root, const char *name) {
    Problem problem = {.name = name, .settings = settings_default()};
    problem.folder = problem_folder_in(root, name);
    problem.tests = problem_tests_in(root, name);
    read_settings(&problem, problem.folder);
    return problem;
}

static Problem load_folder(const char *absolute) {
    return load(path_shortest(path_folder(path_folder(absolute))), path_name(absolute));
}

bool problem_exists(const char *name) {
    const char *root = problem_set_root();
    return root != NULL && *name != '\0' && *name != '.' && strchr(name, '/') == NULL &&
           path_is_folder(problem_folder_in(root, name));
}

void problem_require(const char *name) {
    if (!problem_exists(name) && !is_problem_folder(path_absolute(name))) {
        const Strings names = problem_names();
        if (names.count == 0) {
            fail("no problem is called '%s'; problems/ is empty", name);
        }
        fail("no problem is called '%s'; the nearest is '%s'. The problems are: %s", name,
             nearest_word(name, names), joined(names, ", "));
    }
}

Problem problem_named(const char *name) {
    problem_require(name);
    Problem problem =
        problem_exists(name) ? load(problem_set_root(), name) : load_folder(path_absolute(name));
    problem.source = problem_part(&problem, "solution");
    return problem;
}

Problem problem_of_file(const char *source, const char *tests) {
    const char *folder = path_folder(path_absolute(source));
    const char *owner = is_problem_folder(folder) ? folder : path_folder(folder);
    Problem problem = {.name = path_name(source), .settings = settings_default()};
    if (is_problem_folder(owner) &&
        path_is_folder(problem_tests_in(path_folder(path_folder(owner)), path_name(owner)))) {
        problem = load_folder(owner);
    } else {
        const bool in_tests = tests != NULL && path_exists(path_join(tests, "problem.conf"));
        read_settings(&problem, in_tests ? tests : path_folder(source));
    }
    problem.source = source;
    problem.tests = tests != NULL ? tests : problem.tests;
    return problem;
}

/* The files in a folder that are in a known language. */
static Strings sources_in(const char *folder) {
    Strings names;
    Strings sources = {0};
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        if (language_of_file(names.items[i]) != NULL) {
            strings_add(&sources, path_join(folder, names.items[i]));
        }
    }
    return sources;
}

const char *problem_part(const Problem *problem, const char *stem) {
    const Strings sources = problem->folder != NULL ? sources_in(problem->folder) : (Strings){0};
    const char *found = NULL;
    for (size_t i = 0; i < sources.count; i++) {
        if (same_string(path_stem(sources.items[i]), stem) && found != NULL) {
            notice("%s is used, not %s", found, path_name(sources.items[i]));
        } else if (same_string(path_stem(sources.items[i]), stem)) {
            found = sources.items[i];
        }
    }
    return found;
}

static bool is_named_after(const char *case_name, const char *source) {
    const char *stem = path_stem(source);
    return starts_with(case_name, stem) && !isalpha((unsigned char)case_name[strlen(stem)]);
}

/* In a contest's folder of a.cpp, b.cpp, a1.in and b1.in, b's cases are not a's. */
static void drop_neighbours_cases(const char *source, Cases *cases) {
    bool has_own = false;
    for (size_t i = 0; i < cases->count; i++) {
        has_own |= is_named_after(cases->items[i].name, source);
    }
    const Strings neighbours = has_own ? sources_in(path_folder(source)) : (Strings){0};
    size_t kept = 0;
    for (size_t i = 0; i < cases->count; i++) {
        bool theirs = false;
        for (size_t n = 0; n < neighbours.count; n++) {
            theirs |= is_named_after(cases->items[i].name, neighbours.items[n]);
        }
        if (!theirs || is_named_after(cases->items[i].name, source)) {
            cases->items[kept++] = cases->items[i];
        }
    }
    cases->count = kept;
}

/* Choosing a loose file's folder means searching it, so this gives the cases along with it. */
static Error find_tests(const Problem *problem, const char **folder, Cases *cases) {
    if (problem->tests != NULL) {
        *folder = problem->tests;
        return cases_find(*folder, WITH_SUBFOLDERS, cases);
    }
    static const char *const usual[] = {"tests", "test", "testdata", "samples", "data"};
    const char *beside = path_folder(problem->source);
    for (size_t i = 0; i < COUNT(usual); i++) {
        const char *shared = path_join(beside, usual[i]);
        const char *own = path_join(shared, path_stem(problem->source));
        const bool has_own = path_is_folder(own);
        *folder = has_own ? own : shared;
        if (path_is_folder(*folder)) {
            Error error = cases_find(*folder, WITH_SUBFOLDERS, cases);
            if (has_own || error != NULL || cases->count > 0) {
                return error;
            }
        }
    }
    *folder = beside;
    return cases_find(beside, WITHOUT_SUBFOLDERS, cases);
}

const char *problem_tests_folder(const Problem *problem) {
    const char *folder;
    Cases cases;
    find_tests(problem, &folder, &cases);
    return folder;
}

Error problem_cases(const Problem *problem, Cases *cases) {
    const char *folder;
    Error error = find_tests(problem, &folder, cases);
    const bool beside = problem->tests == NULL && same_string(folder, path_folder(problem->source));
    if (problem->tests == NULL) {
        drop_neighbours_cases(problem->source, cases);
    }
    if (error != NULL || cases->count > 0) {
        return error;
    }
    return keep_format("no test cases %s %s: a case is NAME.in with NAME.out or NAME.ans%s",
                       beside ? "beside" : "in", beside ? problem->source : folder,
                       beside ? ", there or in tests/; --tests DIR names another folder" : "");
}

static Verdict declared_verdict(const char *path) {
    static const char label[] = "verdict:";
    const char *source = "";
    read_clean_string(path, &source);
    const char *name = strcasestr(source, label);
    name = name != NULL ? name + strlen(label) + strspn(name + strlen(label), " \t") : "";
    for (Verdict verdict = AC; verdict < VERDICT_COUNT; verdict++) {
        if (verdict_is_failure(verdict) && code_is_word(name, verdict_name(verdict))) {
            return verdict;
        }
    }
    return JE;
}

size_t problem_wrong_solutions(const Problem *problem, WrongSolution **solutions) {
    const Strings sources = sources_in(path_join(problem->folder, "wrong"));
    *solutions = keep(sources.count * sizeof **solutions);
    for (size_t i = 0; i < sources.count; i++) {
        (*solutions)[i] = (WrongSolution){sources.items[i], declared_verdict(sources.items[i])};
    }
    return sources.count;
}
