/* Holds the comparers against GNU diff, and the report's hunk against the files, on seeded random
 * pairs in the working directory. */
#include "check/check.h"
#include "os/os.h"
#include "random.h"

#include <ctype.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 300 };

static void add_random(Text *text, size_t pieces) {
    static const char *const alphabet[] = {"1", "2",  "a",    "A",  "\xff", " ",
                                           " ", "\t", "\r\n", "\n", "\n",   "\n\n"};
    for (size_t i = 0; i < pieces; i++) {
        text_put(text, alphabet[below(COUNT(alphabet))]);
    }
}

/* Most of the output is the answer, so that near misses are common. */
static void make_pair(Text *answer, Text *output) {
    const size_t kind = below(10);
    const size_t lead = kind == 0   ? 65530 + below(8)
                        : kind == 1 ? 1020 + below(8)
                                    : 0; /* block and token ends */
    for (size_t i = 0; i < lead; i++) {
        text_put_char(answer, kind == 0 && i % 50 == 49 ? '\n' : 'x');
    }
    add_random(answer, below(12));
    const size_t at = lead + below(answer->length - lead + 1);
    text_add(output, text_string(answer), at);
    add_random(output, below(3));
    const size_t skipped = below(3);
    for (size_t i = at + skipped; i < answer->length; i++) {
        text_put_char(
            output, (char)(kind == 2 ? toupper((unsigned char)answer->data[i]) : answer->data[i]));
    }
}

static void save(const char *path, const Text *text) {
    unlink(path);
    require(write_file(path, text_string(text), text->length) == NULL, "the files can be written");
}

static bool diff_finds_same(const char *flag, Text left, Text right) {
    save("left", &left);
    save("right", &right);
    text_free(&left);
    text_free(&right);
    const char *argv[] = {"diff", "-a", flag, "left", "right", NULL};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    unlink("printed");
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "printed", O_WRONLY | O_CREAT, 0600);
    pid_t pid = 0;
    int status = 0;
    require(posix_spawnp(&pid, "diff", &quiet, NULL, (char *const *)argv, environ) == 0 &&
                waitpid(pid, &status, 0) == pid && WEXITSTATUS(status) < 2,
            "diff runs");
    posix_spawn_file_actions_destroy(&quiet);
    return status == 0;
}

/* With empty lines added up to a fixed count, those at the end no longer matter to diff. */
static Text padded(const Text *text) {
    Text result = {0};
    size_t lines = 0;
    for (size_t i = 0; i < text->length || lines < 1400; i++) {
        text_put_char(&result, (char)(i < text->length ? text->data[i] : '\n'));
        lines += result.data[i] == '\n';
    }
    return result;
}

static Text one_token_a_line(const Text *text) {
    Text result = {0};
    for (size_t i = 0; i < text->length; i++) {
        if (isspace((unsigned char)text->data[i])) {
            text_end_line(&result);
        } else {
            text_put_char(&result, text->data[i]);
        }
    }
    text_end_line(&result);
    return result;
}

static Verdict ours(Rule rule) {
    const int answer = open("answer", O_RDONLY);
    const int output = open("output", O_RDONLY);
    Mismatch mismatch;
    Text message = {0};
    const Verdict verdict =
        compare_files((Comparer){.rule = rule}, answer, output, &mismatch, &message);
    require((verdict == AC) == (message.length == 0), "exactly the failures have a message");
    text_free(&message);
    close(answer);
    close(output);
    return verdict;
}

/* ---- The hunk. */

static const char *as_file(Strings lines) {
    return lines.count > 0 ? keep_format("%s\n", joined(lines, "\n")) : "";
}

/* NULL where the two are accepted as the same. */
static const char *hunk_of(Strings answer_lines, Strings output_lines, Rule rule) {
    const char *const texts[] = {as_file(answer_lines), as_file(output_lines)};
    save("answer", &(Text){keep_string(texts[0]), strlen(texts[0]), 0});
    save("output", &(Text){keep_string(texts[1]), strlen(texts[1]), 0});
    const int answer = open("answer", O_RDONLY);
    const int output = open("output", O_RDONLY);
    Mismatch mismatch;
    Text unused = {0};
    Text hunk = {0};
    if (compare_files((Comparer){.rule = rule}, answer, output, &mismatch, &unused) != AC) {
        Excerpt expected = {0};
        Excerpt got = {0};
        excerpt_both(answer, output, mismatch, false, &expected, &got);
        require(!diff_finds_same("-U999", expected.lines, got.lines), "the excerpts differ");
        text_free(&unused);
        read_file("printed", &unused);
        excerpt_hunk(&expected, &got, &unused, &hunk);
    }
    text_free(&unused);
    close(answer);
    close(output);
    return hunk.length > 0 ? text_keep(&hunk) : NULL;
}

