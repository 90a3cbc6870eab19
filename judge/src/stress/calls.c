#include "stress/internal.h"

/* One call: the method's name with its quotes, and its list of arguments with the brackets. */
typedef struct {
    Literal name;
    Literal arguments;
} Step;

/* Free the steps. They point into the input. */
static size_t read_steps(const char *input, Step **steps) {
    Text bytes = {0};
    Cursor names = cursor_of(input, NULL);
    Cursor lists = names;
    Literal token = literal_next(&lists);
    literal_skip(&lists, &token);
    literal_next(&lists);
    literal_next(&names);
    for (Step step; (step.name = literal_next(&names)).kind == LITERAL_STRING &&
                    (step.arguments = token = literal_next(&lists)).kind == LITERAL_OPEN;) {
        literal_skip(&lists, &token);
        step.arguments.length = (size_t)(lists.at - step.arguments.start);
        text_add(&bytes, (const char *)&step, sizeof step);
    }
    *steps = (Step *)(void *)bytes.data;
    return bytes.length / sizeof(Step);
}

static void add_step(Text *names, Text *lists, Literal name) {
    text_printf(names, "%s%.*s", names->length > 0 ? "," : "", (int)name.length, name.start);
    if (lists->length > 0) {
        text_put_char(lists, ',');
    }
}

static void finish_input(Text *names, Text *lists, Text *input) {
    text_printf(input, "[%s]\n[%s]\n", text_string(names), text_string(lists));
    text_free(names);
    text_free(lists);
}

/* ---- New lists, of the calls in the problem's cases. */

struct CallSamples {
    Step *constructors;
    size_t constructor_count;
    Step *calls;
    size_t call_count;
    bool can_add; /* some method takes an argument */
};

static bool takes_nothing(const Step *step) {
    return *code_past_space(step->arguments.start + 1) == ']';
}

const CallSamples *call_samples_read(Cases cases) {
    enum { MOST_CALLS = 500 };
    CallSamples *samples = keep(sizeof *samples);
    for (size_t i = 0; i < cases.count && samples->call_count < MOST_CALLS; i++) {
        const char *input;
        if (read_clean_string(cases.items[i].input, &input) != NULL ||
            !input_is_list_of_calls(input)) {
            break;
        }
        Step *steps;
        const size_t count = MIN(read_steps(input, &steps), MOST_CALLS);
        PUSH(samples->constructors, samples->constructor_count, steps[0]);
        for (size_t k = 1; k < count; k++) {
            PUSH(samples->calls, samples->call_count, steps[k]);
            samples->can_add |= !takes_nothing(&steps[k]);
        }
        free(steps);
    }
    return samples->call_count > 0 ? samples : NULL;
}

/* The step's argument at this index, whole; LITERAL_CLOSE if it has too few. */
static Literal argument_of(const Step *step, size_t index) {
    Cursor rest =
        cursor_between(step->arguments.start + 1, step->arguments.start + step->arguments.length);
    for (;; index--) {
        Literal argument = literal_next(&rest);
        Literal token = argument;
        if (argument.kind == LITERAL_CLOSE) {
            return argument;
        }
        literal_skip(&rest, &token);
        argument.length = (size_t)(rest.at - argument.start);
        if (index == 0) {
            return argument;
        }
    }
}

/* An argument that another call of the method has, or a number between the two. Two numbers in
 * rising order, such as a start and an end, stay so. */
