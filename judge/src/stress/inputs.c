/* The kinds of input that a search tries, and which input of a kind comes when. */
#include "stress/internal.h"

/* Each sweep spends its first half on sizes 1 to 10, where failures are easy to read. */
static int seeded_size(const Schedule *schedule, uint64_t number) {
    enum { SWEEP = 200, HALF = SWEEP / 2 };
    if (schedule->size != 0) {
        return schedule->size;
    }
    const size_t length = schedule->rounds > 1 ? MIN(schedule->rounds, SWEEP) : SWEEP;
    const int step = (int)(number % length * (SWEEP - 1) / (length - 1));
    if (step < HALF) {
        return 1 + step * SMALL_SIZE / HALF;
    }
    return SMALL_SIZE + (step + 1 - HALF) * (LARGEST_SIZE - SMALL_SIZE) / HALF;
}

static int medium_size(uint64_t number, int ceiling) {
    enum { LARGEST_MEDIUM = 64 };
    const int sizes = MAX(MIN(ceiling, LARGEST_MEDIUM) - SMALL_SIZE, 1);
    return SMALL_SIZE + 1 + (int)(number * 5 / 3 % (uint64_t)sizes);
}

static void make_large(const Spec *spec, uint64_t number, int ceiling, InputRequest *request) {
    static const int sizes[] = {100, 100, 82, 82, 100, 100, 100, 72, 100, 100, 91, 91};
    request->size = MIN(sizes[number % COUNT(sizes)], ceiling);
    request->even = number % 8 == 0; /* long lists of uniform values make large sums */
    if (number % 2 == 1 && number % 8 != 7) {
        const size_t corners = spec_corner_count(spec);
        request->corner = corners - number / 2 % corners;
        request->size = ceiling;
    }
}

InputRequest input_request(const InputSource *source, InputKind kind, uint64_t number,
                           int ceiling) {
    enum { SEEDS_A_KIND = 1000000000 };
    InputRequest request = {.seed = source->schedule.first_seed + number};
    if (kind == SEEDED) {
        request.size = seeded_size(&source->schedule, number);
        return request;
    }
    request.seed += (uint64_t)kind * SEEDS_A_KIND;
    request.size = 1 + (int)(number % SMALL_SIZE);
    request.large_values = kind == EDGES;
    if (kind == MEDIUM) {
        request.size = medium_size(number, ceiling);
    } else if (kind == LARGE) {
        make_large(source->spec, number, ceiling, &request);
    }
    const bool is_plain =
        kind == TINY ? number / SMALL_SIZE % 3 == 0 : kind >= MEDIUM && number % 4 == 0;
    request.hints = is_plain ? NULL : &source->hints;
    return request;
}

/* One of the problem's cases, or an earlier input; NULL if there is neither. */
static const Text *pick_parent(const InputSource *source, uint64_t seed) {
    Rng rng = {seed};
    const Text *earlier = corpus_pick(source->corpus, &rng);
    if (source->cases.count > 0 && (earlier == NULL || rng_below(&rng, 4) == 0)) {
        return &source->cases.items[rng_below(&rng, source->cases.count)].input;
    }
    return earlier;
}

void input_draw(InputSource *source, InputKind kind, uint64_t number, Round *round) {
    const bool edits = kind == EDITED || (kind == EDGES && number / SMALL_SIZE % 2 == 1);
    const Text *parent = edits ? pick_parent(source, round->request.seed) : NULL;
    if (kind == EVERY) {
        input_enumerate(&source->enumeration, &round->input);
    } else if (kind == EDITED && number < source->cases.count) {
        const Text *own = &source->cases.items[number].input;
        text_add(&round->input, own->data, own->length);
        round->is_trusted = true;
    } else if (parent != NULL) {
        input_mutate(source->spec, parent, round->request, &round->input);
    } else {
        round->left_out = input_generate(source->spec, round->request, &round->input, NULL);
    }
}

/* ---- Values that fall into one bucket. */

/* The numbers of buckets that libstdc++ has passed through since GCC 7, the largest first. */
static const Wide bucket_counts[] = {712697, 351061, 172933, 85229, 42043, 20753, 10273, 5087};

/* Of those that so many values reach, and that leave room for a fair share of them. */
static Wide bucket_count(size_t values, Wide highest, size_t index) {
    for (size_t i = 0; i < COUNT(bucket_counts); i++) {
        const Wide buckets = bucket_counts[i];
        if (buckets / 2 < (Wide)values && highest / buckets > buckets / 64 && index-- == 0) {
            return buckets;
        }
    }
    return 0;
}

/* The table reaches that size through other values, and then the multiples come again and again. */
static void fill_with_multiples(Wide *values, size_t count, Wide highest, Wide buckets) {
    const Wide multiples = MIN(highest / buckets, buckets / 2 + 1);
    const size_t others = (size_t)(buckets / 2 + 1 - multiples);
    for (size_t i = others; i < count; i++) {
        values[i] = buckets * (1 + (Wide)(i - others) % multiples);
    }
}

void input_collide(const Spec *spec, size_t index, Text *input) {
    for (size_t id = 0; id < spec->variable_count; id++) {
        const Variable *variable = &spec->variables[id];
        Content content = {.spec = spec};
        InputError error = {0};
        if (variable->role == ROLE_GIVEN && !variable->is_size &&
            content_scan(&content, input, &error)) {
            const size_t count = content.counts[variable->scope->id];
            const Wide buckets = bucket_count(count, variable->range.high, index);
            if (buckets != 0) {
                fill_with_multiples(content.values[id], count, variable->range.high, buckets);
            }
            if (buckets != 0 && content_check(&content, &error)) {
                text_cut(input, 0);
                content_write(&content, input);
            }
        }
        text_free(&error.reason);
        content_free(&content);
    }
}
