/* From a sanitizer's report or a traceback to the user's own line, and one plain sentence. */
#include "trial/internal.h"

/* ---- What happened. */

/* AddressSanitizer's names. In a sentence, VERB is "reads" or "writes" and ARRAY the variable. */
static const struct {
    const char *name;
    Severity severity;
    const char *sentence;
} address_faults[] = {
    {"heap-buffer-overflow", MEMORY_FAULT, "it VERB outside the block that was allocated"},
    {"-buffer-", MEMORY_FAULT, "it VERB outside ARRAY"},
    {"container-overflow", MEMORY_FAULT, "it VERB past the end of a vector"},
    {"heap-use-after-free", MEMORY_FAULT, "it VERB memory that has been freed"},
    {"-use-after-", MEMORY_FAULT, "it VERB a local variable that no longer exists"},
    {"attempting double-free", MEMORY_FAULT, "it frees a block that has been freed"},
    {"attempting ", MEMORY_FAULT, "it frees what malloc did not give it"},
    {"negative-size-param", MEMORY_FAULT, "it passes a negative size"},
    {"unknown-crash", MEMORY_FAULT, "it VERB memory that is not its own"},
    {"SEGV", MEMORY_FAULT, "it uses a bad pointer, or an index far out of bounds"},
    {"-param-overlap", SUSPECT, "it copies between two ranges that overlap"},
    {"alloc-dealloc-mismatch", REMARK, "it frees a block in another way than it got it"},
    {"new-delete-type-mismatch", REMARK, "it deletes an object as another type"},
    {"stack-overflow", NO_REPORT, "it overflows the stack"}, /* its frames are larger here */
    {"ABRT", CRASH, "it is aborted"},
    {"", CRASH, NULL},
};

#define ADDRESS_OPENING "ERROR: AddressSanitizer: "

/* The row for a line that has ADDRESS_OPENING. */
static size_t address_fault(const char *line) {
    size_t row = 0;
    while (strstr(line, address_faults[row].name) == NULL) {
        row++;
    }
    return row;
}

/* The variable that was overrun, in quotes. A global is named only where it ends just before. */
static const char *overrun_array(const char *report) {
    const Strings lines = split_lines(report);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const char *quote = strchr(line, '\'');
        const bool is_local = strstr(line, " overflows this variable") != NULL;
        const bool is_global =
            strstr(line, " is located 0 bytes ") != NULL && strstr(line, " global ") != NULL;
        if (quote != NULL && (is_local || is_global) && code_word_length(quote + 1) > 0) {
            return keep_format("'%.*s'", (int)code_word_length(quote + 1), quote + 1);
        }
    }
    return "an array";
}

static const char *address_sentence(const char *line, const char *report) {
    const char *sentence = address_faults[address_fault(line)].sentence;
    if (sentence == NULL) {
        return line;
    }
    sentence = replaced(sentence, "VERB", strstr(report, "WRITE of size") ? "writes" : "reads");
    sentence = replaced(sentence, "ARRAY", overrun_array(report));
    const char *name = line + (starts_with(line, "attempting ") ? strlen("attempting ") : 0);
    return keep_format("%.*s: %s", (int)strcspn(name, " :"), name, sentence);
}

/* The user's program never had such a number, so it must not pass for one of its own. */
static const char *with_patterns_named(const char *sentence) {
    static const char *const patterns[] = {"-16843010", "-72340172838076674", "-1094795586",
                                           "-4702111234474983746"};
    for (size_t i = 0; i < COUNT(patterns); i++) {
        if (strstr(keep_format("%s ", sentence), keep_format("%s ", patterns[i])) != NULL) {
            return keep_format("%s; this build puts %s in unset memory", sentence, patterns[i]);
        }
    }
    return sentence;
}

/* The sanitizer's or the library's own account of the fault; or NULL. */
static const char *find_sentence(const char *report) {
    static const char *const openings[] = {
        "JudgeUnset: ", "runtime error: ",         "\nError: ",
        "Assertion ",   "terminate called after ", ADDRESS_OPENING};
    for (size_t i = 0; i < COUNT(openings); i++) {
        const char *found = strstr(report, openings[i]);
        if (found == NULL) {
            continue;
        }
        const bool is_label = ends_with(openings[i], ": ");
        const char *start = is_label ? found + strlen(openings[i]) : found;
        const char *wrapped = *openings[i] == '\n' ? strstr(start, "\n\n") : NULL;
        const char *line =
            keep_bytes(start, wrapped != NULL ? (size_t)(wrapped - start) : strcspn(start, "\n"));
        return same_string(openings[i], ADDRESS_OPENING)
                   ? address_sentence(line, found)
                   : with_patterns_named(replaced(replaced(line, " \n", " "), "\n", " "));
    }
    return NULL;
}

/* ---- Where it happened. */

