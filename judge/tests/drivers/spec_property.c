/* spec_property ROUNDS FILE...: whatever is generated, mutated, enumerated or shrunk by a spec is
 * valid. */
#include "os/os.h"
#include "random.h"
#include "spec/spec.h"

#include <string.h>

typedef struct {
    const Spec *spec;
    size_t offers;
} Shown;

static void require_valid(const Spec *spec, const Text *input) {
    Text reason = {0};
    if (!input_validate(spec, input, &reason)) {
        printf("%s\n%.2000s", text_string(&reason), text_string(input));
        require(false, "the input is valid");
    }
}

static OracleAnswer accept_some(void *context, const Text *candidate) {
    Shown *shown = context;
    require_valid(shown->spec, candidate);
    return ++shown->offers == 40 ? GIVE_UP : below(3) == 0 ? STILL_FAILS : DOES_NOT_FAIL;
}

static void try_recipe(const Spec *spec, InputRequest request) {
    Text input = {0};
    Text again = {0};
    Error error = input_generate(spec, request, &input, NULL);
    if (error != NULL && request.corner != 0) { /* a corner may have no input */
        return;
    }
    require(error == NULL, error);
    require_valid(spec, &input);
    if (input.length < 400) {
        input_generate(spec, request, &again, NULL);
        require(same_string(input.data, again.data), "a request always gives the same input");
        text_cut(&again, 0);
        if (input_mutate(spec, &input, request, &again)) {
            require_valid(spec, &again);
        }
        require(input_shrink(spec, &input, accept_some, &(Shown){spec, 0}), "it can be shrunk");
    }
    text_free(&input);
    text_free(&again);
}

int main(int argc, char **argv) {
    const size_t rounds = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    Hints hints = {0};
    hints_add(&hints, "if (n == 998244353 || s == \"abc\") return -7;");
    for (int i = 2; i < argc; i++) {
        Text text = {0};
        const Spec *spec = NULL;
        Error error = read_file(argv[i], &text);
        error = error != NULL ? error : spec_parse(text_keep(&text), argv[i], &spec);
        require(error == NULL, error);
        for (current_round = 0; current_round < rounds; current_round++) {
            const size_t largest = current_round % 4 == 3 ? 50 : SMALL_SIZE;
            const int size = current_round % 40 == 39 ? LARGEST_SIZE : 1 + (int)below(largest);
            try_recipe(spec, (InputRequest){current_round, size, .even = current_round % 7 == 6});
            const size_t corner = current_round % 5 == 4 ? 1 + below(spec_corner_count(spec)) : 0;
            try_recipe(spec,
                       (InputRequest){current_round, MIN(size, 30), .hints = &hints,
                                      .large_values = current_round % 2 == 1, .corner = corner});
        }
        Enumeration enumeration = {.spec = spec};
        Text input = {0};
        for (size_t k = 0; k < rounds && input_enumerate(&enumeration, &input); k++) {
            require_valid(spec, &input);
            text_cut(&input, 0);
        }
        text_free(&input);
    }
    printf("%d specs hold\n", argc - 2);
    return 0;
}
