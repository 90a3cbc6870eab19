/* Where several answers are right, what an output must still share with the brute force's: a
 * leading value that has only one right value, and the items that it announces. */
#include "stress/internal.h"

/* ---- What the page says. */

static bool is_listed_as(const char *word, const char *role) {
    return code_is_among(word, table_value("answers", "words", role));
}

/* In lower case, without anything in round brackets. */
static Strings words_of_section(const char *section) {
    Strings words = {0};
    int depth = 0;
    for (const char *at = section; *at != '\0'; at++) {
        size_t length = 0;
        while (isalpha((unsigned char)at[length])) {
            length++;
        }
        depth = MAX(depth + (*at == '(') - (*at == ')'), 0);
        if (length > 1 && depth == 0) { /* one letter is a variable */
            char *word = keep_bytes(at, length);
            fold_case(word);
            strings_add(&words, word);
        }
        at += length > 0 ? length - 1 : 0;
    }
    return words;
}

/* Whether the optimum at `index` is a number, and is itself what a verb asks for. */
static bool is_printed_number(Strings words, size_t index) {
    size_t noun = index + 1;
    while (noun < words.count && is_listed_as(words.items[noun], "adjective")) {
        noun++;
    }
    bool is_number = noun < words.count && is_listed_as(words.items[noun], "measure");
    for (size_t i = index - 1; i > 0; i--) { /* the first word is the heading */
        const char *word = words.items[i];
        if (is_listed_as(word, "verb")) {
            return is_number;
        }
        /* "The length of the longest" is such a number, and "the number of the longest" is not. */
        const bool is_link = same_string(word, "of") && !same_string(words.items[i - 1], "number");
        const bool is_filler = is_listed_as(word, "filler") || is_listed_as(word, "adjective");
        if (!is_link && !is_filler && !is_listed_as(word, "measure")) {
            return false;
        }
        is_number |= is_listed_as(word, "measure");
    }
    return false;
}

AnswerRules answer_rules_of(const char *statement) {
    const char *heading = strcasestr(statement, "# Output");
    AnswerRules rules = {.output_section = heading != NULL ? heading : ""};
    const Strings words = words_of_section(rules.output_section);
    for (size_t i = 1; i < words.count && !is_listed_as(words.items[i], "later"); i++) {
        if (is_listed_as(words.items[i], "optimum")) {
            rules.lead_is_optimum = is_printed_number(words, i);
            break;
        }
    }
    return rules;
}

/* The length of an answer's first line, if the page quotes that as it does "DRAW"; else 0. */
static size_t outcome_length(const AnswerRules *rules, const char *answer) {
    const char *section = rules->output_section;
    const size_t length = strcspn(answer, "\r\n");
    if (length < 2 || !isalpha((unsigned char)*answer)) {
        return 0;
    }
    for (const char *at = section; (at = strpbrk(at, "\"`")) != NULL; at++) {
        if (strncmp(at + 1, answer, length) == 0 && at[1 + length] == *at) {
            return length;
        }
    }
    return 0;
}

static bool outcomes_differ(const AnswerRules *rules, const Text *right, const Text *other) {
    const size_t length = outcome_length(rules, text_string(right));
    const char *start = text_string(other) + strspn(text_string(other), " \t\r\n");
    return length > 0 && strncmp(start, text_string(right), length) != 0;
}

/* ---- What the outputs show. */

typedef struct {
    bool has_lead; /* the first line, or the one after a lone word such as YES, is one integer */
    int64_t lead;
    size_t rest; /* the tokens after it; or all, if there is none */
} Outline;

static Outline outline_of(const Text *text) {
    enum { LONGEST_NUMBER = 18 };
    static const char blanks[] = " \t\r\n";
    Outline outline = {0};
    Cursor cursor = cursor_of(text_string(text), NULL);
    if (isalpha((unsigned char)cursor_peek(&cursor, blanks))) {
        cursor_skip_until(&cursor, blanks);
    }
    cursor_skip(&cursor, blanks);
    char *end;
    const int64_t lead = strtoll(cursor.at, &end, 10);
    const char after = end[strspn(end, " \t\r")];
    if (end > cursor.at && end - cursor.at <= LONGEST_NUMBER && (after == '\n' || after == '\0')) {
        outline = (Outline){true, .lead = lead};
    }
    cursor.at = outline.has_lead ? end : text_string(text);
    for (; cursor_peek(&cursor, blanks) != '\0'; outline.rest++) {
        cursor_skip_until(&cursor, blanks);
    }
    return outline;
}

