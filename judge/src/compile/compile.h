/* From a source to a program: the languages, the compilers and the cache. */
#ifndef COMPILE_COMPILE_H
#define COMPILE_COMPILE_H

#include "os/os.h"
#include "run/run.h"
#include "site/site.h"

#include <pthread.h>

/* ---- cache.c: The build cache.
 *
 * A build is a folder that never changes once it is complete. The link named after its key points
 * to it and is replaced in one step, so other judges see a whole build or none. A judge holds a
 * shared lock on each folder that it uses, which keeps that folder from being evicted. */

/* Starts as zeros, but for `lock`. Safe from any thread. */
typedef struct {
    pthread_mutex_t lock;
    char root[PATH_MAX];
    int64_t size_bound;
    int *held; /* open folders */
    size_t held_count;
} Cache;

/* What to look for in the cache, and how to make it. Only `key` is required. */
typedef struct {
    Hash key;
    void *context; /* passed to the three functions */
    /* Writes the entry into an empty folder. Without it, nothing is made. */
    Error (*fill)(void *context, const char *folder);
    /* Asked of an entry that is found. One that is stale counts as absent. */
    bool (*is_fresh)(void *context, const char *folder);
    /* Asked after `fill` succeeds. If false, the entry is removed when the judge ends. */
    bool (*should_keep)(void *context, const char *folder);
    bool replace; /* whatever is there counts as absent */
    bool has_answers;
} CacheRequest;

/* Gives the folder of the entry, which is filled first if it is absent; NULL if it is absent and
 * there is no `fill`. Adding an entry evicts the least recently used beyond the size bound. */
Error cache_get(Cache *cache, CacheRequest request, const char **folder);

/* The folder that holds the entries with answers; NULL if there is no cache. */
const char *cache_of_answers(Cache *cache);
/* Makes the folder for what a language's compiler keeps between builds; NULL on failure. */
const char *cache_of_compiler(Cache *cache, const char *language);

/* Gives up the locks: no folder that was found or begun so far is in use any more. */
void cache_release(Cache *cache);

/* ---- language.c: Languages: rows of a table, built in or from the user's languages.conf. */

/* A `variant.PATTERN` key: another compiler, flags, both or neither. */
typedef struct {
    const char *pattern;
    Strings words;
} Variant;

/* Each list is the words of one key; share/languages.conf describes them. */
typedef struct {
    const char *name;
    Strings extensions;
    Strings compiler;
    Strings flags;
    Strings portable_flags;
    Strings retry_flags;
    Strings debug_flags;
    Strings check_flags;
    Strings fill_flags;
    Strings clear_flags;
    Strings watch_flags;
    Strings unset_variant;
    Strings trace_flags;
    int64_t check_us;
    Strings speed_flags;
    Strings warning_flags;
    Strings quiet_warnings;
    Strings define_flag;
    Strings include_flag;
    Strings other_compilers;
    Strings compiler_names;
    Strings encoding;
    Strings compile;
    Strings variant_compile;
    Strings precompile;
    Strings self_contained;
    Strings include_words;
    Strings refused_names;
    Strings run;
    Strings server;
    Strings depends_on;
    Strings family;
    Strings driver;
    CrashPatterns crash_patterns;
    Variant *variants; /* the last one that matches wins */
    size_t variant_count;
    bool flags_chosen; /* by the user */
} Language;

/* Reads the table, which then never changes. Later calls only repeat its error, if any. */
Error languages_load(void);

const Language *language_of_file(const char *path);
const Language *language_named(const char *name);
Strings language_names(void);
/* The variables that the languages' `depends-on` name. */
Strings language_variables(void);

/* The files in a folder that are in a known language. */
Strings language_sources_in(const char *folder);

/* Says that a file's language is not known, and which are. */
Error language_unknown(const char *path);

bool language_in_family(const Language *language, const char *family);

/* The name of its driver, or of that of another language with one of its extensions; or NULL. */
const char *language_driver(const Language *language);

/* ---- compile.c: From a source file, or an executable, to a program that can be run. */

typedef enum {
    BUILD_PLAIN,
    BUILD_DEBUG,         /* with the language's debug flags, if it has any */
    BUILD_CHECKING,      /* with its check flags too */
    BUILD_CLEARED,       /* the same, with its clear flags in place of its fill flags */
    BUILD_WATCHING,      /* as BUILD_CHECKING, and with its watch flags */
    BUILD_UNSET_VARIANT, /* by its unset variant */
    BUILD_TRACING,       /* with its trace flags and share/trace_stop.c */
    BUILD_FORKABLE,  /* with a server of share/servers/, where the language and the system allow it
                      */
    BUILD_SANITIZED, /* with the site's sanitizer-flags */
    BUILD_ALONE,     /* as on a real judge: without the macros and include folders of the user */
    BUILD_KATTIS,    /* by Kattis's row: with only its flags, if it has any, and no retries */
} BuildKind;

