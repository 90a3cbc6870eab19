/* The report of `stress`: the failing input, or what was covered without one. */
#include "report/internal.h"

enum { FIELD_COUNT = 6 };

Verdict counterexample_verdict(const Counterexample *example) {
    if (example->found) {
        return example->is_question ? NC : example->result.verdict;
    }
    return example->compared == 0 || example->differs ? NC : AC;
}

static void record_example(Output *output, const Counterexample *example, const char *name,
                           const Detail *fields, Text *out) {
    Record record =
        record_begin(output, (TapTest){name, "stress", !example->found, .with_fields = true}, out);
    record_value(&record, "found", "%s", example->found ? "true" : "false");
    record_value(&record, "rounds", "%zu", example->rounds);
    record_value(&record, "seed", "%" PRIu64, example->seed);
    if (example->found) {
        record_value(&record, "size", "%d", example->size);
        record_verdict(&record, counterexample_verdict(example));
        record_string(&record, "suspected",
                      example->is_question ? verdict_name(example->result.verdict) : NULL);
        for (size_t i = 0; i < FIELD_COUNT; i++) {
            record_text(&record, fields[i].key, fields[i].text);
        }
        record_text(&record, "message", &example->result.message);
        record_text(&record, "rerun", &example->result.rerun);
    }
    if (!example->found && example->error == NULL) {
        record_value(&record, "compared", "%zu", example->compared);
        record_value(&record, "compared_size", "%d", example->compared_size);
    }
    if (example->tried_all) {
        record_value(&record, "tried_all", "true");
    }
    if (example->unchecked > 0) {
        record_value(&record, "unchecked", "%zu", example->unchecked);
    }
    record_string(&record, "note", example->why_unchecked);
    record_string(&record, "remarks",
                  example->remarks.count > 0 ? joined(example->remarks, "\n") : NULL);
    record_string(&record, "caveat", example->caveat);
    record_string(&record, "error", example->error);
    record_string(&record, "kept", example->kept);
    record_string(&record, "saved", example->saved);
    record_site(&record, example->site);
    record_end(&record);
}

static void write_remarks(Text *out, const Counterexample *example) {
    for (size_t i = 0; i < example->remarks.count; i++) {
        text_printf(out, "      %s\n", visible(example->remarks.items[i]));
    }
}

static void write_coverage(Text *out, const Counterexample *example) {
    if (example->given_case != NULL) {
        text_printf(out, "no failure on %s, so there is nothing to shrink\n",
                    visible(example->given_case));
    } else {
        text_printf(out, "no failure in %zu round%s from seed %" PRIu64 " (%s)%s\n",
                    example->rounds, plural(example->rounds), example->seed,
                    rounded_time(example->elapsed_us).text,
                    example->tried_all ? "; every legal input was tried" : "");
        text_printf(out, "      %zu answer%s compared", example->compared,
                    example->compared == 1 ? " was" : "s were");
        if (example->compared > 0) {
            text_printf(out, ", on inputs of up to %zu bytes", example->compared_bytes);
        }
        if (example->compared > 0 && !example->tried_all) {
            text_printf(out, " and size %d of %d", example->compared_size, LARGEST_SIZE);
        }
        text_put_char(out, '\n');
    }
    if (example->why_unchecked != NULL) {
        text_printf(out, "      %s\n", visible(example->why_unchecked));
    }
    write_remarks(out, example);
}

static void write_example(Text *out, const Counterexample *example, const char *name,
                          const Detail *fields) {
    const CaseResult *result = &example->result;
    write_verdict(out, counterexample_verdict(example));
    text_printf(out, " %s", visible(name));
    write_site(out, example->site);
    text_put(out, "  ");
    if (result->verdict == CE) {
        write_compile_error(out, text_string(&result->message), false);
        return;
    }
    if (!example->found) {
        write_coverage(out, example);
        return;
    }
    if (example->given_case != NULL) {
        text_put(out, visible(example->given_case));
    } else if (!example->is_seeded) {
        text_printf(out, "round %zu", example->rounds);
    } else {
        text_printf(out, "round %zu (seed %" PRIu64 ", size %d)", example->rounds, example->seed,
                    example->size);
    }
    if (example->input.length < example->first_length) {
        text_printf(out, ", shrunk from %zu to %zu bytes", example->first_length,
                    example->input.length);
    }
    text_put(out, "\n      ");
    if (example->is_question) {
        text_printf(out, "perhaps %s: ", verdict_name(result->verdict));
    }
    text_printf(out, "%s\n", visible(text_string(&result->message)));
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        write_block(out, fields[i].label, fields[i].text->data, fields[i].text->length, false);
    }
    write_note(out, example->is_question ? "check by eye" : "warning", example->caveat);
    write_remarks(out, example);
    if (result->rerun.length > 0) {
        text_printf(out, "      run it again: %s\n", text_string(&result->rerun));
    }
    if (example->saved != NULL) {
        text_printf(out, "      saved as %s\n", visible(example->saved));
    }
}

void counterexample_report(const Counterexample *example, const char *name, Format format) {
    const Detail fields[FIELD_COUNT] = {
        {"input", "input", &example->input},
        {"expected", example->has_own_answer ? "expected" : "expected (from the brute force)",
         &example->expected},
        {"output", "output", &example->output},
        {"dialogue", "end of the dialogue (> from the solution, < to it)",
         &example->result.dialogue},
        {"stderr", "stderr", &example->result.errors},
        {"fault", example->result.verdict == RE ? "where it fails" : "likely cause",
         &example->result.fault},
    };
    Output output = {.format = format};
    Text out = {0};
    output_begin(&output, NULL, &out);
    if (format == FORMAT_TEXT) {
        write_example(&out, example, name, fields);
    } else {
        record_example(&output, example, name, fields, &out);
    }
    output_end(&output, NULL, &out);
    print_text(&out);
    print_flush();
}

void counterexample_free(Counterexample *example) {
    text_free(&example->input);
    text_free(&example->expected);
    text_free(&example->output);
    case_result_free(&example->result);
}
