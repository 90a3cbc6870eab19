/* Lets a noun stand for the values that the page has explained with it: after "h_i, the height of
 * a tree", "all heights are distinct" is about h. */
#include "import/constraints/internal.h"

enum { LONGEST_NOUN_PHRASE = 9 };

/* The same for a word's singular and plural. */
static const char *word_stem(const char *word) {
    const char *plain =
        ends_with(word, "ies") ? keep_format("%.*sy", (int)strlen(word) - 3, word) : word;
    size_t length = strcspn(plain, "'");
    length -= length > 3 && plain[length - 1] == 's' && plain[length - 2] != 's';
    length -= length > 3 && plain[length - 1] == 'e';
    return keep_bytes(plain, length);
}

static bool is_label(const Atom *at) {
    return at->kind == ATOM_WORD && strlen(at->text) > 2 && !at->of_line &&
           !atom_is_listed(at, "plain nouns") && !atom_is_listed(at, "verbs") &&
           !atom_is_listed(at, "prepositions") && !atom_is_listed(at, "before a noun") &&
           !atom_is_listed(at, "no nouns") && !atom_is_listed(at, "before a clause");
}

/* The values of which there are as many as this one says. */
static Strings counted_by(const Inference *inference, const char *count) {
    Strings names = {0};
    bool in_rows = false;
    for (size_t i = 0; i < inference->item_count; i++) {
        const Item *item = &inference->items[i];
        in_rows =
            item->rows != NULL ? same_string(item->rows, count) : in_rows && !item->opens_line;
        if (in_rows || (item->last != NULL && same_string(item->last, count))) {
            strings_add(&names, item->name);
        }
    }
    return names;
}

/* ---- Gathering */

/* Labels the names with the words from `at` to `end`. "The width and the height" has a part for
 * each of two names. */
static void label_names(Inference *inference, Strings names, const Atom *at, const Atom *end) {
    const size_t first = inference->label_count;
    size_t part = 0;
    bool has_words = false;
    for (; at < end; at++) {
        if (atom_is_listed(at, "between names") && has_words) {
            part++;
            has_words = false;
        } else if (is_label(at)) {
            const Label label = {word_stem(at->text), names.items[MIN(part, names.count - 1)],
                                 true};
            PUSH(inference->labels, inference->label_count, label);
            has_words = true;
        }
    }
    const bool has_parts = part + has_words == names.count;
    for (size_t i = first; i < inference->label_count && !has_parts; i++) {
        inference->labels[i].names = joined(names, ",");
        inference->labels[i].is_own = names.count == 1;
    }
}

/* The values that are spoken of from this atom on, and how many atoms name them. */
static Strings names_at(const Inference *inference, const Atom *at, size_t *length) {
    Strings names = {0};
    *length = 1;
    if (at->subject != NULL) {
        return formula_split(at->subject, ",", NULL);
    }
    for (const Atom *next = at;
         next->kind == ATOM_FORMULA && (!next->of_layout || next->of_line);) {
        const bool is_tuple = *next->text == '(';
        const Strings parts = formula_split(
            keep_bytes(next->text + is_tuple, strlen(next->text) - (is_tuple ? 2 : 0)), ",", NULL);
        for (size_t i = 0; i < parts.count; i++) {
            const Item *item = names_item(inference, parts.items[i]);
            if (item != NULL) {
                strings_add(&names, item->name);
            }
        }
        *length = (size_t)(next - at) + 1;
        next++;
        while (atom_is_listed(next, "between names")) {
            next++;
        }
    }
    return names;
}

void labels_add(Inference *inference, const Sentence *sentence) {
    Strings names = {0};
    const Atom *from = sentence->atoms;
    int depth = 0;
    size_t length;
    for (const Atom *at = sentence->atoms; at->kind != ATOM_END; at += length) {
        depth += atom_is_mark(at, "(") - atom_is_mark(at, ")");
        const Strings next = names_at(inference, at, &length);
        if (next.count > 0 && (depth == 0 || at->subject != NULL)) {
            if (names.count > 0) {
                label_names(inference, names, from, at);
                from = at;
            }
            names = next;
        }
    }
    if (names.count > 0) {
        label_names(inference, names, from, sentence->atoms + sentence->count);
    }
}

/* ---- Replacing */

