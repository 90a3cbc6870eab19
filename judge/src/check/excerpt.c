/* Short pieces of files that may be huge, and the hunk of a diff between two of them. */
#include "check/internal.h"
#include "os/os.h"

enum { WIDTH = 100, FIRST_LINES = 12, CONTEXT = 2, LINES_FROM_PLACE = 40 };

/* Appends up to WIDTH bytes and passes the rest of the line. False when it has no newline. */
static bool take_line(Reader *reader, Text *lines) {
    int byte;
    for (size_t taken = 0; (byte = reader_peek(reader)) != END_OF_FILE && byte != '\n'; taken++) {
        if (taken >= WIDTH + 3 || (taken >= WIDTH && (byte & 0xC0) != 0x80)) {
            text_put(lines, "...");
            break;
        }
        text_put_char(lines, (char)byte);
        reader->at++;
    }
    while (reader_peek(reader) != END_OF_FILE) {
        const char *newline = memchr(reader->bytes + reader->at, '\n', reader->length - reader->at);
        reader->at = newline != NULL ? (size_t)(newline + 1 - reader->bytes) : reader->length;
        if (newline != NULL) {
            return true;
        }
    }
    return false;
}

void excerpt_start(int fd, Text *lines) {
    Reader reader;
    reader_open(&reader, fd, 0);
    for (int i = 0; i < FIRST_LINES && reader_peek(&reader) != END_OF_FILE; i++) {
        take_line(&reader, lines);
        text_put_char(lines, '\n');
    }
    if (reader_peek(&reader) != END_OF_FILE) {
        text_printf(lines, "... (%" PRId64 " more bytes)\n",
                    file_size(fd) - reader_offset(&reader));
    }
}

/* The start of the line before this place's, which must not be the first. */
static Place line_before(int fd, Place place) {
    char block[4096];
    for (int64_t end = place.line_offset - 1; end > 0; end -= (int64_t)sizeof block) {
        const int64_t from = MAX(end - (int64_t)sizeof block, 0);
        const size_t length = (size_t)MAX(read_at(fd, block, (size_t)(end - from), from), 0);
        const char *newline = memrchr(block, '\n', length);
        if (newline != NULL) {
            return (Place){place.line - 1, .line_offset = from + (newline + 1 - block)};
        }
    }
    const size_t length = (size_t)MAX(read_at(fd, block, sizeof block, 0), 0);
    return (Place){1, .line_offset = (int64_t)utf8_mark_length(block, length)};
}

/* The number of the last line before the place's that has a token, unless that is far. */
static int64_t last_token_line(int fd, Place place) {
    enum { FARTHEST = LINES_FROM_PLACE };
    Reader reader;
    for (int i = 0; i < FARTHEST && place.line > 1; i++) {
        place = line_before(fd, place);
        reader_open(&reader, fd, place.line_offset);
        while (is_blank_byte(reader_peek(&reader))) {
            reader.at++;
        }
        if (reader_peek(&reader) != '\n') {
            break;
        }
    }
    return place.line;
}

static void excerpt_from(int fd, int64_t first_line, Place place, bool exact, Excerpt *excerpt) {
    Place first = place;
    while (first.line > MAX(first_line, 1)) {
        first = line_before(fd, first);
    }
    Text *lines = &excerpt->lines;
    excerpt->first_line = first.line;
    excerpt->line = place.line;
    Reader reader;
    reader_open(&reader, fd, first.line_offset);
    for (int64_t line = first.line;
         line < place.line + LINES_FROM_PLACE && reader_peek(&reader) != END_OF_FILE; line++) {
        if (line == place.line && place.offset - place.line_offset > WIDTH - 20) {
            reader_open(&reader, fd, place.offset - WIDTH / 2);
            text_put(lines, "...");
        }
        const bool ended = take_line(&reader, lines);
        while (!exact && lines->length > 0 && is_blank_byte(lines->data[lines->length - 1])) {
            text_cut(lines, lines->length - 1);
        }
        if (exact && ends_with(text_string(lines), " ")) {
            text_cut(lines, lines->length - 1);
            text_put(lines, "\\x20");
        }
        if (ended || !exact) {
            text_put_char(lines, '\n');
        }
    }
}

/* Both start at the same line, as a diff would take any other start for a difference. Only where
 * the two files break their lines very differently does each start by its own place. */
void excerpt_both(int answer, int output, Mismatch mismatch, bool exact, Excerpt *expected,
                  Excerpt *got) {
    enum { NEAR = 4 };
    const int64_t earlier = MIN(mismatch.answer.line, mismatch.output.line);
    const int64_t later = MAX(mismatch.answer.line, mismatch.output.line);
    const int64_t first_change = mismatch.same_lines + 1;
    int64_t answer_line = earlier - CONTEXT;
    int64_t output_line = earlier - CONTEXT;
    if (earlier - first_change <= NEAR) {
        answer_line = output_line = MIN(first_change, earlier) - CONTEXT;
    } else if (later - earlier > NEAR) {
        answer_line = last_token_line(answer, mismatch.answer);
        output_line = last_token_line(output, mismatch.output);
    }
    excerpt_from(answer, answer_line, mismatch.answer, exact, expected);
    excerpt_from(output, output_line, mismatch.output, exact, got);
}

