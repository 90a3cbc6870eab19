#include "check/internal.h"

/* ---- Token by token, whatever white space lies between. */

/* A longer token is compared in pieces, and is never a number. */
enum { TOKEN_PIECE = 1024 };

typedef struct {
    Reader reader;
    Place place;    /* of the current piece */
    int64_t token;  /* the current token's number on its line, from 1 */
    bool continued; /* the piece is not its token's first */
    bool continues; /* nor its last */
    size_t length;  /* 0 at the end of the file */
    char piece[TOKEN_PIECE + 1];
} TokenStream;

/* `from` must be the start of a line. */
static void tokens_open(TokenStream *stream, Place from) {
    reader_open(&stream->reader, stream->reader.fd, from.line_offset);
    stream->place = from;
    stream->token = 0;
    stream->continues = false;
}

static inline bool is_token_byte(int byte) {
    return byte != END_OF_FILE && byte != '\n' && !is_blank_byte(byte);
}

static void next_piece(TokenStream *stream) {
    Reader *reader = &stream->reader;
    int byte;
    for (; (byte = reader_peek(reader)) == '\n' || is_blank_byte(byte); reader->at++) {
        if (byte == '\n') {
            stream->place.line++;
            stream->place.line_offset = reader_offset(reader) + 1;
            stream->token = 0;
        }
    }
    stream->continued = stream->continues;
    stream->token += !stream->continued;
    stream->place.offset = reader_offset(reader);
    size_t length = 0;
    for (; is_token_byte(byte = reader_peek(reader)) && length < TOKEN_PIECE; reader->at++) {
        stream->piece[length++] = (char)byte;
    }
    stream->piece[length] = '\0';
    stream->length = length;
    stream->continues = is_token_byte(byte);
}

/* Decimal numbers only: "inf", "nan" and hexadecimal are text. */
static bool read_number(const TokenStream *stream, double *value) {
    if (stream->continued || stream->continues || stream->length == 0 ||
        strspn(stream->piece, "0123456789+-.eE") != stream->length) {
        return false;
    }
    char *end;
    *value = strtod(stream->piece, &end);
    return *end == '\0' && *value >= -DBL_MAX && *value <= DBL_MAX;
}

static bool icpc_numbers_agree(const IcpcFlags *flags, double wanted, double got) {
    const double difference = MAX(got - wanted, wanted - got);
    return difference <= flags->absolute ||
           (flags->relative >= 0 && difference <= flags->relative * MAX(wanted, -wanted));
}

static bool close_enough(const TokenStream *answer, const TokenStream *output,
                         const Comparer *comparer) {
    double wanted;
    double got;
    return read_number(answer, &wanted) && read_number(output, &got) &&
           (comparer->rule == RULE_ICPC ? icpc_numbers_agree(&comparer->icpc, wanted, got)
                                        : within_tolerance(wanted, got, comparer->tolerance));
}

/* Whether the current pieces are equal under the rule. */
static bool pieces_equal(const TokenStream *answer, const TokenStream *output,
                         const Comparer *comparer) {
    const bool same_shape =
        answer->length == output->length && answer->continues == output->continues;
    if (same_shape && memcmp(answer->piece, output->piece, answer->length) == 0) {
        return true;
    }
    const bool icpc = comparer->rule == RULE_ICPC;
    if ((icpc || comparer->rule == RULE_FLOAT) && close_enough(answer, output, comparer)) {
        return true;
    }
    if (same_shape && (comparer->rule == RULE_NOCASE || (icpc && !comparer->icpc.case_sensitive))) {
        size_t i = 0;
        while (i < answer->length && tolower((unsigned char)answer->piece[i]) ==
                                         tolower((unsigned char)output->piece[i])) {
            i++;
        }
        return i == answer->length;
    }
    return false;
}

