/* How a page says that an output is judged. A checker that is too lenient gives a false AC, so
 * unclear wording only adds a doubt. */
#include "import/page/internal.h"

/* Of several that a statement has, the first wins. */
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

static const struct {
    const char *name;   /* in checkers.txt */
    const char *reason; /* completes "the statement ..." */
} meanings[SAYS_COUNT] = {
    {"interactive", ""},
    {"any-answer", "allows several answers"},
    {"tolerance", "allows an error"},
    {"any-order", "allows any order"},
    {"any-case", "allows any case"},
    {"also-right", "allows several answers"},
    {"maybe-several", "allows several answers"},
};

enum { MOST_PHRASE_MENTIONS = 100, HALF_A_SENTENCE = 400, MOST_PLACES = 18, LONGEST_STORY = 65536 };

/* The best sentence for one meaning. */
typedef struct {
    const char *at; /* in the prose; NULL when no sentence has this meaning */
    double tolerance;
    bool clear;
    bool one_sided; /* the error is absolute or relative, but not either */
} Match;

static bool has_any(const char *sentence, const char *words) {
    const size_t size = strlen(sentence);
    for (size_t length; *words != '\0'; words += length + (words[length] == '|')) {
        length = strcspn(words, "|");
        if (memmem(sentence, size, words, length) != NULL) {
            return true;
        }
    }
    return false;
}

