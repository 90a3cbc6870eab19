/* Reads what a sentence demands of the input, as lines of a spec, or marks it to be quoted. */
#include "import/constraints/internal.h"

/* A sentence, or a part of it in parentheses. */
typedef struct {
    const Inference *inference;
    Demand *demand;
    Context context;
    const char *subject; /* names with commas between them, or NULL */
    const char *kind;
    const char *condition; /* the relation after "if", or NULL */
    char antecedent; /* the letter for what "they" or "all numbers" stands for, as in $L; or 0 */
    enum { FOR_NOTHING, FOR_A_CLAIM, FOR_MORE_NAMES } waiting; /* the subject is */
    bool has_unknown_word;  /* since the subject, or since the last "and" */
    size_t unknown_words;   /* since the last claim */
    bool conditional;       /* it has an "if" or an "or" that no wording took */
    bool explains;          /* so a word such as "no" is not a sign of a rule */
    bool has_unread_clause; /* before an "and" */
    bool declares;          /* it brings in a value */
    bool is_restated;       /* so it must give a claim */
    bool ignored;           /* the rest restricts nothing */
    Claims claims;
    Actions early; /* those that wait for a subject, as in "distinct values a_i" */
} Reading;

static void quote_sentence(Reading *reading) {
    reading->demand->is_quoted = true;
}

static void take_claims(Reading *reading, Claims claims) {
    for (size_t i = 0; i < claims.count; i++) {
        Claim claim = claims.items[i];
        reading->conditional |= claim.condition != NULL && reading->condition != NULL;
        claim.kind = reading->kind;
        claim.condition = claim.condition != NULL ? claim.condition : reading->condition;
        PUSH(reading->claims.items, reading->claims.count, claim);
    }
}

/* ---- The names that a meaning may use */

static const char *as_subject(const Item *item) {
    const bool holds_strings = item->is_text && item->last != NULL && !item->glued;
    return keep_format("%s%s", item->name, holds_strings ? "[i]" : "");
}

static bool may_be_text(const Item *item) {
    return item->is_text || (item->is_vague && !item->is_number);
}

/* The names that were last brought in; with `of_text`, the last strings, or `all` of them. */
static Strings recent_names(const Inference *inference, bool of_text, bool all) {
    Strings names = {0};
    for (size_t i = 0; i < inference->item_count; i++) {
        const Item *item = &inference->items[i];
        if (!of_text || may_be_text(item)) {
            names = item->beside || all ? names : (Strings){0};
            strings_add(&names, as_subject(item));
        }
    }
    return names;
}

static bool has_both_bounds(const Inference *inference, const char *name) {
    for (size_t i = 0; i < inference->ranged.count; i++) {
        const char *ranged = inference->ranged.items[i];
        const Item *item = *ranged == *name ? names_item(inference, ranged) : NULL;
        if (item != NULL && same_string(item->name, name)) {
            return true;
        }
    }
    return false;
}

/* Those that no formula bounds, or else all. */
static Strings open_numbers(const Inference *inference) {
    Strings all = {0};
    Strings open = {0};
    for (size_t i = 0; i < inference->item_count; i++) {
        const Item *item = &inference->items[i];
        const bool is_idle = item->doubtful && item->rows == NULL;
        if (!item->is_text && isalpha((unsigned char)*item->name) && !is_idle) {
            strings_add(&all, item->name);
            if (!has_both_bounds(inference, item->name)) {
                strings_add(&open, item->name);
            }
        }
    }
    return open.count > 0 ? open : all;
}

/* The first two names of the last line, as a tuple. */
static const char *recent_pair(const Inference *inference) {
    Strings names = recent_names(inference, false, false);
    if (names.count == 0 || inference->items[0].sentence == NULL) {
        return "EDGES";
    }
    return names.count > 1 ? keep_format("(%s,%s)", names.items[0], names.items[1])
                           : names.items[0];
}

static bool has_rows_of_text(const Inference *inference) {
    bool found = false;
    for (size_t i = 0; i < inference->item_count; i++) {
        found |=
            may_be_text(&inference->items[i]) && item_is_repeated(inference, &inference->items[i]);
    }
    return found;
}

