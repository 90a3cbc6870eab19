/* Finds the rows of share/wordings/input.txt in a sentence, and reads their meanings. */
#include "import/constraints/internal.h"

enum { MOST_MATCH_STEPS = 20000, LONGEST_MATCH = 60 };

/* Atoms fall into 128 buckets by their text. */
__extension__ typedef unsigned __int128 Buckets;

typedef enum {
    NO_SLOT,
    SLOT_NAMES,
    SLOT_NUMBER,
    SLOT_ORDINAL,
    SLOT_VALUES,
    SLOT_RANGE,
    SLOT_LETTERS,
    SLOT_WORD,
    SLOT_RELATION,
    SLOT_LITERAL
} SlotKind;

static const char *const slot_names[] = {"",      "names",   "number", "ordinal",  "values",
                                         "range", "letters", "word",   "relation", "literal"};

/* A part of a pattern: a word, a slot, or a choice of patterns. */
typedef struct Step Step;
struct Step {
    Hash word;
    SlotKind slot;
    const Step **choices;
    size_t choice_count;
    bool optional;
    bool repeated;
    Buckets starts; /* with which the pattern from here on may start */
    const Step *next;
};

typedef struct {
    const TableRow *row;
    WordingUse use;
    const Step *pattern;
} WordingRule;

struct Wordings {
    TableRows classes;
    Step *compiled; /* for each class */
    WordingRule *rules;
    size_t count;
};

/* ---- Reading the patterns */

static Buckets bucket_of(Hash word) {
    return (Buckets)1 << (word >> 32) % 128;
}

static const Step *read_sequence(Wordings *wordings, const char **at);

static Step read_choices(Wordings *wordings, const char **at) {
    Step step = {0};
    do {
        *at += **at == '|';
        const Step *choice = read_sequence(wordings, at);
        step.choices = keep_grow(step.choices, step.choice_count, sizeof(void *));
        step.choices[step.choice_count++] = choice;
        step.starts |= choice->starts;
    } while (**at == '|');
    return step;
}

/* A name that is no class matches nothing, which its row's example shows. */
static Step read_class(Wordings *wordings, const char *name) {
    for (size_t i = 0; i < wordings->classes.count; i++) {
        const char *const *fields = wordings->classes.items[i].fields;
        if (same_string(fields[0], name)) {
            const char *at = fields[1];
            if (wordings->compiled[i].choice_count == 0) {
                wordings->compiled[i] = read_choices(wordings, &at);
            }
            return wordings->compiled[i];
        }
    }
    return (Step){0};
}

static const Step *read_sequence(Wordings *wordings, const char **at) {
    *at += strspn(*at, " ");
    const char *start = *at;
    if (*start == '\0' || *start == '|' || *start == ')') {
        return NULL;
    }
    Step *step = keep(sizeof *step);
    if (*start == '(') {
        ++*at;
        *step = read_choices(wordings, at);
        ++*at;
    } else if (*start == '{') {
        *at += strcspn(start, "}") + 1;
        *step = read_class(wordings, keep_bytes(start + 1, (size_t)(*at - start) - 2));
    } else if (*start == '<') {
        *at += strcspn(start, ">") + 1;
        *step = (Step){.slot = SLOT_LITERAL, .starts = ~(Buckets)0};
        while (step->slot > NO_SLOT && !starts_with(start + 1, slot_names[step->slot])) {
            step->slot--;
        }
    } else {
        Text word = {0};
        const bool is_single = (unsigned char)*start >= 0xE0; /* as word_length has it */
        while (is_single ? *at < start + word_length(start) : strchr(" |()?*", **at) == NULL) {
            *at += **at == '\\';
            text_put_char(&word, *(*at)++);
        }
        *at += *at == start;
        step->word = hash_string(HASH_START, text_keep(&word));
        step->starts = bucket_of(step->word);
    }
    step->repeated = **at == '*';
    step->optional = **at == '?' || step->repeated;
    *at += step->optional;
    step->next = read_sequence(wordings, at);
    if (step->optional) {
        step->starts |= step->next != NULL ? step->next->starts : ~(Buckets)0;
    }
    return step;
}

