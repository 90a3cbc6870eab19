#include "import/wording.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MENTIONS = 100, LONGEST_HALF = 400, FINEST = 18 };

/* Of several that a statement has, the first wins. */
typedef enum {
    SAYS_INTERACTIVE,
    SAYS_ANY_ANSWER,
    SAYS_TOLERANCE,
    SAYS_ANY_ORDER,
    SAYS_ANY_CASE,
    SAYS_ALSO_RIGHT, /* a remark on a sample, which any of the above may explain */
    SAYS_COUNT
} Meaning;

#define GIVE "print|output|return|write"

/* A sentence has a meaning when it has the cue and one of the words that `with` lists. */
static const struct {
    Meaning meaning;
    const char *cue;
    const char *with;
} phrases[] = {
    {SAYS_INTERACTIVE, "interactive",
     "is an interactive|is a interactive|problem is interactive|task is interactive"},
    {SAYS_INTERACTIVE, "интерактивн",
     "это интерактивная|задача интерактивная|является интерактивной"},
    {SAYS_INTERACTIVE, "インタラクティブ", "問題"},
    {SAYS_INTERACTIVE, "交互题", "是"},
    {SAYS_INTERACTIVE, "인터랙티브", "문제"},
    {SAYS_ANY_ANSWER, "print any",
     "any of|any one|any such|any valid|any.|multiple|several|many|more than one"},
    {SAYS_ANY_ANSWER, "output any",
     "any of|any one|any such|any valid|any.|multiple|several|many|more than one"},
    {SAYS_ANY_ANSWER, "return any", ""},
    {SAYS_ANY_ANSWER, "printing any", "accept|correct|fine"},
    {SAYS_ANY_ANSWER, "any ",
     "will be accepted|is accepted|are accepted|is acceptable|will do|"
     "be considered correct|may be printed|can be printed"},
    {SAYS_ANY_ANSWER, "любо", "выведите любо|вывести любо|выводите любо"},
    {SAYS_ANY_ANSWER, "любую", "выведите любую|вывести любую"},
    {SAYS_ANY_ANSWER, "出力しても", "どれを|どの|いずれを"},
    {SAYS_ANY_ANSWER, "任意", "输出任意|返回任意|输出其中任意"},
    {SAYS_ANY_ANSWER, "아무", "아무거나 출력|아무거나 하나|아무 것이나 출력|아무것이나 출력"},
    {SAYS_TOLERANCE, "error",
     "absolute|relative|error of|error is|error does|error should|error must"},
    {SAYS_TOLERANCE, "within", "accepted|correct|actual|true value|tolerance"},
    {SAYS_TOLERANCE, "tolerance", "absolute|relative|accepted|answer"},
    {SAYS_TOLERANCE, "precision", GIVE "|answer"},
    {SAYS_TOLERANCE, "differ", "accepted|considered correct"},
    {SAYS_TOLERANCE, "погрешност", ""},
    {SAYS_TOLERANCE, "точностью", "выве|ответ"},
    {SAYS_TOLERANCE, "誤差", ""},
    {SAYS_TOLERANCE, "误差", ""},
    {SAYS_TOLERANCE, "오차", ""},
    {SAYS_ANY_ORDER, "any order", GIVE "|answer"},
    {SAYS_ANY_ORDER, "arbitrary order", GIVE "|answer"},
    {SAYS_ANY_ORDER, "в любом порядке", "выве|вывод"},
    {SAYS_ANY_ORDER, "в произвольном порядке", "выве|вывод"},
    {SAYS_ANY_ORDER, "任意顺序", "输出|返回"},
    {SAYS_ANY_CASE, "in any case", "upper|lower|each letter|every letter"},
    {SAYS_ANY_CASE, "в любом регистре", "выве|вывод"},
    {SAYS_ALSO_RIGHT, "also ",
     "also accepted|also be accepted|also a valid answer|also a correct answer|"
     "also be considered correct|also considered correct|also a valid output"},
};

