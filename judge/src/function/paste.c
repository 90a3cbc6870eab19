/* What is pasted at a site that calls a function. */
#include "function/internal.h"

/* The start of the comment that stands right above `start`, but not before `least`; else `start`.
 */
static size_t comment_above(const Outline *outline, size_t least, size_t start) {
    size_t first = start;
    for (size_t at = start, newlines = 0;
         at > least && newlines < 2 && isspace((unsigned char)outline->mask[at - 1]); at--) {
        const char byte = outline->text[at - 1];
        newlines = isspace((unsigned char)byte) ? newlines + (byte == '\n') : 0;
        if (byte == '\n' && newlines == 1) {
            first = at;
        } else if (at == 1) {
            first = 0;
        }
    }
    return first;
}

/* The text without the definitions that are marked, and without the empty lines after them. */
static const char *without_marked(const Outline *outline, const bool *dropped) {
    Text out = {0};
    size_t at = 0;
    for (size_t i = 0; i < outline->count; i++) {
        const Definition *own = &outline->items[i];
        if (!dropped[i] || own->start < at) {
            continue;
        }
        text_add(&out, outline->text + at,
                 (own->is_class ? own->start : comment_above(outline, at, own->start)) - at);
        at = own->end;
        if (code_is_word(outline->mask + own->start,
                         "typedef")) { /* its name is the source's own */
            const char *name = code_word_before(outline->mask, outline->mask + at - 1);
            text_printf(&out, "typedef struct %s %.*s;", own->name, (int)code_word_length(name),
                        name);
        } else {
            at += strspn(outline->text + at, "\n");
        }
    }
    text_put(&out, outline->text + at);
    text_trim_end(&out);
    text_end_line(&out);
    return text_keep(&out);
}

static bool is_used(const char *mask, const Definition *function) {
    const char *first = code_find_word(mask, mask, function->name);
    return (first != NULL && first < mask + function->start) ||
           code_find_word(mask, mask + function->end, function->name) != NULL;
}

/* In a script, main is a function like any other. */
static bool is_main(const Outline *outline, const Definition *own) {
    const bool is_in_class = *driver_text(outline->driver, "main-class") != '\0';
    return !own->is_class && same_string(own->name, "main") &&
           !driver_lists(outline->driver, "syntax", "script") &&
           (is_in_class ? strstr(own->result, "static") != NULL : own->owner == NULL);
}

void blank_definition(char *text, const Definition *own) {
    for (size_t i = own->start; i < own->end; i++) {
        text[i] = (char)(text[i] == '\n' ? '\n' : ' ');
    }
}

const char *with_main_blank(const Outline *outline) {
    char *text = keep_string(outline->text);
    for (const Definition *own = outline->items; own < outline->items + outline->count; own++) {
        if (is_main(outline, own)) {
            blank_definition(text, own);
        }
    }
    return text;
}

const char *topcoder_text(const Driver *driver, const char *text) {
    text = driver_rewrite(driver_on_topcoder(driver), "export-rewrite",
                          without_cut_blocks(text, false));
    const Outline outline = outline_read(driver, text);
    bool *dropped = keep(outline.count + 1);
    for (size_t i = 0; i < outline.count; i++) {
        dropped[i] = is_main(&outline, &outline.items[i]);
    }
    return without_marked(&outline, dropped);
}

/* Marks main and, if there is an `entry` to keep, the functions that only main needed. */
static void mark_main(const Outline *outline, const char *entry, bool *dropped) {
    char *rest = keep_string(outline->mask);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < outline->count; i++) {
            const Definition *function = &outline->items[i];
            if (dropped[i] || function->is_class || function->owner != NULL) {
                continue;
            }
            if (same_string(function->name, "main") ||
                (entry != NULL && !same_string(function->name, entry) &&
                 is_used(outline->mask, function) && !is_used(rest, function))) {
                memset(rest + function->start, ' ', function->end - function->start);
                changed = dropped[i] = true;
            }
        }
    }
}

const char *algorithm_part(const Driver *driver, const char *source, const char *entry) {
    const Strings lines = split_lines(source);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = trimmed(lines.items[i]);
        if ((starts_with(line, "/*") || starts_with(line, "//")) &&
            strstr(line, IO_MARKER) != NULL) {
            source = joined((Strings){lines.items, i}, "\n");
            entry = NULL;
            break;
        }
    }
    const Outline outline = outline_read(driver, source);
    bool *dropped = keep(outline.count + 1);
    mark_main(&outline, entry, dropped);
    return without_marked(&outline, dropped);
}