/* Files that are written into the build's folder before the compiler starts. */
typedef struct {
    Strings names;
    Strings texts;
} WrittenFiles;

void written_files_add(WrittenFiles *files, const char *name, const char *text);

/* The variant of a Kattis package's programs, and the one that its validators get in its place. */
#define VARIANT_KATTIS "kattis"
#define VARIANT_KATTIS_HELPER "kattis-helper"

/* What makes a whole program of a source that is not one. */
typedef struct {
    const char *text; /* compiled in place of the source's own */
    WrittenFiles files;
    Strings extra;          /* those of the files that are compiled with the text */
    Strings flags;          /* those that a precompiled header does not depend on */
    const char *main_class; /* "" if the text's own starts the program */
    const char *library; /* the folder of a build, whose files named judge* are copied; or NULL */
} Wrapper;

typedef struct {
    const char *path;
    BuildKind kind;
    int64_t memory_bytes;   /* for runtimes that must be told their limit */
    const Wrapper *wrapper; /* or NULL */
    bool is_solution;       /* only that gets the macros of the command line */
    const Site *site;       /* for which it was written; or NULL */
    bool by_site_rules;     /* it is held to them; else it only may have that system's habits */
    const char *variant;    /* how its own judge builds it, as "kattis" or "cpp.g++11"; or NULL */
    Strings others; /* sources to compile with it; `path` may also be a folder that has them all */
    Strings grader; /* the problem's files and folders that are built with a solution */
    const char *starter;    /* the one of those that has the main; or NULL */
    const char *stands_for; /* the solution, by whose name that imports this source; or NULL */
    /* The user's source, if `path` is a scratch copy of it. Headers are looked for beside both, and
     * nothing is watched. */
    const char *copy_of;
} Build;

typedef struct {
    Verdict verdict; /* AC when it is ready; else CE or JE, with `message` */
    const char *message;
    const char *path;         /* as it was given */
    const Language *language; /* NULL for an executable */
    const char *interpreter;  /* as "PyPy (pypy3)"; NULL in a language that has only one */
    const char *folder;       /* of the build */
    Strings argv;
    Strings low_memory_argv; /* to run again after MLE, collecting garbage sooner; or empty */
    const char *named_file;  /* a data file that its source names, such as "cow.in"; or NULL */
    bool names_usual_files;  /* it may open input.txt or output.txt */
    const Site *site;        /* whose rules it was built by; never NULL once it is ready */
    const char *pitfall;     /* what the site's system changes in it, as a clause; or NULL */
    Strings flags;
    const char *warnings;          /* of likely bugs; or NULL */
    bool is_cached;                /* no compiler had to run */
    Start quick_start;             /* how its runs may be started where many are needed */
    Strings server;                /* for START_SERVED */
    Strings grader;                /* as in its Build */
    const struct Spec *spec;       /* set if it is an input.spec, which is never run */
    const struct Entries *entries; /* what its driver can call; NULL for a whole program */
    Strings own_files;             /* the source, and the user's other files that it reads */
    Access access;
} Program;

/* What all the builds of a command share. */
typedef struct {
    Cache cache;
    Strings macros; /* from the command line, as are these */
    Strings include_folders;
    bool in_a_hurry;            /* a precompiled header is used if it is there, and not built */
    const Watchlist *watchlist; /* learns of the user's files that a build reads; may be NULL */
} Toolchain;

/* The one that is to learn of this build's files; may be NULL. */
const Watchlist *build_watchlist(const Toolchain *toolchain, Build build);

Program compile(Toolchain *toolchain, Runner *runner, Build build);

/* Builds the first of `files`, which belong to the judge, by `command` and in the language and the
 * kind of `build`. `folder` gets the folder of the build. */
Error compile_library(Toolchain *toolchain, Runner *runner, Build build, Strings command,
                      WrittenFiles files, const char **folder);

/* Builds the language's precompiled header, if it has one, as a solution would need it. */
void compile_prepare(Toolchain *toolchain, Runner *runner, const Language *language);

/* What a debugger is given: the executable or the script, or else the folder of the build. */
const char *program_file(const Program *program);

/* Whether BUILD_DEBUG makes any difference. `language` may be NULL. */
bool can_debug(const Language *language);

/* ---- folder.c: Programs that are folders: several sources, or `build` and `run` scripts. */

bool folder_has_scripts(const char *folder);
/* The sources, all in one language, with the one that starts the program first. */
Error folder_sources(const char *folder, Strings *sources);

/* Copies a file or a folder into the cache, with each of `old` replaced by the same item of `new`.
 * The copy's path changes whenever its content would. */
Error folder_copy(Cache *cache, const char *path, Strings old, Strings new, const char **copy);

/* The files at or below a path, but for hidden ones. */
void folder_list_files(const char *path, Strings *files);

/* ---- grader.c */

/* The sources in this language, at or below these paths. They are absolute. */
Strings grader_sources(Strings paths, const Language *language);