typedef enum { UNLABELLED, AS_SINGLE, AS_COUNTED, AS_SHARED, AS_OWN } Aptness;

typedef struct {
    Strings names;
    Aptness aptness;
    bool is_ambiguous; /* the names are those of several labels */
} Referent;

static Referent referent_of_label(const Inference *inference, const Label *label) {
    const Strings names = formula_split(label->names, ",", NULL);
    const Item *item = names_item(inference, names.items[0]);
    if (item == NULL) {
        return (Referent){0};
    }
    if (item_is_repeated(inference, item) || item->is_text || item->is_vague) {
        return (Referent){names, label->is_own ? AS_OWN : AS_SHARED, false};
    }
    const Strings counted = names.count == 1 ? counted_by(inference, item->name) : (Strings){0};
    return counted.count > 0 ? (Referent){counted, AS_COUNTED, false}
                             : (Referent){names, AS_SINGLE, false};
}

static Referent referent_of(const Inference *inference, const char *word) {
    const char *stem = word_stem(word);
    const Item *named =
        names_item(inference, ends_with(word, "s") ? keep_bytes(word, strlen(word) - 1) : word);
    if (named != NULL) {
        return (Referent){only(named->name), AS_OWN, false};
    }
    Referent best = {0};
    for (size_t i = 0; i < inference->label_count; i++) {
        const Label *label = &inference->labels[i];
        const Referent found =
            same_string(label->word, stem) ? referent_of_label(inference, label) : (Referent){0};
        if (found.aptness > best.aptness) {
            best = found;
        } else if (found.aptness == best.aptness && found.aptness > UNLABELLED &&
                   !strings_contain(best.names, found.names.items[0])) {
            strings_add_all(&best.names, found.names);
            best.is_ambiguous = true;
        }
    }
    return best;
}

static bool says_distinct(const Inference *inference, const Atom *at) {
    for (; at->kind != ATOM_END; at++) {
        const Wording wording = wording_at(inference->wordings, FOR_TRAITS, at);
        if (wording.row != NULL && ends_with(wording.row->fields[1], " is distinct")) {
            return true;
        }
    }
    return false;
}

/* Of the noun phrase from `at` to `end`. Its head is the last noun before any preposition; the
 * words after one count only if the head is a plain noun. */
static Referent referent_of_phrase(const Inference *inference, const Atom *at, const Atom *end) {
    const Atom *head_end = at;
    while (head_end < end && !atom_is_listed(head_end, "prepositions")) {
        head_end++;
    }
    Referent found = {0};
    bool has_label = false;
    for (const Atom *word = head_end; word-- > at && found.aptness == UNLABELLED;) {
        has_label |= is_label(word);
        found = is_label(word) ? referent_of(inference, word->text) : found;
    }
    for (const Atom *word = end; word-- > head_end && found.aptness == UNLABELLED && !has_label;) {
        found = is_label(word) ? referent_of(inference, word->text) : found;
    }
    return found;
}

/* Its names as a formula; or NULL. */
static const char *names_of_referent(const Inference *inference, Referent found, bool as_tuple) {
    if (found.aptness == UNLABELLED ||
        (as_tuple && (found.is_ambiguous || found.aptness == AS_SINGLE))) {
        return NULL;
    }
    Strings values = {0};
    for (size_t i = 0; i < found.names.count; i++) {
        const Item *item = names_item(inference, found.names.items[i]);
        const bool is_list = item != NULL && item->last != NULL && !item->glued &&
                             !ends_with(found.names.items[i], "]");
        strings_add(&values, keep_format(is_list ? "%s[i]" : "%s", found.names.items[i]));
    }
    return keep_format(as_tuple && values.count > 1 ? "(%s)" : "%s", joined(values, ","));
}

/* Past "all", "the total length of" and the like, which wordings read. "All n+2 points" are more
 * than one list holds. */
static const Atom *noun_start(const Atom *at, const Atom *end) {
    while (at + 1 < end) {
        const bool measures = atom_is_listed(at, "measures") && same_string(at[1].text, "of");
        const bool totals = same_string(at->text, "total") && same_string(at[1].text, "number");
        const bool counts = at->kind == ATOM_FORMULA && strpbrk(at->text, "[+") == NULL &&
                            ends_with(at[1].text, "s");
        if (!measures && !totals && !counts && !atom_is_listed(at, "before a noun")) {
            break;
        }
        at += totals ? 2 : 1;
    }
    return at;
}

