/* The inputs that are worth editing: a few for each kind of answer that has been seen. */
#include "stress/internal.h"

enum { MOST_KINDS = 128, INPUTS_A_KIND = 6, LONGEST_KEPT = 2048 };

typedef struct {
    Hash kind;
    size_t count; /* of all the inputs that gave it; the latest are kept */
    Text inputs[INPUTS_A_KIND];
} AnswerKind;

struct Corpus {
    AnswerKind kinds[MOST_KINDS];
    size_t kind_count;
};

/* Short words with a capital, and the numbers up to 9, are each a kind. Other tokens are told
 * apart only by their rough length and their sign. */
static Hash token_kind(const char *token, size_t length) {
    enum { LONGEST_WORD = 12 };
    const bool is_number = strspn(token, "-0123456789.") == length;
    const bool is_negative = *token == '-';
    if (is_number ? length <= 1U + is_negative
                  : length <= LONGEST_WORD && isupper((unsigned char)*token)) {
        return hash_bytes(HASH_START, token, length);
    }
    const size_t rough_length = length < 4 ? length : 3 + MIN(length, 20) / 4;
    return mix_bits(4 * rough_length + 2U * is_number + is_negative);
}

/* Of one token, its own. Of several, which kinds of token there are; 2 to 9 are then alike. */
static Hash answer_kind(const Text *answer) {
    enum { KINDS_OF_TOKEN = 61 };
    static const char separators[] = " \t\r\n,[]\"";
    Hash present = 0;
    Hash last = 0;
    size_t count = 0;
    Cursor cursor = cursor_of(text_string(answer), NULL);
    for (; cursor_peek(&cursor, separators) != '\0'; count++) {
        const char *token = cursor.at;
        const size_t length = cursor_skip_until(&cursor, separators);
        last = token_kind(token, length);
        const bool is_small = length == 1 && *token >= '2' && *token <= '9';
        present |= (Hash)1 << (is_small ? KINDS_OF_TOKEN : last % KINDS_OF_TOKEN);
    }
    return count == 1 ? last : present;
}

Corpus *corpus_create(void) {
    return keep(sizeof(Corpus));
}

void corpus_add(Corpus *corpus, const Text *input, const Text *answer) {
    const Hash wanted = answer_kind(answer);
    size_t i = 0;
    while (i < corpus->kind_count && corpus->kinds[i].kind != wanted) {
        i++;
    }
    if (i == MOST_KINDS || input->length > LONGEST_KEPT) {
        return;
    }
    corpus->kind_count = MAX(corpus->kind_count, i + 1);
    AnswerKind *kind = &corpus->kinds[i];
    kind->kind = wanted;
    Text *slot = &kind->inputs[kind->count++ % INPUTS_A_KIND];
    text_cut(slot, 0);
    text_add(slot, input->data, input->length);
}

const Text *corpus_pick(const Corpus *corpus, Rng *rng) {
    if (corpus->kind_count == 0) {
        return NULL;
    }
    const AnswerKind *kind = &corpus->kinds[rng_below(rng, corpus->kind_count)];
    return &kind->inputs[rng_below(rng, MIN(kind->count, INPUTS_A_KIND))];
}

void corpus_free(Corpus *corpus) {
    for (size_t i = 0; i < corpus->kind_count * INPUTS_A_KIND; i++) {
        text_free(&corpus->kinds[i / INPUTS_A_KIND].inputs[i % INPUTS_A_KIND]);
    }
}
