/* The operating system: files, paths, the terminal, threads and clean-up. */
#ifndef OS_OS_H
#define OS_OS_H

#include "base/base.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <time.h>
#include <unistd.h>

/* ---- Time. */

static inline int64_t timespec_ns(struct timespec time) {
    return SECONDS(time.tv_sec) * 1000 + time.tv_nsec;
}

/* A clock that never goes back. */
static inline int64_t clock_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return timespec_ns(now) / 1000;
}

/* ---- paths.c: File names, and where things are found. Results are kept or point into the
 * argument. */

/* `name` itself when it is absolute or the folder is ".". */
const char *path_join(const char *folder, const char *name);
const char *path_folder(const char *path);
const char *path_name(const char *path);
/* What follows the name's last dot; "" when nothing does. */
const char *path_extension(const char *path);
/* The name without its extension. */
const char *path_stem(const char *path);
/* Absolute, with the links in its folder resolved when that exists. */
const char *path_absolute(const char *path);
/* With every link resolved; the path itself when there is no such file. */
const char *path_real(const char *path);
/* Relative to the working directory when it lies below that. */
const char *path_shortest(const char *path);

bool path_exists(const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);
bool path_is_program(const char *path);

/* The absolute path of a program, searched for as a shell would; NULL when there is none. */
const char *find_program(const char *name);

/* The value of an environment variable; NULL when it is unset or empty. */
const char *environment_value(const char *name);
/* Where the user's settings, the build cache and the record for `status` are; NULL without a home
 * folder. */
const char *config_folder(void);
const char *cache_folder(void);
const char *state_folder(void);
const char *temporary_folder(void);

/* ---- files.c: Reading, writing and removing files. */

/* Opens a regular file for reading without ever blocking; -1 with errno set for anything else. */
int open_regular(const char *path);
/* Reads until `size` bytes or the end of the file; returns the count, or -1. */
int64_t read_at(int fd, char *bytes, size_t size, int64_t offset);
bool write_at(int fd, const char *bytes, size_t length, int64_t offset);
/* False for an `fd` of -1 too. */
bool write_and_close(int fd, const char *bytes, size_t length);
int64_t file_size(int fd);

/* Appends what is left of a stream, up to `most` bytes. */
bool read_stream(int fd, size_t most, Text *text);
/* Replaces the text with all of an open file. */
void read_whole(int fd, Text *text);
/* Appends a whole regular file. */
Error read_file(const char *path, Text *text);
/* Whether the file exists with exactly these bytes. */
bool file_holds(const char *path, const Text *text);

/* Fingerprints. Of a file's identity, size and times; 0 when it does not exist. */
Hash hash_stamp(const char *path);
/* Of a regular file's bytes; the stamp for anything else. */
Hash hash_content(const char *path);

/* For files in a private folder: writes in place, making the folders on the way. */
Error write_file(const char *path, const char *bytes, size_t length);

typedef enum { KEEP_EXISTING, REPLACE_EXISTING } Overwrite;
/* For users' files: whole or not at all, also when the judge is interrupted. */
Error save_file(const char *path, const char *bytes, size_t length, Overwrite overwrite);

typedef struct {
    const char *draft;
    const char *path;
    bool replaces;
} BatchItem;

/* Files that belong together, and are saved all or none. Starts as {0}; kept memory. */
typedef struct {
    BatchItem *items;
    size_t count;
    Strings new_folders;
} Batch;

/* Writes a hidden draft beside `path`. */
Error batch_add(Batch *batch, const char *path, const char *bytes, size_t length,
                Overwrite overwrite);
/* Adds one from make_draft_folder, for a `path` that must not exist. */
void batch_add_folder(Batch *batch, const char *draft, const char *path);
/* Gives the drafts their names. After `error`, or one of its own, it removes them and returns that.
 */
Error batch_end(Batch *batch, Error error);

/* Waits until no other judge holds the folder, and holds it until the result is closed. That is -1
 * if there is no such folder. */
