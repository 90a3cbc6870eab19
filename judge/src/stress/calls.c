/* Inputs for a class that is driven by a list of calls: new lists, and the parts of one. */
#include "stress/internal.h"

/* One call: the method's name with its quotes, and its list of arguments with the brackets. */
typedef struct {
    Literal name;
    Literal arguments;
} Step;

/* Free the steps. They point into the input. */
static size_t read_steps(const char *input, Step **steps) {
    size_t count = 0;
    *steps = NULL;
    Cursor names = cursor_of(input, NULL);
    Cursor lists = names;
    Literal token = literal_next(&lists);
    literal_skip(&lists, &token);
    literal_next(&lists);
    literal_next(&names);
    for (;;) {
        Step step = {.name = literal_next(&names)};
        step.arguments = token = literal_next(&lists);
        if (step.name.kind != LITERAL_STRING || token.kind != LITERAL_OPEN) {
            return count;
        }
        literal_skip(&lists, &token);
        step.arguments.length = (size_t)(lists.at - step.arguments.start);
        PUSH_OWNED(*steps, count, step);
    }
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
        const size_t count = read_steps(input, &steps);
        PUSH(samples->constructors, samples->constructor_count, steps[0]);
        for (size_t k = 1; k < MIN(count, MOST_CALLS); k++) {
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

/* How many items the object seems to hold after this call. */
static size_t held_after(const Step *step, size_t held) {
    static const char *const verbs[] = {"pop", "poll", "deq", "remove", "delete"};
    for (size_t i = 0; i < COUNT(verbs); i++) {
        if (starts_with_any_case(step->name.start + 1, verbs[i])) {
            return held > 0 ? held - 1 : 0;
        }
    }
    return takes_nothing(step) ? held : held + 1;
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
        held = held_after(step, held);
        add_step(&names, &lists, step->name);
        add_arguments(step, samples->calls, samples->call_count, &rng, &lists);
    }
    finish_input(&names, &lists, input);
}

/* ---- The parts of a list are its calls, but for the constructor. */

static size_t count_calls(void *context) {
    Step *steps;
    const size_t count = read_steps(((const Reduction *)context)->text.data, &steps);
    free(steps);
    return count - 1;
}

/* Not if a pop or the like would then come too soon. */
static bool try_without_calls(void *context, size_t from, size_t to) {
    Reduction *reduction = context;
    Step *steps;
    const size_t count = read_steps(reduction->text.data, &steps);
    Text names = {0};
    Text lists = {0};
    size_t held_before = 0;
    size_t held = 0;
    bool is_legal = true;
    for (size_t i = 0; i < count; i++) {
        const Step *step = &steps[i];
        if (i <= from || i > to) {
            is_legal &= !takes_nothing(step) || held > 0 || held_before == 0;
            held = i > 0 ? held_after(step, held) : 0;
            add_step(&names, &lists, step->name);
            text_add(&lists, step->arguments.start, step->arguments.length);
        }
        held_before = i > 0 ? held_after(step, held_before) : 0;
    }
    free(steps);
    Text candidate = {0};
    finish_input(&names, &lists, &candidate);
    if (!is_legal) {
        text_free(&candidate);
    }
    return is_legal && reduction_try(reduction, &candidate);
}

void calls_reduce(Reduction *reduction) {
    delta_debug(reduction, (Parts){reduction, count_calls, try_without_calls, false});
}
