#include "compile/compile.h"
#include "problem/internal.h"

/* a1 and a-big are named after a.c, and p1-2 after p1.c; ab and p10 are after neither. */
static bool is_named_after(const char *name, const char *stem) {
    const size_t length = strlen(stem);
    if (length == 0 || !starts_with(name, stem)) {
        return false;
    }
    const unsigned char next = (unsigned char)name[length];
    return !isalpha(next) && !(isdigit(next) && isdigit((unsigned char)stem[length - 1]));
}

static bool is_named_after_any(const char *name, Strings stems) {
    bool named = false;
    for (size_t i = 0; i < stems.count && !named; i++) {
        named = is_named_after(name, stems.items[i]);
    }
    return named;
}

/* The "a" of CompetiTest's a_input0.txt, or of the a-01 that `add` writes for a.c; else NULL. */
static const char *stated_owner(const Case *test, Strings stems) {
    const char *file = path_name(test->input);
    const char *bar = strrchr(file, '_');
    if (bar != NULL && starts_with(bar, "_input") && ends_with(bar, ".txt")) {
        return keep_bytes(file, (size_t)(bar - file));
    }
    const char *dash = strrchr(test->name, '-');
    if (dash == NULL || strlen(dash + 1) < 2 || !is_digits(dash + 1)) {
        return NULL;
    }
    const char *stem = keep_bytes(test->name, (size_t)(dash - test->name));
    const bool everyones =
        same_string(stem, "sample") || same_string(stem, "test") || same_string(stem, "stress");
    return !everyones && strings_contain(stems, stem) ? stem : NULL;
}

/* In a contest's folder of a.cpp, b.cpp, a1.in and b1.in, b's cases are not a's. */
static void leave_out_neighbours_cases(Problem *problem, bool beside, bool has_own) {
    enum { COUNTER_DIGITS = 2, MOST_NAMED = 5 };
    Cases *cases = &problem->cases;
    const char *own = path_stem(problem->solution.path);
    Strings stems = language_sources_in(path_folder(problem->solution.path));
    for (size_t i = 0; i < stems.count; i++) {
        stems.items[i] = path_stem(stems.items[i]);
    }
    bool all_owned = beside;
    for (size_t i = 0; i < cases->count; i++) {
        has_own |= is_named_after(cases->items[i].name, own);
        all_owned = all_owned && is_named_after_any(cases->items[i].name, stems);
    }
    Strings left_out = {0};
    size_t kept = 0;
    for (size_t i = 0; i < cases->count; i++) {
        const char *name = cases->items[i].name;
        /* A small number is a counter, unless every case has a source of its name beside it. */
        const bool counter = is_digits(name) && strlen(name) <= COUNTER_DIGITS && !all_owned;
        const char *owner = stated_owner(&cases->items[i], stems);
        if (owner != NULL ? !same_string(owner, own) && (has_own || strings_contain(stems, owner))
                          : has_own && !counter && !is_named_after(name, own) &&
                                is_named_after_any(name, stems)) {
            strings_add(&left_out, name);
            strings_add(&problem->other_answers, cases->items[i].answer);
        } else {
            cases->items[kept++] = cases->items[i];
        }
    }
    cases->count = kept;
    if (left_out.count > 0) {
        strings_add(
            &problem->warnings,
            keep_format(
                "%zu case%s left out, as named after another source: %s%s; --tests %s takes all",
                left_out.count, plural(left_out.count),
                joined((Strings){left_out.items, MIN(left_out.count, MOST_NAMED)}, ", "),
                left_out.count > MOST_NAMED ? ", ..." : "", problem->tests));
    }
}

