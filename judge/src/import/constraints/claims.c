/* Reads what a sentence demands of the input, as lines of a spec, or marks it to be quoted. */
#include "import/constraints/internal.h"

/* A sentence, or a part of it in parentheses. */
typedef struct {
    const Inference *inference;
    Demand *demand;
    Context context;
    const char *subject; /* names with commas between them, or NULL */
    const char *kind;
    enum { FOR_NOTHING, FOR_A_CLAIM, FOR_MORE_NAMES } waiting; /* the subject is */
    bool has_unknown_word; /* by a word since the subject, or since the last "and" */
    bool conditional;      /* it has an "if" or a "not" that no wording took */
    bool declares;         /* it brings in a value */
    bool ignored;          /* the rest restricts nothing */
    Claims claims;
    Actions early; /* those that wait for a subject, as in "distinct values a_i" */
} Reading;

static void quote_sentence(Reading *reading) {
    reading->demand->is_quoted = true;
}

/* A function's length gets a name by n=|a|, and a layout already says |a|=n. */
static const char *with_length_placed(const Reading *reading, const char *line, Strings sides) {
    const bool turns = (*line == '|') == reading->inference->dialect->of_function &&
                       !isdigit((unsigned char)*sides.items[1]) && strpbrk(line, "+-*/") == NULL;
    return turns ? keep_format("%s=%s", sides.items[1], sides.items[0]) : line;
}

static Strings subjects_of(const char *line) {
    return formula_split(keep_bytes(line, strcspn(line, " ")), ",", NULL);
}

/* Adds the ways in which a spec may write the line: none if it says nothing. */
static void add_spellings(const Reading *reading, const char *line, Strings *spellings) {
    const char *words = line + strcspn(line, " ");
    const Strings names = subjects_of(line);
    const Strings sides = formula_split(line, "=", NULL);
    if (sides.count == 2 && strpbrk(line, "<>! ") == NULL &&
        (*line == '|') != (*sides.items[1] == '|')) {
        strings_add(spellings, with_length_placed(reading, line, sides));
    } else if (names.count > 1 && same_string(words, " is equal")) {
        strings_add(spellings, joined(names, "="));
    } else if (strstr(line, "sum(sum(") != NULL) { /* over all tests, of a list or of one value */
        strings_add(spellings, line);
        strings_add(spellings, replaced(replaced(line, "sum(sum(", "sum("), "))", ")"));
    } else if (names.count == 1 && starts_with(words, " is distinct")) {
        if (strstr(line, "][") != NULL) {
            strings_add(spellings, keep_format("%s is distinct across rows", names.items[0]));
        }
        strings_add(spellings, keep_format("%s is distinct", names.items[0]));
    } else if (sides.count != 2 || !same_string(sides.items[0], sides.items[1])) {
        strings_add(spellings, line);
    }
}

static void add_alternatives(Reading *reading, Strings lines, bool optional) {
    const char *words = lines.items[0] + strcspn(lines.items[0], " ");
    const Strings names = subjects_of(lines.items[0]);
    if (names.count > 1 && same_string(words, " is distinct")) {
        for (size_t i = 1; i < names.count; i++) {
            const char *earlier = joined((Strings){names.items, i}, ",");
            add_alternatives(reading, only(keep_format("%s!=%s", earlier, names.items[i])),
                             optional);
        }
        return;
    }
    Claim claim = {.kind = reading->kind, .optional = optional};
    for (size_t i = 0; i < lines.count; i++) {
        add_spellings(reading, lines.items[i], &claim.alternatives);
    }
    if (claim.alternatives.count > 0) {
        PUSH(reading->claims.items, reading->claims.count, claim);
    }
}

static void add_claim(Reading *reading, const char *line, bool optional) {
    add_alternatives(reading, only(line), optional);
}

/* ---- Relations */

