/* Settles which values are strings or decimals, and what they are made of. */
#include "import/constraints/fitting.h"

static bool may_type(const char *line, const char *name) {
    const Strings subjects = split_words(replaced(line, ", ", ","));
    const char *found = strstr(keep_format(",%s,", subjects.items[0]), keep_format(",%s", name));
    const char *rest = found != NULL ? found + 1 + strlen(name) : "";
    return gives_type(line) && (*rest == ',' || (*rest == '_' && strspn(rest + 1, "ijk") > 0));
}

/* The single letters that the Input section quotes, as it does to explain the cells of a grid. */
static const char *quoted_letters(const Inference *inference) {
    const char *letters = "";
    for (size_t i = 0; i < inference->page.input.count; i++) {
        for (const Atom *at = inference->page.input.items[i].atoms; at->kind != ATOM_END; at++) {
            if (at->kind == ATOM_LITERAL && strlen(at->text) == 1 &&
                strchr(letters, *at->text) == NULL && *at->text != '"' &&
                isgraph((unsigned char)*at->text)) {
                letters = keep_format("%s%s", letters, at->text);
            }
        }
    }
    return letters;
}

/* Whether a string has as many places as there are sentences that list letters, as a card has a
 * rank and a suit. */
static bool has_alphabet_per_place(const Fitting *fitting) {
    enum { FEWEST_LETTERS = 3 };
    const Sentences input = fitting->inference->page.input;
    size_t alphabets = 0;
    for (size_t i = 0; i < input.count; i++) {
        size_t letters = 0;
        for (const Atom *at = input.items[i].atoms; at->kind != ATOM_END; at++) {
            letters += at->kind == ATOM_LITERAL && strlen(at->text) == 1;
        }
        alphabets += letters >= FEWEST_LETTERS;
    }
    bool found = false;
    for (size_t i = 0; i < fitting->count && alphabets > 1; i++) {
        const Strings lines = fitting->candidates[i].alternatives;
        found |= lines.count > 0 && ends_with(lines.items[0], keep_format("| = %zu", alphabets));
    }
    return found;
}

static void doubt_form(Fitting *fitting, const char *name) {
    const char *doubt = keep_format("%s may have a form that the page's words do not give", name);
    if (!strings_contain(fitting->assumed, doubt)) {
        strings_add(&fitting->assumed, doubt);
    }
}

/* The most digits that follow a point in the samples. */
static size_t sampled_decimals(const Fitting *fitting) {
    size_t most = 1;
    for (size_t i = 0; i < fitting->samples; i++) {
        for (const char *at = fitting->inference->draft->samples[i].input;
             (at = strchr(at, '.')) != NULL; at++) {
            most = MAX(most, strspn(at + 1, "0123456789"));
        }
    }
    return most;
}

static void choose_readable(Fitting *fitting, Candidate *candidate, size_t first) {
    candidate_choose(candidate, first);
    while (candidate->standing == KEPT && !fitting_parses(fitting)) {
        candidate_choose(candidate, candidate->chosen + 1);
    }
}

/* Moves on to the next type that the value may have: the page's own first, and then any. */
static bool retype(Fitting *fitting, const char *name, bool is_text) {
    bool had_quoted = false;
    for (Candidate *old = fitting->candidates;
         old != NULL && old < fitting->candidates + fitting->count; old++) {
        const Strings all = old->alternatives;
        had_quoted |= old->origin == FROM_QUOTES && may_type(all.items[0], name);
        if (candidate_line(old) != NULL && may_type(candidate_line(old), name)) {
            choose_readable(fitting, old, old->chosen + 1);
            return old->origin != FROM_SAMPLES || candidate_line(old) != NULL;
        }
        if (old->standing == UNTRIED && all.count > 0 && may_type(all.items[all.count - 1], name)) {
            choose_readable(fitting, old, all.count - 1);
            return true;
        }
    }
    const char *letters = quoted_letters(fitting->inference);
    if (!had_quoted && strlen(letters) > 1) {
        candidate_add(fitting, only(keep_format("%s consists of \"%s\"", name, letters)),
                      FROM_QUOTES);
        if (has_alphabet_per_place(fitting)) {
            doubt_form(fitting, name);
        }
        return true;
    }
    Strings types = is_text
                        ? (Strings){0}
                        : only(keep_format("%s has %zu decimals", name, sampled_decimals(fitting)));
    strings_add(&types, keep_format("%s consists of a-z A-Z 0-9", name));
    strings_add(&types, keep_format("%s consists of '!'-'~'", name));
    strings_add(&types, keep_format("%s consists of ' '-'~'", name));
    choose_readable(fitting, candidate_add(fitting, types, FROM_SAMPLES), 0);
    return true;
}

