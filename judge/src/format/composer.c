#include "format/composer.h"

#include <string.h>

void composer_locate(Composer *composer, const char *at) {
    if (composer->text.length > 0) {
        return;
    }
    for (; composer->counted < at; composer->counted++) {
        composer->newlines += *composer->counted == '\n';
    }
    composer->next.line = composer->newlines + 1;
}

void composer_add(Composer *composer, const char *bytes, size_t length) {
    text_add(&composer->text, bytes, length);
    if (composer->next.kind != PASSAGE_VERBATIM) {
        text_add(&composer->marked, bytes, length);
    }
}

void composer_break(Composer *composer, uint32_t gap) {
    Passage *next = &composer->next;
    const bool verbatim = next->kind == PASSAGE_VERBATIM;
    (verbatim ? text_end_line : text_trim_end)(&composer->text);
    text_trim_end(&composer->marked);
    if (verbatim || composer->marked.length > 0) {
        next->text = keep_bytes(text_string(&composer->text), composer->text.length);
        next->marked = same_string(next->text, text_string(&composer->marked))
                           ? next->text
                           : keep_string(text_string(&composer->marked));
        PUSH(composer->document.passages, composer->document.count, *next);
        *next = (Passage){
            .line = next->line, .table = next->table, .row = next->row, .column = next->column};
    }
    next->gap = MAX(next->gap, gap);
    text_cut(&composer->text, 0);
    text_cut(&composer->marked, 0);
}

Document composer_finish(Composer *composer) {
    composer_break(composer, 0);
    text_free(&composer->text);
    text_free(&composer->marked);
    composer->document.body_end = MIN(composer->document.body_end, composer->document.count);
    return composer->document;
}
