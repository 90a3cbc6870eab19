/* Each event of each problem is a small file, which is replaced in one step. So judges that run at
 * once need no lock, and a damaged file loses one event. */
#include "problem/internal.h"

static const char *event_path(const char *folder, EventKind kind) {
    static const char *const names[] = {[EVENT_CREATED] = "created",
                                        [EVENT_JUDGED] = "judged",
                                        [EVENT_STRESSED] = "stressed",
                                        [EVENT_HANDED_OVER] = "handed-over"};
    const char *state = state_folder();
    return state != NULL && folder != NULL
               ? keep_format("%s/%016" PRIx64 ".%s", state,
                             hash_string(HASH_START, path_real(folder)), names[kind])
               : NULL;
}

static Hash hash_file(Hash hash, const char *path) {
    const Hash content = path != NULL ? hash_content(path) : 0;
    return hash_bytes(hash, &content, sizeof content);
}

Hash history_hash_files(Strings paths) {
    Hash hash = HASH_START;
    for (size_t i = 0; i < paths.count; i++) {
        hash = hash_file(hash, paths.items[i]);
    }
    return hash;
}

Hash history_hash_problem(const Problem *problem) {
    const Settings *settings = &problem->settings;
    const char *const files[] = {problem->solution.path, path_join(problem->folder, "problem.conf"),
                                 settings->checker.program.path, settings->interactor.path};
    Hash hash = history_hash_files((Strings){(const char **)files, COUNT(files)});
    for (size_t i = 0; i < problem->cases.count; i++) {
        const Case *test = &problem->cases.items[i];
        const Hash stamps[] = {hash_stamp(test->input),
                               test->answer != NULL ? hash_stamp(test->answer) : 0};
        hash = hash_bytes(hash, stamps, sizeof stamps);
    }
    return hash;
}

void history_add(const char *folder, EventKind kind, Event event) {
    const char *path = event_path(folder, kind);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Text text = {0};
    text_printf(&text, "%" PRId64 " %" PRIu64 " %" PRIu64 " %" PRId64 " %" PRId64 " %s",
                timespec_ns(now) / 1000, event.state, history_hash_files(event.files), event.cpu_us,
                event.limit_us, verdict_name(event.verdict));
    for (size_t i = 0; i < event.files.count; i++) {
        text_printf(&text, "\n%s", event.files.items[i]);
    }
    text_put(&text, "\nend\n");
    if (path != NULL) {
        (void)save_file(path, text.data, text.length, REPLACE_EXISTING);
    }
    text_free(&text);
}

Event history_find(const char *folder, EventKind kind) {
    enum { NUMBERS = 5 };
    const char *path = event_path(folder, kind);
    const char *text = "";
    if (path == NULL || !path_is_file(path) || read_clean_string(path, &text) != NULL ||
        !ends_with(text, "\nend\n")) {
        return (Event){0};
    }
    const Strings lines = split_lines(text);
    const Strings words = split_words(lines.items[0]);
    uint64_t numbers[NUMBERS];
    for (size_t i = 0; i < NUMBERS; i++) {
        if (words.count != NUMBERS + 1 || !is_digits(words.items[i])) {
            return (Event){0};
        }
        numbers[i] = strtoull(words.items[i], NULL, 10);
    }
    Event event = {(int64_t)MIN(numbers[0], INT64_MAX / 2), numbers[1],
                   .cpu_us = (int64_t)MIN(numbers[3], INT32_MAX),
                   .limit_us = (int64_t)MIN(numbers[4], INT32_MAX),
                   .files = {lines.items + 1, lines.count - 2}};
    event.files_changed = history_hash_files(event.files) != numbers[2];
    while (!same_string(verdict_name(event.verdict), words.items[NUMBERS])) {
        if (++event.verdict == VERDICT_COUNT) {
            return (Event){0};
        }
    }
    return event;
}