/* The name that the Input section has just brought in, if it came alone; else NULL. */
static const char *lone_recent_name(const Reading *reading) {
    const Strings names = recent_names(reading->inference, false, false);
    const size_t position = reading->demand->position;
    return names.count == 1 && position != SIZE_MAX && position != 0 ? names.items[0] : NULL;
}

/* What is spoken of, if the page has called it a number and it is no list; else NULL. */
static const char *lone_number(const Reading *reading) {
    const char *name = reading->subject != NULL ? reading->subject : lone_recent_name(reading);
    const Item *item = name != NULL ? names_item(reading->inference, name) : NULL;
    const bool is_lone = item != NULL && item->is_number && item->last == NULL && !item->is_vague;
    return is_lone && !has_both_bounds(reading->inference, item->name) ? name : NULL;
}

/* The rule for the x1 y1 x2 y2 of the input, if it has exactly one such run; else NULL. */
static const char *two_points_differ(const Inference *inference) {
    Strings rules = {0};
    for (size_t i = 0; i + 3 < inference->item_count; i++) {
        const Item *at = &inference->items[i];
        const bool are_points =
            *at[0].name == *at[2].name && *at[1].name == *at[3].name && *at[0].name != *at[1].name;
        if (are_points && !item_is_repeated(inference, at) &&
            !item_is_repeated(inference, at + 3)) {
            strings_add(&rules, keep_format("%s!=%s or %s!=%s", at[0].name, at[2].name, at[1].name,
                                            at[3].name));
        }
    }
    return rules.count == 1 ? rules.items[0] : NULL;
}

/* NULL if nothing answers to that letter. */
static const char *value_of(const Reading *reading, const Wording *wording, char letter) {
    const Inference *inference = reading->inference;
    Strings names;
    switch (letter) {
    case '0':
        return reading->subject;
    case 'O':
        return reading->subject != NULL && strchr(reading->subject, ',') == NULL ? reading->subject
                                                                                 : NULL;
    case 'Q':
        return two_points_differ(inference);
    case 'D':
        return lone_number(reading);
    case 'P':
        return recent_pair(inference);
    case 'N':
        names = open_numbers(inference);
        break;
    case 'E':
        return value_of(reading, wording, has_rows_of_text(inference) ? 'T' : 'S');
    case 'S':
    case 'T':
        names = recent_names(inference, true, letter == 'S');
        names = names.count > 0 ? names : recent_names(inference, false, false);
        break;
    case 'L':
        names = recent_names(inference, false, false);
        break;
    default:
        return wording->captures[letter - '1'];
    }
    return names.count > 0 ? joined(names, ",") : NULL;
}

/* $1 is a whole capture. @1 is each of its names in turn, which gives a line for each. There are
 * no lines if one has no value. */
static Strings filled(const Reading *reading, const Wording *wording, const char *template) {
    Strings lines = {0};
    for (size_t turn = 0, turns = 1; turn < turns; turn++) {
        Text line = {0};
        for (const char *at = template; *at != '\0'; at++) {
            if (*at != '$' && *at != '@') {
                text_put_char(&line, *at);
                continue;
            }
            const char *value = value_of(reading, wording, at[1]);
            if (value == NULL) {
                text_free(&line);
                return (Strings){0};
            }
            if (*at++ == '@') {
                const Strings names = formula_split(value, ",", NULL);
                turns = MAX(turns, names.count);
                value = names.items[turn % names.count];
            }
            const bool is_operand = at[1] == '%' || ends_with(text_string(&line), "%");
            text_printf(&line, is_operand && strpbrk(value, "+-") != NULL ? "(%s)" : "%s", value);
        }
        strings_add(&lines, text_keep(&line));
    }
    return lines;
}

/* ---- The meanings of wordings */

static void act(Reading *reading, const Wording *wording, Action action);

static void set_subject(Reading *reading, const char *subject) {
    const Actions early = reading->early;
    reading->subject = subject;
    reading->early = (Actions){0};
    for (size_t i = 0; i < early.count; i++) {
        act(reading, &(Wording){0}, early.items[i]);
    }
}

