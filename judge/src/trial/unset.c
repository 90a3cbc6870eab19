/* Finds the declaration or the allocation whose unset memory an output depends on. A copy of the
 * source clears the first so many of them, by share/clear_unset.h, and that number is bisected.
 * GCC gives a lone bool no pattern, so an unset one is not found. */
#include "trial/internal.h"

enum { MOST_CLEARED = 1 << 24 };

static const char *locals_path(const Program *program) {
    return path_join(program->folder, "locals");
}

bool lists_locals(const Program *program) {
    return program->verdict == AC && path_exists(locals_path(program));
}

/* Each ":LINE:COLUMN" of a local without a value, by GCC's dump. Other compilers write none.
 * It reads `[FILE:6:7] seen = .DEFERRED_INIT (400000, 2, [FILE:6:7] &"seen"[0]);`. */
static HashSet unset_locals(const Program *listing) {
    HashSet places = {0};
    const char *dump = "";
    if (lists_locals(listing)) {
        read_clean_string(locals_path(listing), &dump);
    }
    const char *file = keep_format("/%s:", path_name(listing->path));
    for (const char *at = dump; (at = strstr(at, ".DEFERRED_INIT")) != NULL; at++) {
        const char *place = strstr(keep_bytes(at, strcspn(at, "\n")), file);
        if (place != NULL) {
            place += strlen(file) - 1;
            hash_set_add(&places, hash_bytes(HASH_START, place, strcspn(place, " ]")));
        }
    }
    return places;
}

/* The source with JUDGE_CLEAR after the declarator of each of those. */
static void add_clearing(const Program *listing, Text *copy) {
    const char *source = "";
    read_clean_string(listing->path, &source);
    const char *mask = code_mask(source);
    const char *copied = mask;
    HashSet places = unset_locals(listing);
    Cursor cursor = cursor_of(mask, NULL);
    for (const char *at = mask; *at != '\0'; at += MAX(code_word_length(at), 1)) {
        const int length = (int)code_word_length(at);
        if (length == 0 || at < copied || isdigit((unsigned char)*at)) {
            continue;
        }
        const char *end = code_past_space(at + length);
        while (*end == '[') {
            end = code_past_space(code_past_group(end));
        }
        if (*end != ',' && *end != ';') {
            continue;
        }
        cursor.at = at;
        const TextPlace where = cursor_place(&cursor);
        const char *place = keep_format(":%zu:%zu", where.line, where.column);
        if (hash_set_has(&places, hash_bytes(HASH_START, place, strlen(place)))) {
            text_add(copy, source + (copied - mask), (size_t)(end - copied));
            text_printf(copy, " JUDGE_CLEAR(%.*s, \"%s\")", length, at, place);
            copied = end;
        }
    }
    text_put(copy, source + (copied - mask));
    hash_set_free(&places);
}

static const char *write_copy(const Program *listing, Workspace *workspace) {
    const char *original = path_absolute(listing->path);
    const char *path = keep_format("%s/unset/%s", workspace->runner.folder, path_name(original));
    const char *header = asset("clear_unset.h");
    Text copy = {0};
    text_put(&copy, "#include <judge_clear_unset.h>\n#line 1 ");
    escape_json(&copy, original, strlen(original));
    text_put(&copy, "\n");
    add_clearing(listing, &copy);
    write_file(path, copy.data, copy.length); /* if this fails, so does the build */
    write_file(path_join(path_folder(path), "judge_clear_unset.h"), header, strlen(header));
    text_free(&copy);
    return path;
}

const char *unset_copy(const Plan *plan, Workspace *workspace) {
    const Program *listing = &plan_as(plan, AS_CHECKING, workspace)->solution;
    if (!lists_locals(listing)) {
        listing = &plan_as(plan, AS_CLEARED, workspace)->solution;
    }
    return write_copy(listing, workspace);
}

static Plan copy_clearing(Plan copy, size_t count) {
    copy.variable = keep_format("JUDGE_CLEARED=%zu", count);
    return copy;
}

Plan copy_all_cleared(Plan copy) {
    return copy_clearing(copy, MOST_CLEARED);
}

/* The fewest that must be cleared for its behaviour to change; over MOST_CLEARED if none do. */
static size_t bisect_clearing(Plan copy, Workspace *workspace, const Case *test) {
    const Hash unchanged = copy.solution.verdict == AC ? behaviour_on(copy, workspace, test) : 0;
    size_t too_few = 0;
    size_t enough = MOST_CLEARED + 1;
    for (size_t count = MOST_CLEARED; unchanged != 0 && enough - too_few > 1;
         count = MIN(2 * too_few + 1, (too_few + enough) / 2)) {
        if (behaviour_on(copy_clearing(copy, count), workspace, test) == unchanged) {
            too_few = count;
        } else {
            enough = count;
        }
    }
    return enough;
}

const char *explain_unset(const Program *program, const char *errors) {
    const char *report = strstr(errors, "JudgeUnset: ");
    if (report == NULL) {
        return "what it does depends on memory that is never set, but the line was not found: look "
               "for a local that has no value\n";
    }
    const char *read = strstr(report, "JudgeRead");
    const char *origin = read != NULL ? keep_bytes(report, (size_t)(read - report)) : report;
    const char *line = explain_line(program, origin);
    const OwnPlace own = own_place(program, read != NULL ? read : "");
    if (own.file != NULL) {
        return keep_format("%s%s", line, quoted_line(own, "note", "it is first read here"));
    }
    const bool may_be_string = code_find_word(line, line, "char") != NULL; /* a library read it */
    return keep_format("%s%s", line,
                       may_be_string ? "if it is a string, is its '\\0' missing?\n" : "");
}

const char *unset_memory_line(const Plan *plan, PlanKind kind, Workspace *workspace,
                              const Case *test) {
    Plan copy = *plan_as(plan, kind, workspace);
    copy.most_cpu_us = 2 * plan->most_cpu_us + SECOND;
    const size_t number = bisect_clearing(copy, workspace, test);
    CaseResult result = {0};
    if (number <= MOST_CLEARED) {
        copy.variable = keep_format("JUDGE_REPORTED=%zu", number);
        trial_once(&copy, workspace, test, TRIAL_PLAIN, WAY_USUAL, &result);
    }
    const char *errors = printable_report(&result.errors);
    case_result_free(&result);
    return explain_unset(&plan->solution, errors);
}
