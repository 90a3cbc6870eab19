#include "stress/internal.h"

enum {
    MOST_KINDS = 128,
    INPUTS_A_KIND = 6,
    MOST_OWN = 64,
    LONGEST_KEPT = 2048,
    LONGEST_OWN = 16384
};

typedef struct {
    Hash kind;
    size_t count; /* of all the inputs that gave it; the latest are kept */
    Text inputs[INPUTS_A_KIND];
} AnswerKind;

struct Corpus {
    AnswerKind kinds[MOST_KINDS];
    size_t kind_count;
    Text own[MOST_OWN];
    size_t own_count;
};

static Hash scrambled(Hash bits) {
    return hash_bytes(HASH_START, &bits, sizeof bits) >> 20;
}

/* Short words and the numbers up to 9 are each a kind; other tokens only by their length. */
static Hash token_kind(const char *token, size_t length) {
    const size_t digits = strspn(token, "-0123456789.");
    const bool is_known = digits == length ? length <= 1U + (*token == '-')
                                           : length <= 12 && isupper((unsigned char)*token);
    return is_known ? hash_bytes(HASH_START, token, length)
                    : scrambled(4 * (length < 4 ? length : 3 + MIN(length, 20) / 4) +
                                2U * (digits == length) + (*token == '-'));
}

/* Of one token, its own. Of several, which kinds of token there are. */
static Hash answer_kind(const Text *answer) {
    enum { KINDS_OF_TOKEN = 61 };
    Hash present = 0;
    Hash last = 0;
    size_t count = 0;
    Cursor cursor = cursor_of(text_string(answer), NULL);
    for (; cursor_peek(&cursor, " \t\r\n,[]\"") != '\0'; count++) {
        const char *token = cursor.at;
        last = token_kind(token, cursor_skip_until(&cursor, " \t\r\n,[]\""));
        const bool is_small = *token >= '2' && *token <= '9' && cursor.at == token + 1;
        present |= (Hash)1 << (is_small ? KINDS_OF_TOKEN : last % KINDS_OF_TOKEN);
    }
    return count == 1 ? last : present;
}

Corpus *corpus_create(void) {
    return keep(sizeof(Corpus));
}

void corpus_add(Corpus *corpus, const Text *input, const Text *answer, bool is_own) {
    if (is_own && corpus->own_count < MOST_OWN && input->length <= LONGEST_OWN) {
        text_add(&corpus->own[corpus->own_count++], input->data, input->length);
    }
    const Hash wanted = answer_kind(answer);
    size_t i = 0;
    while (i < corpus->kind_count && corpus->kinds[i].kind != wanted) {
        i++;
    }
    if (i < MOST_KINDS && input->length <= LONGEST_KEPT) {
        AnswerKind *kind = &corpus->kinds[i];
        corpus->kind_count += i == corpus->kind_count;
        kind->kind = wanted;
        Text *slot = &kind->inputs[kind->count++ % INPUTS_A_KIND];
        text_cut(slot, 0);
        text_add(slot, input->data, input->length);
    }
}

const Text *corpus_pick(const Corpus *corpus, uint64_t seed) {
    const Hash draw = scrambled(seed);
    if (corpus->own_count > 0 && (draw % 4 == 0 || corpus->kind_count == 0)) {
        return &corpus->own[draw / 4 % corpus->own_count];
    }
    if (corpus->kind_count == 0) {
        return NULL;
    }
    const AnswerKind *kind = &corpus->kinds[draw / 4 % corpus->kind_count];
    return &kind->inputs[scrambled(draw) % MIN(kind->count, INPUTS_A_KIND)];
}

void corpus_free(Corpus *corpus) {
    for (size_t i = 0; i < corpus->kind_count * INPUTS_A_KIND; i++) {
        text_free(&corpus->kinds[i / INPUTS_A_KIND].inputs[i % INPUTS_A_KIND]);
    }
    for (size_t i = 0; i < corpus->own_count; i++) {
        text_free(&corpus->own[i]);
    }
}
