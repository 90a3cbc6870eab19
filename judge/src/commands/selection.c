#include "commands/selection.h"

#include "base/escape.h"
#include "base/paths.h"
#include "base/watchlist.h"
#include "compile/language.h"

#include <string.h>

static bool names_file(const char *operand) {
    return !problem_exists(operand) && !path_is_folder(operand) &&
           (path_exists(operand) || language_of_file(operand) != NULL);
}

static const char *existing(const char *source) {
    if (!path_is_file(source)) {
        fail("%s", path_exists(source) ? keep_format("%s is not a file", source)
                                       : system_error("read", source));
    }
    watchlist_add(source);
    return source;
}

static const char *operand_word(const char *operand) {
    if (operand[0] == '-') {
        operand = problem_exists(operand)
                      ? keep_format("%s/problems/%s", problem_set_root(), operand)
                      : keep_format("./%s", operand);
    }
    return shell_word(operand);
}

static Selected complete(const Options *options, const char *command, Problem problem,
                         Strings operands) {
    problem.tests = options->tests != NULL ? options->tests : problem.tests;
    for (size_t i = 0; i < options->setting_count; i++) {
        fail_on(settings_assign(&problem.settings, options->settings[i]));
    }
    Strings words = {0};
    strings_add(&words, shell_word(options->self));
    strings_add(&words, command);
    for (size_t i = 0; i < operands.count; i++) {
        strings_add(&words, operand_word(operands.items[i]));
    }
    strings_add_all(&words, options->repeated);
    return (Selected){problem, joined(words, " ")};
}

size_t select_problems(const Options *options, const char *command, Selected **selected) {
    *selected = NULL;
    Strings names = {0};
    Strings files = {0};
    for (size_t i = 0; i < options->operands.count; i++) {
        const char *operand = options->operands.items[i];
        strings_add(names_file(operand) ? &files : &names, operand);
    }
    if (options->source != NULL) {
        strings_add(&files, options->source);
    }
    if (files.count > 1 && (names.count > 0 || options->source != NULL)) {
        fail("give one source file, not both %s and %s", files.items[0], files.items[1]);
    }
    if (names.count == 0 && files.count == 0) {
        if (options->tests != NULL) {
            fail("--tests needs a problem or a source file to judge");
        }
        names = problem_names();
    }
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        Problem problem = problem_named(names.items[i]);
        Strings operands = {0};
        strings_add(&operands, names.items[i]);
        if (files.count > 0) {
            problem.source = existing(files.items[0]);
            strings_add_all(&operands, options->source == NULL ? files : (Strings){0});
        }
        PUSH(*selected, count, complete(options, command, problem, operands));
    }
    for (size_t i = 0; i < files.count && names.count == 0; i++) {
        const Problem problem = problem_of_file(existing(files.items[i]), options->tests);
        PUSH(*selected, count,
             complete(options, command, problem,
                      (Strings){&files.items[i], options->source == NULL}));
    }
    if (count == 0) {
        fail("problems/ is empty; start a problem with 'judge new NAME'");
    }
    return count;
}