/* By a row of checkers.txt. */
static bool has_listed(const char *sentence, const char *section, const char *key) {
    const char *words = table_value("checkers", section, key);
    return words != NULL && has_any(sentence, words);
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

static bool answers_are_lists(const Draft *draft) {
    const char *answer = draft->sample_count > 0 ? draft->samples[0].answer : "";
    return *answer == '[' || *answer == '{';
}

static bool answers_are_nested(const Draft *draft) {
    bool nested = false;
    for (size_t i = 0; i < draft->sample_count && !nested && answers_are_lists(draft); i++) {
        const char *answer = draft->samples[i].answer;
        Cursor rest = cursor_of(answer, NULL);
        literal_next(&rest);
        for (LiteralKind kind; !nested && (kind = literal_next(&rest).kind) != LITERAL_END;) {
            nested = kind == LITERAL_OPEN;
        }
    }
    return nested;
}

/* From the last verb of output before "order". In "If there is a tie, return them in any order",
 * the "if" before that verb does not qualify the order. */
static const char *from_last_verb(const char *sentence) {
    static const char *const verbs[] = {"print ", "output ", "return ", "be returned",
                                        "be printed"};
    const char *order = strstr(sentence, " order");
    const char *clause = sentence;
    for (const char *at = sentence; order != NULL && at < order; at++) {
        for (size_t i = 0; i < COUNT(verbs); i++) {
            if (starts_with(at, verbs[i]) && !(at - sentence > 4 && starts_with(at - 4, "not "))) {
                clause = at;
            }
        }
    }
    return clause;
}

/* The checker any-order lets all the lines move, which is too lenient if the sentence speaks of the
 * lines of one test, or of the inside of each. */
static bool order_is_of_whole(const Prose *prose, const char *sentence) {
    const Draft *draft = prose->page->draft;
    if (answers_are_lists(draft)) {
        const char *clause = from_last_verb(sentence);
        const bool calls = starts_with(draft->samples[0].answer, "[null"); /* a class's results */
        return !calls &&
               (!answers_are_nested(draft) ||
                (has_listed(starts_with(clause, "be ") ? sentence : clause, "words", "outer") &&
                 !has_listed(sentence, "words", "inner")));
    }
    if (!some_answer_has(draft, "\n")) {
        return some_answer_has(draft, " ") && !some_answer_has(draft, "[=");
    }
    return !has_listed(sentence, "words", "one line") && !has_listed(sentence, "words", "inner") &&
           !has_listed(keep_bytes(prose->folded, strnlen(prose->folded, LONGEST_STORY)), "words",
                       "several tests");
}

/* "Error" may also be a word of the story. */
static bool error_is_of_answer(const Draft *draft, const char *sentence) {
    return has_listed(sentence, "words", "kinds of error") ||
           (some_answer_has(draft, ".") && has_listed(sentence, "words", "answer"));
}

static void record_match(const Prose *prose, Match *match, Meaning meaning, const char *sentence,
                         const char *at) {
    const double tolerance = meaning == SAYS_TOLERANCE ? tolerance_in(sentence) : 0;
    const bool order = meaning == SAYS_ANY_ORDER;
    const bool clear = meaning != SAYS_MAYBE_SEVERAL &&
                       !has_listed(order ? from_last_verb(sentence) : sentence, "qualifiers",
                                   meanings[meaning].name) &&
                       (!order || order_is_of_whole(prose, sentence)) &&
                       (meaning != SAYS_TOLERANCE ||
                        (tolerance > 0 && error_is_of_answer(prose->page->draft, sentence)));
    if (match->at == NULL || (clear && (!match->clear || tolerance < match->tolerance))) {
        *match = (Match){at, tolerance, clear,
                         has_any(sentence, "absolute") != has_any(sentence, "relative")};
    }
}

/* "Any answer within 1e-6 will be accepted" and "in any order" are not about several answers. */
static bool is_explained_otherwise(Meaning meaning, const char *sentence) {
    return meaning == SAYS_ANY_ANSWER &&
           (tolerance_in(sentence) > 0 ||
            (has_any(sentence, "any order|any case") && !has_any(sentence, "any of|any one")));
}

static void read_phrase(const Prose *prose, Meaning meaning, const TableRow *phrase,
                        Match *matches) {
    const char *with = phrase->fields[2];
    const char *at = prose->folded + prose->starts[prose->page->start] -
                     (prose->page->start < prose->page->count);
    const char *end = prose->folded + prose->starts[prose->page->end];
    for (size_t tries = 0;
         tries < MOST_PHRASE_MENTIONS && (at = strstr(at, phrase->fields[1])) != NULL && at < end;
         tries++) {
        const char *keyword = at += *at == '\n';
        const char *sentence = sentence_around(&at);
        if ((*with == '\0' || has_any(sentence, with)) &&
            !has_listed(sentence, "negations", meanings[meaning].name) &&
            !is_explained_otherwise(meaning, sentence) &&
            !(meaning == SAYS_ANY_ORDER && matches[meaning].clear)) {
            record_match(prose, &matches[meaning], meaning, sentence, keyword);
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
static const char *any_answer_checker(const Prose *prose) {
    const TableRows words = table_rows("checkers", "impossible");
    const char *start = prose->folded + prose->starts[prose->page->start];
    const char *end =
        start + strnlen(start, MIN(LONGEST_STORY, prose->starts[prose->page->end] -
                                                      prose->starts[prose->page->start]));
    const char *chosen = NULL;
    for (const char *at = start; at < end; at++) {
        const char *sentence = sentence_around(&at);
        const bool fits = has_listed(sentence, "words", "verbs of output") &&
                          has_listed(sentence, "words", "conditions");
        for (const TableRow *row = words.items; fits && row < words.items + words.count; row++) {
            const Draft *draft = prose->page->draft;
            if (has_any(replaced(sentence, "n-1", ""), row->fields[1]) &&
                (chosen == NULL ||
                 (!some_answer_is(draft, chosen) && some_answer_is(draft, row->fields[0])))) {
                chosen = row->fields[0];
            }
        }
    }
    return chosen != NULL ? keep_format("any-answer:%s", chosen) : "any-answer";
}

static const char *checker_for(const Prose *prose, Meaning meaning, double tolerance) {
    const Draft *draft = prose->page->draft;
    const bool lists = answers_are_lists(draft);
    if (meaning == SAYS_TOLERANCE) {
        const char *written = replaced(keep_format("%.0e", tolerance), "e-0", "e-");
        if (strtod(written, NULL) != tolerance) {
            written = keep_format("%g", tolerance);
        }
        return keep_format("%s:%s", lists ? "values" : "float", tolerance > 0 ? written : "EPS");
    }
    if (meaning == SAYS_ANY_ORDER) {
        return lists || some_answer_has(draft, "\n") || !some_answer_has(draft, " ")
                   ? "any-order"
                   : "any-order:deep";
    }
    return meaning == SAYS_ANY_CASE ? "nocase" : any_answer_checker(prose);
}

/* The first clear meaning sets the checker, and each other one gets a doubt. */
static void choose_checker(const Prose *prose, const Match *matches) {
    PageReader *page = prose->page;
    bool chosen = draft_fact(page->draft, "checker") != NULL;
    for (Meaning meaning = SAYS_ANY_ANSWER; meaning < SAYS_COUNT; meaning++) {
        const Match *match = &matches[meaning];
        const bool tolerance = meaning == SAYS_TOLERANCE;
        const bool covered =
            meaning >= SAYS_ALSO_RIGHT || (tolerance && !matches[SAYS_ANY_ANSWER].clear);
        if (match->at == NULL || (chosen && covered) ||
            (tolerance && match->tolerance == 0 && !some_answer_has(page->draft, "."))) {
            continue;
        }
        const char *checker = checker_for(prose, meaning, match->tolerance);
        const char *reason = meanings[meaning].reason;
        const size_t line = prose_line(prose, match->at);
        const bool nested = meaning == SAYS_ANY_ORDER && answers_are_nested(page->draft);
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
    const TableRows phrases = table_rows("checkers", "phrases");
    Match matches[SAYS_COUNT] = {{0}};
    for (size_t i = 0; i < phrases.count * SAYS_COUNT; i++) {
        const Meaning meaning = (Meaning)(i % SAYS_COUNT);
        if (same_string(phrases.items[i / SAYS_COUNT].fields[0], meanings[meaning].name)) {
            read_phrase(prose, meaning, &phrases.items[i / SAYS_COUNT], matches);
        }
    }
    /* What LeetCode calls interactive is a function that calls a hidden one, with usual examples.
     */
    Cursor input =
        cursor_of(page->draft->sample_count > 0 ? page->draft->samples[0].input : "", NULL);
    const bool function = literal_next(&input).kind == LITERAL_NAME;
    page->interactive = matches[SAYS_INTERACTIVE].clear && !function;
    if (page->interactive) {
        page_note(page, prose_line(prose, matches[SAYS_INTERACTIVE].at), DRAFT_INTERACTIVE);
    } else {
        choose_checker(prose, matches);
    }
}
