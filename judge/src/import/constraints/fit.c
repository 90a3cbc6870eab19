/* Keeps those claims that the samples bear out, and writes the input.spec. */
#include "import/constraints/fitting.h"

enum { MOST_CANDIDATES = MOST_CLAUSES / 4 };

#define NARROWER "narrower than the page: these are the limits of its smallest subtask"

const char *candidate_line(const Candidate *candidate) {
    return candidate->standing == KEPT ? candidate->alternatives.items[candidate->chosen] : NULL;
}

void candidate_choose(Candidate *candidate, size_t alternative) {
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
        if (at->demand == demand && !at->optional && candidate_line(at) == NULL) {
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
        const char *line = candidate_line(candidate);
        const char *remark = candidate->demand != NULL ? candidate->demand->remark : NULL;
        if (line != NULL && !candidate->is_idle) {
            text_printf(&text, "  %s%s%s\n", line, remark != NULL ? "  # " : "",
                        remark != NULL ? visible(remark) : "");
        }
    }
    if (comments == NULL) {
        return text_keep(&text);
    }
    const char *all = keep_format("%s%s", text.data, joined(fitting->assumed, "\n"));
    Strings left = {0};
    for (const Demand *demand = inference->demands; demand != NULL && demand->sentence != NULL;
         demand++) {
        if (demand->is_narrower && !strings_contain(left, NARROWER)) {
            strings_add(&left, NARROWER);
        }
        if (!is_kept(fitting, demand, all) && !strings_contain(left, visible(demand->sentence))) {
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

bool fitting_parses(Fitting *fitting) {
    return spec_parse_unfinished(compose(fitting, NULL), "input.spec", &fitting->spec) == NULL;
}

static Text sample_text(const Fitting *fitting, size_t index) {
    const char *input = fitting->inference->draft->samples[index].input;
    return (Text){(char *)input, strlen(input), 0};
}

bool fitting_passes(Fitting *fitting, const char **misread) {
    bool fine = fitting_parses(fitting);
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

Content fitting_sample(const Fitting *fitting, size_t index) {
    const Text input = sample_text(fitting, index);
    Content content = {.spec = fitting->spec};
    InputError error = {0};
    if (!content_scan(&content, &input, &error)) {
        content_free(&content);
        content = (Content){.spec = fitting->spec};
    }
    text_free(&error.reason);
    return content;
}

bool gives_type(const char *line) {
    return strstr(line, " consists of ") != NULL || strstr(line, " is one of ") != NULL ||
           strstr(line, " is a binary tree") != NULL || ends_with(line, " decimals") ||
           ends_with(line, " digits");
}

Candidate *candidate_add(Fitting *fitting, Strings alternatives, Origin origin) {
    const Standing standing = origin <= FROM_LAYOUT ? UNTRIED : KEPT;
    const Candidate candidate = {alternatives, origin, .standing = standing};
    PUSH(fitting->candidates, fitting->count, candidate);
    return &fitting->candidates[fitting->count - 1];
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
                candidate_add(fitting, meanings.items[i].alternatives, FROM_DEMAND);
            candidate->demand = demand;
            candidate->optional = claim.optional;
        }
    }
}

static void gather_candidates(Fitting *fitting) {
    const Inference *inference = fitting->inference;
    for (size_t i = 0; i < inference->lengths.count; i++) {
        candidate_add(fitting, only(inference->lengths.items[i]), FROM_LAYOUT);
    }
    for (size_t i = 0; i < inference->demand_count; i++) {
        gather_demand(fitting, &inference->demands[i]);
    }
}

static bool is_written(const Fitting *fitting, const Candidate *candidate) {
    for (const Candidate *old = fitting->candidates; old < fitting->candidates + fitting->count;
         old++) {
        if (old != candidate && !old->is_idle && candidate_line(old) != NULL &&
            same_string(candidate_line(old), candidate_line(candidate))) {
            return true;
        }
    }
    return false;
}

/* As a = a_i is, from "the i-th of them is a_i". */
static bool is_trivial(const char *line) {
    const Strings sides = split_at(replaced(replaced(line, "_ij", ""), "_i", ""), " = ");
    return sides.count == 2 && same_string(sides.items[0], sides.items[1]);
}

/* Gives each claim the first of its alternatives that the samples pass. */
static void choose_claims(Fitting *fitting) {
    const char *misread;
    size_t clauses = fitting_parses(fitting) ? fitting->spec->clause_count : 0;
    for (size_t i = 0; i < fitting->count; i++) {
        Candidate *at = &fitting->candidates[i];
        bool readable = false;
        if (at->standing == UNTRIED) {
            candidate_choose(at, 0);
        }
        for (; at->standing == KEPT; candidate_choose(at, at->chosen + 1)) {
            at->is_idle = is_written(fitting, at) || is_trivial(candidate_line(at));
            if (at->is_idle || fitting_passes(fitting, &misread)) {
                break;
            }
            readable |= fitting_parses(fitting);
        }
        const char *line = candidate_line(at);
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
    if (fitting.count == MOST_CANDIDATES || !types_settle(&fitting)) {
        return (Fit){0};
    }
    choose_claims(&fitting);
    for (size_t i = 0; i < inference->lengths.count; i++) {
        if (candidate_line(&fitting.candidates[i]) == NULL && *inference->lengths.items[i] == '|') {
            return (Fit){0};
        }
    }
    if (inference->caution != NULL) {
        strings_add(&fitting.assumed, inference->caution);
    }
    Fit fit = {.is_guessed = inference->caution != NULL, .broken = fitting.broken};
    const char *misread;
    fit.text = fitting_complete(&fitting) && fitting_passes(&fitting, &misread)
                   ? compose(&fitting, &fit.comments)
                   : NULL;
    return fit;
}

const char *inference_draft(const Inference *inference) {
    Fitting fitting = {.inference = inference};
    gather_candidates(&fitting);
    types_settle(&fitting);
    choose_claims(&fitting);
    size_t comments;
    return keep_format("# %s\n%s",
                       visible(inference->caution != NULL
                                   ? inference->caution
                                   : "the samples do not fit these arguments"),
                       compose(&fitting, &comments));
}