int lock_folder(const char *path);
/* Renames, unless `to` exists. */
Error move_to_new(const char *from, const char *to);

Error make_folders(const char *path);
/* Makes PARENT/PREFIXxxxxxx, which is removed when the judge ends unless it has been renamed. */
Error make_draft_folder(const char *parent, const char *prefix, const char **path);
/* The names in a folder in natural order, without the hidden ones. */
Error list_folder(const char *path, Strings *names);
/* Removes a file, or a folder with all in it, whatever their permissions. Follows no link. */
void remove_tree(const char *path);
/* The same for all that is in an open folder, which stays. */
void empty_folder(DIR *folder);

/* ---- encoding.c: Text as editors and shells save it, turned into what a real judge holds: UTF-8
 * without a byte-order mark, LF line ends and a final newline. UTF-16 is known by its mark. */

/* Whether the bytes start with the byte-order mark of UTF-16. */
bool has_utf16_mark(const char *bytes, size_t length);

/* In place. False if the character set is unknown, or the bytes are no text in it. */
bool convert_to_utf8(Text *text, const char *charset);
/* Cleans text in place. `name` is for the error. */
Error clean_text(Text *text, const char *name);
/* Reads a cleaned file of settings or source, as a kept string. NUL bytes are refused. */
Error read_clean_string(const char *path, const char **string);
/* Makes the cleaned file the whole content of the open file `to`. */
Error copy_clean_file(const char *path, int to);
/* The same to a path in a private folder, making the folders on the way. */
Error write_clean_copy(const char *path, const char *to);

/* ---- terminal.c: Standard output, notices, colour, the progress line and the user's editor. */

typedef enum { PLAIN, BOLD, DIM, RED, GREEN, YELLOW } Colour;

/* Appends `string`, coloured only when standard output is a terminal and NO_COLOR is not set. */
void paint(Text *text, Colour colour, const char *string);

bool output_is_terminal(void);
/* A terminal silently cuts long lines. Gives an error if it has cut this text, read from `fd`. */
Error terminal_cut_error(int fd, const char *text);

/* Writes the text to standard output and frees it. */
void print_text(Text *text);
/* Writes one line, with its control bytes escaped. */
void print_line(const char *line);
void print_flush(void);
/* The errno of a write to standard output that has failed, or 0. Further work is then useless. */
int print_failure(void);

/* Prints "judge: MESSAGE" to standard error. Control bytes in it are escaped. */
void notice(const char *pattern, ...) PRINTF_LIKE(1, 2);
/* For a trouble that many programs may have, each of which may be built several times. */
void notice_once(const char *message);

/* Redraws the progress line, at most ten times a second and only on a terminal. */
void progress_show(const char *pattern, ...) PRINTF_LIKE(1, 2);
void progress_clear(void);

/* Runs one of the user's own tools, without limits, and gives its wait status or -1. With another
 * `input` than standard input, it gets none of the judge's streams. */
int program_run(Strings argv, int input);

/* The command in $VISUAL or $EDITOR; empty when there is none. */
Strings editor_command(void);
/* Opens the file with it, on the judge's own terminal, and waits. */
Error editor_open(Strings command, const char *path);

/* ---- cleanup.c: Leaves nothing behind, whether the judge exits or is interrupted. */

/* Starts watching for SIGINT, SIGTERM, SIGQUIT and SIGHUP. Call it before any other thread
 * exists, and again in a forked child, which starts with nothing to clean up. The clean-up
 * begins with `first`. */
void cleanup_start(void (*first)(void));

/* Blocks the clean-up, so that making something and registering it are one step.
 * The three calls below need it held. */
void cleanup_hold(void);
void cleanup_release(void);

/* A child that gets SIGTERM and is waited for. */
void cleanup_add_process(pid_t pid);
/* A file or folder to remove. */
void cleanup_add_path(const char *path);
/* Takes back a process (with `path` NULL) or a path (with `pid` 0). */
void cleanup_forget(pid_t pid, const char *path);