/* What a claim is about when the sentence has not said; NULL if that is not known. */
static const char *implied_subject(const Reading *reading, const char *template) {
    if (strstr(template, "$0 consists of") != NULL && strstr(template, "|") == NULL) {
        return value_of(reading, NULL, 'S');
    }
    if (strstr(template, "|@0|") != NULL && reading->antecedent == 0) {
        return recent_names(reading->inference, true, false).count > 0
                   ? value_of(reading, NULL, 'T')
                   : lone_recent_name(reading);
    }
    if (reading->antecedent != 0) { /* "all numbers are distinct" speaks of one list */
        const bool is_of_list = reading->antecedent == 'N' &&
                                (reading->early.count > 0 || strstr(template, "0 is ") != NULL);
        return is_of_list ? value_of(reading, NULL, 'L')
                          : value_of(reading, NULL, reading->antecedent);
    }
    const bool is_bound = reading->context != IN_CONSTRAINT && strpbrk(template, "<>") != NULL;
    return is_bound || reading->early.count > 0 ? lone_recent_name(reading) : NULL;
}

/* In prose, to say what a value is or may be explains it. If that cannot be kept, the samples or
 * the quoted letters give the values, and those are legal. */
static bool only_describes(const Reading *reading, const Wording *wording, const char *template) {
    if (reading->context == IN_CONSTRAINT) {
        return false;
    }
    if (same_string(template, "$0=$1")) { /* but "m is equal to n-1" is a rule */
        const char *other = wording->captures[0];
        const Item *item =
            reading->subject != NULL ? names_item(reading->inference, reading->subject) : NULL;
        return item == NULL || item_is_repeated(reading->inference, item) ||
               strpbrk(other, "+-*/") == NULL;
    }
    return strstr(template, " consists of ") != NULL || strstr(template, " is one of ") != NULL;
}

/* "n, the number of digits" gives n no alphabet. */
static bool types_a_number(const Reading *reading, const char *template) {
    const Item *item =
        reading->subject != NULL
            ? names_item(reading->inference, formula_split(reading->subject, ",", NULL).items[0])
            : NULL;
    return reading->context == IN_GLOSS && item != NULL && item->sentence != NULL &&
           !may_be_text(item) && strstr(template, " consists of ") != NULL;
}

/* "Positive" adds nothing to a range in a formula, and the formula is right if they differ. */
static bool is_overruled(const Reading *reading, const char *template) {
    if (reading->subject == NULL || reading->context == IN_CONSTRAINT ||
        !(starts_with(template, "$0>=1") || starts_with(template, "$0>=0"))) {
        return false;
    }
    const Strings names = formula_split(reading->subject, ",", NULL);
    for (size_t i = 0; i < names.count; i++) {
        const Item *item = names_item(reading->inference, names.items[i]);
        if (item == NULL || !has_both_bounds(reading->inference, item->name)) {
            return false;
        }
    }
    return true;
}

/* The template has alternatives with "else" between them; one that cannot be filled is left out. */
static Claims filled_claims(const Reading *reading, const Wording *wording, const char *template,
                            bool optional) {
    const Strings templates = split_at(template, " else ");
    Claims claims = {0};
    for (size_t turn = 0;; turn++) {
        Strings alternatives = {0};
        for (size_t i = 0; i < templates.count; i++) {
            const Strings lines = filled(reading, wording, templates.items[i]);
            if (turn < lines.count) {
                strings_add(&alternatives, lines.items[turn]);
            }
        }
        if (alternatives.count == 0) {
            return claims;
        }
        claims_add(&claims, reading->inference, alternatives, optional);
    }
}