/* With one of these, the sentence is about something else, or holds for a part of the output. */
static const char *const hedges[SAYS_COUNT] = {
    [SAYS_INTERACTIVE] = "not |n't |version",
    [SAYS_ANY_ANSWER] =
        "not print any|not output any|not return any|n't print|n't output|n't return",
    [SAYS_TOLERANCE] = "guarantee|exactly|not accepted|not allowed",
    [SAYS_ANY_ORDER] =
        "not |n't |maximum|minimum|number of|whether|if |true|operation|move|given in|"
        "each test|each case|each quer|sorted|but |except|as long as|then |"
        "followed by|first line|кажд|максимал|минимал|количеств|最大|最小",
    [SAYS_ANY_CASE] = "not |n't ",
    [SAYS_ALSO_RIGHT] = "not |n't ",
};

typedef struct {
    const char *at; /* in the prose; NULL when no sentence has this meaning */
    bool clear;
    double tolerance;
} Reading;

static bool has_any(const char *sentence, const char *words) {
    for (size_t length; *words != '\0'; words += length + (words[length] == '|')) {
        length = strcspn(words, "|");
        if (memmem(sentence, strlen(sentence), words, length) != NULL) {
            return true;
        }
    }
    return false;
}

static bool ends_sentence(const char *at) {
    return *at == '\n' || *at == '\0' || starts_with(at, "。") ||
           (*at == '.' && (at[1] == ' ' || at[1] == '\n') && (at[-1] == '\n' || at[-2] != '.'));
}

/* Without stars and raised digits. `at` moves to the sentence's end. */
static const char *sentence_around(const char **at) {
    const char *start = *at;
    const char *end = *at;
    while (*at - start < LONGEST_HALF && !ends_sentence(start - 1)) {
        start--;
    }
    while (end - *at < LONGEST_HALF && !ends_sentence(end)) {
        end++;
    }
    *at = end;
    static const char *const plainer[][2] = {
        {"**", ""}, {"⁻", "^-"}, {"⁰", "0"}, {"¹", "1"}, {"²", "2"}, {"³", "3"}, {"⁴", "4"},
        {"⁵", "5"}, {"⁶", "6"},  {"⁷", "7"}, {"⁸", "8"}, {"⁹", "9"}, {"–", "-"}};
    const char *sentence = keep_bytes(start, (size_t)(end - start) + (*end == '.'));
    for (size_t i = 0; i < COUNT(plainer); i++) {
        sentence = strstr(sentence, plainer[i][0]) != NULL
                       ? replaced(sentence, plainer[i][0], plainer[i][1])
                       : sentence;
    }
    return sentence;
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
    exponent /= *end == '-' && exponent % 100 == 10 ? 100 : 1; /* a formula copied twice */
    return exponent > 0 && exponent <= FINEST ? strtod(keep_format("1e-%ld", exponent), NULL) : 0;
}

/* The smallest in the sentence, or 0. */
static double tolerance_in(const char *sentence) {
    double least = 0;
    for (const char *at = sentence; *(at += strcspn(at, "0123456789")) != '\0';
         at += strspn(at, "0123456789.")) {
        const double value = tolerance_at(at);
        least = value > 0 && value < 1 && (least == 0 || value < least) ? value : least;
    }
    return least;
}

static void weigh(Reading *reading, Meaning meaning, const char *sentence, const char *at) {
    const double tolerance = meaning == SAYS_TOLERANCE ? tolerance_in(sentence) : 0;
    const bool clear =
        !has_any(sentence, hedges[meaning]) && (meaning != SAYS_TOLERANCE || tolerance > 0);
    if (reading->at == NULL || (clear && (!reading->clear || tolerance < reading->tolerance))) {
        *reading = (Reading){at, clear, tolerance};
    }
}

/* "Any answer within 1e-6 will be accepted" and "in any order" are not about several answers. */
static bool is_explained_otherwise(Meaning meaning, const char *sentence) {
    return meaning == SAYS_ANY_ANSWER &&
           (tolerance_in(sentence) > 0 ||
            (has_any(sentence, "any order|any case") && !has_any(sentence, "any of|any one")));
}

