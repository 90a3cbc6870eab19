#include "base/units.h"
#include "commands/commands.h"
#include "import/package.h"
#include "import/page.h"
#include "os/encoding.h"
#include "os/paths.h"
#include "os/terminal.h"
#include "problem/package_find.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_PAGE_MIB = 16, MOST_SAMPLES = 10000 };

static const char *read_page(const char *path, const char *name) {
    const int fd = same_string(path, "-") ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0 && isatty(fd)) {
        notice("paste the page, then press Ctrl-D on an empty line");
    }
    Text text = {0};
    Error error = fd >= 0 && read_stream(fd, MIB(LARGEST_PAGE_MIB) + 1, &text)
                      ? NULL
                      : system_error("read", name);
    if (error == NULL && text.length > MIB(LARGEST_PAGE_MIB)) {
        error = keep_format("%s is over %d MiB, too large for a page", name, LARGEST_PAGE_MIB);
    }
    error = error != NULL ? error : clean_text(&text, name);
    if (error == NULL && strlen(text_string(&text)) != text.length) {
        error =
            keep_format("%s is not text; paste the page's text, or name a folder of tests", name);
    }
    const char *page = text_keep(&text);
    fail_on(error);
    return page;
}

static void take_folder(Draft *draft, const char *folder) {
    fail_on(cases_require(folder, NULL, &draft->copies));
    for (size_t i = 0; i < draft->copies.strays.count; i++) {
        notice("warning: left out: %s", draft->copies.strays.items[i]);
    }
}

static void tell(const char *kind, const char *name, Strings remarks) {
    enum { MOST_TOLD = 20 };
    for (size_t i = 0; i < MIN(remarks.count, MOST_TOLD); i++) {
        notice("%s: %s:%s", kind, name, remarks.items[i]);
    }
    if (remarks.count > MOST_TOLD) {
        notice("%s: %s: and %zu more places", kind, name, remarks.count - MOST_TOLD);
    }
}

static void take_page(Draft *draft, const char *path) {
    const char *name = same_string(path, "-") ? "standard input" : path;
    const Page page = page_read(read_page(path, name), draft);
    tell("unsure", name, page.doubts);
    if (draft->sample_count == 0 && !page.interactive) {
        fail("no samples found in %s, and nothing was written. It needs a problem's page, with "
             "labels such as 'Sample Input', 'Input:' or 'Returns:'",
             name);
    }
    if (draft->sample_count > MOST_SAMPLES) {
        fail("%s has over %d samples, too many for a page", name, MOST_SAMPLES);
    }
    tell("note", name, page.notes);
}

Status command_import(const Options *options, Pool *pool) {
    Draft draft = {
        .name = options->operands.items[0], .language = options->language, .may_fill_in = true};
    const char *from = options->operands.items[1];
    fail_on(unpack_if_archive(&from));
    if (path_is_folder(from) && package_around(from) != NULL) {
        fail_on(package_to_draft(from, pool, &draft));
    } else if (path_is_folder(from)) {
        take_folder(&draft, from);
    } else {
        take_page(&draft, from);
    }
    fail_on(draft_create(&draft));
    return STATUS_OK;
}