static void add_claims(Reading *reading, const Wording *wording, Action action) {
    const char *template = action.argument;
    const bool describes = only_describes(reading, wording, template);
    const bool optional = action.kind == ACTION_TRY || describes;
    reading->waiting = FOR_NOTHING;
    const bool gives_sign = starts_with(template, "$0>=1") || starts_with(template, "$0>=0");
    const bool is_adjective = starts_with(template, "$0 is ") || starts_with(template, "@0 is ") ||
                              (gives_sign && lone_recent_name(reading) == NULL);
    if (is_adjective && reading->subject == NULL && wording->slotted == 0 &&
        reading->antecedent == 0) {
        action.argument = wording_fill(wording, template);
        PUSH(reading->early.items, reading->early.count, action);
        return;
    }
    /* In "the hands point in many different ways", nothing is distinct. */
    const bool is_loose = reading->context == IN_PROSE && !reading->declares &&
                          same_string(template, "$0 is distinct");
    if (reading->has_unknown_word && action.kind != ACTION_TRY &&
        (wording->use == FOR_CLAIMS || reading->context == IN_CONSTRAINT || is_loose)) {
        if (!describes && !reading->explains) {
            quote_sentence(reading);
        }
        return;
    }
    const bool uses_subject = strstr(template, "$0") != NULL || strstr(template, "@0") != NULL;
    if (reading->subject == NULL && uses_subject && implied_subject(reading, template) != NULL) {
        set_subject(reading, implied_subject(reading, template));
    }
    if (types_a_number(reading, template) || is_overruled(reading, template)) {
        return;
    }
    if (reading->subject != NULL && starts_with(template, "$0 consists of ")) {
        reading->subject =
            replaced(reading->subject, "|", ""); /* "of equal length and made of digits" */
    }
    const Claims claims = filled_claims(reading, wording, template, optional);
    take_claims(reading, claims);
    reading->unknown_words = 0;
    if (claims.count == 0 && !optional && uses_subject && reading->subject == NULL) {
        quote_sentence(reading);
    }
}

static void take_subject(Reading *reading, const Wording *wording, Action action) {
    if (reading->subject == NULL && strstr(action.argument, "@0") != NULL) {
        reading->subject = implied_subject(reading, action.argument);
    }
    const Strings names = filled(reading, wording, action.argument);
    const bool adds = reading->waiting == FOR_MORE_NAMES;
    const bool drops_subject =
        reading->waiting == FOR_A_CLAIM && strstr(action.argument, "@0") == NULL;
    reading->has_unknown_word |=
        names.count == 0 || (drops_subject && reading->context == IN_CONSTRAINT);
    if (names.count > 0) {
        const char *all = joined(names, action.kind == ACTION_ABOUT_ALL ? "+" : ",");
        reading->waiting = FOR_A_CLAIM;
        set_subject(reading, adds ? keep_format("%s,%s", reading->subject, all) : all);
    }
}

/* `texts` is as in a|b|!c. */
static void add_need(Reading *reading, const char *texts) {
    if (*texts == '\0') {
        if (!reading->explains) {
            quote_sentence(reading);
        }
        return;
    }
    const Strings all = split_at(texts, "|");
    Need need = {0};
    for (size_t i = 0; i < all.count; i++) {
        const bool lacks = *all.items[i] == '!' && all.items[i][1] != '=';
        strings_add(lacks ? &need.absent : &need.present, all.items[i] + lacks);
    }
    PUSH(reading->demand->needs, reading->demand->need_count, need);
}

static void take_kind(Reading *reading, const char *kind) {
    reading->kind = kind;
    for (size_t i = 0; i < reading->claims.count; i++) {
        Claim *claim = &reading->claims.items[i];
        claim->kind = claim->kind != NULL ? claim->kind : kind;
    }
}

/* It holds for the claims before it, or else for those that follow. */
static void take_condition(Reading *reading, const char *relation) {
    if (relation_claims(reading->inference, relation).count == 0) {
        return;
    }
    const bool is_simple = formula_split(relation, "<>=!", NULL).count == 2;
    reading->conditional |= !is_simple || reading->condition != NULL ||
                            (reading->declares && reading->claims.count > 0);
    reading->condition = relation;
    reading->explains = reading->context != IN_CONSTRAINT;
    for (size_t i = 0; i < reading->claims.count; i++) {
        reading->conditional |= reading->claims.items[i].condition != NULL;
        reading->claims.items[i].condition = relation;
    }
}

static bool is_comparing(const Claim *claim) {
    const char *line = claim->alternatives.items[0];
    return strcspn(line, "<>!") < strcspn(line, " ");
}

/* Hands the claims to the demand, unless they hold under a condition that was not understood. */
static void hand_over(Reading *reading) {
    Demand *demand = reading->demand;
    for (size_t i = 0; i < reading->claims.count; i++) {
        const Claim *claim = &reading->claims.items[i];
        const bool gives_length = reading->declares && *claim->alternatives.items[0] == '|';
        if (!reading->conditional || gives_length) {
            PUSH(demand->claims.items, demand->claims.count, *claim);
        } else if (!claim->optional && (is_comparing(claim) || reading->declares)) {
            quote_sentence(reading);
        }
    }
    reading->claims = (Claims){0};
}

