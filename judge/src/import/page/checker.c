/* How a page says that an output is judged. A checker that is too lenient gives a false AC, so
 * unclear wording only adds a doubt. */
#include "import/page/internal.h"

/* In the order of [meanings] in checkers.txt. Of several that a statement has, the first wins. */
typedef enum {
    SAYS_INTERACTIVE,
    SAYS_ANY_ANSWER,
    SAYS_TOLERANCE,
    SAYS_ANY_ORDER,
    SAYS_ANY_CASE,
    SAYS_ALSO_RIGHT,
    SAYS_MAYBE_SEVERAL,
    SAYS_COUNT
} Meaning;

enum { MOST_PHRASE_MENTIONS = 100, HALF_A_SENTENCE = 400, MOST_PLACES = 18, LONGEST_STORY = 65536 };

/* The best sentence for one meaning. */
typedef struct {
    const char *at; /* in the prose; NULL when no sentence has this meaning */
    double tolerance;
    bool clear;
    bool one_sided; /* the error is absolute or relative, but not either */
} Match;

typedef struct {
    const Prose *prose;
    const char *start; /* of the statement in it */
    const char *end;
    const char *answers; /* what the samples' answers are like, in the words of checkers.txt */
    Match matches[SAYS_COUNT];
} Wording;

/* `words` are alternatives between bars, of which <NAME> stands for that row of [words]. */
static bool has_any(const char *text, const char *words) {
    const size_t size = strnlen(text, LONGEST_STORY);
    for (size_t length; *words != '\0'; words += length + (words[length] == '|')) {
        length = strcspn(words, "|");
        const char *name = *words == '<' ? keep_bytes(words + 1, length - 2) : NULL;
        if (name != NULL ? has_any(text, table_value("checkers", "words", name))
                         : memmem(text, size, words, length) != NULL) {
            return true;
        }
    }
    return false;
}

/* An empty field asks for nothing. */
static bool meets_field(const char *text, const char *field) {
    return *field == '\0' || has_any(text, field);
}

static bool ends_sentence(const char *at) {
    return *at == '\n' || *at == '\0' || starts_with(at, "。") ||
           (*at == '.' && (at[1] == ' ' || at[1] == '\n') && (at[-1] == '\n' || at[-2] != '.'));
}

/* Without stars and raised digits. `at` moves to the sentence's end. */
static const char *sentence_around(const char **at) {
    const char *start = *at;
    const char *end = *at;
    while (*at - start < HALF_A_SENTENCE && !ends_sentence(start - 1)) {
        start--;
    }
    while (end - *at < HALF_A_SENTENCE && !ends_sentence(end)) {
        end++;
    }
    *at = end;
    static const Replacement plainer[] = {
        {"*", ""},   {"__", ""}, {" _", " "}, {"_ ", " "}, {"`", ""},  {"$", ""},  {"  ", " "},
        {"⁻", "^-"}, {"⁰", "0"}, {"¹", "1"},  {"²", "2"},  {"³", "3"}, {"⁴", "4"}, {"⁵", "5"},
        {"⁶", "6"},  {"⁷", "7"}, {"⁸", "8"},  {"⁹", "9"},  {"–", "-"}};
    const char *sentence = keep_bytes(start, (size_t)(end - start) + (*end == '.'));
    return replaced_each(sentence, plainer, COUNT(plainer));
}

/* The value of 10^{-6}, 10-6, 1e-6 or 0.000001 at `at`; otherwise 0. */
static double tolerance_at(const char *at) {
    const char *minus = starts_with(at, "10") ? at + 2 + strspn(at + 2, " ^{(\\,$") : "";
    if (*minus != '-') {
        const size_t length = strspn(at, "0123456789.");
        return starts_with(at, "0.0") || starts_with(at + length, "e-") ? strtod(at, NULL) : 0;
    }
    char *end;
    long exponent = strtol(minus + 1, &end, 10);
    if (*end == '-' && exponent % 100 == 10) { /* a formula copied twice: 10-610-6 */
        exponent /= 100;
    }
    return exponent > 0 && exponent <= MOST_PLACES ? strtod(keep_format("1e-%ld", exponent), NULL)
                                                   : 0;
}

/* The smallest in the sentence, or 0. */
static double tolerance_in(const char *sentence) {
    double least = 0;
    for (const char *at = sentence; *(at += strcspn(at, "0123456789")) != '\0';
         at += strspn(at, "0123456789.")) {
        const double value = tolerance_at(at);
        if (value > 0 && value < 1 && (least == 0 || value < least)) {
            least = value;
        }
    }
    return least;
}

