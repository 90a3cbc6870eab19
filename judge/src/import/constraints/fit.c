/* Keeps those claims that the samples bear out, completes them, and writes the input.spec. */
#include "import/constraints/internal.h"

enum { MOST_CANDIDATES = MOST_CLAUSES / 4 };

typedef enum {
    FROM_DEMAND,
    FROM_LAYOUT,
    FROM_QUOTES, /* an alphabet of the letters that the page quotes */
    FROM_SAMPLES
} Origin;

typedef enum { UNTRIED, KEPT, DROPPED } Standing;

typedef struct {
    Strings alternatives;
    Origin origin;
    Standing standing;
    size_t chosen;        /* if it is kept */
    const Demand *demand; /* if it is from one */
    bool optional;
    bool is_idle; /* it says nothing that the others have not */
} Candidate;

typedef struct {
    const Inference *inference;
    Candidate *candidates;
    size_t count;
    Strings assumed;
    size_t samples; /* how many of them are to pass */
    size_t broken;
    const Spec *spec; /* of the lines that were last tried */
} Fitting;

static const char *line_of(const Candidate *candidate) {
    return candidate->standing == KEPT ? candidate->alternatives.items[candidate->chosen] : NULL;
}

/* Past its last alternative, the candidate is dropped. */
static void choose(Candidate *candidate, size_t alternative) {
    candidate->chosen = alternative;
    candidate->standing = alternative < candidate->alternatives.count ? KEPT : DROPPED;
}

static bool is_met(const Need *need, const char *lines) {
    bool met = false;
    for (size_t i = 0; i < need->present.count; i++) {
        met |= strstr(lines, need->present.items[i]) != NULL;
    }
    for (size_t i = 0; i < need->absent.count; i++) {
        met |= strstr(lines, need->absent.items[i]) == NULL;
    }
    return met;
}

static bool is_kept(const Fitting *fitting, const Demand *demand, const char *lines) {
    for (size_t i = 0; i < fitting->count; i++) {
        const Candidate *at = &fitting->candidates[i];
        if (at->demand == demand && !at->optional && line_of(at) == NULL) {
            return false;
        }
    }
    for (size_t i = 0; i < demand->need_count; i++) {
        if (!is_met(&demand->needs[i], lines)) {
            return false;
        }
    }
    return !demand->is_quoted;
}

/* The comments are written only if `comments` is there to get their number. */
static const char *compose(const Fitting *fitting, size_t *comments) {
    const Inference *inference = fitting->inference;
    Text text = {0};
    text_printf(&text, "%s\n\nConstraints\n", inference->layout);
    for (size_t i = 0; i < fitting->count; i++) {
        const Candidate *candidate = &fitting->candidates[i];
        const char *line = line_of(candidate);
        const char *remark = candidate->demand != NULL ? candidate->demand->remark : NULL;
        if (line != NULL && !candidate->is_idle) {
            text_printf(&text, "  %s%s%s\n", line, remark != NULL ? "  # " : "",
                        remark != NULL ? visible(remark) : "");
        }
    }
    if (comments == NULL) {
        return text_keep(&text);
    }
    Strings left = {0};
    for (const Demand *demand = inference->demands; demand != NULL && demand->sentence != NULL;
         demand++) {
        if (!is_kept(fitting, demand, text.data) &&
            !strings_contain(left, visible(demand->sentence))) {
            strings_add(&left, visible(demand->sentence));
        }
    }
    strings_add_all(&left, fitting->assumed);
    for (size_t i = 0; i < left.count; i++) {
        text_printf(&text, "  # %s\n", left.items[i]);
    }
    *comments = left.count;
    return text_keep(&text);
}

static bool parses(Fitting *fitting) {
    return spec_parse_unfinished(compose(fitting, NULL), "input.spec", &fitting->spec) == NULL;
}

static Text sample_text(const Fitting *fitting, size_t index) {
    const char *input = fitting->inference->draft->samples[index].input;
    return (Text){(char *)input, strlen(input), 0};
}

/* `misread` gets the name of a value that is not of its type, or NULL. */
static bool samples_pass(Fitting *fitting, const char **misread) {
    bool fine = parses(fitting);
    *misread = NULL;
    for (size_t i = 0; fine && i < fitting->samples; i++) {
        const Text input = sample_text(fitting, i);
        Content content = {.spec = fitting->spec};
        InputError error = {0};
        fine = content_scan(&content, &input, &error);
        const Variable *variable = error.place.variable;
        if (variable != NULL) {
            *misread = variable->letters != NULL ? variable->letters->letter->name : variable->name;
        }
        fine = fine && content_check(&content, &error);
        text_free(&error.reason);
        content_free(&content);
    }
    return fine;
}