/* What was said of a list's order does not hold after all: "sorted, and then rotated". */
static void retract(Reading *reading) {
    size_t kept = 0;
    for (size_t i = 0; i < reading->claims.count; i++) {
        const Claim claim = reading->claims.items[i];
        const char *line = claim.alternatives.items[0];
        if (ends_with(line, " is sorted") || ends_with(line, "creasing")) {
            quote_sentence(reading);
        } else {
            reading->claims.items[kept++] = claim;
        }
    }
    reading->claims.count = kept;
}

/* "That is" says the clause before again. One of the two is enough to understand. */
static void restate(Reading *reading) {
    Demand *demand = reading->demand;
    reading->ignored =
        !demand->is_quoted && (reading->context == IN_CONSTRAINT || reading->claims.count > 0);
    if (reading->context == IN_CONSTRAINT && demand->is_quoted && !reading->has_unread_clause) {
        *reading = (Reading){reading->inference, demand, IN_CONSTRAINT, .kind = reading->kind,
                             .is_restated = true};
        demand->is_quoted = false;
    }
}

static void start_clause(Reading *reading) {
    if (reading->has_unknown_word && reading->context == IN_CONSTRAINT) {
        reading->subject = NULL;
    }
    const bool lists_names = reading->waiting != FOR_NOTHING && !reading->has_unknown_word;
    reading->waiting = lists_names ? FOR_MORE_NAMES : FOR_NOTHING;
    reading->has_unknown_word = false;
}

static void start_promise(Reading *reading, Context context) {
    reading->waiting = FOR_NOTHING;
    reading->context = context;
    reading->has_unknown_word = reading->explains = false;
}

static void act(Reading *reading, const Wording *wording, Action action) {
    const Context context = reading->context;
    switch (action.kind) {
    case ACTION_CLAIM:
    case ACTION_TRY:
        add_claims(reading, wording, action);
        break;
    case ACTION_ABOUT:
    case ACTION_ABOUT_ALL:
        take_subject(reading, wording, action);
        break;
    case ACTION_REFER:
        if (reading->antecedent == 0 && reading->demand->position != SIZE_MAX) {
            reading->antecedent = action.argument[1];
        }
        break;
    case ACTION_NEEDS:
        add_need(reading, action.argument);
        break;
    case ACTION_EITHER:
        take_claims(reading,
                    either_claims(reading->inference, wording->captures[0], wording->captures[1]));
        break;
    case ACTION_KIND:
        take_kind(reading, wording_fill(wording, action.argument));
        break;
    case ACTION_WHEN:
        take_condition(reading, wording->captures[0]);
        break;
    case ACTION_RESTATE:
        restate(reading);
        break;
    case ACTION_HINT:
        if (context != IN_GLOSS) {
            add_need(reading, "");
        }
        break;
    case ACTION_AND:
        reading->has_unread_clause |=
            reading->demand->is_quoted && reading->context == IN_CONSTRAINT;
        start_clause(reading);
        break;
    case ACTION_PROMISE:
        start_promise(reading, IN_CONSTRAINT);
        break;
    case ACTION_ASSUME:
        start_promise(reading, context >= IN_STORY ? IN_GLOSS : IN_CONSTRAINT);
        break;
    case ACTION_GLOSS:
        if (context == IN_PROSE) {
            hand_over(reading);
            reading->context = IN_GLOSS;
        }
        reading->has_unknown_word &= context == IN_CONSTRAINT;
        break;
    case ACTION_RESUME:
        if (context == IN_GLOSS || context == IN_PROSE) {
            start_promise(reading, reading->declares ? IN_PROSE : context);
        }
        break;
    case ACTION_GIVEN:
        reading->context = context == IN_STORY ? IN_GIVEN : context;
        break;
    case ACTION_IF:
    case ACTION_OR:
    case ACTION_QUESTION:
        if (context >= IN_STORY) {
            reading->context = IN_TASK;
        } else if (action.kind == ACTION_QUESTION) {
            reading->has_unknown_word = true;
        } else {
            reading->conditional = true;
            reading->explains |= action.kind == ACTION_IF && context != IN_CONSTRAINT;
        }
        break;
    case ACTION_ALLOW:
        reading->explains |= context != IN_CONSTRAINT;
        reading->has_unknown_word = true;
        break;
    case ACTION_RETRACT:
        retract(reading);
        reading->has_unknown_word = true;
        break;
    case ACTION_NARROW:
        reading->demand->is_narrower = true;
        break;
    case ACTION_IGNORE:
        reading->ignored = true;
        break;
    default:
        break;
    }
}

