/* A page that was pasted into the comments of a source. */
#include "import/page/internal.h"

typedef struct {
    const char *open;
    const char *close;  /* NULL if each of its lines opens with the mark */
    const char *margin; /* that the lines below the first may have */
} CommentForm;

static const char *past_blanks(const char *line) {
    return line + strspn(line, " \t");
}

/* The form of the comment that the line opens; or NULL. `#include` opens none. */
static const CommentForm *comment_form(const char *line) {
    static const CommentForm forms[] = {{"/*", "*/", "*"},
                                        {"\"\"\"", "\"\"\"", ""},
                                        {"'''", "'''", ""},
                                        {"//", NULL, "//"},
                                        {"#", NULL, "#"}};
    line = past_blanks(line);
    for (const CommentForm *form = forms; form < forms + COUNT(forms); form++) {
        if (starts_with(line, form->open) && (*line != '#' || strchr(" \t", line[1]) != NULL)) {
            return form;
        }
    }
    return NULL;
}

/* Takes off the margin, if the first line has it, and then the indentation that all share. */
static void remove_margin(const char **lines, size_t count, const char *margin) {
    const char *first = "";
    for (size_t i = 0; i < count && *first == '\0'; i++) {
        first = past_blanks(lines[i]);
    }
    const size_t width = strlen(margin);
    const bool is_grid = *first == '*' && strchr("*.#", first[1]) != NULL && first[1] != '\0';
    const bool has_margin = width > 0 && starts_with(first, margin) && !is_grid;
    size_t indent = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        if (has_margin && starts_with(past_blanks(lines[i]), margin)) {
            lines[i] = past_blanks(lines[i]) + width;
            lines[i] += first[width] == ' ' && *lines[i] == ' ';
        }
        if (*past_blanks(lines[i]) != '\0') {
            indent = MIN(indent, strspn(lines[i], " \t"));
        }
    }
    for (size_t i = 0; i < count; i++) {
        lines[i] += strnlen(lines[i], indent);
    }
}

/* Leaves only the text of the comment that opens on line `from`. Returns the line after it. */
static size_t uncover_comment(Strings lines, size_t from, const CommentForm *form) {
    size_t to = from;
    if (form->close == NULL) {
        while (to < lines.count && comment_form(lines.items[to]) == form) {
            to++;
        }
        remove_margin(lines.items + from, to - from, form->margin);
        return to;
    }
    lines.items[from] = past_blanks(lines.items[from]) + strlen(form->open);
    for (const char *close = NULL; to < lines.count && close == NULL; to++) {
        close = strstr(lines.items[to], form->close);
        if (close != NULL) {
            lines.items[to] = keep_bytes(lines.items[to], (size_t)(close - lines.items[to]));
        }
    }
    lines.items[from] += strspn(lines.items[from], "* ");
    remove_margin(lines.items + from + 1, to - from - 1, form->margin);
    return to;
}

Commented comments_split(const char *text) {
    enum { LARGEST_SOURCE_MIB = 1 };
    if (strlen(text) > MIB(LARGEST_SOURCE_MIB)) {
        return (Commented){0};
    }
    const Strings lines = split_lines(page_plain_text(text));
    Text inside = {0};
    Text outside = {0};
    bool labelled = false;
    bool below_output = false;
    bool answered = false;
    size_t at = 0;
    while (at < lines.count) {
        const char *line = past_blanks(lines.items[at]);
        const CommentForm *form = comment_form(line);
        /* Further comments are about the code; and below a bare label, they are a sample's data. */
        if (form == NULL && *line != '\0' &&
            (labelled || label_of(line + strspn(line, "`")).role == LABEL_INPUT)) {
            break;
        }
        if (form == NULL) {
            text_printf(&outside, "%s\n", lines.items[at++]);
            text_put_char(&inside, '\n');
            continue;
        }
        for (const size_t end = uncover_comment(lines, at, form); at < end; at++) {
            const Label label = label_of(lines.items[at]);
            answered |= (below_output && *past_blanks(lines.items[at]) != '\0') ||
                        (label.role == LABEL_OUTPUT && *label.rest != '\0') ||
                        starts_with(past_blanks(lines.items[at]), "Returns:");
            below_output |= label.role == LABEL_OUTPUT;
            labelled |= answered || below_output || label.role == LABEL_INPUT;
            text_printf(&inside, "%s\n", lines.items[at]);
        }
    }
    for (; answered && at < lines.count; at++) {
        text_printf(&outside, "%s\n", lines.items[at]);
    }
    const Commented split = {text_keep(&inside), text_keep(&outside)};
    return answered ? split : (Commented){0};
}