/* What `left SIGN right` says of a whole list, as a[i]<a[i+1] does; else NULL. */
static const char *list_property(const char *left, const char *sign, const char *right) {
    if (same_string(left, right)) {
        return NULL;
    }
    if (same_string(sign, "!=")) {
        const char *other =
            replaced(replaced(replaced(right, "[j]", "[i]"), "[i']", "[i]"), "[j']", "[j]");
        return same_string(left, other) || same_string(left, replaced(right, "[k][l]", "[i][j]"))
                   ? "distinct"
                   : NULL;
    }
    const bool neighbours =
        same_string(replaced(left, "[i-1]", "[i]"), right) ||
        same_string(left, replaced(replaced(right, "[i+1]", "[i]"), "[j+1]", "[j]"));
    return neighbours && *sign != '=' ? order_named(sign) : NULL;
}

/* 1<=i<j<=n only says for which positions the rest holds. */
static bool is_quantifier(const Inference *inference, Strings sides) {
    if (sides.count == 2 && strchr(sides.items[1], '[') != NULL) {
        return false;
    }
    const Strings names = formula_split(replaced(sides.items[sides.count > 2], "'", ""), ",", NULL);
    const char *name = names.items[0] + (*names.items[0] == '(');
    const char *stem = keep_bytes(name, strcspn(name, ",)"));
    return (same_string(stem, "i") || same_string(stem, "j")) &&
           !names_know(inference, (Mention){.stem = stem}) &&
           (sides.count < 4 || strchr(sides.items[2], '[') == NULL);
}

static void add_relation(Reading *reading, const char *relation) {
    Strings signs = {0};
    const Strings sides = formula_split(relation, "<>=!", &signs);
    if (is_quantifier(reading->inference, sides) ||
        (sides.count == 2 && *sides.items[1] == '[' && isalpha((unsigned char)sides.items[1][1]))) {
        return;
    }
    const char *chain = sides.items[0];
    for (size_t i = 1; i < sides.count; i++) {
        const char *left = sides.items[i - 1];
        const char *sign = signs.items[i - 1];
        const char *property = list_property(left, sign, sides.items[i]);
        if (property == NULL && *sign == '>') {
            property = list_property(sides.items[i], replaced(sign, ">", "<"), left);
        }
        if (property != NULL) {
            add_claim(reading,
                      keep_format("%s is %s",
                                  replaced(replaced(left, "[i-1]", "[i]"), "[i+1]", "[i]"),
                                  property),
                      false);
            chain = replaced(replaced(chain, "[i-1]", "[i]"), "[i+1]", "[i]");
        } else {
            chain = keep_format("%s%s%s", chain, signs.items[i - 1], sides.items[i]);
        }
    }
    const Strings one =
        formula_split(keep_bytes(relation + 1, MAX(strlen(sides.items[0]), 2) - 2), ",", NULL);
    const Strings other = formula_split(
        keep_bytes(sides.items[1] + 1, MAX(strlen(sides.items[1]), 2) - 2), ",", NULL);
    if (strstr(chain, ")!=(") != NULL && one.count == 2 && other.count == 2) {
        chain = keep_format("|%s-(%s)|+|%s-(%s)|>0", one.items[0], other.items[0], one.items[1],
                            other.items[1]);
    }
    if (strpbrk(chain, "<>=") != NULL) {
        add_claim(reading, chain, false);
    }
}

/* Two relations with "or" between them, where one range or one tuple can say the same. */
static void add_either(Reading *reading, const char *first, const char *second) {
    Strings signs = {0};
    const Strings one = formula_split(first, "<>=!", &signs);
    const Strings other = formula_split(second, "<>=!", &signs);
    const char *all_signs = joined(signs, " ");
    const long value = strtol(one.items[1], NULL, 10);
    const bool is_value = is_digits(one.items[1] + (*one.items[1] == '-'));
    if (same_string(all_signs, "!= !=") &&
        list_property(one.items[0], "!=", one.items[1]) != NULL &&
        list_property(other.items[0], "!=", other.items[1]) != NULL) {
        add_claim(reading, keep_format("(%s,%s) is distinct", one.items[0], other.items[0]), false);
    } else if (same_string(all_signs, "= =") && same_string(one.items[0], other.items[0]) &&
               is_value && same_string(other.items[1], keep_format("%ld", value + 1))) {
        add_claim(reading, keep_format("%ld<=%s<=%ld", value, one.items[0], value + 1), false);
    } else if (same_string(all_signs, "= <= <=") && same_string(one.items[0], other.items[1]) &&
               is_value && starts_with(second, "1<") && (value == 0 || value == -1)) {
        add_claim(reading, keep_format("%ld%s", value, second + 1), false);
        add_claim(reading, keep_format("%s!=%ld", one.items[0], -1 - value), value == 0);
    } else {
        quote_sentence(reading);
    }
}