const Wordings *wordings_load(void) {
    static const char *const sections[] = {"letters", "layout", "marks", "claims",
                                           "traits",  "hints",  "story", "series"};
    Wordings *wordings = keep(sizeof *wordings);
    wordings->classes = table_rows("input", "classes");
    wordings->compiled = keep(wordings->classes.count * sizeof(Step));
    for (size_t i = 0; i < COUNT(sections); i++) {
        const TableRows rows = table_rows("input", sections[i]);
        for (const TableRow *row = rows.items; row < rows.items + rows.count; row++) {
            const char *at = row->fields[0];
            do {
                at += *at == '|';
                const WordingRule rule = {row, (WordingUse)(1U << i), read_sequence(wordings, &at)};
                PUSH(wordings->rules, wordings->count, rule);
            } while (*at == '|');
        }
    }
    return wordings;
}

/* ---- Matching */

/* What is left of the patterns around a choice. */
typedef struct Remainder {
    const Step *step;
    const struct Remainder *outer;
} Remainder;

typedef struct {
    const Wordings *wordings;
    const Atom *start;
    size_t steps;
    Wording now;
    size_t captured;
    Wording best;
} Matching;

static void walk(Matching *matching, const Step *step, const Remainder *rest, const Atom *at);

static bool is_better(const Wording *now, const Wording *best) {
    if (now->length != best->length || best->row == NULL) {
        return now->length > best->length;
    }
    return now->slotted != best->slotted ? now->slotted < best->slotted
           : now->use != best->use       ? now->use < best->use
                                         : strcmp(now->row->fields[0], best->row->fields[0]) < 0;
}

static const char *in_quotes(const char *text) {
    return keep_format(strchr(text, '"') != NULL ? "'%s'" : "\"%s\"", text);
}

/* What the atom gives as one item of the slot, or NULL. */
static const char *slot_item(SlotKind slot, const Atom *at) {
    const bool is_formula = at->kind == ATOM_FORMULA;
    const bool is_number = is_formula && is_digits(at->text + (*at->text == '-'));
    switch (slot) {
    case SLOT_NAMES:
        return is_formula && strpbrk(at->text,
                                     "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") != NULL
                   ? at->text
                   : NULL;
    case SLOT_NUMBER:
    case SLOT_ORDINAL:
        if (at->kind == ATOM_WORD) {
            return table_value("input", slot == SLOT_NUMBER ? "numbers" : "ordinals", at->text);
        }
        return is_formula && (slot == SLOT_NUMBER || is_number) ? at->text : NULL;
    case SLOT_RANGE:
        return is_number || (at->kind == ATOM_LITERAL && is_digits(at->text) && at->text[1] == '\0')
                   ? at->text
                   : NULL;
    case SLOT_RELATION:
        return at->kind == ATOM_RELATION ? at->text : NULL;
    case SLOT_WORD:
        return at->kind == ATOM_WORD ? at->text : NULL;
    default:
        return at->kind == ATOM_LITERAL           ? in_quotes(at->text)
               : is_number && slot == SLOT_VALUES ? at->text
                                                  : NULL;
    }
}

/* Goes on after a slot that has taken the atoms up to `end`. `second` may be NULL. A narrow slot
 * says as much as words would. */
static void capture(Matching *matching, const Remainder *after, const Atom *at, const Atom *end,
                    const char *first, const char *second, bool is_narrow) {
    const size_t captured = matching->captured;
    const char *const both[] = {first, second};
    for (size_t i = 0; i < COUNT(both) && both[i] != NULL && matching->captured < MOST_CAPTURES;
         i++) {
        matching->now.captures[matching->captured++] = both[i];
    }
    const size_t slotted = is_narrow ? 0 : (size_t)(end - at);
    matching->now.slotted += slotted;
    walk(matching, after->step, after->outer, end);
    matching->now.slotted -= slotted;
    while (matching->captured > captured) {
        matching->now.captures[--matching->captured] = NULL;
    }
}

