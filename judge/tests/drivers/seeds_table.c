/* A seed gives the same input on every machine and under every compiler, and so does its edit.
 * These digests were taken on x86-64, where GCC and Clang agree. They change with the generator,
 * and then the changelog must say so. */
#include "fixtures.h"
#include "spec/spec.h"

static const char *const digests[][2] = {
    {"datasets", "c963d9b7c6cecb88"}, {"graph", "a782ba030667a507"},
    {"grid", "8394ce8d25b2f3c6"},     {"leetcode", "533c920c6f0530eb"},
    {"list", "abd900f2fa0e8d9f"},     {"neighbours", "f70797a81521095b"},
    {"parents", "51a397ea4d2668e3"},  {"queries", "54683bae11776329"},
    {"rows", "85340f6f6c73a66b"},     {"rules", "517748981a49b725"},
    {"tests", "87f0cf8de221207c"},    {"text", "1c2f703336c49585"},
    {"topcoder", "de557e10731f80b7"}, {"tree", "27aec7daa3316545"},
};

static Hash digest_of(const Spec *spec, const Hints *hints) {
    static const int sizes[] = {1, 3, 6, SMALL_SIZE, 15, 25};
    Hash digest = HASH_START;
    for (uint64_t seed = 1; seed <= 120; seed++) {
        const InputRequest request = {seed,
                                      sizes[seed % COUNT(sizes)],
                                      .even = seed % 13 == 0,
                                      .hints = hints,
                                      .large_values = seed % 5 == 0,
                                      .corner =
                                          seed % 11 == 0 ? 1 + seed % spec_corner_count(spec) : 0};
        Text input = {0};
        Text edited = {0};
        if (input_generate(spec, request, &input, NULL) == NULL) {
            input_mutate(spec, &input, request, &edited);
        }
        digest = hash_string(hash_string(digest, text_string(&input)), text_string(&edited));
        text_free(&input);
        text_free(&edited);
    }
    return digest;
}

int main(void) {
    Hints hints = {0};
    hints_add(&hints, "if (n == 77 || s == \"abc\") return 1e6;");
    for (size_t i = 0; i < COUNT(digests); i++) {
        const char *name = keep_format("specs/%s.spec", digests[i][0]);
        const Spec *spec;
        Error error = spec_parse(fixture(name), name, &spec);
        expect_text(name,
                    error != NULL ? error : keep_format("%016" PRIx64, digest_of(spec, &hints)),
                    digests[i][1]);
    }
    return table_status();
}
