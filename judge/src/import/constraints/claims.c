#include "import/constraints/internal.h"

/* A sentence, or a part of it in parentheses. */
typedef struct {
    const Inference *inference;
    Demand *demand;
    Manner manner;
    const char *subject; /* names with commas between them, or NULL */
    const char *kind;
    enum { FOR_NOTHING, FOR_A_CLAIM, FOR_MORE_NAMES } waiting; /* the subject is */
    bool puzzled;     /* by a word since the subject, or since the last "and" */
    bool conditional; /* it has an "if" or a "not" that no wording took */
    bool declares;    /* it brings in a value */
    bool ignored;     /* the rest restricts nothing */
    Claim *claims;
    size_t count;
    Strings early; /* templates that wait for a subject, as in "distinct values a_i" */
} Reading;

static void leave_comment(Reading *reading) {
    strings_add(&reading->demand->needs, "");
}

static void add_claim(Reading *reading, const char *text, bool optional) {
    const char *words = text + strcspn(text, " ");
    const Strings names = formula_split(keep_bytes(text, (size_t)(words - text)), ",", NULL);
    if (names.count > 1 && starts_with(words, " is distinct") &&
        !starts_with(words, " is distinct together")) {
        for (size_t i = 1; i < names.count; i++) {
            add_claim(reading,
                      keep_format("%s!=%s", joined((Strings){names.items, i}, ","), names.items[i]),
                      optional);
        }
        return;
    }
    const Strings sides = formula_split(text, "=", NULL);
    if (sides.count == 2 && strpbrk(text, "<>! ") == NULL &&
        (*text == '|') != (*sides.items[1] == '|')) {
        /* A function's length gets a name by n=|a|, and a layout already says |a|=n. */
        const bool turns = (*text == '|') == reading->inference->dialect->of_function &&
                           !isdigit((unsigned char)*sides.items[1]) &&
                           strpbrk(text, "+-*/") == NULL;
        text = turns ? keep_format("%s=%s", sides.items[1], sides.items[0]) : text;
    } else if (sides.count == 2 && same_string(sides.items[0], sides.items[1])) {
        return;
    } else if (names.count > 1 && same_string(words, " is equal")) {
        text = joined(names, "=");
    } else if (strstr(text, "sum(sum(") != NULL) { /* over all tests, of a list or of one value */
        text = keep_format("%s\t%s", text, replaced(replaced(text, "sum(sum(", "sum("), "))", ")"));
    } else if (names.count == 1 && starts_with(words, " is distinct")) {
        const char *across = strstr(text, "][") != NULL
                                 ? keep_format("%s is distinct across rows\t", names.items[0])
                                 : "";
        text = keep_format("%s%s is distinct", across, names.items[0]);
    }
    PUSH(reading->claims, reading->count, ((Claim){text, reading->kind, optional}));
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
        leave_comment(reading);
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

static void act(Reading *reading, const Wording *wording, const char *action);

static void set_subject(Reading *reading, const char *subject) {
    const Strings early = reading->early;
    reading->subject = subject;
    reading->early = (Strings){0};
    for (size_t i = 0; i < early.count; i++) {
        act(reading, &(Wording){0}, early.items[i]);
    }
}

static void add_claims(Reading *reading, const Wording *wording, const char *action) {
    const bool optional = starts_with(action, "try ");
    reading->waiting = FOR_NOTHING;
    const char *subject = action + (optional ? strlen("try ") : 0);
    const char *last = recent_names(reading->inference, false, false, SIZE_MAX);
    if (reading->subject == NULL && reading->early.count > 0 && last != NULL &&
        strchr(last, ',') == NULL && reading->demand->position != SIZE_MAX) {
        set_subject(reading, last); /* "Each number is distinct and ..." */
    }
    if (strchr("$@", *subject) != NULL && starts_with(subject + 1, "0 is ") &&
        reading->subject == NULL && wording->slotted == 0) {
        strings_add(&reading->early, wording_fill(wording, action));
    } else if (reading->puzzled && !optional &&
               (wording->use == FOR_CLAIMS || reading->manner == AS_CONSTRAINT)) {
        leave_comment(reading);
    } else {
        if (reading->subject == NULL && reading->manner == AS_PROSE && last != NULL &&
            strchr(last, ',') == NULL && strpbrk(subject, "<>") != NULL) {
            reading->subject = last;
        }
        const bool of_strings =
            reading->subject == NULL && strstr(subject, "$0 consists of") != NULL;
        const Strings lines =
            filled(reading, wording,
                   replaced(of_strings ? replaced(subject, "$0", "$S") : subject, " else ", "\t"));
        for (size_t i = 0; i < lines.count; i++) {
            add_claim(reading, lines.items[i], optional);
        }
    }
}

static void act(Reading *reading, const Wording *wording, const char *action) {
    const char *argument = action + strcspn(action, " ");
    argument += *argument != '\0';
    const Manner manner = reading->manner;
    if (starts_with(action, "about ")) {
        const char *names = starts_with(argument, "all ")
                                ? joined(filled(reading, wording, argument + strlen("all ")), "+")
                                : joined(filled(reading, wording, argument), ",");
        const bool adds = reading->waiting == FOR_MORE_NAMES;
        reading->puzzled |= reading->waiting == FOR_A_CLAIM && manner == AS_CONSTRAINT &&
                            strstr(argument, "@0") == NULL;
        reading->waiting = FOR_A_CLAIM;
        set_subject(reading, adds ? keep_format("%s,%s", reading->subject, names) : names);
    } else if (starts_with(action, "needs")) {
        strings_add(&reading->demand->needs, argument);
    } else if (same_string(action, "either")) {
        add_either(reading, wording->captures[0], wording->captures[1]);
    } else if (starts_with(action, "kind ")) {
        reading->kind = wording_fill(wording, argument);
        for (size_t i = 0; i < reading->count; i++) {
            reading->claims[i].kind =
                reading->claims[i].kind != NULL ? reading->claims[i].kind : reading->kind;
        }
    } else if (same_string(action, "and")) {
        reading->subject = reading->puzzled && manner == AS_CONSTRAINT ? NULL : reading->subject;
        reading->waiting =
            reading->waiting != FOR_NOTHING && !reading->puzzled ? FOR_MORE_NAMES : FOR_NOTHING;
        reading->puzzled = false;
    } else if (same_string(action, "promise")) {
        reading->waiting = FOR_NOTHING;
        reading->manner = AS_CONSTRAINT;
        reading->puzzled = false;
    } else if (same_string(action, "gloss")) {
        reading->manner = manner == AS_PROSE ? AS_GLOSS : manner;
        reading->puzzled = manner == AS_CONSTRAINT && reading->puzzled;
    } else if (same_string(action, "given")) {
        reading->manner = manner == AS_STORY ? AS_GIVEN : manner;
    } else if (manner >= AS_STORY &&
               (same_string(action, "if") || same_string(action, "question"))) {
        reading->manner = AS_OUTPUT;
    } else if (same_string(action, "if")) {
        reading->conditional = true;
    } else if (same_string(action, "ignore")) {
        reading->ignored = true;
    } else if (same_string(action, "question")) {
        reading->puzzled = true;
    } else if (!same_string(action, "-")) {
        add_claims(reading, wording, action);
    }
}

/* ---- Sentences */

static unsigned uses_of(Manner manner) {
    static const unsigned uses[] = {[AS_CONSTRAINT] = FOR_CLAIMS | FOR_TRAITS,
                                    [AS_PROSE] = FOR_CLAIMS | FOR_TRAITS | FOR_HINTS,
                                    [AS_GLOSS] = FOR_TRAITS | FOR_HINTS,
                                    [AS_STORY] = 0,
                                    [AS_GIVEN] = FOR_STORY,
                                    [AS_OUTPUT] = 0};
    return uses[manner] | FOR_MARKS;
}

static const Atom *read_clause(Reading *reading, const Atom *at, int depth);

static const Atom *read_parentheses(const Reading *outer, const Atom *at, int depth) {
    Reading inner = {outer->inference, outer->demand, outer->manner, outer->subject,
                     .kind = outer->kind};
    inner.manner = inner.manner == AS_PROSE ? AS_GLOSS : inner.manner;
    for (const Atom *next = at;
         next->kind != ATOM_END && !atom_is_mark(next, ")") && inner.manner == AS_GLOSS; next++) {
        inner.manner = next->kind == ATOM_RELATION && strpbrk(next->text, "<>!") != NULL
                           ? AS_CONSTRAINT
                           : AS_GLOSS;
    }
    return read_clause(&inner, at, depth + 1);
}

static void read_atom(Reading *reading, const Atom *at) {
    const bool strict = reading->manner == AS_CONSTRAINT;
    if (at->kind == ATOM_RELATION && reading->manner < AS_STORY) {
        /* Prose explains with equations; only other relations restrict. */
        const bool explains =
            !strict && strpbrk(at->text, "<>!") == NULL &&
            (reading->puzzled || reading->manner == AS_GLOSS || at[1].kind == ATOM_WORD);
        if (!explains && reading->puzzled && !at->of_layout) {
            leave_comment(reading);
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
        reading->puzzled = true;
    }
}

/* Reads up to the end of the sentence, or past the parenthesis that closes the clause. */
static const Atom *read_clause(Reading *reading, const Atom *at, int depth) {
    enum { DEEPEST_CLAUSE = 4 };
    while (at->kind != ATOM_END && !(depth > 0 && atom_is_mark(at, ")"))) {
        if (at->subject != NULL) {
            reading->manner = reading->manner == AS_GLOSS ? AS_PROSE : reading->manner;
            reading->puzzled = false;
            reading->declares = true;
            reading->waiting = FOR_NOTHING;
            set_subject(reading, at->subject);
        }
        const Wording wording =
            reading->ignored || at->of_line
                ? (Wording){0}
                : wording_at(reading->inference->wordings, uses_of(reading->manner), at);
        if (wording.row != NULL && !(at->of_layout && at->kind == ATOM_FORMULA &&
                                     starts_with(wording.row->fields[1], "about"))) {
            const Strings actions = split_lines(replaced(wording.row->fields[1], "; ", "\n"));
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
        if (reading->puzzled && reading->manner == AS_CONSTRAINT) {
            leave_comment(reading);
        }
    }
    const char *last = recent_names(reading->inference, false, false, SIZE_MAX);
    if (last != NULL && strchr(last, ',') == NULL && !reading->puzzled &&
        reading->demand->position != SIZE_MAX) {
        set_subject(reading, last);
    }
    Demand *demand = reading->demand;
    for (size_t i = 0; i < reading->count; i++) {
        if (!reading->conditional) {
            PUSH(demand->claims, demand->count, reading->claims[i]);
        } else if (!reading->claims[i].optional && (strcspn(reading->claims[i].text, "<>!") <
                                                        strcspn(reading->claims[i].text, " ") ||
                                                    reading->declares)) {
            leave_comment(reading);
        }
    }
    if (reading->manner == AS_CONSTRAINT
            ? reading->conditional || reading->early.count > 0
            : reading->early.count > 0 && reading->manner == AS_PROSE) {
        leave_comment(reading);
    }
    return at + (at->kind != ATOM_END);
}

void demand_add(Inference *inference, const Sentence *sentence, Manner manner, size_t position) {
    Demand demand = {.sentence = sentence->text, .position = position};
    for (size_t i = 0; i < sentence->count; i++) {
        if (sentence->atoms[i].power_read) {
            demand.remark = keep_format("powers assumed; the page has %s", sentence->text);
        }
    }
    if (sentence->is_cut) {
        demand.sentence =
            keep_format("the page is too long to be read whole, from: %.60s", sentence->text);
        strings_add(&demand.needs, "");
    }
    read_clause(&(Reading){inference, &demand, manner, .kind = sentence->kind}, sentence->atoms, 0);
    if (demand.count + demand.needs.count > 0) {
        PUSH(inference->demands, inference->demand_count, demand);
    }
}
