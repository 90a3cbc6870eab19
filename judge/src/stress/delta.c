/* The delta debugger: takes runs of parts out of an input for as long as it still fails. */
#include "stress/internal.h"

bool reduction_try(Reduction *reduction, Text *candidate) {
    const Hash digest = hash_bytes(HASH_START, candidate->data, candidate->length);
    OracleAnswer answer = DOES_NOT_FAIL;
    if (!reduction->gave_up && hash_set_add(&reduction->tried, digest)) {
        answer = reduction->oracle(reduction->context, candidate);
    }
    reduction->gave_up |= answer == GIVE_UP;
    if (answer != STILL_FAILS) {
        text_free(candidate);
        return false;
    }
    text_free(&reduction->text);
    reduction->text = *candidate;
    reduction->accepted++;
    return true;
}

/* A short run is tried at every place: a record of two or three lines may start anywhere. */
enum { SHORT_RUN = 3 };

static void remove_runs(const Reduction *reduction, Parts parts, size_t width) {
    for (size_t to = parts.count(parts.context); to >= width && !reduction->gave_up;) {
        const bool removed = parts.try_without(parts.context, to - width, to);
        if (!removed && parts.are_alike) {
            return;
        }
        to -= removed || width > SHORT_RUN ? width : 1;
        const size_t left = parts.count(parts.context);
        to = MIN(to, left);
    }
}

void delta_debug(const Reduction *reduction, Parts parts) {
    const size_t count = parts.count(parts.context);
    size_t width = 1;
    while (width <= count / 2) {
        width *= 2;
    }
    for (; width > SHORT_RUN; width /= 2) {
        remove_runs(reduction, parts, width);
    }
    for (width = SHORT_RUN; width > 0; width--) {
        remove_runs(reduction, parts, width);
    }
}

void reduce(const Text *input, ReducePass *pass, Oracle *oracle, void *context) {
    Reduction reduction = {.oracle = oracle, .context = context};
    text_add(&reduction.text, input->data, input->length);
    size_t accepted;
    do {
        accepted = reduction.accepted;
        pass(&reduction);
    } while (reduction.accepted > accepted && !reduction.gave_up);
    text_free(&reduction.text);
    hash_set_free(&reduction.tried);
}