/* ---- The meanings of wordings */

/* The names that were last brought in; with `of_text`, the last string, or `all` of them. */
static const char *recent_names(const Inference *inference, bool of_text, bool all, size_t most) {
    Strings names = {0};
    for (const Item *item = inference->items;
         item != NULL && item < inference->items + inference->item_count; item++) {
        if (item->name != NULL && (!of_text || item->is_text)) {
            names = item->beside || all ? names : (Strings){0};
            strings_add(
                &names,
                keep_format("%s%s", item->name,
                            item->is_text && item->last != NULL && !item->glued ? "[i]" : ""));
        }
    }
    names.count = MIN(names.count, most);
    return names.count > 0 ? joined(names, ",") : NULL;
}

static const char *value_of(const Reading *reading, const Wording *wording, char name) {
    if (name == 'O') {
        return reading->subject != NULL && strchr(reading->subject, ',') == NULL ? reading->subject
                                                                                 : "?";
    }
    const char *value = name == '0' ? reading->subject
                        : isdigit((unsigned char)name)
                            ? wording->captures[name - '1']
                            : recent_names(reading->inference, name == 'S' || name == 'T',
                                           name == 'S', name == 'P' ? 2 : SIZE_MAX);
    if (value == NULL && (name == 'S' || name == 'T')) {
        return recent_names(reading->inference, false, false, 1) != NULL
                   ? recent_names(reading->inference, false, false, SIZE_MAX)
                   : "?";
    }
    if (name == 'P' && (value == NULL || reading->inference->items[0].sentence == NULL)) {
        return "EDGES";
    }
    return value == NULL                               ? "?"
           : name == 'P' && strchr(value, ',') != NULL ? keep_format("(%s)", value)
                                                       : value;
}

/* $1 is a whole capture. @1 is each of its names in turn, which gives a line for each. */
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
            if (*at++ == '@') {
                const Strings names = formula_split(value, ",", NULL);
                turns = MAX(turns, names.count);
                value = names.items[turn % names.count];
            }
            text_printf(&line, at[1] == '%' && strpbrk(value, "+-") != NULL ? "(%s)" : "%s", value);
        }
        strings_add(&lines, text_keep(&line));
    }
    return lines;
}

static void act(Reading *reading, const Wording *wording, Action action);

static void set_subject(Reading *reading, const char *subject) {
    const Actions early = reading->early;
    reading->subject = subject;
    reading->early = (Actions){0};
    for (size_t i = 0; i < early.count; i++) {
        act(reading, &(Wording){0}, early.items[i]);
    }
}

/* The name that was last brought in, if it came alone; else NULL. */
static const char *lone_recent_name(const Reading *reading) {
    const char *last = recent_names(reading->inference, false, false, SIZE_MAX);
    return last != NULL && strchr(last, ',') == NULL ? last : NULL;
}

static void add_claims(Reading *reading, const Wording *wording, Action action) {
    const bool optional = action.kind == ACTION_TRY;
    const char *template = action.argument;
    const char *last = lone_recent_name(reading);
    reading->waiting = FOR_NOTHING;
    if (reading->subject == NULL && reading->early.count > 0 && last != NULL &&
        reading->demand->position != SIZE_MAX) {
        set_subject(reading, last); /* "Each number is distinct and ..." */
    }
    const bool is_adjective = starts_with(template, "$0 is ") || starts_with(template, "@0 is ");
    if (is_adjective && reading->subject == NULL && wording->slotted == 0) {
        action.argument = wording_fill(wording, template);
        PUSH(reading->early.items, reading->early.count, action);
        return;
    }
    if (reading->has_unknown_word && !optional &&
        (wording->use == FOR_CLAIMS || reading->context == IN_CONSTRAINT)) {
        quote_sentence(reading);
        return;
    }
    if (reading->subject == NULL && reading->context == IN_PROSE &&
        strpbrk(template, "<>") != NULL) {
        reading->subject = last;
    }
    if (reading->subject == NULL && strstr(template, "$0 consists of") != NULL) {
        template = replaced(template, "$0", "$S");
    }
    const Strings lines = filled(reading, wording, template);
    for (size_t i = 0; i < lines.count; i++) {
        add_alternatives(reading, split_at(lines.items[i], " else "), optional);
    }
}

