/* Reads what a page says of its datasets and of the end of its input. */
#include "import/constraints/internal.h"

/* Returns how many of the sentence's atoms are left for the other readers. */
static size_t note_series(Inference *inference, const Sentence *sentence) {
    Series *series = &inference->series;
    size_t kept = sentence->count;
    for (size_t i = 0; i < sentence->count;) {
        const Wording wording = wording_at(inference->wordings, FOR_SERIES, &sentence->atoms[i]);
        const Actions actions = wording.row != NULL ? wording_actions(&wording) : (Actions){0};
        for (size_t k = 0; k < actions.count; k++) {
            const ActionKind kind = actions.items[k].kind;
            series->has_datasets |= kind == ACTION_DATASETS;
            series->is_counted |= kind == ACTION_COUNTED;
            series->is_uncounted |= kind == ACTION_UNCOUNTED;
            series->has_end_of_file |= kind == ACTION_END_OF_FILE;
            series->has_sentinel |= kind == ACTION_END;
            if (kind == ACTION_END || kind == ACTION_END_OF_FILE || kind == ACTION_DROP) {
                kept = kind == ACTION_DROP ? 0 : MIN(kept, i);
            }
        }
        i += MAX(wording.length, 1);
    }
    return kept;
}

/* The name in "N is the number of datasets", where a picture shows only one dataset. */
static Mention count_name(const Inference *inference) {
    const Sentences input = inference->page.input;
    for (size_t i = 0; i < input.count && inference->page.block_count > 0; i++) {
        for (const Atom *at = input.items[i].atoms; at->kind != ATOM_END; at++) {
            const Wording wording = wording_at(inference->wordings, FOR_SERIES, at);
            Mention mention;
            if (wording.row != NULL && wording_actions(&wording).items[0].kind == ACTION_COUNTED &&
                wording.captures[0] != NULL && mention_whole(wording.captures[0], &mention)) {
                return mention;
            }
        }
    }
    return names_invent(inference, "TD");
}

void series_read(Inference *inference) {
    const Sentences input = inference->page.input;
    Sentences left = {0};
    for (size_t i = 0; i < input.count; i++) {
        Sentence sentence = input.items[i];
        sentence.count = note_series(inference, &sentence);
        Atom *atoms = keep((sentence.count + 1) * sizeof *atoms);
        sentence.atoms = memcpy(atoms, sentence.atoms, sentence.count * sizeof *atoms);
        PUSH(left.items, left.count, sentence);
    }
    inference->page.input = left;
    inference->series.count = count_name(inference).stem;
}

static const char *last_line(const char *input) {
    const char *text = trimmed(input);
    const char *newline = strrchr(text, '\n');
    return newline != NULL ? trimmed(newline + 1) : NULL;
}

static bool is_mentioned(Sentences input, const char *word) {
    for (size_t i = 0; i < input.count; i++) {
        if (strstr(input.items[i].text, word) != NULL) {
            return true;
        }
    }
    return false;
}

const char *series_sentinel(const Inference *inference) {
    enum { LONGEST_SENTINEL = 40 };
    const Draft *draft = inference->draft;
    const char *line = last_line(draft->samples[0].input);
    for (size_t i = 1; line != NULL && i < draft->sample_count; i++) {
        const char *other = last_line(draft->samples[i].input);
        line = other == NULL || same_string(other, line) ? line : NULL;
    }
    if (line == NULL || strlen(line) > LONGEST_SENTINEL || strpbrk(line, "\"23456789") != NULL) {
        return NULL;
    }
    const Strings values = shape_of(line, false).values;
    Strings written = {0};
    for (size_t i = 0; i < values.count; i++) {
        const char *value = values.items[i];
        const bool is_number =
            value[strspn(value, "-01,.")] == '\0' && strpbrk(value, "01") != NULL;
        const bool is_positive = is_number && strchr(value, '1') != NULL && *value != '-';
        const bool is_data =
            !is_number && strlen(value) > 1 && !is_mentioned(inference->page.input, value);
        if (is_positive || is_data) {
            return NULL;
        }
        strings_add(&written, is_number ? value : keep_format("\"%s\"", value));
    }
    return joined(written, " ");
}