/* What the page calls a string is one, even if the samples have only digits in it. */
static void type_strings(Fitting *fitting) {
    const Inference *inference = fitting->inference;
    for (size_t i = 0; i < inference->symbol_count && fitting_parses(fitting); i++) {
        const Symbol *symbol = &inference->symbols[i];
        const bool has_length =
            strstr(joined(inference->lengths, ""), keep_format("|%s| =", symbol->name)) != NULL;
        for (size_t k = 0; (symbol->is_text || has_length) && k < fitting->spec->variable_count;
             k++) {
            const Variable *variable = &fitting->spec->variables[k];
            if (same_string(variable->name, symbol->name) && variable->alphabet == NULL &&
                variable->letters == NULL && (variable->words.count == 0 || has_length)) {
                retype(fitting, symbol->name, true);
            }
        }
    }
}

/* All that the page says of letters, as a spec would: a-z "#" '.' and so on. */
static const char *named_letters(const Inference *inference) {
    const PageSections *page = &inference->page;
    const Sentences parts[] = {page->input, page->constraints, page->story};
    Text named = {0};
    for (size_t part = 0; part < COUNT(parts); part++) {
        for (size_t i = 0; i < parts[part].count; i++) {
            for (const Atom *at = parts[part].items[i].atoms; at->kind != ATOM_END; at++) {
                const Wording wording = wording_at(inference->wordings, FOR_LETTERS, at);
                if (wording.row != NULL) {
                    text_printf(&named, "%s ", wording_fill(&wording, wording.row->fields[1]));
                }
            }
        }
    }
    return text_keep(&named);
}

static bool is_named(const char *named, char letter) {
    return strstr(named, keep_format("\"%c\"", letter)) != NULL ||
           strstr(named, keep_format("'%c'", letter)) != NULL;
}

/* The strings that the samples give a variable of letters. */
static Strings sampled_strings(const Fitting *fitting, const Variable *letter) {
    const Variable *length = letter->scope->length;
    Strings strings = {0};
    for (size_t i = 0; i < fitting->samples; i++) {
        Content content = fitting_sample(fitting, i);
        const Wide *next = content.values[letter->id];
        for (size_t k = 0; k < content.counts[length->scope->id]; k++) {
            const size_t size = (size_t)content.values[length->id][k];
            char *string = keep(size + 1);
            for (size_t at = 0; at < size; at++) {
                string[at] = letter->alphabet[*next++];
            }
            strings_add(&strings, string);
        }
        content_free(&content);
    }
    return strings;
}

typedef struct {
    const char *text;
    size_t kinds;      /* of lower case, capitals, digits and signs */
    bool is_explained; /* the page names all that is in it */
} Alphabet;

/* The letters that were seen, with the quoted ones if they are among those. A few stand for their
 * whole class only if the page names that. */
static Alphabet alphabet_of(const Inference *inference, const char *letters) {
    enum { FEW = 3, MANY = 8 };
    static const char *const classes[] = {"a-z", "A-Z", "0-9"};
    const char *quoted = quoted_letters(inference);
    const char *named = named_letters(inference);
    bool seen[UCHAR_MAX + 1] = {0};
    for (const char *at = strpbrk(letters, quoted) != NULL ? keep_format("%s%s", letters, quoted)
                                                           : letters;
         *at != '\0'; at++) {
        seen[(unsigned char)*at] = true;
    }
    Alphabet alphabet = {.is_explained = true};
    Strings parts = {0};
    for (size_t i = 0; i < COUNT(classes); i++) {
        size_t all = 0;
        size_t unnamed = 0;
        for (char letter = classes[i][0]; letter <= classes[i][2]; letter++) {
            all += seen[(size_t)letter];
            unnamed += seen[(size_t)letter] && !is_named(named, letter);
        }
        const bool is_class_named = strstr(named, classes[i]) != NULL;
        alphabet.kinds += all > 0;
        alphabet.is_explained &= unnamed == 0 || is_class_named;
        if (unnamed >= MANY || (unnamed >= FEW && is_class_named)) {
            strings_add(&parts, classes[i]);
            memset(seen + classes[i][0], false, (size_t)classes[i][2] - (size_t)classes[i][0] + 1);
        }
    }
    Text others = {0};
    bool has_signs = false;
    for (char letter = ' '; letter != '~' + 1; letter++) {
        if (seen[(size_t)letter]) {
            text_put(&others, letter == '"' ? "\" '\"' \"" : keep_bytes(&letter, 1));
            has_signs |= !isalnum(letter);
            alphabet.is_explained &= isalnum(letter) || is_named(named, letter);
        }
    }
    if (others.length > 0 || parts.count == 0) {
        strings_add(&parts, keep_format("\"%s\"", others.length > 0 ? others.data : "a"));
    }
    text_free(&others);
    alphabet.kinds += has_signs;
    alphabet.text = joined(parts, " ");
    return alphabet;
}

