/* fuzz PARSER FILE...: feeds a parser seeded mutations of the files, and checks what it promises.
 */
#include "fuzz.h"
#include "compile/compile.h"
#include "compile/internal.h"
#include "export/internal.h"
#include "format/format.h"
#include "function/function.h"
#include "import/import.h"
#include "import/internal.h"
#include "import/page/page.h"
#include "os/os.h"
#include "stress/internal.h"

#include <string.h>

static void fuzz_page(const Text *text) {
    Draft draft = {0};
    page_read(text_string(text), &draft);
    for (size_t i = 0; i < draft.sample_count; i++) {
        const char *answer = draft.samples[i].answer;
        require(*answer == '\0' || ends_with(answer, "\n"), "a sample is whole lines");
    }
}

static void fuzz_companion(const Text *text) {
    Delivery delivery;
    if (companion_read(text_string(text), text->length, &delivery) == NULL) {
        const char *name = delivery.draft.name;
        require(*name != '\0' && *name != '-' &&
                    strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == strlen(name),
                "the name is safe");
    }
    Text quoted = {0};
    const Node *value;
    escape_json(&quoted, text_string(text), strlen(text_string(text)));
    require(json_parse(quoted.data, quoted.length, &value) == NULL,
            "any bytes can be written as JSON");
    text_free(&quoted);
}

static void fuzz_http(const Text *text) {
    const HttpHead head = http_read_head(text_string(text), text->length, "POST");
    require(head.status != HTTP_OK ||
                (head.body_start <= text->length && head.body_length <= HTTP_LARGEST_BODY),
            "the body is in bounds");
    require((head.reason != NULL) == (head.status > HTTP_OK), "a refusal has a reason");
}

static void fuzz_conf(const Text *text) {
    Conf conf;
    Settings settings = settings_default();
    Error error = conf_parse(text_string(text), "file", &conf);
    require(error == NULL || starts_with(error, "file:"), "an error names the file and line");
    for (size_t i = 0; i < conf.count; i++) {
        TopCoderClass wrapper;
        Conf again;
        const char *value = visible(conf.entries[i].value);
        settings_set(&settings, conf.entries[i].key, conf.entries[i].value, ".");
        topcoder_class(value, false, &wrapper);
        require(conf_parse(conf_line("key", value), "file", &again) == NULL && again.count == 1 &&
                    same_string(again.entries[0].value, value),
                "a written value reads back");
    }
}

static void fuzz_encoding(const Text *text) {
    Text cleaned = {0};
    text_add(&cleaned, text_string(text), text->length);
    if (clean_text(&cleaned, "file") == NULL && cleaned.length > 0) {
        require(cleaned.data[cleaned.length - 1] == '\n' &&
                    !memmem(cleaned.data, cleaned.length, "\r\n", 2),
                "lines end in LF");
    }
    text_free(&cleaned);
}

static void fuzz_source(const Text *text) {
    const char *source = text_string(text);
    const char *result;
    require(strlen(code_mask(source)) == strlen(source), "the mask is as long as the source");
    require(strchr(java_classes(source).file_class, '/') == NULL, "a class name is no path");
    bundle_headers("/nowhere/file.c",
                   algorithm_part(driver_of(language_named("c")), source, "solve"),
                   &(HeaderSearch){0}, &result);
    if (bundle_ascii("file.c", result, &result) == NULL) {
        for (; *result != '\0'; result++) {
            require((unsigned char)*result < 127, "a bundle is ASCII");
        }
    }
}

static void fuzz_markdown(const Text *text) {
    int depth = 0;
    for (const char *at = latex_statement("title", text_string(text)); *at != '\0'; at++) {
        depth += (*at == '{') - (*at == '}');
        require(depth >= 0 && *at != '%' && *at != '#' && *at != '&', "specials are escaped");
        at += *at == '\\';
    }
    require(depth == 0, "braces balance");
}

/* The compiler's and the linker's lists of inputs, and the manifest, in the working directory. */
static void fuzz_build_lists(const Text *text) {
    static const char *const files[] = {"build/" BUILD_INPUTS, "build/" BUILD_LINK_INPUTS,
                                        "build/manifest"};
    for (size_t i = 0; i < COUNT(files); i++) {
        remove(files[i]);
        require(write_file(files[i], text_string(text), text->length) == NULL,
                "the lists can be written");
    }
    Strings inputs =
        manifest_gather("build", split_words("main.c"), (Strings){0}, false, (Strings){0});
    require(strings_contain(inputs, "main.c") && !strings_contain(inputs, ""),
            "the source is an input");
    require(!manifest_is_fresh("build", &inputs), "a damaged manifest is stale");
}

static OracleAnswer has_seven(void *tries, const Text *candidate) {
    return ++*(size_t *)tries > 40                                  ? GIVE_UP
           : memchr(text_string(candidate), '7', candidate->length) ? STILL_FAILS
                                                                    : DOES_NOT_FAIL;
}

static void fuzz_shrinker(const Text *text) {
    Text copy = {0};
    size_t tries = 0;
    text_put(&copy, "7 ");
    text_add(&copy, text_string(text), text->length);
    reduce(&copy, text_reduce, has_seven, &tries);
    require(memchr(copy.data, '7', copy.length) != NULL, "the fault survives");
    text_free(&copy);
}

int main(int argc, char **argv) {
    static const FuzzTarget parsers[] = {
        {"page", fuzz_page},         {"companion", fuzz_companion}, {"http", fuzz_http},
        {"conf", fuzz_conf},         {"encoding", fuzz_encoding},   {"source", fuzz_source},
        {"markdown", fuzz_markdown}, {"lists", fuzz_build_lists},   {"shrinker", fuzz_shrinker}};
    languages_load();
    return fuzz_main(argc, argv, parsers, COUNT(parsers));
}