OwnPlace own_place(const Program *program, const char *report) {
    OwnPlace first = {0};
    const char *first_at = NULL;
    for (size_t i = 0; i < program->own_files.count; i++) {
        const char *file = program->own_files.items[i];
        const size_t length = strlen(file);
        const char *at = strstr(report, file);
        while (at != NULL && !(at[length] == ':' && isdigit((unsigned char)at[length + 1]) &&
                               at[length + 1] != '0')) {
            at = strstr(at + 1, file);
        }
        if (at != NULL && (first_at == NULL || at < first_at)) {
            char *rest;
            first_at = at;
            first = (OwnPlace){file, .place.line = strtoul(at + length + 1, &rest, 10)};
            if (*rest == ':' && isdigit((unsigned char)rest[1])) {
                first.place.column = strtoul(rest + 1, NULL, 10);
            }
        }
    }
    return first;
}

const char *quoted_line(OwnPlace own, const char *kind, const char *sentence) {
    const char *source = "";
    read_clean_string(own.file, &source);
    const Strings lines = split_lines(source);
    const size_t number = own.place.line;
    const char *line = number >= 1 && number <= lines.count ? lines.items[number - 1] : NULL;
    size_t column = own.place.column;
    if (column == 0) {
        column = 1 + (line != NULL ? strspn(line, " \t") : 0);
    }
    return keep_format("%s:%zu:%zu: %s: %s\n%s", path_shortest(own.file), number, column, kind,
                       sentence, line != NULL ? keep_format("%4zu | %s\n", number, line) : "");
}

const char *printable_report(const Text *errors) {
    char *report = keep_bytes(text_string(errors), errors->length);
    for (size_t i = 0; i < errors->length; i++) {
        report[i] = (char)(report[i] == '\0' ? ' ' : report[i]);
    }
    return report;
}

/* An overrun may wipe out the frames of its own report. The first place is then the head of the
 * function that has the array, and the array's own line tells more. */
static OwnPlace blamed_place(const Program *program, const char *report) {
    const char *head = strstr(report, " in frame\n");
    const char *array = strstr(report, ") <== Memory access ");
    OwnPlace own = own_place(program, report);
    if (head != NULL && array != NULL &&
        own_place(program, keep_bytes(report, (size_t)(head - report))).file == NULL) {
        while (array > report && isdigit((unsigned char)array[-1])) {
            array--;
        }
        own.place = (TextPlace){strtoul(array, NULL, 10), 0};
    }
    return own;
}

const char *explain_line(const Program *program, const char *report) {
    const char *sentence = find_sentence(report);
    if (sentence == NULL) {
        return "";
    }
    const OwnPlace own = blamed_place(program, report);
    return own.file != NULL
               ? quoted_line(own, "error", sentence)
               : keep_format("%s (the report names no line of %s)\n", sentence, program->path);
}

/* ---- The worst of several reports. */

/* `&a[n][0]` and `a[n]`, just past the last row, are only addresses. ASan sees any use of them. */
static bool is_end_of_rows(const char *report) {
    const long index = strtol(report + strlen("index "), NULL, 10);
    const char *bounds = strchr(report, '[');
    return bounds != NULL && strstr(bounds, "][") != NULL && index >= 0 &&
           (bounds[1] == '*' || strtol(bounds + 1, NULL, 10) == index);
}

/* Whether `fault`, from explain_line, points into something like `&a[-1]`. */
static bool takes_address(const char *fault) {
    const char *source = strstr(fault, " | ");
    const char *cause = strstr(fault, ": error: ");
    if (source == NULL || cause == NULL) {
        return false;
    }
    const char *column = strrchr(keep_bytes(fault, (size_t)(cause - fault)), ':') + 1;
    const char *at = source + MIN(strtoul(column, NULL, 10) + 1, strlen(source));
    for (int depth = 0; at > source && (depth > 0 || code_is_word_byte(*at) || strchr("]. ", *at));
         at--) {
        depth += (*at == ']') - (*at == '[');
    }
    const char *before = trimmed(keep_bytes(source, (size_t)(at - source)));
    return *at == '&' && *before != '\0' && strchr("=(,-+<>?:", before[strlen(before) - 1]) != NULL;
}

/* `line` opens a report, and `fault` is that report by explain_line. */
static Severity severity_of(const char *line, const char *fault) {
    static const struct {
        const char *phrase;
        Severity severity;
    } others[] = {
        {"Assertion ", CRASH},
        {"terminate called after ", CRASH},
        {"error: division by zero", CRASH},
        {"error: execution reached ", CRASH},
        {"error: left shift of negative", REMARK},
        {" cannot be represented in ", SUSPECT},
        {"error: shift exponent", SUSPECT},
        {"non-positive value -", SUSPECT},
    };
    const char *index = strstr(line, "runtime error: index ");
    if (index != NULL) {
        const bool is_address = is_end_of_rows(strstr(index, "index ")) || takes_address(fault);
        return is_address ? REMARK : MEMORY_FAULT;
    }
    if (strstr(line, ADDRESS_OPENING) != NULL) {
        /* Without a line, the sanitizer itself may have crashed. */
        return starts_with(fault, "SEGV") ? REMARK : address_faults[address_fault(line)].severity;
    }
    for (size_t i = 0; i < COUNT(others); i++) {
        if (strstr(line, others[i].phrase) != NULL) {
            return others[i].severity;
        }
    }
    return REMARK;
}