static bool some_answer_has(const Draft *draft, const char *characters) {
    bool found = false;
    for (size_t i = 0; i < draft->sample_count && !found; i++) {
        const char *first = strpbrk(draft->samples[i].answer, characters);
        found = first != NULL && first[strspn(first, " \n")] != '\0';
    }
    return found;
}

static bool some_answer_is_nested(const Draft *draft) {
    bool nested = false;
    for (size_t i = 0; i < draft->sample_count && !nested; i++) {
        Cursor rest = cursor_of(draft->samples[i].answer, NULL);
        literal_next(&rest);
        for (LiteralKind kind; !nested && (kind = literal_next(&rest).kind) != LITERAL_END;) {
            nested = kind == LITERAL_OPEN;
        }
    }
    return nested;
}

static const char *shape_of_answers(const Draft *draft) {
    const char *first = draft->sample_count > 0 ? draft->samples[0].answer : "";
    if (*first == '[' || *first == '{') {
        return keep_format("a list%s%s", some_answer_is_nested(draft) ? ", nested" : "",
                           starts_with(first, "[null") ? ", results of calls" : "");
    }
    if (some_answer_has(draft, "\n")) {
        return "several lines";
    }
    if (!some_answer_has(draft, " ")) {
        return "one word";
    }
    return some_answer_has(draft, "[=") ? "one line, a named value" : "one line";
}

/* From the last verb of output before "order". In "If there is a tie, return them in any order",
 * the "if" before that verb does not qualify the order. */
static const char *clause_of_order(const char *sentence) {
    const Strings verbs =
        split_lines(replaced(table_value("checkers", "words", "opens a clause"), "|", "\n"));
    const char *order = strstr(sentence, " order");
    const char *clause = sentence;
    for (const char *at = sentence; order != NULL && at < order; at++) {
        const bool denied = at - sentence > 4 && starts_with(at - 4, "not ");
        for (size_t i = 0; i < verbs.count && !denied; i++) {
            clause = starts_with(at, verbs.items[i]) ? at : clause;
        }
    }
    return clause;
}

/* Whether a row of [negations] or [qualifiers] holds. */
static bool is_ruled_out(const Wording *wording, const char *section, const char *meaning,
                         const char *sentence) {
    enum { MEANING, HAS, LACKS, ANSWERS, SCOPE };
    const TableRows rows = table_rows("checkers", section);
    for (const TableRow *row = rows.items; row < rows.items + rows.count; row++) {
        if (!same_string(row->fields[MEANING], meaning) ||
            !meets_field(wording->answers, row->fields[ANSWERS])) {
            continue;
        }
        const char *text =
            same_string(row->fields[SCOPE], "page") ? wording->prose->folded : sentence;
        text = same_string(row->fields[SCOPE], "clause") ? clause_of_order(text) : text;
        if (meets_field(text, row->fields[HAS]) && !has_any(text, row->fields[LACKS])) {
            return true;
        }
    }
    return false;
}

static void read_sentence(Wording *wording, const char *name, const char *sentence,
                          const char *at) {
    Meaning meaning = 0;
    while (!same_string(table_rows("checkers", "meanings").items[meaning].fields[0], name)) {
        meaning++;
    }
    const double tolerance = tolerance_in(sentence);
    /* "Any answer within 1e-6 will be accepted" is not about several answers. */
    if ((meaning == SAYS_ANY_ANSWER && tolerance > 0) ||
        is_ruled_out(wording, "negations", name, sentence)) {
        return;
    }
    const bool is_tolerance = meaning == SAYS_TOLERANCE;
    const bool clear =
        (!is_tolerance || tolerance > 0) && !is_ruled_out(wording, "qualifiers", name, sentence);
    Match *best = &wording->matches[meaning];
    const bool stricter = is_tolerance && tolerance < best->tolerance;
    if (best->at == NULL || (clear && (!best->clear || stricter))) {
        *best = (Match){at, tolerance, clear,
                        has_any(sentence, "absolute") != has_any(sentence, "relative")};
    }
}

static void read_phrase(Wording *wording, const TableRow *phrase) {
    const char *at =
        wording->start - (wording->start < wording->end); /* a keyword may open a line */
    for (size_t tries = 0; tries < MOST_PHRASE_MENTIONS &&
                           (at = strstr(at, phrase->fields[1])) != NULL && at < wording->end;
         tries++) {
        at += *at == '\n';
        const char *keyword = at;
        const char *sentence = sentence_around(&at);
        if (meets_field(sentence, phrase->fields[2])) {
            read_sentence(wording, phrase->fields[0], sentence, keyword);
        }
    }
}

static bool some_answer_is(const Draft *draft, const char *word) {
    bool found = false;
    for (size_t i = 0; i < draft->sample_count; i++) {
        found |= strcasestr(keep_format("\n%s", draft->samples[i].answer),
                            keep_format("\n%s\n", word)) != NULL;
    }
    return found;
}