/* As a spec lists them, if they look like the few words that a value may be; else NULL. */
static const char *few_words(Strings strings, bool is_repeated) {
    enum { MOST_WORDS = 12 };
    Strings words = {0};
    for (size_t i = 0; i < strings.count; i++) {
        const char *word = keep_format("\"%s\"", strings.items[i]);
        if (strpbrk(strings.items[i], "\" ") != NULL || words.count > MOST_WORDS) {
            return NULL;
        }
        if (!strings_contain(words, word)) {
            strings_add(&words, word);
        }
    }
    return is_repeated || words.count < strings.count ? joined(words, ", ") : NULL;
}

static bool is_length_claimed(const Fitting *fitting, const char *name) {
    for (size_t i = 0; i < fitting->count; i++) {
        const Strings lines = fitting->candidates[i].alternatives;
        if (lines.count > 0 && (strstr(lines.items[0], keep_format("|%s|", name)) != NULL ||
                                strstr(lines.items[0], keep_format("|%s_i|", name)) != NULL)) {
            return true;
        }
    }
    return false;
}

/* A string of which the page does not give the letters may have a form, as a date or a formula
 * has. Then only the samples' own words are sure to be legal. */
static const char *narrowed_type(Fitting *fitting, const Variable *letter) {
    const char *name = letter->name;
    const Strings strings = sampled_strings(fitting, letter);
    const Alphabet alphabet = alphabet_of(fitting->inference, joined(strings, ""));
    const bool has_length = is_length_claimed(fitting, name);
    const bool is_binary = same_string(alphabet.text, "\"01\"");
    const int signs_of_plainness = has_length + alphabet.is_explained + (alphabet.kinds == 1);
    const bool is_plain = is_binary || signs_of_plainness >= 2;
    const char *words =
        is_plain || has_length ? NULL : few_words(strings, letter->scope->depth > 1);
    if (words != NULL) {
        return keep_format("%s is one of %s", name, words);
    }
    if (!is_plain && !fitting->inference->dialect->of_function) {
        doubt_form(fitting, name);
    }
    return keep_format("%s consists of %s", name, alphabet.text);
}

/* Prose speaks of digits also where they are only 0 and 1. */
static void narrow_digits(Fitting *fitting) {
    enum { ENOUGH = 8 };
    const Spec *spec = fitting->spec;
    for (const Variable *at = spec->variables; at < spec->variables + spec->variable_count; at++) {
        const bool is_of_digits = at->alphabet != NULL && same_string(at->alphabet, "0123456789");
        const char *seen = is_of_digits ? joined(sampled_strings(fitting, at), "") : "";
        if (strlen(seen) >= ENOUGH && seen[strspn(seen, "01")] == '\0' &&
            fitting->inference->page.constraints.count == 0) {
            candidate_add(fitting, only(keep_format("%s consists of \"01\"", at->name)),
                          FROM_QUOTES);
            strings_add(&fitting->assumed,
                        keep_format("what %s is made of is taken from the samples", at->name));
        }
    }
}

/* Narrows each assumed alphabet to what the samples show. */
static void narrow_alphabets(Fitting *fitting) {
    for (size_t index = 0; index < fitting->count; index++) {
        Candidate *at = &fitting->candidates[index];
        if (at->origin != FROM_SAMPLES) {
            continue;
        }
        const char *name = keep_bytes(candidate_line(at), strcspn(candidate_line(at), " "));
        for (size_t i = 0; i < fitting->spec->variable_count; i++) {
            const Variable *variable = &fitting->spec->variables[i];
            if (variable->alphabet != NULL && same_string(variable->name, name)) {
                at->alternatives.items[at->chosen] = narrowed_type(fitting, variable);
            }
        }
        strings_add(&fitting->assumed,
                    keep_format("what %s is made of is taken from the samples", name));
    }
}

bool types_settle(Fitting *fitting) {
    for (size_t i = 0; i < fitting->count; i++) {
        Candidate *at = &fitting->candidates[i];
        candidate_choose(at, 0);
        if (at->standing == KEPT && !(gives_type(candidate_line(at)) && fitting_parses(fitting))) {
            at->standing = UNTRIED;
        }
    }
    if (fitting->samples == 0) {
        return true;
    }
    const char *misread;
    for (size_t tries = 0;; tries++) {
        type_strings(fitting);
        if (fitting_passes(fitting, &misread)) {
            break;
        }
        misread = misread != NULL ? misread : fitting->inference->free_text;
        if (misread == NULL || tries == MOST_VARIABLES || !retype(fitting, misread, false)) {
            return false;
        }
    }
    narrow_digits(fitting);
    narrow_alphabets(fitting);
    return true;
}