/* ---- Sentences */

static unsigned uses_of(Context context) {
    static const unsigned uses[] = {[IN_CONSTRAINT] = FOR_CLAIMS | FOR_TRAITS,
                                    [IN_PROSE] = FOR_CLAIMS | FOR_TRAITS | FOR_HINTS,
                                    [IN_GLOSS] = FOR_TRAITS | FOR_HINTS,
                                    [IN_STORY] = 0,
                                    [IN_GIVEN] = FOR_STORY,
                                    [IN_TASK] = 0};
    return uses[context] | FOR_MARKS;
}

static const Atom *read_clause(Reading *reading, const Atom *at, int depth);

/* One with a bound is a constraint. Another in prose may still give a range or a length. */
static const Atom *read_parentheses(const Reading *outer, const Atom *at, int depth) {
    Reading inner = {outer->inference, outer->demand,       outer->context,
                     outer->subject,   .kind = outer->kind, .explains = outer->explains};
    if (outer->declares && outer->context == IN_GLOSS) {
        inner.context = IN_PROSE;
    }
    for (const Atom *next = at; next->kind != ATOM_END && !atom_is_mark(next, ")"); next++) {
        if (inner.context < IN_STORY && next->kind == ATOM_RELATION &&
            strpbrk(next->text, "<>!") != NULL) {
            start_promise(&inner, IN_CONSTRAINT);
        }
    }
    return read_clause(&inner, at, depth + 1);
}

static void read_relation(Reading *reading, const Atom *at) {
    const bool strict = reading->context == IN_CONSTRAINT;
    /* Prose explains with equations; only other relations restrict. */
    const bool is_equation = strpbrk(at->text, "<>!") == NULL;
    const bool is_amid_words =
        reading->has_unknown_word || reading->context == IN_GLOSS || at[1].kind == ATOM_WORD;
    const Claims claims = relation_claims(reading->inference, at->text);
    if (!strict && is_equation && (is_amid_words || reading->explains)) {
        return;
    }
    const bool is_doubtful = reading->has_unknown_word && !at->of_layout && claims.count > 0;
    const bool is_range = formula_split(at->text, "<", NULL).count > 2;
    if (is_doubtful) {
        quote_sentence(reading);
    }
    if (!is_doubtful ||
        (is_range && !reading->explains)) { /* it is better than the samples' range */
        take_claims(reading, claims);
    }
    if (at->implied != NULL) {
        Claims implied = {0};
        claims_add(&implied, reading->inference, only(at->implied), false);
        take_claims(reading, implied);
    }
}

static void read_unknown(Reading *reading, const Atom *at) {
    enum { NEAR = 5 };
    /* A participle changes what was said before it, as in "sorted and rotated". */
    const bool is_participle = at->kind == ATOM_WORD && ends_with(at->text, "ed") &&
                               !is_listed("idle participles", at->text);
    if (++reading->unknown_words <= NEAR && is_participle) {
        retract(reading);
    }
    /* One word may name a value that is just brought in: "an integer grade between 0 and 9". */
    const bool follows_noun = reading->declares && at->subject == NULL && at[-1].of_layout &&
                              at[-1].kind == ATOM_WORD && !at[-1].of_line;
    const bool is_name = follows_noun && at->kind == ATOM_WORD && !is_participle &&
                         !ends_with(at->text, "ing") && !atom_is_listed(at, "prepositions");
    reading->has_unknown_word |= !is_name;
}