/* With the word that the page prints when there is no answer, if it has one. */
static const char *any_answer_checker(const Wording *wording) {
    const TableRows words = table_rows("checkers", "impossible");
    const Draft *draft = wording->prose->page->draft;
    const char *chosen = NULL;
    for (const char *at = wording->start; at < MIN(wording->end, wording->start + LONGEST_STORY);
         at++) {
        const char *sentence = replaced(sentence_around(&at), "n-1", "");
        const bool fits =
            has_any(sentence, "<verbs of output>") && has_any(sentence, "<conditions>");
        for (const TableRow *row = words.items; fits && row < words.items + words.count; row++) {
            if (has_any(sentence, row->fields[1]) &&
                (chosen == NULL ||
                 (!some_answer_is(draft, chosen) && some_answer_is(draft, row->fields[0])))) {
                chosen = row->fields[0];
            }
        }
    }
    return chosen != NULL ? keep_format("any-answer:%s", chosen) : "any-answer";
}

static const char *checker_for(const Wording *wording, Meaning meaning) {
    const double tolerance = wording->matches[meaning].tolerance;
    const bool lists = has_any(wording->answers, "a list");
    if (meaning == SAYS_TOLERANCE) {
        const char *written = replaced(keep_format("%.0e", tolerance), "e-0", "e-");
        if (strtod(written, NULL) != tolerance) {
            written = keep_format("%g", tolerance);
        }
        return keep_format("%s:%s", lists ? "values" : "float", tolerance > 0 ? written : "EPS");
    }
    if (meaning == SAYS_ANY_ORDER) {
        return has_any(wording->answers, "one line") ? "any-order:deep" : "any-order";
    }
    return meaning == SAYS_ANY_CASE ? "nocase" : any_answer_checker(wording);
}

/* The first clear meaning sets the checker, and each other one gets a doubt. */
static void choose_checker(const Wording *wording) {
    const Match *matches = wording->matches;
    PageReader *page = wording->prose->page;
    bool chosen = draft_fact(page->draft, "checker") != NULL;
    for (Meaning meaning = SAYS_ANY_ANSWER; meaning < SAYS_COUNT; meaning++) {
        const Match *match = &matches[meaning];
        const bool tolerance = meaning == SAYS_TOLERANCE;
        const bool covered =
            meaning >= SAYS_ALSO_RIGHT || (tolerance && !matches[SAYS_ANY_ANSWER].clear);
        if (match->at == NULL || (chosen && covered) ||
            (tolerance && match->tolerance == 0 && has_any(wording->answers, "no point"))) {
            continue;
        }
        const char *checker = checker_for(wording, meaning);
        const char *reason = table_rows("checkers", "meanings").items[meaning].fields[1];
        const size_t line = prose_line(wording->prose, match->at);
        const bool nested = meaning == SAYS_ANY_ORDER && has_any(wording->answers, "nested");
        if (chosen || !match->clear || draft_add_fact(page->draft, "checker", checker) != NULL) {
            const char *deep =
                ", or any-order:deep for the inner lists too; both free the outer list";
            page_doubt(page, line,
                       keep_format("if the statement %s here, set checker = %s%s", reason, checker,
                                   nested ? deep : ""));
            continue;
        }
        chosen = true;
        const char *either =
            "; this takes it as absolute or relative, and the statement names only one";
        page_note(page, line,
                  keep_format("checker = %s, since the statement %s%s", checker, reason,
                              tolerance && match->one_sided ? either : ""));
        if (nested) {
            page_doubt(page, line,
                       "if the inner lists may be in any order too, set checker = any-order:deep");
        }
    }
}

void prose_choose_checker(const Prose *prose) {
    PageReader *page = prose->page;
    const Draft *draft = page->draft;
    Wording wording = {prose, prose->folded + prose->starts[page->start],
                       prose->folded + prose->starts[page->end],
                       .answers = keep_format("%s%s", shape_of_answers(draft),
                                              some_answer_has(draft, ".") ? "" : ", no point")};
    const TableRows phrases = table_rows("checkers", "phrases");
    for (size_t i = 0; i < phrases.count; i++) {
        read_phrase(&wording, &phrases.items[i]);
    }
    /* LeetCode's "interactive" is a function that calls a hidden one, with usual examples. */
    Cursor input = cursor_of(draft->sample_count > 0 ? draft->samples[0].input : "", NULL);
    const Match *dialogue = &wording.matches[SAYS_INTERACTIVE];
    page->interactive = dialogue->clear && literal_next(&input).kind != LITERAL_NAME;
    if (page->interactive) {
        page_note(page, prose_line(prose, dialogue->at), draft_interactive_note(draft->name));
    } else {
        choose_checker(&wording);
    }
}