/* ---- modules.c */

/* The user's files whose change may change the program: its `own_files`, its grader, and the
 * modules that no compiler lists. There may be a few too many, and some twice. */
Strings program_files(const Program *program);

/* ---- diagnostics.c */

/* Those of a compiler's messages that have the phrase, with their quoted lines. */
const char *diagnostics_with(const char *message, const char *phrase);

/* ---- preprocess.c: How a real judge would see a source, without the user's own macros. */

typedef struct {
    Strings quote_folders; /* searched for "NAME" only, after the includer's own */
    Strings folders;
    Strings read; /* the files that are not the toolchain's, by their real paths */
} HeaderSearch;

/* Asks the compiler of C, C++ or Rust. */
Error preprocess_search(const Program *program, Runner *runner, HeaderSearch *search);
/* Whether the preprocessor of C or C++ leaves no copy of a literal in the program. */
bool preprocess_drops(const Program *program, Runner *runner, const char *literal);
/* Whether a program in C or C++ still compiles with these flags added. */
bool preprocess_accepts(const Program *program, Runner *runner, const char *flags);

typedef struct {
    Verdict verdict;    /* JE when the compiler could not be asked */
    const char *said;   /* with plain quotes; a line about the text starts ":LINE:COLUMN: " */
    const char *output; /* of -E or -S */
} Answer;

/* Gives a text to the compiler of C or C++, by `extension`, as the program's site would. */
Answer preprocess_text(const Program *program, Runner *runner, const char *extension,
                       const char *text, const char *flags);
/* The text preprocessed as C++, but for its includes, which stay and lose their "#". */
const char *preprocess_own_code(const Program *program, Runner *runner, const char *text);

/* ---- macros.c */

/* The names that the command line and the user's languages.conf define. */
Strings program_own_macros(const Program *program);

/* ---- mask.c: Just enough of each language's syntax to tell code from comments and literals. */

/* What code_mask puts in place of each byte inside a string or character literal. */
enum { CODE_LITERAL = '`' };

/* A kept copy of the same length, with blanks for comments and CODE_LITERAL inside literals.
 * Newlines and the quotes themselves stay. */
char *code_mask(const char *source);
/* For other languages than C, C++ and Java. `features` has words of a driver's `syntax`. With any
 * of those that concern literals, a literal is masked whole, with its quotes and newlines. */
char *code_mask_as(const char *source, const char *features);

/* ---- code.c: Words, brackets and preprocessor lines in a mask. */

bool code_is_word_byte(char byte);
size_t code_word_length(const char *at);
/* Whether the word that starts at `at` is this one. */
bool code_is_word(const char *at, const char *word);
/* The next place at or after `from` where `word` stands whole in `mask`, or NULL. */
const char *code_find_word(const char *mask, const char *from, const char *word);
/* Whether the word that starts at `at` is one of `words`, which are separated by blanks. */
bool code_is_among(const char *at, const char *words);
/* The first place where one of `words` stands whole, or NULL. */
const char *code_find_any(const char *mask, const char *words);
const char *code_past_space(const char *at);
/* The start of the word that ends at `at` or before the white space there; else `at`. */
const char *code_word_before(const char *mask, const char *at);
/* Past the bracket that closes the one at `open`, or the end of the mask. */
const char *code_past_group(const char *open);
/* The newline that ends the line and those that backslashes join to it, or the end. */
const char *code_line_end(const char *at);
/* The kept text of the "literal" at `at` in the mask of `source`; NULL when none starts there. */
const char *code_quoted(const char *source, const char *mask, const char *at);
/* The start of the line after this one, or the end of the text. */
const char *next_line(const char *line);

/* The source with "?" for each byte that is not UTF-8, except within a string on one line. For
 * compilers that refuse comments in another encoding. */
const char *comments_as_utf8(const char *source);

/* These read the preprocessor lines of a mask. */

/* If the masked line is the directive `#NAME`, what follows it; otherwise NULL. */
const char *code_directive(const char *line, const char *name);
/* The header that the line includes, with its quotes or angle brackets; NULL for any other line. */
const char *include_on_line(const char *source, const char *mask, const char *line);
/* The name between those. */
const char *include_name(const char *spelling);

/* Whether the line opens, divides or closes an #if. */
typedef enum { CONDITION_NONE, CONDITION_OPENS, CONDITION_DIVIDES, CONDITION_CLOSES } Condition;
Condition condition_on_line(const char *line);

/* Whether an #ifndef and its #define hold the whole text. */
bool has_include_guard(const char *mask);
bool is_pragma_once(const char *line);
bool has_pragma_once(const char *mask);

/* ---- java.c: The class names that Java's tools insist on. */

typedef struct {
    const char *file_class; /* the public class, after which the file must be named */
    const char *main_class; /* the one with a main method, with its package */
} JavaClasses;

JavaClasses java_classes(const char *source);

#endif