static Error find_cases(Problem *problem, bool packed, const Watchlist *watchlist) {
    static const char *const usual[] = {"tests", "test", "testdata", "samples", "data"};
    const char *beside = path_folder(problem->solution.path);
    for (size_t i = 0; i < COUNT(usual); i++) {
        const char *shared = path_join(beside, usual[i]);
        problem->tests = path_join(shared, path_stem(problem->solution.path));
        if (path_is_folder(problem->tests)) {
            return cases_require(problem->tests, watchlist, &problem->cases);
        }
        problem->tests = shared;
        if (path_is_folder(shared)) {
            TRY(cases_find(shared, WITH_SUBFOLDERS, watchlist, &problem->cases));
        }
        if (problem->cases.count > 0) {
            leave_out_neighbours_cases(problem, false, packed);
            return NULL;
        }
    }
    problem->tests = beside;
    problem->tests_are_flat = true;
    TRY(cases_find(beside, WITHOUT_SUBFOLDERS, watchlist, &problem->cases));
    leave_out_neighbours_cases(problem, true, packed);
    return problem->cases.count > 0 || packed
               ? NULL
               : keep_format("no test cases beside %s: " CASE_ADVICE
                             ", there or in tests/; --tests DIR names another folder",
                             problem->solution.path);
}

/* `judge answers` leaves the answer of a packed case in a file of its own. */
static void take_saved_answer(Problem *problem, Case *test) {
    const char *saved = path_join(problem->tests, keep_format("%s.out", test->name));
    if (test->answer != NULL || !path_is_file(saved)) {
        return;
    }
    test->answer = saved;
    Strings unpaired = {0};
    for (size_t i = 0; i < problem->cases.unpaired.count; i++) {
        if (!starts_with(problem->cases.unpaired.items[i], saved)) {
            strings_add(&unpaired, problem->cases.unpaired.items[i]);
        }
    }
    problem->cases.unpaired = unpaired;
}

static void take_limit(Problem *problem, const char *pack, const char *key, const char *value) {
    Error error = value != NULL ? settings_import(&problem->settings, key, value) : NULL;
    if (error != NULL) {
        strings_add(&problem->warnings, keep_format("%s: left out: %s", pack, error));
    }
}

static Error add_packs(Problem *problem, Strings packs, const Watchlist *watchlist) {
    for (size_t i = 0; i < packs.count; i++) {
        Pack pack;
        const size_t first = problem->cases.count;
        watchlist_add(watchlist, packs.items[i]);
        strings_add(&problem->other_answers, packs.items[i]);
        TRY(pack_add_cases(packs.items[i], &problem->cases, &pack));
        for (size_t k = first; k < problem->cases.count; k++) {
            take_saved_answer(problem, &problem->cases.items[k]);
        }
        take_limit(problem, packs.items[i], "time-limit", pack.time_limit);
        take_limit(problem, packs.items[i], "memory-limit", pack.memory_limit);
        if (pack.checker != NULL) {
            problem->settings.checker = pack_checker(packs.items[i], &pack, &problem->warnings);
        }
    }
    return problem->cases.count > 0
               ? NULL
               : keep_format("%s has no cases to judge", joined(packs, " and "));
}

static Error load_cases(Problem *problem, const char *tests, const Watchlist *watchlist) {
    const char *source = problem->solution.path;
    const Strings packs = packs_in(tests != NULL ? tests : path_folder(source), path_name(source));
    problem->tests = tests;
    if (tests == NULL) {
        TRY(find_cases(problem, packs.count > 0, watchlist));
    } else if (packs.count > 0) {
        TRY(cases_find(tests, WITH_SUBFOLDERS, watchlist, &problem->cases));
    } else {
        TRY(cases_require(tests, watchlist, &problem->cases));
    }
    return packs.count > 0 ? add_packs(problem, packs, watchlist) : NULL;
}

const char *loose_home(const ProblemRequest *request) {
    const char *tests = request->tests;
    const bool in_tests = tests != NULL && path_exists(path_join(tests, "problem.conf"));
    return in_tests ? tests : path_folder(request->source);
}

void loose_load(Loader *loader) {
    loader->home = loose_home(&loader->request);
    loader->problem->solution.path = loader->request.source;
    loader->problem->no_cases =
        load_cases(loader->problem, loader->request.tests, loader->watchlist);
}

void loose_find_cases(const char *source, Problem *problem) {
    *problem = (Problem){.solution.path = source, .settings = settings_default()};
    problem->no_cases = load_cases(problem, NULL, NULL);
}