/* Reads "N" or "N,COUNT", and gives the number of lines before that range. */
static size_t read_range(const char *range, size_t *count) {
    char *rest;
    const size_t first = strtoul(range + 1, &rest, 10);
    *count = *rest == ',' ? strtoul(rest + 1, NULL, 10) : 1;
    return first - (*count > 0);
}

/* As patch would, but only at the line that the hunk names. */
static Strings patched(Strings answer, Strings output, const char *hunk) {
    const Strings lines = split_lines(hunk);
    size_t counts[2];
    const size_t start = read_range(strchr(lines.items[2], '-'), &counts[0]);
    const size_t output_start = read_range(strchr(lines.items[2], '+'), &counts[1]);
    require(start + counts[0] <= answer.count && output_start + counts[1] <= output.count,
            "the hunk lies within both files");
    Strings result = {0};
    strings_add_all(&result, (Strings){answer.items, start});
    size_t from = start;
    size_t to = output_start;
    for (size_t i = 3; i < lines.count && *lines.items[i] != '\\'; i++) {
        const char *line = lines.items[i];
        if (*line != '+') {
            require(same_string(line + 1, answer.items[from++]), "an old line is the answer's");
        }
        if (*line != '-') {
            require(same_string(line + 1, output.items[to++]), "a new line is the output's");
            strings_add(&result, line + 1);
        }
    }
    require(from == start + counts[0] && to == output_start + counts[1], "the header counts them");
    strings_add_all(&result, (Strings){answer.items + from, answer.count - from});
    return result;
}

/* The output has a few lines more or fewer at one place, which is often its end. */
static void check_hunk(void) {
    static const char *const odd_lines[] = {"", "", "f", "1", "2 3"};
    Strings answer = {0};
    for (size_t i = 1 + below(below(2) ? 6 : 120); i > 0; i--) {
        strings_add(&answer, keep_format(below(8) ? "%zu" : "%zu x", answer.count));
    }
    const size_t at = below(3) ? below(answer.count + 1) : answer.count;
    const size_t most_dropped = below(4);
    const size_t dropped = MIN(most_dropped, answer.count - at);
    Strings output = {0};
    strings_add_all(&output, (Strings){answer.items, at});
    for (size_t i = below(8); i > 0; i--) {
        strings_add(&output, odd_lines[below(COUNT(odd_lines))]);
    }
    strings_add_all(&output, (Strings){answer.items + at + dropped, answer.count - at - dropped});
    const char *hunk = hunk_of(answer, output, below(2) ? RULE_LINES : RULE_TOKENS);
    require(hunk == NULL || same_string(as_file(patched(answer, output, hunk)), as_file(output)),
            "the hunk turns the answer into the output");
}

static void check_long_difference(void) {
    Strings answer = {0};
    Strings output = {0};
    for (size_t i = 0; i < 100; i++) {
        strings_add(&answer, keep_format("%zu", i));
        strings_add(&output, keep_format(i < 50 ? "%zu" : "%zu!", i));
    }
    const char *hunk = hunk_of(answer, output, RULE_LINES);
    patched(answer, output, hunk);
    require(strstr(hunk, "@@ -49,10 +49,10 @@\n") &&
                ends_with(hunk, "+57!\n\\ More lines differ\n"),
            "a long difference shows the start of both sides, and that there is more");
}

int main(void) {
    check_long_difference();
    size_t seen[VERDICT_COUNT] = {0};
    for (; current_round < ROUNDS; current_round++) {
        Text answer = {0};
        Text output = {0};
        make_pair(&answer, &output);
        save("answer", &answer);
        save("output", &output);
        const bool lines =
            diff_finds_same("--ignore-trailing-space", padded(&answer), padded(&output));
        const bool tokens =
            diff_finds_same("-a", one_token_a_line(&answer), one_token_a_line(&output));
        const bool nocase =
            tokens || diff_finds_same("-i", one_token_a_line(&answer), one_token_a_line(&output));
        require(ours(RULE_LINES) == (lines ? AC : tokens ? PE : WA), "lines agrees with diff");
        require(ours(RULE_TOKENS) == (tokens ? AC : WA), "tokens agrees with diff");
        require(ours(RULE_NOCASE) == (nocase ? AC : WA), "nocase agrees with diff");
        const Verdict exact = ours(RULE_EXACT);
        require((exact == WA) == !tokens && (exact != AC || lines), "exact is stricter than lines");
        require(exact == AC || !file_holds("answer", &output), "exact accepts the same bytes");
        seen[ours(RULE_LINES)]++;
        check_hunk();
        text_free(&answer);
        text_free(&output);
    }
    require(seen[AC] >= 10 && seen[PE] >= 10 && seen[WA] >= 10, "every verdict came up often");
    printf("%d pairs agree\n", ROUNDS);
    return 0;
}
