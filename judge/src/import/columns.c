#include "import/columns.h"

#include "import/extent.h"

#include <string.h>

/* What a converter leaves of a table: its head, then two blocks, perhaps with a bar between. */
static size_t read_two_blocks(Page *page, size_t at) {
    const size_t second =
        at + 1 + (at + 1 < page->end && same_string(page->parts[at + 1].passage->text, "|"));
    if (second >= page->end || page->parts[at].passage->kind != PASSAGE_VERBATIM ||
        page->parts[second].passage->kind != PASSAGE_VERBATIM) {
        page_doubt(page, page->parts[at - 1].passage->line,
                   "these labels have no sample below them");
        return at;
    }
    const Extent input = {at, at + 1};
    const Extent output = {second, second + 1};
    extent_add_sample(page, (Sample){extent_text(page, "", input), extent_text(page, "", output)},
                      input, output);
    return output.to;
}

size_t columns_read_table(Page *page, size_t input_label, size_t output_label) {
    const Passage *heads[] = {page->parts[input_label].passage, page->parts[output_label].passage};
    size_t at = output_label + 1;
    if (at == page->end || page->parts[at].passage->table != heads[0]->table) {
        return read_two_blocks(page, at);
    }
    while (at < page->end && page->parts[at].passage->table == heads[0]->table) {
        const uint32_t row = page->parts[at].passage->row;
        if (row != heads[0]->row && page->parts[at].label.role == LABEL_INPUT) {
            break;
        }
        Extent cells[2] = {{0}};
        for (; at < page->end && page->parts[at].passage->table == heads[0]->table &&
               page->parts[at].passage->row == row;
             at++) {
            for (size_t i = 0; i < COUNT(cells); i++) {
                if (row != heads[i]->row && page->parts[at].passage->column == heads[i]->column &&
                    page->parts[at].label.role != LABEL_BUTTON) {
                    cells[i] = (Extent){cells[i].to > 0 ? cells[i].from : at, at + 1};
                }
            }
        }
        if (cells[0].to > 0 || cells[1].to > 0) {
            const Sample sample = {extent_text(page, "", cells[0]),
                                   extent_text(page, "", cells[1])};
            extent_add_sample(page, sample, cells[0], cells[1]);
        }
    }
    return at;
}

/* A tab stands between two cells of text. Between two <pre> cells there is only a line break. */
static void add_pasted_row(Page *page, const char *row, Extent extent) {
    const char *tab = strchr(row, '\t');
    const char *newline = strchr(row, '\n');
    const bool two_lines = tab == NULL && newline != NULL && strchr(newline + 1, '\n') != NULL &&
                           strchr(trimmed(newline), '\n') == NULL;
    const char *border = two_lines ? newline : tab;
    if (border == NULL || strchr(border + 1 + strspn(border + 1, "\t"), '\t') != NULL) {
        page_doubt(page, page->parts[extent.from].passage->line,
                   "this sample is left out: the copied text does not show where its input ends; "
                   "save the page as HTML");
        return;
    }
    const Sample sample = {keep_format("%s\n", trimmed(keep_bytes(row, (size_t)(border - row)))),
                           keep_format("%s\n", trimmed(border))};
    extent_add_sample(page, sample, extent, extent);
}

static bool opens_row(const Page *page, size_t at, size_t number) {
    return at < page->end &&
           starts_with(page->parts[at].passage->text, keep_format("%zu\t", number));
}

size_t columns_read_pasted(Page *page, size_t head) {
    const char *labels = page->parts[head].passage->text;
    const bool numbered = starts_with(labels, "№") || starts_with(labels, "#\t");
    size_t at = head + 1;
    if (at == page->end || page->parts[at].passage->kind != PASSAGE_PARAGRAPH) {
        return read_two_blocks(page, at);
    }
    size_t end = at;
    for (size_t number = 1;
         at < page->end && (numbered ? opens_row(page, at, number) : number == 1); number++) {
        end = at < end ? end : extent_of_data(page, at).to;
        Extent row = {at, numbered ? at + 1 : end};
        for (bool split = !numbered; row.to < end; row.to++) {
            const char *text = page->parts[row.to - 1].passage->text;
            split |= strchr(row.to - 1 == at ? strchr(text, '\t') + 1 : text, '\t') != NULL;
            if (split && opens_row(page, row.to, number + 1)) {
                break;
            }
        }
        const char *text = row.to > at ? extent_text(page, "", row) : NULL;
        if (text != NULL) {
            add_pasted_row(page, numbered ? strchr(text, '\t') + 1 : text, row);
        }
        at = row.to;
    }
    return at > head + 1 ? at : read_two_blocks(page, at);
}

/* How long the data on a line is, when remarks start at `column`; SIZE_MAX when that is unclear. */
static size_t data_length(const char *line, size_t column) {
    enum { SLACK = 4 };
    const char *gap = strstr(line, "  ");
    const char *arrow = strstr(line, "→");
    const size_t length = strlen(line);
    if (arrow != NULL || strchr(line, '\t') != NULL) {
        return arrow != NULL ? (size_t)(arrow - line) : strcspn(line, "\t");
    }
    if (gap != NULL) {
        const size_t remark = (size_t)(gap - line) + strspn(gap, " ");
        return remark + SLACK >= column || remark == length ? (size_t)(gap - line) : SIZE_MAX;
    }
    if (length <= column || line[strspn(line, "0123456789-. ")] == '\0') {
        return length;
    }
    return line[column - 1] == ' ' && strchr(line + column, '=') != NULL ? column : SIZE_MAX;
}

const char *columns_drop_remarks(Page *page, const char *input, size_t line) {
    static const char head[] = "STDIN";
    const char *start = input != NULL ? input + strspn(input, " \n") : "";
    const size_t blanks = starts_with(start, head) ? strspn(start + strlen(head), " \t") : 0;
    if (blanks == 0 || start[strlen(head) + blanks] == '\n') {
        return input;
    }
    const Strings lines = split_lines(start);
    Text data = {0};
    for (size_t i = 1; i < lines.count; i++) {
        const char *text = lines.items[i];
        const size_t length = data_length(text, strlen(head) + blanks);
        if (i == 1 && text[strspn(text, "-_= \t")] == '\0') {
            continue;
        }
        if (length == SIZE_MAX) {
            page_doubt(page, line + i,
                       "this sample is left out: its data and remarks run together");
            text_free(&data);
            return NULL;
        }
        const char *kept = trimmed(keep_bytes(text, length));
        if (*kept != '\0' || *trimmed(text) == '\0') {
            text_printf(&data, "%s\n", kept);
        }
    }
    page_note(page, line, "the column of remarks beside this input is left out");
    return text_keep(&data);
}
