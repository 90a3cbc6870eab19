/* Fuzzes the reader of input.spec, the validator, and the inference of a spec from a page. */
#include "fuzz.h"
#include "import/constraints/constraints.h"
#include "import/page/page.h"
#include "spec/spec.h"

static void feed_spec(const Text *text) {
    const void *mark = keep_mark();
    const Spec *spec;
    Text input = {0};
    Text reason = {0};
    Error error = spec_parse(text_string(text), "fuzzed", &spec);
    if (error == NULL) {
        error = input_generate(spec, (InputRequest){below(1000), .size = 1 + (int)below(12)},
                               &input, NULL);
    }
    require(error == NULL || starts_with(error, "fuzzed:"), "an error names its place");
    require(error != NULL || input_validate(spec, &input, &reason), "what is generated is valid");
    for (int i = 0; error == NULL && i < 8; i++) {
        mutate(&input);
        text_cut(&reason, 0);
        require(input_validate(spec, &input, &reason) || starts_with(reason.data, "line "),
                "a refusal names its place");
    }
    text_free(&input);
    text_free(&reason);
    keep_release(mark);
}

static void feed_page(const Text *text) {
    const void *mark = keep_mark();
    Draft draft = {.name = "fuzzed"};
    page_read(text_string(text), &draft);
    infer_spec(&draft);
    const char *inferred = draft.spec;
    const Spec *spec = NULL;
    require(inferred == NULL || spec_parse(inferred, "inferred", &spec) == NULL,
            "what is inferred can be read");
    for (size_t i = 0; spec != NULL && i < draft.sample_count; i++) {
        Text input = {0};
        text_put(&input, draft.samples[i].input);
        require(input_validate(spec, &input, &(Text){0}), "every sample passes it");
        text_free(&input);
    }
    keep_release(mark);
}

int main(int argc, char **argv) {
    static const FuzzTarget targets[] = {{"spec", feed_spec}, {"page", feed_page}};
    return fuzz_main(argc, argv, targets, COUNT(targets));
}
