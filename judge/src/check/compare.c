#include "check/compare.h"

#include "base/escape.h"
#include "check/tokens.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    TokenStream answer;
    TokenStream output;
    Mismatch from; /* the start of the first line that is not the same byte for byte */
} Comparison;

static int64_t count_newlines(const char *bytes, size_t length) {
    enum { STRIDE = 128 }; /* a fixed count, summed in a byte, is what compilers vectorise */
    int64_t total = 0;
    size_t i = 0;
    for (; i + STRIDE <= length; i += STRIDE) {
        unsigned char found = 0;
        for (size_t j = 0; j < STRIDE; j++) {
            found = (unsigned char)(found + (bytes[i + j] == '\n'));
        }
        total += found;
    }
    for (; i < length; i++) {
        total += bytes[i] == '\n';
    }
    return total;
}

static void pass_lines(Reader *reader, Place *place, int64_t lines, size_t bytes_to_last_line) {
    place->line += lines;
    place->line_offset = reader_offset(reader) + (int64_t)bytes_to_last_line;
}

/* Moves both readers past the bytes that they share; true when that is all of both. */
static bool skip_same_bytes(Reader *answer, Reader *output, Mismatch *at) {
    bool equal = true;
    while (equal && reader_peek(answer) != END_OF_FILE && reader_peek(output) != END_OF_FILE) {
        const char *wanted = answer->bytes + answer->at;
        const char *got = output->bytes + output->at;
        size_t same = MIN(answer->length - answer->at, output->length - output->at);
        equal = memcmp(wanted, got, same) == 0;
        if (!equal) {
            for (same = 0; wanted[same] == got[same]; same++) {
            }
        }
        const char *newline = memrchr(wanted, '\n', same);
        if (newline != NULL) {
            const size_t whole = (size_t)(newline + 1 - wanted);
            const int64_t lines = count_newlines(wanted, whole);
            pass_lines(answer, &at->answer, lines, whole);
            pass_lines(output, &at->output, lines, whole);
        }
        answer->at += same;
        output->at += same;
    }
    at->answer.offset = reader_offset(answer);
    at->output.offset = reader_offset(output);
    return reader_peek(answer) == reader_peek(output);
}

static int skip_space(Reader *reader, bool newlines_too) {
    int byte;
    while (is_blank_byte(byte = reader_peek(reader)) || (newlines_too && byte == '\n')) {
        reader->at++;
    }
    return byte;
}

/* Whether the rest differs only by blanks at the ends of lines and empty lines at the end. */
static bool same_lines(Reader *answer, Reader *output, Mismatch *at) {
    while (!skip_same_bytes(answer, output, at)) {
        const int wanted = skip_space(answer, false);
        const int got = skip_space(output, false);
        if (wanted == END_OF_FILE || got == END_OF_FILE) {
            return skip_space(answer, true) == END_OF_FILE &&
                   skip_space(output, true) == END_OF_FILE;
        }
        if (wanted != '\n' || got != '\n') {
            return false;
        }
    }
    return true;
}

static bool match_tokens(Comparison *both, Comparer comparer) {
    tokens_open(&both->answer, both->answer.reader.fd, both->from.answer);
    tokens_open(&both->output, both->output.reader.fd, both->from.output);
    return tokens_match(&both->answer, &both->output, comparer);
}

/* Call it while the streams are still at their first difference. */
static void suggest_checker(Comparison *both, Text *message) {
    static const struct {
        Comparer comparer;
        const char *advice;
    } lenient[] = {
        {{RULE_NOCASE, 0},
         "only the case differs; if the problem allows that, use --checker nocase"},
        {{RULE_FLOAT, 1e-9},
         "only the rounding differs; if the problem allows that, use --checker float:1e-9"},
        {{RULE_FLOAT, 1e-6},
         "only the rounding differs; if the problem allows that, use --checker float:1e-6"},
        {{RULE_FLOAT, 1e-4},
         "only the rounding differs; if the problem allows that, use --checker float:1e-4"},
    };
    /* Whole numbers that differ are a wrong answer, however large they are. */
    const bool fractional = strchr(both->answer.piece, '.') || strchr(both->output.piece, '.');
    bool promising[COUNT(lenient)];
    for (size_t i = 0; i < COUNT(lenient); i++) {
        promising[i] = (fractional || lenient[i].comparer.rule != RULE_FLOAT) &&
                       tokens_alike(&both->answer, &both->output, lenient[i].comparer);
    }
    for (size_t i = 0; i < COUNT(lenient); i++) {
        if (promising[i] && match_tokens(both, lenient[i].comparer)) {
            text_printf(message, " (%s)", lenient[i].advice);
            return;
        }
    }
}

static Verdict decide(Comparison *both, Comparer comparer, Mismatch *mismatch, Text *message) {
    Reader *answer = &both->answer.reader;
    Reader *output = &both->output.reader;
    if (skip_same_bytes(answer, output, &both->from)) {
        return AC;
    }
    *mismatch = both->from;
    const bool layout_counts = comparer.rule == RULE_LINES || comparer.rule == RULE_EXACT;
    if (comparer.rule == RULE_LINES && same_lines(answer, output, mismatch)) {
        return AC;
    }
    both->from = *mismatch;
    if (answer->failed || output->failed) {
        return JE;
    }
    if (match_tokens(both, comparer)) {
        if (layout_counts) {
            text_printf(message,
                        "line %" PRId64 ": the right tokens, but other spaces or line breaks",
                        mismatch->output.line);
        }
        return layout_counts ? PE : AC;
    }
    tokens_describe(&both->answer, &both->output, message);
    *mismatch = (Mismatch){both->answer.place, both->output.place};
    if (comparer.rule != RULE_FLOAT && !answer->failed && !output->failed) {
        suggest_checker(both, message);
    }
    return WA;
}

static int64_t mark_length(Reader *reader) {
    reader_peek(reader);
    return (int64_t)utf8_mark_length(reader->bytes, reader->length);
}

Verdict compare_files(Comparer comparer, int answer, int output, Mismatch *mismatch,
                      Text *message) {
    Comparison both;
    reader_open(&both.answer.reader, answer, 0);
    reader_open(&both.output.reader, output, 0);
    const int64_t start = mark_length(&both.answer.reader);
    both.answer.reader.at = (size_t)start;
    both.from = (Mismatch){{1, start, start}, {1, 0, 0}};
    const size_t before = message->length;
    const Verdict verdict = decide(&both, comparer, mismatch, message);
    if (verdict == JE || both.answer.reader.failed || both.output.reader.failed) {
        text_cut(message, before);
        text_put(message, "a read error in the answer or the output");
        return JE;
    }
    return verdict;
}
