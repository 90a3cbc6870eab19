/* The text of a new case: from files, a pipe, the terminal or the user's editor. */
#include "commands/commands.h"
#include "import/page/page.h"

#define DIVIDER "--- answer"

static const char *read_text(const char *path, const char *prompt) {
    const bool standard = same_string(path, "-");
    const int fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (standard && isatty(fd)) {
        notice("paste %s, then press Ctrl-D on an empty line", prompt);
    }
    Text text = {0};
    Error error = fd >= 0 && read_stream(fd, SIZE_MAX, &text) ? clean_text(&text, path)
                                                              : system_error("read", path);
    const size_t length = text.length;
    const char *string = text_keep(&text);
    fail_on(error);
    if (strlen(string) != length) {
        fail("%s has NUL bytes; save it as UTF-8 text", path);
    }
    fail_on(terminal_cut_error(fd, string));
    return string;
}

static Sample divided(const char *text) {
    const char *line = text;
    if (!starts_with(text, DIVIDER)) {
        const char *before = strstr(text, "\n" DIVIDER);
        if (before == NULL) {
            return (Sample){text, ""};
        }
        line = before + 1;
    }
    return (Sample){keep_bytes(text, (size_t)(line - text)), strchr(line, '\n') + 1};
}

/* An example as a page shows it, which opens with its label. Any other text is all input. */
static Sample from_example(const char *text) {
    Draft draft = {0};
    const Strings doubts = page_read_examples(text, &draft);
    if (draft.sample_count > 1) {
        fail("the text has several examples, so no case was added; add one at a time");
    }
    if (draft.sample_count == 0) {
        return (Sample){text, ""};
    }
    notice("read as an example, with its answer; --input - takes a text as it is");
    for (size_t i = 0; i < doubts.count; i++) {
        notice("unsure: line %s", doubts.items[i]);
    }
    return draft.samples[0];
}

const char *pasted_case_keep(Sample draft) {
    char *path = keep_format("%s/judge-case-XXXXXX.txt", temporary_folder());
    const char *text = keep_format("%s" DIVIDER " below, if you know it; the input above\n%s",
                                   draft.input, draft.answer);
    if (!write_and_close(mkostemps(path, (int)strlen(".txt"), O_CLOEXEC), text, strlen(text))) {
        Error error = system_error("write", path);
        unlink(path);
        fail("%s", error);
    }
    return path;
}

static Sample from_editor(void) {
    const char *path = pasted_case_keep((Sample){"\n", ""});
    Error error = editor_open(editor_command(), path);
    if (error != NULL) {
        fail("%s; no case was added, and its text is in %s", error, path);
    }
    Sample typed = divided(read_text(path, NULL));
    unlink(path);
    while (ends_with(typed.input, "\n\n")) { /* the line that was offered to type on */
        typed.input = keep_bytes(typed.input, strlen(typed.input) - 1);
    }
    return typed;
}

Sample pasted_case(const Options *options) {
    const bool typed_in = isatty(STDIN_FILENO);
    const bool answer_piped = options->add.answer != NULL && same_string(options->add.answer, "-");
    const bool may_edit = options->add.input == NULL && editor_command().count > 0;
    const char *from = options->add.input != NULL ? options->add.input : "-";
    Sample added = divided(may_edit && typed_in ? "" : read_text(from, "the input"));
    if (options->add.input == NULL && *trimmed(added.input) == '\0') {
        if (may_edit) {
            added = from_editor();
        }
        if (*trimmed(added.input) == '\0') {
            fail("the input is empty, so no case was added; --input /dev/null adds an empty one");
        }
    }
    if (options->add.input == NULL && options->add.answer == NULL && *added.answer == '\0') {
        added = from_example(added.input);
    }
    const bool ask =
        typed_in && options->add.input == NULL && !may_edit && options->add.answer == NULL;
    if (*added.answer == '\0' && (ask || answer_piped)) {
        added.answer = read_text("-", "the answer, if you know it");
    } else if (options->add.answer != NULL && !answer_piped) {
        added.answer = read_text(options->add.answer, NULL);
    }
    return added;
}