static void quote_piece(const TokenStream *stream, size_t first_difference, Text *message) {
    enum { SHOWN = 40 };
    if (stream->length == 0) {
        text_put(message, "the end of the output");
        return;
    }
    const size_t from = first_difference < SHOWN - 8 ? 0 : first_difference - SHOWN / 2;
    const size_t length = MIN(stream->length - from, SHOWN);
    const bool cut_before = from > 0 || stream->continued;
    const bool cut_after = from + length < stream->length || stream->continues;
    text_printf(message, "\"%s", cut_before ? "..." : "");
    escape_line(message, stream->piece + from, length);
    text_printf(message, "%s\"", cut_after ? "..." : "");
}

/* Appends where and how the current pieces differ, and moves both places to that byte. */
static void tokens_describe(TokenStream *answer, TokenStream *output, Text *message) {
    size_t same = 0;
    while (same < MIN(answer->length, output->length) &&
           answer->piece[same] == output->piece[same]) {
        same++;
    }
    const TokenStream *located = output->length > 0 ? output : answer;
    text_printf(message, "line %" PRId64 ", token %" PRId64 ": expected ", located->place.line,
                located->token);
    quote_piece(answer, same, message);
    text_put(message, ", got ");
    quote_piece(output, same, message);
    answer->place.offset += (int64_t)same;
    output->place.offset += (int64_t)same;
}

/* ---- The default validator of Kattis and ICPC packages. */

static Error read_tolerance(const char *flag, const char *word, IcpcFlags *flags) {
    char *end;
    const double tolerance = strtod(word, &end);
    if (end == word || *end != '\0' || !(tolerance >= 0)) {
        return keep_format("%s needs a number after it, such as 1e-6, not '%.40s'", flag, word);
    }
    if (!starts_with(flag, "float_relative")) {
        flags->absolute = tolerance;
    }
    if (!starts_with(flag, "float_absolute")) {
        flags->relative = tolerance;
    }
    return NULL;
}

Error icpc_comparer(Strings words, Comparer *comparer) {
    const Strings known = split_words("case_sensitive space_change_sensitive float_tolerance "
                                      "float_absolute_tolerance float_relative_tolerance");
    *comparer = (Comparer){.rule = RULE_ICPC, .icpc = {.absolute = -1, .relative = -1}};
    for (size_t i = 0; i < words.count; i++) {
        const char *flag = words.items[i];
        if (!strings_contain(known, flag)) {
            return keep_format("the default validator has no flag '%.40s'%s", flag,
                               suggestion(flag, known));
        }
        comparer->icpc.case_sensitive |= starts_with(flag, "case");
        comparer->icpc.space_sensitive |= starts_with(flag, "space");
        if (starts_with(flag, "float")) {
            i++;
            TRY(read_tolerance(flag, i < words.count ? words.items[i] : "", &comparer->icpc));
        }
    }
    return NULL;
}

/* The next byte of white space; each token counts as one 0. */
static int next_gap_byte(Reader *reader) {
    const int first = reader_peek(reader);
    if (!is_token_byte(first)) {
        reader->at += first != END_OF_FILE;
        return first;
    }
    while (is_token_byte(reader_peek(reader))) {
        reader->at++;
    }
    return 0;
}

/* For files with equal tokens: the first line of the output whose white space differs, or 0. */
static int64_t first_respaced_line(Reader *answer, Reader *output, Mismatch from) {
    reader_open(answer, answer->fd, from.answer.line_offset);
    reader_open(output, output->fd, from.output.line_offset);
    int64_t line = from.output.line;
    for (int last = '\n';; line += last == '\n') {
        const int wanted = next_gap_byte(answer);
        const int got = next_gap_byte(output);
        /* An answer that lacks its final newline counts as if it had been cleaned. */
        const bool supplies_newline =
            last != '\n' && got == '\n' && reader_peek(output) == END_OF_FILE;
        if (wanted == END_OF_FILE && (got == END_OF_FILE || supplies_newline)) {
            return 0;
        }
        if (wanted != got) {
            return line;
        }
        last = wanted;
    }
}

/* ---- Whole files. */

enum { LONGEST_SORTED_FOR_ADVICE = 1 << 20 };