/* Replaces `line` with the one at `*at`, without its newline, and moves past it. */
static bool next_excerpt_line(const Text *lines, size_t *at, Text *line) {
    text_cut(line, 0);
    if (*at >= lines->length) {
        return false;
    }
    const char *start = lines->data + *at;
    const char *newline = memchr(start, '\n', lines->length - *at);
    text_add(line, start, newline != NULL ? (size_t)(newline - start) : lines->length - *at);
    *at += line->length + 1;
    return true;
}

void excerpt_crop(Excerpt *excerpt, int64_t first, int64_t last) {
    Text kept = {0};
    Text line = {0};
    size_t at = 0;
    for (int64_t number = excerpt->first_line; next_excerpt_line(&excerpt->lines, &at, &line);
         number++) {
        if (number >= first && number <= last) {
            text_add(&kept, excerpt->lines.data + at - line.length - 1,
                     line.length + (at <= excerpt->lines.length));
        }
    }
    text_free(&line);
    text_free(&excerpt->lines);
    excerpt->lines = kept;
    excerpt->first_line = MAX(excerpt->first_line, first);
}

/* Lines are paired by their distance from the first difference. */
void excerpt_hide_accepted(Comparer comparer, const Excerpt *answer, Excerpt *output) {
    Text shown = {0};
    Text wanted = {0};
    Text got = {0};
    size_t wanted_at = 0;
    size_t got_at = 0;
    int64_t next_wanted = answer->first_line;
    for (int64_t number = output->first_line; next_excerpt_line(&output->lines, &got_at, &got);
         number++) {
        bool paired = false;
        for (; next_wanted <= number - output->line + answer->line; next_wanted++) {
            paired = next_excerpt_line(&answer->lines, &wanted_at, &wanted);
        }
        const bool accepted =
            paired && number != output->line && line_is_accepted(comparer, &wanted, &got);
        const Text *line = accepted ? &wanted : &got;
        text_add(&shown, line->data, line->length);
        text_put_char(&shown, '\n');
    }
    text_free(&wanted);
    text_free(&got);
    text_free(&output->lines);
    output->lines = shown;
}

/* ---- The hunk. */

/* Lines of a diff, with how many of them are the answer's and the output's. */
typedef struct {
    size_t length;
    int64_t answer_lines;
    int64_t output_lines;
} HunkSize;

static void add_range(Text *out, int64_t first, int64_t count) {
    text_printf(out, "%" PRId64, count > 0 ? first : first - 1);
    if (count != 1) {
        text_printf(out, ",%" PRId64, count);
    }
}

void excerpt_hunk(const Excerpt *answer, const Excerpt *output, const Text *diff, Text *hunk) {
    enum { HEADER_LINES = 3, MOST_CHANGED = 8, WIDEST_GAP = 6 };
    Text body = {0};
    Text line = {0};
    HunkSize taken = {0};
    HunkSize shown = {0};
    int removed = 0;
    int added = 0;
    int gap = -LINES_FROM_PLACE; /* unchanged lines since the last change */
    bool is_cut = false;
    bool is_taken = false;
    size_t at = 0;
    for (int number = 1; gap <= WIDEST_GAP && next_excerpt_line(diff, &at, &line); number++) {
        const char sign = text_string(&line)[0];
        if (number <= HEADER_LINES) {
            continue;
        }
        if (sign == ' ' && is_cut) {
            break;
        }
        if (sign == '-' || sign == '+') {
            removed += sign == '-';
            added += sign == '+';
            is_taken = (sign == '-' ? removed : added) <= MOST_CHANGED;
            is_cut |= !is_taken;
            gap = 0;
        } else if (sign == ' ') {
            is_taken = true;
            gap++;
        }
        if (!is_taken) { /* a remark on a missing newline goes with the line before it */
            continue;
        }
        text_add(&body, line.data, line.length);
        text_put_char(&body, '\n');
        taken.length = body.length;
        taken.answer_lines += sign == ' ' || sign == '-';
        taken.output_lines += sign == ' ' || sign == '+';
        shown = gap <= CONTEXT ? taken : shown;
    }
    text_put(hunk, "--- expected\n+++ output\n@@ -");
    add_range(hunk, answer->first_line, shown.answer_lines);
    text_put(hunk, " +");
    add_range(hunk, output->first_line, shown.output_lines);
    text_put(hunk, " @@\n");
    text_add(hunk, body.data, shown.length);
    text_put(hunk, is_cut ? "\\ More lines differ\n" : "");
    text_free(&body);
    text_free(&line);
}
