#include "source/nodes.h"

#include "source/code.h"
#include "source/outline.h"

#include <string.h>

const char *without_site_nodes(const char *source, Dialect dialect) {
    const Outline outline = outline_read(source, dialect);
    Text out = {0};
    size_t at = 0;
    for (size_t i = 0; i < outline.class_count; i++) {
        const ClassSpan *span = &outline.classes[i];
        if (!code_is_among(span->name, "TreeNode ListNode")) {
            continue;
        }
        text_add(&out, source + at, span->start - at);
        at = span->end;
        if (code_is_word(source + span->start, "typedef")) { /* its name is the source's own */
            const char *name = code_word_before(outline.mask, outline.mask + span->end - 1);
            text_printf(&out, "typedef struct %s %.*s;", span->name, (int)code_word_length(name),
                        name);
        } else {
            at += strspn(source + at, "\n");
        }
    }
    text_put(&out, source + at);
    return text_keep(&out);
}