static const Atom *formula_atom(const char *names) {
    Atom *atom = keep(sizeof *atom);
    *atom = (Atom){ATOM_FORMULA, names, hash_string(HASH_START + 1, names), .in_math = true};
    return atom;
}

static bool speaks_of_letters(const Atom *at) {
    while (at->kind != ATOM_END && !atom_is_listed(at, "parts of a string")) {
        at++;
    }
    return at->kind != ATOM_END;
}

/* NULL unless the input has exactly one. */
static const char *sole_string(const Inference *inference) {
    Strings names = {0};
    for (size_t i = 0; i < inference->item_count; i++) {
        const Item *item = &inference->items[i];
        if (item->is_text || (item->is_vague && !item->is_number)) {
            strings_add(&names, item->name);
        }
    }
    return names.count == 1 ? names.items[0] : NULL;
}

/* What is left of the subject from `at` to `end`: a name, or its head. NULL if it must stay. */
static const Atom *shortened(const Inference *inference, const Atom *at, const Atom *end) {
    const Atom *preposition = NULL;
    const Atom *name = NULL;
    for (const Atom *word = at; word < end; word++) {
        const bool is_late_name =
            word->kind == ATOM_FORMULA && (name != NULL || preposition != NULL);
        if (atom_is_listed(word, "no nouns") || is_late_name || word->subject != NULL ||
            word->of_line) {
            return NULL;
        }
        name = word->kind == ATOM_FORMULA ? word : name;
        preposition =
            preposition == NULL && atom_is_listed(word, "prepositions") ? word : preposition;
    }
    const Atom *head = (preposition != NULL ? preposition : end) - 1;
    if (name != NULL || head < at) {
        return end > at + 1 ? name : NULL;
    }
    if (same_string(head->text, "number") && preposition != NULL &&
        same_string(preposition->text, "of")) {
        return NULL;
    }
    const bool is_part = atom_is_listed(head, "parts of a string");
    const Referent found = is_part ? (Referent){0} : referent_of_phrase(inference, at, end);
    const bool is_distinct = says_distinct(inference, end);
    if (is_distinct && found.is_ambiguous) { /* its head alone would mean only the last list */
        return NULL;
    }
    const char *names = names_of_referent(inference, found, is_distinct);
    names = names == NULL && !is_part && speaks_of_letters(end) ? sole_string(inference) : names;
    if (names == NULL) {
        return end > at + 1 ? head : NULL;
    }
    return formula_atom(names);
}

/* The verb of the clause that starts here, if only words and names come before it; or NULL. */
static const Atom *verb_after(const Atom *at) {
    for (const Atom *next = at; next - at <= LONGEST_NOUN_PHRASE; next++) {
        if (atom_is_listed(next, "verbs")) {
            return next > at ? next : NULL;
        }
        if ((next->kind != ATOM_WORD && next->kind != ATOM_FORMULA) ||
            atom_is_listed(next, "before a clause")) {
            return NULL;
        }
    }
    return NULL;
}

Sentence labels_replaced(const Inference *inference, const Sentence *sentence) {
    Sentence result = {.text = sentence->text, .kind = sentence->kind};
    bool changed = false;
    for (const Atom *at = sentence->atoms; at->kind != ATOM_END;) {
        const bool starts_clause =
            at == sentence->atoms || atom_is_listed(at - 1, "before a clause");
        const Atom *end = starts_clause ? verb_after(at) : NULL;
        const Atom *start = end != NULL ? noun_start(at, end) : at;
        const Atom *replacement = end != NULL ? shortened(inference, start, end) : NULL;
        if (replacement == NULL && at > sentence->atoms && same_string(at[-1].text, "same") &&
            is_label(at)) {
            start = at;
            end = at + 1;
            const char *names =
                names_of_referent(inference, referent_of_phrase(inference, at, end), true);
            replacement = names != NULL ? formula_atom(names) : NULL;
        }
        if (replacement == NULL) {
            PUSH(result.atoms, result.count, *at);
            at++;
            continue;
        }
        for (; at < start; at++) {
            PUSH(result.atoms, result.count, *at);
        }
        PUSH(result.atoms, result.count, *replacement);
        at = end;
        changed = true;
    }
    return changed ? result : (Sentence){0};
}