static size_t token_count(Outline outline) {
    return outline.rest + outline.has_lead;
}

static bool leads_differ(Outline one, Outline other) {
    return one.has_lead && other.has_lead && one.lead != other.lead;
}

static bool lengths_differ(Outline one, Outline other) {
    return !leads_differ(one, other) && token_count(one) != token_count(other);
}

static bool counts_items(Outline outline, size_t item_tokens) {
    return outline.rest % item_tokens == 0 && (int64_t)(outline.rest / item_tokens) == outline.lead;
}

static void learn_count(AnswerRules *rules, Outline answer) {
    if (rules->item_tokens == 0) {
        rules->item_tokens = MAX(answer.rest / (size_t)answer.lead, 1);
        rules->first_count = answer.lead;
    }
    rules->lead_is_no_count |= !counts_items(answer, rules->item_tokens);
    rules->count_is_proven |= answer.lead != rules->first_count;
}

void answer_rules_learn(AnswerRules *rules, const Text *answer, const Text *brute,
                        const Text *output) {
    const Outline right = outline_of(answer);
    const Outline also_right = outline_of(brute);
    const Outline printed = outline_of(output);
    rules->has_lead |= right.has_lead && right.rest > 0;
    rules->lead_varies |= leads_differ(right, also_right);
    /* The solution's author has seen this output, and found nothing wrong with it. */
    rules->lead_varies |= !rules->lead_is_optimum && leads_differ(right, printed);
    rules->length_varies |= lengths_differ(right, also_right) || lengths_differ(right, printed);
    rules->outcome_varies |=
        outcomes_differ(rules, answer, brute) || outcomes_differ(rules, answer, output);
    if (right.has_lead && right.lead > 0) {
        learn_count(rules, right);
    }
}

AnswerFinding answer_compare(const AnswerRules *rules, const Text *expected, const Text *output,
                             Text *message) {
    const Outline right = outline_of(expected);
    const Outline printed = outline_of(output);
    const bool is_count = rules->count_is_proven && !rules->lead_is_no_count && right.has_lead &&
                          counts_items(right, rules->item_tokens);
    if (is_count && printed.has_lead &&
        (int64_t)(printed.rest / rules->item_tokens) < printed.lead) {
        text_cut(message, 0);
        text_printf(message, "it announces %" PRId64 " item%s, and stops after %zu", printed.lead,
                    plural((size_t)printed.lead), printed.rest / rules->item_tokens);
        return ANSWER_IS_WRONG;
    }
    if (!rules->outcome_varies && outcomes_differ(rules, expected, output)) {
        text_cut(message, 0);
        text_printf(message, "it does not start with \"%.*s\", as the brute force's does",
                    (int)outcome_length(rules, expected->data), expected->data);
        return ANSWER_IS_SUSPECT;
    }
    const bool is_lead = rules->has_lead || right.rest > 0;
    if (is_lead && !rules->lead_varies && leads_differ(right, printed)) {
        text_cut(message, 0);
        text_printf(message, "it starts with %" PRId64 ", and the %s is %" PRId64, printed.lead,
                    rules->lead_is_optimum ? "best value" : "brute force's", right.lead);
        return rules->lead_is_optimum ? ANSWER_IS_WRONG : ANSWER_IS_SUSPECT;
    }
    const bool ends_at_lead = printed.has_lead && printed.rest == 0;
    if ((!rules->length_varies || ends_at_lead) && lengths_differ(right, printed)) {
        text_cut(message, 0);
        text_printf(message, "it has %zu token%s, and the brute force's has %zu",
                    token_count(printed), plural(token_count(printed)), token_count(right));
        return ANSWER_IS_SUSPECT;
    }
    return ANSWER_MAY_BE_RIGHT;
}