/* The library's last words. They get their frames from the report of the abort that follows. */
static bool starts_abort(const char *line) {
    return (strstr(line, ": Assertion ") != NULL && ends_with(line, " failed.")) ||
           strstr(line, "terminate called after ") != NULL;
}

static bool starts_report(const char *line) {
    return starts_abort(line) || strstr(line, "runtime error: ") != NULL ||
           strstr(line, ADDRESS_OPENING) != NULL;
}

/* Without the frames of libraries, and the map of memory that ends it. */
static const char *with_own_frames(const Program *program, Strings lines) {
    Text kept = {0};
    for (size_t i = 0; i < lines.count && !starts_with(lines.items[i], "SUMMARY: "); i++) {
        const char *line = lines.items[i];
        const char *start = line + strspn(line, " ");
        const bool is_frame = start > line && start[0] == '#' && isdigit((unsigned char)start[1]);
        if (!is_frame || own_place(program, line).file != NULL) {
            text_printf(&kept, "%s\n", line);
        }
    }
    return text_keep(&kept);
}

Fault worst_fault(const Program *program, const Text *errors) {
    const Strings lines = split_lines(printable_report(errors));
    Fault worst = {NO_REPORT, "", ""};
    for (size_t i = 0; i < lines.count; i++) {
        if (!starts_report(lines.items[i])) {
            continue;
        }
        Strings report = {lines.items + i, 1};
        const bool is_last = starts_abort(lines.items[i]);
        while (i + report.count < lines.count &&
               (is_last || !starts_report(report.items[report.count]))) {
            report.count++;
        }
        const char *line = explain_line(program, joined(report, "\n"));
        const Severity severity = severity_of(lines.items[i], line);
        if (severity > worst.severity) {
            worst = (Fault){severity, line, with_own_frames(program, report)};
        }
        i += report.count - 1;
    }
    return worst;
}

/* ---- The report of a first run. */

/* Python's traceback ends with the faulting line and the error; Java's starts with them. */
static void describe_traceback(const Program *program, CaseResult *result) {
    const Strings lines = split_lines(text_string(&result->errors));
    const char *python = keep_format("%s\", line ", path_name(program->path));
    const char *number = NULL;
    const char *cause = lines.count > 0 ? lines.items[lines.count - 1] : "";
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (strstr(line, python) != NULL) {
            number = strstr(line, python) + strlen(python);
        } else if (number == NULL && starts_with(line, "Exception in thread ")) {
            cause = strstr(line, "\" ") != NULL ? strstr(line, "\" ") + 2 : line;
        } else if (number == NULL && starts_with(line, "\tat ") && strchr(line, '/') == NULL &&
                   strstr(line, ".java:") != NULL && program->own_files.count == 1 &&
                   program->entries == NULL) {
            number = strstr(line, ".java:") + strlen(".java:");
        }
    }
    if (number != NULL) {
        const OwnPlace own = {program->path, .place.line = strtoul(number, NULL, 10)};
        text_put(&result->fault, quoted_line(own, "error", cause));
    }
}

/* Where a sanitizer's own words begin in a program's standard error; else at its end. */
static size_t start_of_report(const char *errors) {
    static const char *const openings[] = {"AddressSanitizer:DEADLYSIGNAL",
                                           "==========\n==", ADDRESS_OPENING, "runtime error: "};
    const char *start = errors + strlen(errors);
    for (size_t i = 0; i < COUNT(openings); i++) {
        const char *found = strstr(errors, openings[i]);
        while (found != NULL && found > errors && found[-1] != '\n') {
            found--;
        }
        start = found != NULL && found < start ? found : start;
    }
    return (size_t)(start - errors);
}

void explain_report(const Program *program, CaseResult *result) {
    const char *errors = printable_report(&result->errors);
    const char *fault = explain_line(program, errors);
    const size_t start = start_of_report(errors);
    text_put(&result->fault, fault);
    if (*fault == '\0' || errors[start] == '\0') {
        return;
    }
    text_cut(&result->message, 0); /* the exit status was the sanitizer's */
    text_put(&result->message, "a sanitizer stopped it at a fault");
    text_cut(&result->errors, start);
    if (result->is_whole) {
        text_put(&result->errors, with_own_frames(program, split_lines(errors + start)));
    }
}

void explain_errors(const Plan *plan, CaseResult *result) {
    if (result->verdict != RE || result->without_sanitizers || result->on_site) {
        return;
    }
    if (!can_debug(plan->solution.language)) {
        describe_traceback(&plan->solution, result);
    } else if (plan_is_debug(plan)) {
        explain_report(&plan->solution, result);
    }
}