static void walk_alphabet(Matching *matching, const Remainder *after, const Atom *at) {
    const char *letters = "";
    for (const Atom *end = at; end - at < LONGEST_MATCH;) {
        const Wording part = wording_at(matching->wordings, FOR_LETTERS, end);
        const char *meaning = part.row != NULL ? wording_fill(&part, part.row->fields[1]) : "joins";
        if (same_string(meaning, "joins") && (part.row == NULL || *letters == '\0')) {
            return;
        }
        end += part.length;
        if (!same_string(meaning, "joins")) {
            letters = same_string(meaning, "-") ? letters : keep_format("%s %s", letters, meaning);
            if (*letters != '\0') {
                capture(matching, after, at, end, letters + 1, NULL, false);
            }
        }
    }
}

static void walk_slot(Matching *matching, SlotKind slot, const Remainder *after, const Atom *at) {
    const char *first = slot_item(slot, at);
    const char *items = first;
    for (const Atom *end = at + 1; items != NULL && end - at < LONGEST_MATCH; end++) {
        if (end > at + 1 ||
            (slot != SLOT_RANGE && (slot != SLOT_VALUES || at->kind == ATOM_LITERAL))) {
            capture(matching, after, at, end,
                    slot == SLOT_WORD    ? NULL
                    : slot == SLOT_RANGE ? first
                                         : items,
                    slot == SLOT_RANGE ? items : NULL, slot == SLOT_RANGE || slot == SLOT_LITERAL);
        }
        const Atom *gap = end;
        while ((slot == SLOT_NAMES || slot == SLOT_VALUES || slot == SLOT_RANGE) &&
               atom_is_listed(end, slot == SLOT_NAMES ? "between names" : "between values")) {
            end++;
        }
        const char *next = end > gap ? slot_item(slot, end) : NULL;
        if (next != NULL && slot == SLOT_RANGE) {
            items = strtoll(next, NULL, 10) - 1 == strtoll(items, NULL, 10) ? next : NULL;
        } else {
            items = next != NULL ? keep_format("%s,%s", items, next) : NULL;
        }
    }
}

static void walk(Matching *matching, const Step *step, const Remainder *rest, const Atom *at) {
    for (; step == NULL && rest != NULL; rest = rest->outer) {
        step = rest->step;
    }
    if (step == NULL) {
        matching->now.length = (size_t)(at - matching->start);
        matching->best =
            is_better(&matching->now, &matching->best) ? matching->now : matching->best;
        return;
    }
    if (++matching->steps > MOST_MATCH_STEPS || at - matching->start > LONGEST_MATCH) {
        return;
    }
    if (step->optional) {
        walk(matching, step->next, rest, at);
    }
    if (at->kind == ATOM_END || (step->starts & bucket_of(at->hash)) == 0) {
        return;
    }
    const Remainder after = {step->repeated ? step : step->next, rest};
    for (size_t i = 0; i < step->choice_count; i++) {
        if ((step->choices[i]->starts & bucket_of(at->hash)) != 0) {
            walk(matching, step->choices[i], &after, at);
        }
    }
    if (step->slot == SLOT_LETTERS) {
        walk_alphabet(matching, &after, at);
    } else if (step->slot != NO_SLOT) {
        walk_slot(matching, step->slot, &after, at);
    } else if (step->word == at->hash && at->kind != ATOM_LITERAL) {
        walk(matching, after.step, rest, at + 1);
    }
}

Wording wording_at(const Wordings *wordings, unsigned uses, const Atom *atom) {
    Matching matching = {wordings, atom, .steps = 0};
    const Buckets bucket = bucket_of(atom->hash);
    for (const WordingRule *rule = wordings->rules; rule < wordings->rules + wordings->count;
         rule++) {
        if ((rule->use & uses) != 0 && (rule->pattern->starts & bucket) != 0) {
            matching.now.row = rule->row;
            matching.now.use = rule->use;
            matching.steps = 0;
            walk(&matching, rule->pattern, NULL, atom);
        }
    }
    return matching.best;
}