/* The values that the samples give a variable. For a letter, `letters` gets them too. */
static Range sampled(const Fitting *fitting, const Variable *variable, bool *letters) {
    Range range = {UNBOUNDED, -UNBOUNDED};
    for (size_t i = 0; i < fitting->samples; i++) {
        const Text input = sample_text(fitting, i);
        Content content = {.spec = fitting->spec};
        InputError error = {0};
        const bool scanned = content_scan(&content, &input, &error);
        for (size_t k = 0; scanned && k < content.counts[variable->scope->id]; k++) {
            const Wide value = content.values[variable->id][k];
            range = (Range){MIN(range.low, value), MAX(range.high, value)};
            if (letters != NULL) {
                letters[(size_t)variable->alphabet[value]] = true;
            }
        }
        text_free(&error.reason);
        content_free(&content);
    }
    return range_is_empty(range) ? range_point(1) : range;
}

static bool gives_type(const char *line) {
    return strstr(line, " consists of ") != NULL || strstr(line, " is one of ") != NULL ||
           strstr(line, " is a binary tree") != NULL || ends_with(line, " decimals");
}

static Candidate *add_candidate(Fitting *fitting, Strings alternatives, Origin origin) {
    const Standing standing = origin <= FROM_LAYOUT ? UNTRIED : KEPT;
    const Candidate candidate = {alternatives, origin, .standing = standing};
    PUSH(fitting->candidates, fitting->count, candidate);
    return &fitting->candidates[fitting->count - 1];
}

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
                strchr(letters, *at->text) == NULL && *at->text != '"') {
                letters = keep_format("%s%s", letters, at->text);
            }
        }
    }
    return letters;
}

static void choose_readable(Fitting *fitting, Candidate *candidate, size_t first) {
    choose(candidate, first);
    while (candidate->standing == KEPT && !parses(fitting)) {
        choose(candidate, candidate->chosen + 1);
    }
}

/* Moves on to the next type that the value may have: the page's own first, and then any. */
static bool retype(Fitting *fitting, const char *name, bool is_text) {

    bool had_quoted = false;
    for (Candidate *old = fitting->candidates;
         old != NULL && old < fitting->candidates + fitting->count; old++) {
        const Strings all = old->alternatives;
        had_quoted |= old->origin == FROM_QUOTES && may_type(all.items[0], name);
        if (line_of(old) != NULL && may_type(line_of(old), name)) {
            choose_readable(fitting, old, old->chosen + 1);
            return old->origin != FROM_SAMPLES || line_of(old) != NULL;
        }
        if (old->standing == UNTRIED && all.count > 0 && may_type(all.items[all.count - 1], name)) {
            choose_readable(fitting, old, all.count - 1);
            return true;
        }
    }
    const char *letters = quoted_letters(fitting->inference);
    if (!had_quoted && strlen(letters) > 1) {
        add_candidate(fitting, only(keep_format("%s consists of \"%s\"", name, letters)),
                      FROM_QUOTES);
        return true;
    }
    Strings types = is_text ? (Strings){0} : only(keep_format("%s has 9 decimals", name));
    strings_add(&types, keep_format("%s consists of '!'-'~'", name));
    strings_add(&types, keep_format("%s consists of ' '-'~'", name));
    add_candidate(fitting, types, FROM_SAMPLES);
    return true;
}