static void read_phrase(const Page *page, const Prose *prose, size_t row, Reading *readings) {
    const Meaning meaning = phrases[row].meaning;
    const char *at = prose->folded + prose->starts[page->start];
    const char *end = prose->folded + prose->starts[page->end];
    for (size_t tries = 0;
         tries < MOST_MENTIONS && (at = strstr(at, phrases[row].cue)) != NULL && at < end;
         tries++) {
        const char *cue = at;
        const char *sentence = sentence_around(&at);
        if ((*phrases[row].with == '\0' || has_any(sentence, phrases[row].with)) &&
            !is_explained_otherwise(meaning, sentence)) {
            weigh(&readings[meaning], meaning, sentence, cue);
        }
    }
}

static bool some_answer_has(const Draft *draft, const char *characters) {
    bool found = false;
    for (size_t i = 0; i < draft->sample_count && !found; i++) {
        found = strpbrk(trimmed(draft->samples[i].answer), characters) != NULL;
    }
    return found;
}

static const char *checker_for(const Draft *draft, Meaning meaning, double tolerance) {
    const bool lists = draft->sample_count > 0 && *draft->samples[0].answer != '\0' &&
                       strchr("[{", *draft->samples[0].answer) != NULL;
    if (meaning == SAYS_TOLERANCE) {
        const char *written = replaced(keep_format("%g", tolerance), "e-0", "e-");
        return keep_format("%s:%s", lists ? "values" : "float", tolerance > 0 ? written : "EPS");
    }
    if (meaning == SAYS_ANY_ORDER) {
        return lists || some_answer_has(draft, "\n") || !some_answer_has(draft, " ")
                   ? "any-order"
                   : "any-order:deep";
    }
    return meaning == SAYS_ANY_CASE ? "nocase" : "any-answer";
}

static void choose_checker(Page *page, const Prose *prose, Reading *readings) {
    static const char *const reasons[SAYS_COUNT] = {[SAYS_ANY_ANSWER] = "allows several answers",
                                                    [SAYS_TOLERANCE] = "allows an error",
                                                    [SAYS_ANY_ORDER] = "allows any order",
                                                    [SAYS_ANY_CASE] = "allows any case",
                                                    [SAYS_ALSO_RIGHT] = "allows several answers"};
    bool chosen = draft_fact(page->draft, "checker") != NULL;
    for (Meaning meaning = SAYS_ANY_ANSWER; meaning < SAYS_COUNT; meaning++) {
        const Reading *reading = &readings[meaning];
        const bool implied = meaning == SAYS_ALSO_RIGHT || meaning == SAYS_TOLERANCE;
        if (reading->at == NULL || (chosen && implied) ||
            (meaning == SAYS_TOLERANCE && reading->tolerance == 0 &&
             !some_answer_has(page->draft, "."))) {
            continue;
        }
        const char *checker = checker_for(page->draft, meaning, reading->tolerance);
        const size_t line = prose_line(prose, reading->at);
        if (!chosen && reading->clear && draft_add_fact(page->draft, "checker", checker) == NULL) {
            chosen = true;
            page_note(
                page, line,
                keep_format("checker = %s, since the statement %s", checker, reasons[meaning]));
        } else {
            page_doubt(page, line,
                       keep_format("if the statement %s here, set checker = %s", reasons[meaning],
                                   checker));
        }
    }
}

void wording_read(Page *page, const Prose *prose) {
    Reading readings[SAYS_COUNT] = {{0}};
    for (size_t row = 0; row < COUNT(phrases); row++) {
        read_phrase(page, prose, row, readings);
    }
    /* LeetCode's are functions that call a hidden interface; their examples are no dialogues. */
    const bool function =
        page->draft->sample_count > 0 && strchr(page->draft->samples[0].input, '=') != NULL;
    page->interactive = readings[SAYS_INTERACTIVE].clear && !function;
    if (page->interactive) {
        page_note(page, prose_line(prose, readings[SAYS_INTERACTIVE].at), DRAFT_INTERACTIVE);
    } else {
        choose_checker(page, prose, readings);
    }
}