/* A copy has no word that the site's class lacks, but for the short names of parameters. */
static bool is_copy(const Outline *outline, const Definition *own, const Shape *shape) {
    const char *words = keep_format(
        "%s _%s val %s %s %s", shape->class_name, shape->class_name, joined(shape->links, " "),
        shape->list != NULL ? shape->list : "", driver_text(outline->driver, "node-words"));
    const char *end = outline->mask + own->end;
    if (code_is_word(outline->mask + own->start, "typedef")) {
        end = code_word_before(outline->mask, end - 1);
    }
    for (const char *at = outline->mask + own->start; at < end;
         at += MAX(code_word_length(at), 1)) {
        const char *bare = at + (at[0] == '_' && at[1] != '_');
        const char *lowered = keep_format("%c%.*s", tolower((unsigned char)*bare),
                                          (int)code_word_length(bare + 1), bare + 1);
        if (code_word_length(at) > 1 && !code_is_among(at, words) &&
            !code_is_among(lowered, words) && !starts_with(lowered, "num")) {
            return false;
        }
    }
    return true;
}

/* The site wants Solution itself, not a class around it. */
static const char *with_solution_outside(const Outline *outline) {
    const Definition *solution = outline_class(outline, "Solution");
    if (solution == NULL || !solution->is_nested ||
        *driver_text(outline->driver, "main-class") == '\0') {
        return outline->text;
    }
    return keep_format("%.*s%.*s\n", (int)outline->items->start, outline->text,
                       (int)(solution->end - solution->body), outline->text + solution->body);
}

/* A script's own tests start at the first statement below its class that makes a Solution. */
static const char *without_tests(const Outline *outline) {
    const Definition *solution = outline_class(outline, "Solution");
    const char *use = solution != NULL ? strstr(outline->mask + solution->end, "Solution(") : NULL;
    if (use == NULL) {
        return outline->text;
    }
    while (use[-1] != '\n' || isspace((unsigned char)*use)) {
        use--;
    }
    for (const Definition *own = outline->items; own < outline->items + outline->count; own++) {
        if (outline->mask + own->start > use) {
            return outline->text;
        }
    }
    Text text = {0};
    text_add(&text, outline->text, (size_t)(use - outline->mask));
    text_trim_end(&text);
    text_end_line(&text);
    return text_keep(&text);
}

/* Those that only main needed, in a language that refuses them. */
static const char *without_unused_imports(const Outline *outline, const char *text) {
    const Strings lines = split_lines(driver_text(outline->driver, "imports"));
    for (size_t i = 0; i < lines.count; i++) {
        const Strings row = split_words(lines.items[i]);
        if (!outline_uses(outline, keep_format("%s.", row.items[0]))) {
            text = replaced(text, keep_format("import \"%s\"\n", row.items[1]), "");
            text = replaced(text, keep_format("\t\"%s\"\n", row.items[1]), "");
            text = replaced(text, keep_format("    \"%s\"\n", row.items[1]), "");
        }
    }
    return text;
}

/* A class called Node is the site's only where the site's function takes one. */
static bool site_defines(const Outline *outline, const char *class_name) {
    bool defines = !same_string(class_name, "Node");
    for (const Definition *own = outline->items; own < outline->items + outline->count; own++) {
        const char *head = keep_bytes(outline->text + own->start, own->body - own->start);
        defines |= !own->is_class && own->is_public && !own->constructs &&
                   code_find_word(head, head, "Node") != NULL &&
                   !outline_calls(outline, own->owner, own->name);
    }
    return defines;
}

/* Marks the source's class of that shape, if it and its members only repeat the site's. */
static void mark_copy(const Outline *outline, const Shape *shape, bool *dropped) {
    bool differs = false;
    for (const Definition *own = outline->items; own < outline->items + outline->count; own++) {
        const char *class_name = own->owner != NULL ? own->owner : own->name;
        differs |= same_string(class_name, shape->class_name) && !is_copy(outline, own, shape);
    }
    for (size_t i = 0; i < outline->count; i++) {
        const Definition *own = &outline->items[i];
        if (own->owner != NULL || !same_string(own->name, shape->class_name)) {
            continue;
        }
        dropped[i] = !differs;
        if (differs && !driver_lists(outline->driver, "syntax", "script")) {
            notice("warning: %s differs from LeetCode's and is kept, but the site refuses a second "
                   "class of that name",
                   shape->class_name);
        }
    }
}

const char *leetcode_text(const Driver *driver, const char *text) {
    const Outline marked = outline_read(driver, between_markers(text, false));
    text = driver_rewrite(driver, "export-rewrite", with_solution_outside(&marked));
    const SiteSource source = site_source(driver, text);
    const Outline *outline = &source.outline;
    bool *dropped = keep(outline->count + 1);
    for (const Shape *shape = source.shapes; shape < source.shapes + source.shape_count; shape++) {
        if (site_defines(outline, shape->class_name)) {
            mark_copy(outline, shape, dropped);
        }
    }
    if (!driver_lists(driver, "syntax", "script")) {
        mark_main(outline, NULL, dropped);
    }
    const Outline rest = outline_read(driver, without_marked(outline, dropped));
    const char *pasted =
        driver_lists(driver, "syntax", "indentation") ? without_tests(&rest) : rest.text;
    pasted = without_unused_imports(&rest, pasted);
    return pasted + strspn(pasted, "\n");
}