/* What the page calls a string is one, even if the samples have only digits in it. */
static void type_strings(Fitting *fitting) {
    const Inference *inference = fitting->inference;
    for (size_t i = 0; i < inference->symbol_count && parses(fitting); i++) {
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

static const char *alphabet_of(const bool *letters) {
    static const char *const spans[] = {"a-z", "A-Z", "0-9"};
    Strings parts = {0};
    Text others = {0};
    for (char letter = ' '; letter != '~' + 1; letter++) {
        const char *span = islower(letter) ? spans[0] : isupper(letter) ? spans[1] : spans[2];
        if (letters[(size_t)letter] && isalnum(letter) && !strings_contain(parts, span)) {
            strings_add(&parts, span);
        } else if (letters[(size_t)letter] && !isalnum(letter)) {
            text_put(&others, letter == '"' ? "\" '\"' \"" : keep_bytes(&letter, 1));
        }
    }
    if (others.length > 0 || parts.count == 0) {
        strings_add(&parts, keep_format("\"%s\"", others.length > 0 ? others.data : "a"));
    }
    text_free(&others);
    return joined(parts, " ");
}

/* Narrows each assumed alphabet to the kinds of letter that the samples show. */
static void narrow_alphabets(Fitting *fitting) {
    for (size_t index = 0; index < fitting->count; index++) {
        Candidate *at = &fitting->candidates[index];
        if (at->origin != FROM_SAMPLES) {
            continue;
        }
        const char *name = keep_bytes(line_of(at), strcspn(line_of(at), " "));
        for (size_t i = 0; i < fitting->spec->variable_count; i++) {
            const Variable *variable = &fitting->spec->variables[i];
            if (variable->alphabet != NULL && same_string(variable->name, name)) {
                bool letters[128] = {0};
                sampled(fitting, variable, letters);
                at->alternatives.items[at->chosen] =
                    keep_format("%s consists of %s", name, alphabet_of(letters));
            }
        }
        strings_add(&fitting->assumed,
                    keep_format("what %s is made of is taken from the samples", name));
    }
}

static bool settle_types(Fitting *fitting) {
    for (size_t i = 0; i < fitting->count; i++) {
        Candidate *at = &fitting->candidates[i];
        choose(at, 0);
        if (at->standing == KEPT && !(gives_type(line_of(at)) && parses(fitting))) {
            at->standing = UNTRIED;
        }
    }
    if (fitting->samples == 0) {
        return true;
    }
    const char *misread;
    for (size_t tries = 0;; tries++) {
        type_strings(fitting);
        if (samples_pass(fitting, &misread)) {
            break;
        }
        if (misread == NULL || tries == MOST_VARIABLES || !retype(fitting, misread, false)) {
            return false;
        }
    }
    narrow_alphabets(fitting);
    return true;
}

/* A clock that counts the generator's work, so that a page gives the same result on any machine. */
static int64_t count_work(void) {
    static int64_t work;
    return ++work;
}

static bool generates(const Spec *spec) {
    enum { MOST_WORK = 100 };
    static const int sizes[] = {1, 2, 5, 20};
    bool fine = true;
    for (size_t i = 0; fine && i < COUNT(sizes); i++) {
        Text input = {0};
        const InputRequest request = {i, sizes[i], .clock = count_work,
                                      .deadline = count_work() + MOST_WORK};
        fine = input_generate(spec, request, &input, NULL) == NULL;
        text_free(&input);
    }
    return fine;
}

static bool may_give_length(const Variable *number, const Variable *length) {
    const bool is_in_sight = (number->scope->inside & length->bit) != 0;
    const bool is_bounded = number->range.high < UNBOUNDED / 4;
    return number->role == ROLE_GIVEN && is_in_sight && is_bounded && number->range.high > 1;
}

/* A string without a bound on its length may be as long as a number before it says. */
static bool finds_length(Fitting *fitting, const Variable *length) {
    if (length->letters == NULL || fitting->inference->dialect->of_function ||
        sampled(fitting, length, NULL).high == 1) {
        return false;
    }
    const Variable *variables = fitting->spec->variables;
    for (size_t id = length->id; id-- > 0;) {
        if (!may_give_length(&variables[id], length)) {
            continue;
        }
        add_candidate(fitting, only(keep_format("%s = %s", length->name, variables[id].name)),
                      FROM_SAMPLES);
        const char *misread;
        if (samples_pass(fitting, &misread)) {
            return true;
        }
        fitting->count--;
    }
    parses(fitting);
    return false;
}

/* Gives what lacks a bound the samples' range. */
static bool assume_bounds(Fitting *fitting) {
    for (Strings bounded = {0}; parses(fitting);) {
        const Variable *open = spec_unbounded(fitting->spec);
        if (open == NULL || strings_contain(bounded, open->name)) {
            return open == NULL;
        }
        strings_add(&bounded, open->name);
        if (finds_length(fitting, open)) {
            continue;
        }
        const Range range = sampled(fitting, open, NULL);
        Text line = {0};
        if (open->range.low < -UNBOUNDED / 4 || open->role == ROLE_LENGTH) {
            wide_put(&line, range.low, open->decimals);
            text_put(&line, " <= ");
        }
        text_put(&line, open->name);
        if (open->range.high > UNBOUNDED / 4) {
            text_put(&line, " <= ");
            wide_put(&line, range.high, open->decimals);
        }
        add_candidate(fitting, only(text_keep(&line)), FROM_SAMPLES);
        strings_add(&fitting->assumed,
                    keep_format("the bounds of %s are taken from the samples", open->name));
    }
    return false;
}

/* Drops the last of the first `count` candidates that is kept and gives no type. */
static void drop_last_rule(Fitting *fitting, size_t count) {
    for (size_t i = count; i-- > 0;) {
        Candidate *candidate = &fitting->candidates[i];
        if (candidate->standing == KEPT && !gives_type(line_of(candidate))) {
            candidate->standing = DROPPED;
            return;
        }
    }
}

/* Completes the spec. If no input can be found for it, its last lines go, one by one. */
static bool finish(Fitting *fitting) {
    enum { MOST_DROPPED = 3 };
    const Fitting before = *fitting;
    for (size_t dropped = 0; dropped <= MOST_DROPPED; dropped++) {
        fitting->count = before.count;
        fitting->assumed.count = before.assumed.count;
        if (assume_bounds(fitting) && generates(fitting->spec)) {
            return true;
        }
        drop_last_rule(fitting, before.count);
    }
    return false;
}

static void gather_demand(Fitting *fitting, const Demand *demand) {
    for (size_t k = 0; k < demand->claims.count; k++) {
        const Claim claim = demand->claims.items[k];
        if (claim.optional && fitting->samples == 0) {
            continue;
        }
        const Claims meanings = names_resolve(fitting->inference, claim, demand->position);
        for (size_t i = 0; i < meanings.count && fitting->count < MOST_CANDIDATES; i++) {
            Candidate *candidate =
                add_candidate(fitting, meanings.items[i].alternatives, FROM_DEMAND);
            candidate->demand = demand;
            candidate->optional = claim.optional;
        }
    }
}

static void gather_candidates(Fitting *fitting) {
    const Inference *inference = fitting->inference;
    for (size_t i = 0; i < inference->lengths.count; i++) {
        add_candidate(fitting, only(inference->lengths.items[i]), FROM_LAYOUT);
    }
    for (size_t i = 0; i < inference->demand_count; i++) {
        gather_demand(fitting, &inference->demands[i]);
    }
}

static bool is_written(const Fitting *fitting, const Candidate *candidate) {
    for (const Candidate *old = fitting->candidates; old < fitting->candidates + fitting->count;
         old++) {
        if (old != candidate && !old->is_idle && line_of(old) != NULL &&
            same_string(line_of(old), line_of(candidate))) {
            return true;
        }
    }
    return false;
}

/* Gives each claim the first of its alternatives that the samples pass. */
static void choose_claims(Fitting *fitting) {
    const char *misread;
    size_t clauses = parses(fitting) ? fitting->spec->clause_count : 0;
    for (size_t i = 0; i < fitting->count; i++) {
        Candidate *at = &fitting->candidates[i];
        bool readable = false;
        if (at->standing == UNTRIED) {
            choose(at, 0);
        }
        for (; at->standing == KEPT; choose(at, at->chosen + 1)) {
            at->is_idle = is_written(fitting, at);
            if (at->is_idle || samples_pass(fitting, &misread)) {
                break;
            }
            readable |= parses(fitting);
        }
        const char *line = line_of(at);
        fitting->broken += line == NULL && !at->optional && readable;
        if (line != NULL && !at->is_idle) {
            /* A line without a name, such as 2 = 2, is what became of a tuple's length. */
            const bool is_nameless = line[strspn(line, "0123456789 =<")] == '\0';
            const bool compares = strpbrk(line, "\"'") == NULL && strpbrk(line, "<>=") != NULL;
            const bool adds_nothing = compares && fitting->spec->clause_count == clauses;
            at->is_idle = is_nameless || (at->optional && adds_nothing);
            clauses = at->is_idle ? clauses : fitting->spec->clause_count;
        }
    }
}

Fit inference_fit(const Inference *inference) {
    Fitting fitting = {inference, .samples = inference->draft->sample_count};
    gather_candidates(&fitting);
    if (fitting.count == MOST_CANDIDATES || !settle_types(&fitting)) {
        return (Fit){0};
    }
    choose_claims(&fitting);
    for (size_t i = 0; i < inference->lengths.count; i++) {
        if (line_of(&fitting.candidates[i]) == NULL && *inference->lengths.items[i] == '|') {
            return (Fit){0};
        }
    }
    if (inference->caution != NULL) {
        strings_add(&fitting.assumed, inference->caution);
    }
    Fit fit = {.broken = fitting.broken};
    const char *misread;
    fit.text = finish(&fitting) && samples_pass(&fitting, &misread)
                   ? compose(&fitting, &fit.comments)
                   : NULL;
    return fit;
}

const char *inference_draft(const Inference *inference) {
    Fitting fitting = {.inference = inference};
    gather_candidates(&fitting);
    settle_types(&fitting);
    choose_claims(&fitting);
    size_t comments;
    return keep_format("# %s\n%s",
                       visible(inference->caution != NULL
                                   ? inference->caution
                                   : "the samples do not fit these arguments"),
                       compose(&fitting, &comments));
}
