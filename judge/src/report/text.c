#include "report/internal.h"

#include <math.h>

enum { BLOCK_HEAD = 16, BLOCK_TAIL = 12, BLOCK_WIDTH = 200 };

void write_verdict(Text *out, Verdict verdict) {
    const char *name = verdict_name(verdict);
    paint(out, verdict == AC ? GREEN : verdict_is_failure(verdict) ? RED : YELLOW, name);
    if (strlen(name) < 3) {
        text_put(out, " ");
    }
}

void write_padded(Text *out, const char *name, int width) {
    const size_t before = out->length;
    escape_line(out, name, strlen(name));
    for (size_t i = before; i < out->length; i++) {
        width -= (out->data[i] & 0xC0) != 0x80;
    }
    text_printf(out, "%*s", MAX(width, 0), "");
}

static void write_block_line(Text *out, const char *bytes, size_t length, size_t width,
                             bool is_diff) {
    Text line = {0};
    escape_lines(&line, bytes, MIN(length, width));
    if (length > width) {
        text_put(&line, "...");
    }
    const char sign = text_string(&line)[0];
    if (line.length > 0) {
        text_put(out, "        ");
    }
    Colour colour = PLAIN;
    if (is_diff && (sign == '-' || sign == '+')) {
        colour = sign == '-' ? GREEN : RED;
    }
    paint(out, colour, text_string(&line));
    text_put_char(out, '\n');
    text_free(&line);
}

void write_block(Text *out, const char *label, const char *bytes, size_t length, bool whole) {
    if (length == 0) {
        return;
    }
    text_put(out, "      ");
    paint(out, BOLD, label);
    text_put(out, ":\n");
    const char *end = bytes + length - (bytes[length - 1] == '\n');
    size_t count = 1;
    for (const char *at = bytes; at < end; at++) {
        count += *at == '\n';
    }
    const size_t left_out =
        !whole && count > BLOCK_HEAD + BLOCK_TAIL + 1 ? count - BLOCK_HEAD - BLOCK_TAIL : 0;
    for (size_t i = 0; i < count; i++) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        const size_t size = (size_t)((newline != NULL ? newline : end) - bytes);
        if (i < BLOCK_HEAD || i >= BLOCK_HEAD + left_out) {
            write_block_line(out, bytes, size, whole ? SIZE_MAX : BLOCK_WIDTH,
                             starts_with(label, "diff"));
        } else if (i == BLOCK_HEAD) {
            text_printf(out, "        ... (%zu more lines)\n", left_out);
        }
        bytes += size + 1;
    }
}

void write_note(Text *out, const char *label, const char *string) {
    if (string != NULL) {
        write_block(out, label, string, strlen(string), false);
    }
}

void write_compile_error(Text *out, const char *message, bool whole) {
    text_put(out, "it does not compile\n");
    write_block(out, "the compiler says", message, strlen(message), whole);
}

const char *score_text(double score, double most) {
    return isinf(most) ? keep_format("%.10g", score) : keep_format("%.10g of %.10g", score, most);
}

void write_scores(Text *out, const ProblemResult *problem, const char *margin) {
    const Scorecard *card = problem->scorecard;
    if (!scorecard_has_score(card)) {
        return;
    }
    const TestData *data = card->data;
    int width = (int)strlen("score");
    for (size_t i = 0; i < data->group_count; i++) {
        width = MAX(width, (int)strnlen(data->groups[i]->name, 40));
    }
    for (size_t i = 0; i < data->group_count; i++) {
        const Group *group = data->groups[i];
        const Grade *grade = &card->groups[i];
        if (group->subtask) {
            text_printf(out, "%s group %-*s  %-3s  %s%s\n", margin, width, visible(group->name),
                        verdict_name(grade->verdict), score_text(grade->score, group->max_score),
                        grade->blocker != NULL
                            ? keep_format(", as it needs group %s", visible(grade->blocker->name))
                            : "");
        }
    }
    text_printf(out, "%s score %*s       %s\n", margin, width, "",
                score_text(card->groups[0].score, data->groups[0]->max_score));
}

void write_site(Text *out, const Site *site) {
    if (site != NULL && site->title != NULL) {
        text_put(out, "  ");
        paint(out, DIM, keep_format("as on %s", visible(site->title)));
    }
}
