/* The command line. */
#ifndef COMMANDS_OPTIONS_H
#define COMMANDS_OPTIONS_H

#include "commands/status.h"
#include "os/watchlist.h"
#include "problem/settings.h"
#include "report/report.h"

typedef enum {
    FOR_TEST = 1 << 0,
    FOR_VERIFY = 1 << 1,
    FOR_STRESS = 1 << 2,
    FOR_EXPORT = 1 << 3,
    FOR_NEW = 1 << 4,
    FOR_IMPORT = 1 << 5,
    FOR_LISTEN = 1 << 6,
    FOR_LIST = 1 << 7,
    FOR_RUN = 1 << 8,
    FOR_ADD = 1 << 9,
    FOR_ANSWERS = 1 << 10,
    FOR_GENERATE = 1 << 11,
    FOR_SCALE = 1 << 12,
    FOR_BUILDING = FOR_SCALE | FOR_TEST | FOR_STRESS | FOR_EXPORT | FOR_RUN | FOR_ANSWERS,
    FOR_JUDGING = FOR_BUILDING | FOR_VERIFY | FOR_GENERATE,
} Audience;

typedef struct {
    const char *self; /* how the judge was called */
    const char *command;
    Strings operands;
    Assignments settings;
    Strings repeated; /* the flags that a command to repeat a result needs, as shell words */
    const Watchlist *watchlist; /* in a round of --watch; else NULL */
    Strings first;              /* inputs to judge before the others */

    Strings sources;    /* every --source, with folders opened */
    const char *source; /* the first of them, or NULL */
    const char *input;
    const char *answer;
    Strings macros;
    Strings include_folders;
    const char *tests;
    const char *brute;
    const char *generator;
    const char *validator;
    const char *output;
    const char *language;
    Strings cases;
    Format format;
    Site to;
    size_t jobs;
    size_t runs;
    uint64_t seed;
    size_t size;
    size_t port;
    int64_t budget_us;
    bool takes_here;   /* without operands, the command means the problem that it is run in */
    bool side_by_side; /* the sources are attempts to compare */
    bool verbose;
    bool quiet;
    bool full;
    bool fail_fast;
    bool keep_going;
    bool watch;
    bool debug;
    bool save;
    bool even;
    bool force;
    bool once;
    bool help;
} Options;

typedef struct {
    Setting setting;
    unsigned audience;
    char letter;
    bool repeated;
    bool of_problem; /* it is stored in a problem's Settings, not in Options */
} Option;

/* The flags of the commands in `audience`, the problem's settings among them. */
size_t options_of(unsigned audience, Option **options);

/* Reads the words after the command's name. Fails with a message on any mistake. */
Options options_parse(const char *self, const char *command, Audience audience, char **words);

#endif