static void end_clause(Reading *reading) {
    const char *last =
        reading->antecedent != 0 ? implied_subject(reading, "") : lone_recent_name(reading);
    if (last != NULL && !reading->has_unknown_word) {
        set_subject(reading, last);
    }
    if (reading->is_restated && reading->claims.count == 0) {
        quote_sentence(reading);
    }
    hand_over(reading);
    const bool lacks_subject =
        reading->early.count > 0 && reading->context <= IN_PROSE && !reading->explains;
    if (lacks_subject || (reading->conditional && reading->context == IN_CONSTRAINT)) {
        quote_sentence(reading);
    }
}

/* The Input section brings in these names here. */
static void start_declaration(Reading *reading, const char *names) {
    reading->context = reading->context == IN_GLOSS ? IN_PROSE : reading->context;
    reading->has_unknown_word = reading->explains = false;
    reading->declares = true;
    reading->waiting = FOR_NOTHING;
    set_subject(reading, names);
}

/* Returns how many atoms a wording took. */
static size_t read_wording(Reading *reading, const Atom *at) {
    if (at->of_line) {
        return 0;
    }
    const Wording wording = wording_at(reading->inference->wordings, uses_of(reading->context), at);
    const Actions actions = wording.row != NULL ? wording_actions(&wording) : (Actions){0};
    const bool is_declared = at->of_layout && at->kind == ATOM_FORMULA;
    if (actions.count == 0 || (is_declared && actions.items[0].kind == ACTION_ABOUT)) {
        return 0;
    }
    for (size_t i = 1; i < wording.length; i++) {
        if (at[i].subject != NULL) {
            start_declaration(reading, at[i].subject);
        }
    }
    for (size_t i = 0; i < actions.count; i++) {
        act(reading, &wording, actions.items[i]);
    }
    return wording.length;
}

/* Reads up to the end of the sentence, or past the parenthesis that closes the clause. */
static const Atom *read_clause(Reading *reading, const Atom *at, int depth) {
    enum { DEEPEST_CLAUSE = 4 };
    while (at->kind != ATOM_END && !(depth > 0 && atom_is_mark(at, ")"))) {
        if (at->subject != NULL) {
            start_declaration(reading, at->subject);
        }
        const size_t length = reading->ignored ? 1 : read_wording(reading, at);
        if (length > 0) {
            at += length;
        } else if (atom_is_mark(at, "(") && depth < DEEPEST_CLAUSE) {
            at = read_parentheses(reading, at + 1, depth);
        } else if (at->kind == ATOM_RELATION && reading->context < IN_STORY) {
            read_relation(reading, at++);
        } else if (at->of_layout || atom_is_mark(at, ":.")) {
            at++;
        } else {
            read_unknown(reading, at++);
        }
        if (reading->has_unknown_word && reading->context == IN_CONSTRAINT) {
            quote_sentence(reading);
        }
    }
    end_clause(reading);
    return at + (at->kind != ATOM_END);
}

static Demand read_demand(const Inference *inference, const Sentence *sentence, Context context,
                          size_t position) {
    Demand demand = {.sentence = sentence->text, .position = position};
    read_clause(&(Reading){inference, &demand, context, .kind = sentence->kind}, sentence->atoms,
                0);
    return demand;
}

void demand_add(Inference *inference, const Sentence *sentence, Context context, size_t position) {
    Demand demand = read_demand(inference, sentence, context, position);
    const Sentence with_names =
        context <= IN_PROSE ? labels_replaced(inference, sentence) : (Sentence){0};
    if (with_names.count > 0) {
        const Demand other = read_demand(inference, &with_names, context, position);
        demand = !other.is_quoted && other.claims.count > 0 ? other : demand;
    }
    for (size_t i = 0; i < sentence->count; i++) {
        if (sentence->atoms[i].power_read) {
            demand.remark = keep_format("powers assumed; the page has %s", sentence->text);
        }
    }
    for (size_t i = 0; i < demand.claims.count; i++) {
        demand.claims.items[i].optional |= sentence->is_aside;
    }
    if (sentence->is_cut) {
        demand.sentence =
            keep_format("the page is too long to be read whole, from: %.60s", sentence->text);
        demand.is_quoted = true;
    }
    if (demand.claims.count + demand.need_count > 0 || demand.is_quoted || demand.is_narrower) {
        PUSH(inference->demands, inference->demand_count, demand);
    }
}
