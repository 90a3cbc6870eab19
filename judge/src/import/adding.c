#include "import/internal.h"

/* Blanks at the ends of lines, and empty lines at the end, make no difference. */
static Hash hash_input(const Text *input) {
    Hash hash = HASH_START;
    for (size_t at = 0, blanks = 0, breaks = 0; at < input->length; at++) {
        if (strchr(" \t\r\n", input->data[at]) != NULL) {
            breaks += input->data[at] == '\n';
            blanks = input->data[at] == '\n' ? 0 : blanks + 1;
        } else {
            const size_t facts[] = {breaks, blanks, (unsigned char)input->data[at]};
            hash = hash_bytes(hash, facts, sizeof facts);
            blanks = breaks = 0;
        }
    }
    return hash;
}

static Error read_case_file(const char *path, Text *text) {
    text_cut(text, 0);
    TRY(read_file(path, text));
    return clean_text(text, path);
}

static Error add_case(const Problem *problem, const char *name, const Text *input,
                      const Text *answer) {
    const char *stem = path_join(problem->tests, name);
    const char *path = keep_format("%s.in", stem);
    bool taken = path_exists(path) || path_exists(keep_format("%s.out", stem)) ||
                 path_exists(keep_format("%s.ans", stem));
    for (size_t i = 0; i < problem->cases.count; i++) {
        taken |= same_string(problem->cases.items[i].name, name);
    }
    TRY(taken ? cases_add(problem->tests, keep_format("%s-added", name), input, answer, &path)
              : case_save(stem, input, answer));
    print_line(path);
    return NULL;
}

/* A case of the draft or of the problem. */
typedef struct {
    const char *name;
    const char *input;
    const char *answer; /* may be NULL */
    Hash hash;          /* of the input */
} LoadedCase;

static Error load_case(const Case *test, bool whole, LoadedCase *loaded) {
    Text input = {0};
    Text answer = {0};
    Error error = read_case_file(test->input, &input);
    error = error == NULL && test->answer != NULL ? read_case_file(test->answer, &answer) : error;
    *loaded = (LoadedCase){test->name, .hash = hash_input(&input)};
    loaded->input = whole ? text_keep(&input) : NULL;
    loaded->answer = test->answer != NULL ? text_keep(&answer) : NULL;
    text_free(&input);
    return error;
}

static Text text_of(const char *string) {
    return (Text){(char *)string, strlen(string), 0};
}

static Error load_drafted(const Draft *draft, size_t index, LoadedCase *loaded) {
    if (index >= draft->sample_count) {
        return load_case(&draft->copies.items[index - draft->sample_count], true, loaded);
    }
    const Sample *sample = &draft->samples[index];
    const Text input = text_of(sample->input);
    *loaded = (LoadedCase){sample_name(index), sample->input, sample->answer, hash_input(&input)};
    return NULL;
}

static const LoadedCase *with_input(const LoadedCase *cases, size_t count, Hash input) {
    for (size_t i = 0; i < count; i++) {
        if (cases[i].hash == input) {
            return &cases[i];
        }
    }
    return NULL;
}

/* Another problem's page would bring a wrong checker and a wrong description. */
static Error refuse_other_page(const Draft *draft, const LoadedCase *own, size_t count) {
    bool has_samples = false;
    bool shares_one = draft->sample_count == 0;
    for (size_t i = 0; i < count; i++) {
        has_samples |= starts_with(own[i].name, "sample");
    }
    for (size_t i = 0; i < draft->sample_count; i++) {
        const Text input = text_of(draft->samples[i].input);
        shares_one |= with_input(own, count, hash_input(&input)) != NULL;
    }
    return has_samples && !shares_one ? "none of the problem's samples is on this page, so nothing "
                                        "was added; is it the right page?"
                                      : NULL;
}

/* False if the problem has that input already. */
static bool is_new_case(const LoadedCase *test, const LoadedCase *own, size_t count) {
    const LoadedCase *old = with_input(own, count, test->hash);
    if (old != NULL && old->answer != NULL && test->answer != NULL) {
        const Text answers[] = {text_of(old->answer), text_of(test->answer)};
        if (hash_input(answers) != hash_input(answers + 1)) {
            notice("warning: the case %s has the same input and another answer than the new %s; it "
                   "is left as it is",
                   old->name, test->name);
        }
    }
    return old == NULL || (old->answer == NULL && test->answer != NULL);
}

static Error add_cases(const Draft *draft, const Problem *problem, const LoadedCase *own,
                       size_t *added) {
    for (size_t i = 0; i < draft->sample_count + draft->copies.count; i++) {
        const void *mark = keep_mark();
        LoadedCase test;
        TRY(load_drafted(draft, i, &test));
        if (is_new_case(&test, own, problem->cases.count)) {
            const Text input = text_of(test.input);
            const Text answer = text_of(test.answer != NULL ? test.answer : "");
            TRY(add_case(problem, test.name, &input, test.answer != NULL ? &answer : NULL));
            ++*added;
        }
        keep_release(mark);
    }
    return NULL;
}

Error draft_add_to(const Draft *draft, const Problem *problem) {
    const char *folder = problem->folder;
    LoadedCase *own = keep((problem->cases.count + 1) * sizeof *own);
    for (size_t i = 0; i < problem->cases.count; i++) {
        TRY(load_case(&problem->cases.items[i], false, &own[i]));
    }
    TRY(refuse_other_page(draft, own, problem->cases.count));
    const char *readme = path_join(folder, "README.md");
    const Hash before = hash_stamp(readme);
    Draft lacking = *draft;
    lacking.name = problem->name;
    lacking.files = NULL;
    lacking.file_count = 0;
    for (size_t i = 0; i < draft->file_count; i++) {
        const char *path = path_join(folder, draft->files[i].name);
        if (!path_exists(path)) {
            PUSH(lacking.files, lacking.file_count, draft->files[i]);
            print_line(path);
        }
    }
    TRY(copy_files(&lacking, folder));
    TRY(template_add_statement(&lacking, folder));
    size_t added = lacking.file_count;
    if (hash_stamp(readme) != before) {
        print_line(readme);
        added++;
    }
    Strings taken = {0};
    TRY(facts_write(draft, folder, FILE_WINS, &taken));
    for (size_t i = 0; i < taken.count; i++) {
        print_line(
            keep_format("%s: %s", path_join(folder, "problem.conf"), trimmed(taken.items[i])));
    }
    TRY(add_cases(draft, problem, own, &added));
    const char *spec_name;
    TRY(write_spec(draft, folder, folder, &spec_name));
    show_spec(draft, folder, spec_name);
    if (added + taken.count == 0 && spec_name == NULL) {
        notice("%s has all of that already", problem->name);
    }
    return NULL;
}
