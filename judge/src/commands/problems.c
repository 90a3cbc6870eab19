/* new, import, listen and list. */
#include "commands/commands.h"
#include "import/constraints/constraints.h"
#include "import/page/page.h"

/* Loads a problem that is to gain files. Other judges that add to it wait until this one ends. */
static Problem load_locked(const Options *options, ProblemRequest request) {
    Problem problem;
    lock_folder(request.folder);
    fail_on(problem_load(request, options->settings, NULL, &problem));
    return problem;
}

Status command_new(const Options *options, Pool *pool) {
    (void)pool;
    if (options->import.part != NULL) {
        ProblemRequest request;
        fail_on(set_find(options->operands.items[0], &request));
        const Problem problem = load_locked(options, request);
        fail_on(part_add(&problem, request.folder, options->import.part, options->import.language));
        return STATUS_OK;
    }
    const Draft draft = {.name = options->operands.items[0], .language = options->import.language};
    fail_on(draft_create(&draft));
    return STATUS_OK;
}

Status command_list(const Options *options, Pool *pool) {
    (void)pool;
    (void)options;
    Strings names;
    fail_on(set_names(&names));
    for (size_t i = 0; i < names.count; i++) {
        print_line(names.items[i]);
    }
    return STATUS_OK;
}

/* ---- import */

static const char *read_page(const char *path, const char *name) {
    const int fd = same_string(path, "-") ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0 && isatty(fd)) {
        notice("paste the page, then press Ctrl-D on an empty line");
    }
    const char *page;
    fail_on(page_file_read(fd, name, &page));
    if (terminal_cut_error(fd, page) != NULL) {
        notice("warning: %s", terminal_cut_error(fd, page));
    }
    const size_t bad_line = page_file_bad_line(page);
    if (bad_line > 0) {
        notice("warning: %s:%zu: this is not UTF-8, and its words cannot be read; save the page as "
               "UTF-8",
               name, bad_line);
    }
    return page;
}

static void tell_remarks(const char *kind, const char *name, Strings remarks) {
    for (size_t i = 0; i < MIN(remarks.count, MOST_DOUBTS); i++) {
        notice("%s: %s:%s", kind, name, remarks.items[i]);
    }
    if (remarks.count >= MOST_DOUBTS) {
        notice("%s: %s: further places are not listed", kind, name);
    }
}

static void take_page(Draft *draft, const char *path) {
    const char *name = same_string(path, "-") ? "standard input" : path;
    const Page page = page_read(read_page(path, name), draft);
    if (page.refusal != NULL) {
        fail("%s has %s, too many for a page", name, page.refusal);
    }
    if (draft->sample_count == 0 && copies_is_source(path)) {
        fail_on(copies_beside_source(path, draft));
        return;
    }
    tell_remarks("unsure", name, page.doubts);
    if (draft->sample_count == 0 && !page.interactive) {
        fail("no samples found in %s, and nothing was written. It needs a problem's page, with "
             "labels such as 'Sample Input', 'Input:' or 'Returns:'",
             name);
    }
    tell_remarks("note", name, page.notes);
    infer_spec(draft);
    if (draft->spec == NULL && draft->spec_draft == NULL) {
        notice("note: no input.spec, as nothing on the page was read as a description of the "
               "input; stress needs one, or a generator");
    }
}

Status command_import(const Options *options, Pool *pool) {
    Draft draft = {.name = options->operands.items[0],
                   .language = options->import.language,
                   .may_fill_in = true};
    const char *from = options->operands.items[1];
    ProblemRequest request = {0};
    if (options->import.add) {
        fail_on(set_find(draft.name, &request));
        draft.name = request.name;
    }
    fail_on(unpack_if_archive(&from));
    if (path_is_folder(from) && package_around(from) != NULL) {
        fail_on(package_to_draft(from, pool, &draft));
    } else if (path_is_folder(from) || is_pack(from)) {
        fail_on(copies_take(from, &draft));
    } else {
        take_page(&draft, from);
    }
    if (options->import.add) {
        const Problem problem = load_locked(options, request);
        fail_on(draft_add_to(&draft, &problem));
    } else {
        fail_on(draft_create(&draft));
    }
    return STATUS_OK;
}

/* ---- listen */

typedef struct {
    const Options *options;
    Pool *pool;
    const Language *language;
    HttpServer server;
    Delivery delivery; /* the one being handled */
    const char *batch;
    size_t received; /* of that batch */
    bool lost_any;
} Listener;

static Error read_delivery(void *context, const HttpRequest *request, const char **reply) {
    Listener *listener = context;
    (void)reply;
    return companion_read(request->body, request->length, &listener->delivery);
}

static bool store_delivery(void *context) {
    Listener *listener = context;
    Delivery *delivery = &listener->delivery;
    listener->received = same_string(listener->batch, delivery->batch) ? listener->received + 1 : 1;
    listener->batch = delivery->batch;
    delivery->draft.language = listener->options->import.language;
    Error error = companion_store(delivery, listener->received - 1);
    if (error != NULL) {
        notice("%s", error);
        listener->lost_any = true;
    }
    if (delivery->batch_size > 1) {
        notice("%zu of the contest's %zu problems received", listener->received,
               delivery->batch_size);
    }
    return !listener->options->import.once || listener->received < delivery->batch_size;
}

/* The precompiled header is built meanwhile, so that the first verdict does not wait for it. */
static void listen_or_prepare(void *context, size_t worker, size_t index, void *result) {
    Listener *listener = context;
    (void)worker;
    (void)result;
    if (index == 0) {
        http_server_run(&listener->server,
                        &(Receiver){"POST", listener, read_delivery, store_delivery, 0});
    } else {
        compile_prepare(&listener->pool->toolchain, &listener->pool->workspaces->runner,
                        listener->language);
    }
}

Status command_listen(const Options *options, Pool *pool) {
    const char *extension;
    fail_on(template_extension(options->import.language, &extension));
    Listener listener = {options, pool, language_of_file(keep_format("solution.%s", extension)),
                         .batch = ""};
    if (!http_server_open(&listener.server, (uint16_t)options->port)) {
        fail("cannot listen on port %zu: %s; --port N chooses another, such as 10045 or 27121",
             options->port, strerror(errno));
    }
    print_line(keep_format("listening on 127.0.0.1:%u; click Competitive Companion's button on a "
                           "problem or a contest. Ctrl-C stops.",
                           (unsigned)listener.server.port));
    print_flush();
    parallel_run(&(Job){2, 2, 1, &listener, .work = listen_or_prepare});
    return listener.lost_any ? STATUS_TROUBLE : STATUS_OK;
}