typedef struct {
    TokenStream answer;
    TokenStream output;
    Mismatch from;        /* the start of the first line that is not the same byte for byte */
    int64_t answer_start; /* after a byte-order mark */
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

/* Reads both streams to the end, or to the first pieces that differ under the rule. */
static bool rest_matches(TokenStream *answer, TokenStream *output, Comparer comparer) {
    do {
        next_piece(answer);
        next_piece(output);
        if (!pieces_equal(answer, output, &comparer)) {
            return false;
        }
    } while (answer->length > 0);
    return true;
}

/* The same for the files, from `from` on. */
static bool match_tokens(Comparison *both, Comparer comparer) {
    tokens_open(&both->answer, both->from.answer);
    tokens_open(&both->output, both->from.output);
    return rest_matches(&both->answer, &both->output, comparer);
}

/* The whole file from `start`, or false if it is longer than `most`. */
static bool read_from(Reader *reader, int64_t start, size_t most, Text *text) {
    const bool failed = reader->failed;
    reader_open(reader, reader->fd, start);
    while (text->length <= most && reader_fill(reader)) {
        text_add(text, reader->bytes, reader->length);
    }
    reader->failed |= failed;
    return text->length <= most;
}

static Cursor literals_of(const Text *text) {
    return cursor_between(text_string(text), text_string(text) + text->length);
}

static Verdict match_values(const Text *answer, const Text *output, Comparer comparer,
                            FirstDifference *first, Text *message) {
    if (comparer.rule == RULE_ANY_ORDER) {
        return values_match_any_order(literals_of(answer), literals_of(output), comparer, first,
                                      message);
    }
    return values_match(literals_of(answer), literals_of(output), comparer, first, message) ? AC
                                                                                            : WA;
}

static void advise(const char *difference, const char *checker, Text *message) {
    text_printf(message, " (only the %s differs; if the problem allows that, use --checker %s)",
                difference, checker);
}

static void suggest_by_values(const Text *answer, const Text *output, Comparer comparer,
                              Text *message) {
    static const struct {
        Rule rule;
        bool deep;
        const char *difference;
        const char *checker;
    } lenient[] = {{RULE_VALUES, false, "spelling", "values"},
                   {RULE_ANY_ORDER, false, "order", "any-order"},
                   {RULE_ANY_ORDER, true, "order", "any-order:deep"}};
    Text unused = {0};
    FirstDifference first;
    for (size_t i = literal_is_one_value(literals_of(answer)) ? 0 : 1; i < COUNT(lenient); i++) {
        comparer.rule = lenient[i].rule;
        comparer.deep = lenient[i].deep;
        if (match_values(answer, output, comparer, &first, &unused) == AC) {
            advise(lenient[i].difference, lenient[i].checker, message);
            break;
        }
    }
    text_free(&unused);
}

/* Call it while the streams are still at their first difference. */
static void suggest_checker(Comparison *both, Text *message) {
    static const struct {
        Comparer comparer;
        const char *difference;
        const char *checker;
    } lenient[] = {
        {{.rule = RULE_NOCASE}, "case", "nocase"},
        {{.rule = RULE_FLOAT, .tolerance = 1e-9}, "rounding", "float:1e-9"},
        {{.rule = RULE_FLOAT, .tolerance = 1e-6}, "rounding", "float:1e-6"},
        {{.rule = RULE_FLOAT, .tolerance = 1e-4}, "rounding", "float:1e-4"},
    };
    /* Whole numbers that differ are a wrong answer, however large they are. */
    const bool fractional = strchr(both->answer.piece, '.') || strchr(both->output.piece, '.');
    bool may_match[COUNT(lenient)];
    for (size_t i = 0; i < COUNT(lenient); i++) {
        may_match[i] = (fractional || lenient[i].comparer.rule != RULE_FLOAT) &&
                       pieces_equal(&both->answer, &both->output, &lenient[i].comparer);
    }
    for (size_t i = 0; i < COUNT(lenient); i++) {
        if (may_match[i] && match_tokens(both, lenient[i].comparer)) {
            advise(lenient[i].difference, lenient[i].checker, message);
            return;
        }
    }
    Text answer = {0};
    Text output = {0};
    if (read_from(&both->answer.reader, both->answer_start, LONGEST_SORTED_FOR_ADVICE, &answer) &&
        read_from(&both->output.reader, 0, LONGEST_SORTED_FOR_ADVICE, &output)) {
        suggest_by_values(&answer, &output, (Comparer){0}, message);
    }
    text_free(&answer);
    text_free(&output);
}

static Place place_of(const Text *text, Literal token, int64_t start) {
    const size_t offset = (size_t)(token.start - text_string(text));
    const bool past_last_line = offset == text->length && ends_with(text_string(text), "\n");
    const char *at = token.start - (past_last_line && offset > 0);
    const TextPlace place = text_place(text_string(text), at);
    start += at - text_string(text);
    return (Place){(int64_t)place.line, start - (int64_t)place.column + 1, start};
}

static bool line_is(const char *line, size_t length, const char *word) {
    return length == strlen(word) && strncasecmp(line, word, length) == 0;
}

/* A letter for each line that says whether there is an answer: 'n' for the word, and 'y' for a Yes.
 * Where the word is not No, a Yes or a No counts only at the very start: later ones may be part of
 * an answer. */
static void add_decisions(const Text *text, const char *impossible, Text *decisions) {
    const bool everywhere = strcasecmp(impossible, "no") == 0;
    Cursor cursor = cursor_of(text_string(text), NULL);
    for (bool first = true; cursor_peek(&cursor, " \t\r\n") != '\0'; first = false) {
        const char *line = cursor.at;
        const size_t word = strcspn(line, " \t\r\n");
        size_t length = cursor_skip_until(&cursor, "\n");
        while (isspace((unsigned char)line[length - 1]) && length > 1) {
            length--;
        }
        if (line_is(line, length, impossible) || (first && line_is(line, word, "no"))) {
            text_put_char(decisions, 'n');
        } else if ((everywhere || first) && line_is(line, word, "yes")) {
            text_put_char(decisions, 'y');
        }
    }
}

static size_t refusal_count(const Text *decisions) {
    size_t count = 0;
    for (size_t i = 0; i < decisions->length; i++) {
        count += decisions->data[i] == 'n';
    }
    return count;
}

/* For outputs that differ. */
static Verdict decide_by_impossible(const Text *answer, const Text *output, const char *impossible,
                                    Text *message) {
    Text wanted = {0};
    Text got = {0};
    if (impossible != NULL) {
        add_decisions(answer, impossible, &wanted);
        add_decisions(output, impossible, &got);
    }
    const bool agrees = same_string(text_string(&wanted), text_string(&got));
    if (agrees) {
        text_put(message, "not checked: it differs from the answer file, but the problem has "
                          "several right answers");
    } else if (refusal_count(&got) > refusal_count(&wanted)) {
        text_put(message, "it says that there is no answer, and there is one");
    } else if (refusal_count(&got) < refusal_count(&wanted)) {
        text_put(message, "it gives an answer where there is none");
    } else {
        text_put(message, "it differs in where it says Yes or No");
    }
    text_free(&wanted);
    text_free(&got);
    return agrees ? NC : WA;
}

static Verdict decide_by_values(Comparison *both, Comparer comparer, Mismatch *mismatch,
                                Text *message) {
    Text answer = {0};
    Text output = {0};
    read_from(&both->answer.reader, both->answer_start, SIZE_MAX, &answer);
    read_from(&both->output.reader, 0, SIZE_MAX, &output);
    const size_t before = message->length;
    FirstDifference first;
    Verdict verdict = match_values(&answer, &output, comparer, &first, message);
    if (verdict != AC) {
        *mismatch = (Mismatch){place_of(&answer, first.answer, both->answer_start),
                               place_of(&output, first.output, 0), .same_lines = 0};
    }
    if (comparer.rule == RULE_ANY_ANSWER) {
        /* In a text that is no value, commas and the kind of a bracket count. */
        const bool equal = (verdict == AC && literal_is_one_value(literals_of(&answer))) ||
                           match_tokens(both, (Comparer){.rule = RULE_TOKENS});
        Cursor printed = literals_of(&output);
        text_cut(message, before);
        if (equal) {
            verdict = AC;
        } else if (literal_next(&printed).kind == LITERAL_END) {
            text_put(message, "it printed nothing");
            verdict = WA;
        } else {
            verdict = decide_by_impossible(&answer, &output, comparer.impossible, message);
        }
    } else if (verdict == WA && MAX(answer.length, output.length) <= LONGEST_SORTED_FOR_ADVICE) {
        suggest_by_values(&answer, &output, comparer, message);
    }
    text_free(&answer);
    text_free(&output);
    return verdict;
}

/* For files whose tokens are equal and whose bytes are not. */
static Verdict decide_by_spacing(Comparison *both, Comparer comparer, Text *message) {
    int64_t line = 0;
    if (comparer.icpc.space_sensitive) {
        line = first_respaced_line(&both->answer.reader, &both->output.reader, both->from);
    } else if (comparer.rule == RULE_LINES || comparer.rule == RULE_EXACT) {
        line = both->from.output.line;
    }
    if (line == 0) {
        return AC;
    }
    text_printf(message, "line %" PRId64 ": the right tokens, but other spaces or line breaks",
                line);
    return comparer.icpc.space_sensitive ? WA : PE;
}

static Verdict decide(Comparison *both, Comparer comparer, Mismatch *mismatch, Text *message) {
    Reader *answer = &both->answer.reader;
    Reader *output = &both->output.reader;
    if (skip_same_bytes(answer, output, &both->from)) {
        return AC;
    }
    *mismatch = both->from;
    if (comparer.rule >= RULE_VALUES) {
        return decide_by_values(both, comparer, mismatch, message);
    }
    if (comparer.rule == RULE_LINES && same_lines(answer, output, mismatch)) {
        return AC;
    }
    both->from = *mismatch;
    if (answer->failed || output->failed) {
        return JE;
    }
    if (match_tokens(both, comparer)) {
        return decide_by_spacing(both, comparer, message);
    }
    tokens_describe(&both->answer, &both->output, message);
    *mismatch = (Mismatch){both->answer.place, both->output.place, .same_lines = 0};
    if (comparer.rule < RULE_FLOAT && !answer->failed && !output->failed) {
        suggest_checker(both, message);
    }
    return WA;
}

Verdict compare_files(Comparer comparer, int answer, int output, Mismatch *mismatch,
                      Text *message) {
    Comparison both;
    reader_open(&both.answer.reader, answer, 0);
    reader_open(&both.output.reader, output, 0);
    reader_fill(&both.answer.reader);
    const int64_t start =
        (int64_t)utf8_mark_length(both.answer.reader.bytes, both.answer.reader.length);
    both.answer.reader.at = (size_t)start;
    both.answer_start = start;
    both.from = (Mismatch){{1, start, start}, {1, 0, 0}, .same_lines = 0};
    const size_t before = message->length;
    const Verdict verdict = decide(&both, comparer, mismatch, message);
    mismatch->same_lines = both.from.answer.line - 1;
    if (verdict == JE || both.answer.reader.failed || both.output.reader.failed) {
        text_cut(message, before);
        text_put(message, "a read error in the answer or the output");
        return JE;
    }
    return verdict;
}

static void tokens_open_text(TokenStream *stream, const Text *text) {
    stream->reader.fd = -1;
    tokens_open(stream, (Place){0});
    stream->reader.length = text->length;
    memcpy(stream->reader.bytes, text_string(text), text->length);
}

bool line_is_accepted(Comparer comparer, const Text *answer, const Text *output) {
    if (comparer.rule >= RULE_VALUES) {
        Text unused = {0};
        const bool same = values_match(literals_of(answer), literals_of(output), comparer,
                                       &(FirstDifference){0}, &unused);
        text_free(&unused);
        return same;
    }
    if (MAX(answer->length, output->length) > READER_BLOCK) {
        return false;
    }
    Comparison both;
    tokens_open_text(&both.answer, answer);
    tokens_open_text(&both.output, output);
    return rest_matches(&both.answer, &both.output, comparer);
}