/* While Ctrl-C and Ctrl-\ are for a program that the user works with, they stop nothing. */
void cleanup_leave_keys(bool leave);

/* Never returns once another thread has begun the clean-up: a failure that the caller saw since
 * then was caused by the clean-up, and must not be reported. */
void cleanup_checkpoint(void);

/* ---- parallel.c: Work spread over threads, with results taken in order. */

enum { MOST_WORKERS = 256 };

typedef struct {
    size_t count;
    size_t workers;
    size_t result_size;
    void *context;
    /* Does item `index` into a zeroed result. Workers are numbered from 0, the caller's thread. */
    void (*work)(void *context, size_t worker, size_t index, void *result);
    /* Gets the results one at a time, in order; false stops the job. May be NULL. */
    bool (*take)(void *context, size_t worker, size_t index, void *result);
    /* Frees a result, whether it was taken or came after the stop. May be NULL. */
    void (*release)(void *result);
} Job;

void parallel_run(const Job *job);

/* The cores that this process may use. */
size_t usable_cores(void);

/* ---- archive.c: Zip archives. `unzip` only lists and inflates them: the judge writes each file
 * itself, so no entry lands outside the folder or grows past its listed size. */

/* Whether it is a file named *.zip, or *.kpp as Kattis has it. */
bool is_archive(const char *path);

/* Fills an empty private folder. */
Error archive_unpack(const char *path, const char *folder);

/* ---- http.c: A small HTTP server on the loopback addresses, for browser extensions. It refuses
 * what a web page sends, and a slow client holds up no other. */

enum { HTTP_INCOMPLETE = 0, HTTP_OK = 200, HTTP_BAD_REQUEST = 400, HTTP_LARGEST_BODY = 16 << 20 };

typedef struct {
    int status;         /* HTTP_INCOMPLETE until the head is whole; then HTTP_OK or a refusal */
    const char *reason; /* for a refusal */
    size_t body_start;
    size_t body_length;
    bool expects_continue;
    Strings lines;
} HttpHead;

/* Decides whether to take the body of a request, which must have this method. */
HttpHead http_read_head(const char *bytes, size_t length, const char *method);
/* The values of all headers of that name, so that a second cannot hide behind the first; or NULL.
 */
const char *http_header(Strings lines, const char *name);

typedef struct {
    int sockets[2]; /* for 127.0.0.1 and ::1; the second is -1 without IPv6 */
    uint16_t port;
} HttpServer;

/* Port 0 picks a free one. False with errno set on failure. */
bool http_server_open(HttpServer *server, uint16_t port);

typedef struct {
    Strings head;
    const char *body;
    size_t length;
} HttpRequest;

typedef struct {
    const char *method;
    void *context;
    /* Called before the reply, which an extension waits for only briefly. An error refuses. */
    Error (*read)(void *context, const HttpRequest *request, const char **reply);
    /* Called after the reply, for slow work. False stops the server, and so does NULL. */
    bool (*handle)(void *context);
    int64_t deadline_us; /* by clock_us; 0 for none */
} Receiver;

/* False if the deadline has passed. */
bool http_server_run(const HttpServer *server, const Receiver *receiver);

/* ---- watchlist.c: Under --watch, each round tells the watching process which of the user's files
 * it depends on. */

typedef enum {
    NOTE_FILE,    /* `text` is a file or folder that the round reads, and `state` how it was then */
    NOTE_FAILURE, /* `text` names a case that failed */
} NoteKind;

typedef struct {
    NoteKind kind;
    Hash state;
    char text[PATH_MAX];
} Note;

typedef struct {
    int socket; /* takes one Note a packet */
} Watchlist;

/* These do nothing with a NULL list. Add a file before reading it, so that no change is missed. */
void watchlist_add(const Watchlist *list, const char *path);
void watchlist_add_failure(const Watchlist *list, const char *name);

/* What a file's or a folder's state is now. Editors' backup and swap files do not count. */
Hash watchlist_state(const char *path);

#endif