static void add_arguments(const Step *own, const Step *steps, size_t count, Rng *rng, Text *lists) {
    text_put_char(lists, '[');
    long long last = 0;
    Literal previous = {LITERAL_END, "", 0};
    Literal argument;
    for (size_t i = 0; (argument = argument_of(own, i)).kind != LITERAL_CLOSE; i++) {
        const Step *other = &steps[rng_below(rng, count)];
        Literal second =
            literal_order(other->name, own->name) == 0 ? argument_of(other, i) : argument;
        second = second.kind == argument.kind ? second : argument;
        text_put(lists, i > 0 ? "," : "");
        if (argument.kind != LITERAL_INTEGER || MAX(argument.length, second.length) > 9) {
            text_add(lists, second.start, second.length);
            previous.kind = LITERAL_END;
            continue;
        }
        const long long one = strtoll(argument.start, NULL, 10);
        const long long two = strtoll(second.start, NULL, 10);
        const long long value =
            MIN(one, two) + (long long)rng_below(rng, (uint64_t)llabs(one - two) + 1);
        const bool rises =
            previous.kind == LITERAL_INTEGER && literal_order(previous, argument) < 0;
        last = rises ? MAX(value, last + 1) : value;
        previous = argument;
        text_printf(lists, "%lld", last);
    }
    text_put_char(lists, ']');
}

static bool removes(const Step *step) {
    static const char *const verbs[] = {"pop", "poll", "deq", "remove", "delete"};
    bool found = false;
    for (size_t i = 0; i < COUNT(verbs); i++) {
        found |= starts_with_any_case(step->name.start + 1, verbs[i]);
    }
    return found;
}

void calls_generate(const CallSamples *samples, InputRequest request, Text *input) {
    Rng rng = {hash_bytes(HASH_START + (Hash)request.size, &request.seed, sizeof request.seed)};
    Text names = {0};
    Text lists = {0};
    const Step *step = &samples->constructors[rng_below(&rng, samples->constructor_count)];
    add_step(&names, &lists, step->name);
    add_arguments(step, samples->constructors, samples->constructor_count, &rng, &lists);
    /* Methods such as top and pop are seldom legal on an object that holds nothing. */
    size_t held = 0;
    for (int tries = 0; tries < 2 * request.size + 1; tries++) {
        step = &samples->calls[rng_below(&rng, samples->call_count)];
        if (takes_nothing(step) && samples->can_add && held == 0) {
            continue;
        }
        held = removes(step) ? held - (held > 0) : held + !takes_nothing(step);
        add_step(&names, &lists, step->name);
        add_arguments(step, samples->calls, samples->call_count, &rng, &lists);
    }
    finish_input(&names, &lists, input);
}

/* ---- Shrinking a list. */

/* Without the steps from `from` to before `to`; false if a pop or the like would then come too
 * soon. */
static bool write_without(const Step *steps, size_t count, size_t from, size_t to, Text *input) {
    Text names = {0};
    Text lists = {0};
    size_t held[2] = {0, 0}; /* with all the steps, and without those */
    bool is_legal = true;
    for (size_t i = 0; i < count; i++) {
        const bool stays = i < from || i >= to;
        is_legal &= !(stays && takes_nothing(&steps[i]) && held[0] > 0 && held[1] == 0);
        for (size_t k = 0; k <= stays && i > 0; k++) {
            held[k] =
                removes(&steps[i]) ? held[k] - (held[k] > 0) : held[k] + !takes_nothing(&steps[i]);
        }
        if (stays) {
            add_step(&names, &lists, steps[i].name);
            text_add(&lists, steps[i].arguments.start, steps[i].arguments.length);
        }
    }
    finish_input(&names, &lists, input);
    return is_legal;
}

void calls_shrink(const Text *input, Oracle *oracle, void *context) {
    Step *steps;
    size_t count = read_steps(input->data, &steps);
    OracleAnswer answer = DOES_NOT_FAIL;
    for (size_t width = count / 2, before = count; width > 0 && answer != GIVE_UP; before = count) {
        for (size_t to = count; to > width && answer != GIVE_UP; to -= width) {
            Text candidate = {0};
            answer = write_without(steps, count, to - width, to, &candidate)
                         ? oracle(context, &candidate)
                         : DOES_NOT_FAIL;
            if (answer == STILL_FAILS) {
                memmove(steps + to - width, steps + to, (count - to) * sizeof *steps);
                count -= width;
            }
            text_free(&candidate);
        }
        width = width > 1 ? width / 2 : count < before;
    }
    free(steps);
}