static Action action_of(const char *text) {
    static const char *const words[] = {[ACTION_TRY] = "try",
                                        [ACTION_NOTHING] = "-",
                                        [ACTION_ABOUT_ALL] = "about all",
                                        [ACTION_ABOUT] = "about",
                                        [ACTION_NEEDS] = "needs",
                                        [ACTION_EITHER] = "either",
                                        [ACTION_KIND] = "kind",
                                        [ACTION_AND] = "and",
                                        [ACTION_PROMISE] = "promise",
                                        [ACTION_GLOSS] = "gloss",
                                        [ACTION_GIVEN] = "given",
                                        [ACTION_IF] = "if",
                                        [ACTION_QUESTION] = "question",
                                        [ACTION_IGNORE] = "ignore",
                                        [ACTION_LINE] = "line",
                                        [ACTION_ANOTHER] = "another",
                                        [ACTION_ROWS] = "rows",
                                        [ACTION_NUMBERS] = "numbers",
                                        [ACTION_STRINGS] = "strings",
                                        [ACTION_LETTERS] = "letters",
                                        [ACTION_NAMES] = "names",
                                        [ACTION_TESTS] = "tests",
                                        [ACTION_RESUME] = "resume",
                                        [ACTION_OR] = "or",
                                        [ACTION_ASSUME] = "assume",
                                        [ACTION_ALLOW] = "allow",
                                        [ACTION_REFER] = "refer",
                                        [ACTION_WHEN] = "when",
                                        [ACTION_RETRACT] = "retract",
                                        [ACTION_NARROW] = "narrow",
                                        [ACTION_HINT] = "hint",
                                        [ACTION_RESTATE] = "restate",
                                        [ACTION_FIRST] = "first",

                                        [ACTION_LENGTH] = "length",
                                        [ACTION_LINES] = "lines",
                                        [ACTION_GRID] = "grid",
                                        [ACTION_DATASETS] = "datasets",
                                        [ACTION_COUNTED] = "counted",
                                        [ACTION_UNCOUNTED] = "uncounted",
                                        [ACTION_END_OF_FILE] = "end of file",
                                        [ACTION_END] = "end",
                                        [ACTION_DROP] = "drop"};
    const bool is_rule = starts_with(text, "if ");
    for (ActionKind kind = ACTION_TRY; kind < COUNT(words) && !is_rule; kind++) {
        if (same_string(text, words[kind]) || starts_with(text, keep_format("%s ", words[kind]))) {
            return (Action){kind, trimmed(text + strlen(words[kind]))};
        }
    }
    return (Action){ACTION_CLAIM, text};
}

Strings split_at(const char *text, const char *separator) {
    Strings parts = {0};
    for (const char *end; (end = strstr(text, separator)) != NULL; text = end + strlen(separator)) {
        strings_add(&parts, keep_bytes(text, (size_t)(end - text)));
    }
    strings_add(&parts, text);
    return parts;
}

Actions wording_actions(const Wording *wording) {
    const Strings texts = split_at(wording->row->fields[1], "; ");
    Actions actions = {0};
    for (size_t i = 0; i < texts.count; i++) {
        PUSH(actions.items, actions.count, action_of(texts.items[i]));
    }
    return actions;
}

const char *wording_fill(const Wording *wording, const char *template) {
    Text text = {0};
    for (const char *at = template; *at != '\0'; at++) {
        if (*at == '$' && at[1] >= '1' && at[1] < '1' + MOST_CAPTURES) {
            const char *value = wording->captures[*++at - '1'];
            text_put(&text, value != NULL ? value : "");
        } else {
            text_put_char(&text, *at);
        }
    }
    return text_keep(&text);
}