static void take_subject(Reading *reading, const Wording *wording, Action action) {
    const char *names = joined(filled(reading, wording, action.argument),
                               action.kind == ACTION_ABOUT_ALL ? "+" : ",");
    const bool adds = reading->waiting == FOR_MORE_NAMES;
    const bool drops_subject =
        reading->waiting == FOR_A_CLAIM && strstr(action.argument, "@0") == NULL;
    reading->has_unknown_word |= drops_subject && reading->context == IN_CONSTRAINT;
    reading->waiting = FOR_A_CLAIM;
    set_subject(reading, adds ? keep_format("%s,%s", reading->subject, names) : names);
}

/* `texts` is as in a|b|!c. */
static void add_need(Reading *reading, const char *texts) {
    const Strings all = *texts != '\0' ? split_at(texts, "|") : (Strings){0};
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

static void start_clause(Reading *reading) {
    if (reading->has_unknown_word && reading->context == IN_CONSTRAINT) {
        reading->subject = NULL;
    }
    const bool lists_names = reading->waiting != FOR_NOTHING && !reading->has_unknown_word;
    reading->waiting = lists_names ? FOR_MORE_NAMES : FOR_NOTHING;
    reading->has_unknown_word = false;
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
    case ACTION_NEEDS:
        add_need(reading, action.argument);
        break;
    case ACTION_EITHER:
        add_either(reading, wording->captures[0], wording->captures[1]);
        break;
    case ACTION_KIND:
        take_kind(reading, wording_fill(wording, action.argument));
        break;
    case ACTION_AND:
        start_clause(reading);
        break;
    case ACTION_PROMISE:
        reading->waiting = FOR_NOTHING;
        reading->context = IN_CONSTRAINT;
        reading->has_unknown_word = false;
        break;
    case ACTION_GLOSS:
        reading->context = context == IN_PROSE ? IN_GLOSS : context;
        reading->has_unknown_word &= context == IN_CONSTRAINT;
        break;
    case ACTION_GIVEN:
        reading->context = context == IN_STORY ? IN_GIVEN : context;
        break;
    case ACTION_IF:
    case ACTION_QUESTION:
        if (context >= IN_STORY) {
            reading->context = IN_TASK;
        } else if (action.kind == ACTION_IF) {
            reading->conditional = true;
        } else {
            reading->has_unknown_word = true;
        }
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

static const Atom *read_parentheses(const Reading *outer, const Atom *at, int depth) {
    Reading inner = {outer->inference, outer->demand, outer->context, outer->subject,
                     .kind = outer->kind};
    inner.context = inner.context == IN_PROSE ? IN_GLOSS : inner.context;
    for (const Atom *next = at;
         next->kind != ATOM_END && !atom_is_mark(next, ")") && inner.context == IN_GLOSS; next++) {
        inner.context = next->kind == ATOM_RELATION && strpbrk(next->text, "<>!") != NULL
                            ? IN_CONSTRAINT
                            : IN_GLOSS;
    }
    return read_clause(&inner, at, depth + 1);
}

static void read_atom(Reading *reading, const Atom *at) {
    const bool strict = reading->context == IN_CONSTRAINT;
    if (at->kind == ATOM_RELATION && reading->context < IN_STORY) {
        /* Prose explains with equations; only other relations restrict. */
        const bool explains =
            !strict && strpbrk(at->text, "<>!") == NULL &&
            (reading->has_unknown_word || reading->context == IN_GLOSS || at[1].kind == ATOM_WORD);
        if (!explains && reading->has_unknown_word && !at->of_layout) {
            quote_sentence(reading);
            if (strict &&
                formula_split(at->text, "<", NULL).count > 2) { /* better than the samples' range */
                add_relation(reading, at->text);
            }
        } else if (!explains) {
            add_relation(reading, at->text);
        }
        if (at->implied != NULL) {
            add_claim(reading, at->implied, false);
        }
    } else if (!at->of_layout && !atom_is_mark(at, ":.")) {
        reading->has_unknown_word = true;
    }
}

static bool is_comparing(const Claim *claim) {
    const char *line = claim->alternatives.items[0];
    return strcspn(line, "<>!") < strcspn(line, " ");
}

/* Hands the claims to the demand, unless they hold only under a condition. */
static void end_clause(Reading *reading) {
    Demand *demand = reading->demand;
    const char *last = lone_recent_name(reading);
    if (last != NULL && !reading->has_unknown_word && demand->position != SIZE_MAX) {
        set_subject(reading, last);
    }
    for (size_t i = 0; i < reading->claims.count; i++) {
        const Claim *claim = &reading->claims.items[i];
        if (!reading->conditional) {
            PUSH(demand->claims.items, demand->claims.count, *claim);
        } else if (!claim->optional && (is_comparing(claim) || reading->declares)) {
            quote_sentence(reading);
        }
    }
    const bool lacks_subject = reading->early.count > 0 && reading->context <= IN_PROSE;
    if (lacks_subject || (reading->conditional && reading->context == IN_CONSTRAINT)) {
        quote_sentence(reading);
    }
}

/* Reads up to the end of the sentence, or past the parenthesis that closes the clause. */
static const Atom *read_clause(Reading *reading, const Atom *at, int depth) {
    enum { DEEPEST_CLAUSE = 4 };
    while (at->kind != ATOM_END && !(depth > 0 && atom_is_mark(at, ")"))) {
        if (at->subject != NULL) {
            reading->context = reading->context == IN_GLOSS ? IN_PROSE : reading->context;
            reading->has_unknown_word = false;
            reading->declares = true;
            reading->waiting = FOR_NOTHING;
            set_subject(reading, at->subject);
        }
        const Wording wording =
            reading->ignored || at->of_line
                ? (Wording){0}
                : wording_at(reading->inference->wordings, uses_of(reading->context), at);
        const Actions actions = wording.row != NULL ? wording_actions(&wording) : (Actions){0};
        const bool is_declared = at->of_layout && at->kind == ATOM_FORMULA;
        if (actions.count > 0 && !(is_declared && actions.items[0].kind == ACTION_ABOUT)) {
            for (size_t i = 0; i < actions.count; i++) {
                act(reading, &wording, actions.items[i]);
            }
            at += wording.length;
        } else if (reading->ignored) {
            at++;
        } else if (atom_is_mark(at, "(") && depth < DEEPEST_CLAUSE) {
            at = read_parentheses(reading, at + 1, depth);
        } else {
            read_atom(reading, at++);
        }
        if (reading->has_unknown_word && reading->context == IN_CONSTRAINT) {
            quote_sentence(reading);
        }
    }
    end_clause(reading);
    return at + (at->kind != ATOM_END);
}

void demand_add(Inference *inference, const Sentence *sentence, Context context, size_t position) {
    Demand demand = {.sentence = sentence->text, .position = position};
    for (size_t i = 0; i < sentence->count; i++) {
        if (sentence->atoms[i].power_read) {
            demand.remark = keep_format("powers assumed; the page has %s", sentence->text);
        }
    }
    if (sentence->is_cut) {
        demand.sentence =
            keep_format("the page is too long to be read whole, from: %.60s", sentence->text);
        demand.is_quoted = true;
    }
    read_clause(&(Reading){inference, &demand, context, .kind = sentence->kind}, sentence->atoms,
                0);
    if (demand.claims.count + demand.need_count > 0 || demand.is_quoted) {
        PUSH(inference->demands, inference->demand_count, demand);
    }
}
