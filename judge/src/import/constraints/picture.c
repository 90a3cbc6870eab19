#include "import/constraints/internal.h"

enum { MOST_KINDS = 8, MOST_PICTURED_ITEMS = 60 };

static bool is_dots_line(const Sentence *line) {
    return line->atoms[0].kind == ATOM_MARK && strchr(".:", *line->atoms[0].text) != NULL;
}

/* The item for a name in a picture. `row` is the subscript that numbers its line, or NULL. */
static Item declare_pictured(Inference *inference, const Atom *atom, const char *row,
                             const char *kind) {
    Symbol symbol = {.kind = kind, .is_text = atom->glued};
    const char *numbered = keep_format("[%s]", row != NULL ? row : "i");
    const char *own = strstr(atom->text, numbered);
    const char *text = own == NULL ? atom->text
                                   : keep_format("%.*s[i]%s", (int)(own - atom->text), atom->text,
                                                 own + strlen(numbered));
    if (atom->kind != ATOM_FORMULA || !mention_whole(text, &symbol.mention)) {
        return (Item){.name = atom->kind == ATOM_FORMULA ? atom->text
                                                         : keep_format("\"%s\"", atom->text),
                      .doubtful = atom->kind == ATOM_MARK};
    }
    Item item = {.first = atom->first,
                 .glued = atom->glued,
                 .is_text = atom->glued,
                 .indexed = atom->first != NULL};
    if (atom->last != NULL) {
        item.last = names_formula(
            inference, row != NULL ? replaced(atom->last, numbered, "[i]") : atom->last, 0);
    }
    item.name = names_declare(inference, symbol);
    return item;
}

size_t kind_read(Inference *inference, const Atom *atom, bool alone, const char **tag) {
    const bool is_literal = atom->kind == ATOM_LITERAL;
    if (!is_literal && !(atom->kind == ATOM_FORMULA && is_digits(atom->text))) {
        return 0;
    }
    const char *text = replaced(replaced(atom->text, "$", ""), "\\", "");
    const size_t length = strcspn(text, " ");
    const Sentence inside = picture_line(inference->dialect, atom->text + strcspn(atom->text, " "));
    const Atom *names = inside.atoms != NULL ? inside.atoms : atom + 1;
    size_t count = 0;
    for (Mention mention; names[count].kind == ATOM_FORMULA &&
                          mention_whole(names[count].text, &mention) && strlen(mention.stem) < 6;) {
        count++;
    }
    if (length == 0 || count < inside.count || (count == 0 && !alone) ||
        inference->kinds.count == MOST_KINDS) {
        return 0;
    }
    *tag = keep_bytes(text, length);
    if (!strings_contain(inference->tags, *tag)) {
        const char *line = keep_format(is_digits(*tag) ? "%s" : "\"%s\"", *tag);
        for (size_t i = 0; i < count; i++) {
            const Item item = declare_pictured(inference, &names[i], NULL, *tag);
            line = item.last == NULL ? keep_format("%s %s", line, item.name)
                                     : keep_format("%s %s[%s]", line, item.name, item.last);
        }
        strings_add(&inference->tags, *tag);
        strings_add(&inference->kinds, line);
    }
    return inside.count > 0 ? 1 : 1 + count;
}

static const char *first_subscript(const Sentence *line) {
    Mention mention;
    return mention_whole(line->atoms[0].text, &mention) &&
                   mention.subscripts.count > (line->atoms[0].first != NULL)
               ? mention.subscripts.items[0]
               : NULL;
}

static bool lines_alike(const Sentence *one, const Sentence *other) {
    const char *name = one->atoms[0].text;
    return first_subscript(one) != NULL && first_subscript(other) != NULL &&
           strncmp(name, other->atoms[0].text, strcspn(name, "[") + 1) == 0;
}

/* If the lines from `start` on are repeated, returns how often, with the number of lines in one
 * round and the line after the last round. */
static const char *find_repeat(const Sentences *block, size_t start, size_t *period, size_t *end) {
    const Sentence *lines = block->items;
    size_t last = start;
    size_t rounds = 1;
    bool dotted = false;
    *period = 0;
    for (size_t i = start + 1; i < block->count; i++) {
        const bool alike = lines_alike(&lines[start], &lines[i]);
        if (alike && same_string(first_subscript(&lines[i]), first_subscript(&lines[start]))) {
            break;
        }
        *period = *period == 0 && (alike || is_dots_line(&lines[i])) ? i - start : *period;
        dotted |= is_dots_line(&lines[i]) && rounds < 4;
        last = alike ? i : last;
        rounds += alike;
    }
    const char *first = first_subscript(&lines[start]);
    if (last == start || !is_digits(first) ||
        (!dotted && rounds < 3 && lines[start].atoms[0].first == NULL)) {
        return NULL;
    }
    *end = MIN(last + *period, block->count);
    return formula_count(first, first_subscript(&lines[last]));
}

static void add_pictured_line(Inference *inference, const Sentence *line, const char *row) {
    for (size_t i = 0; i < line->count && inference->item_count < MOST_PICTURED_ITEMS; i++) {
        Item item = declare_pictured(inference, &line->atoms[i], row, NULL);
        item.opens_line = i == 0;
        item.beside = i > 0;
        if (!atom_is_mark(&line->atoms[i], ",")) {
            PUSH(inference->items, inference->item_count, item);
        }
    }
}

static void read_kinds(Inference *inference, size_t from) {
    const PageSections *page = &inference->page;
    const char *tag;
    for (size_t i = from; i < page->block_count; i++) {
        for (size_t k = 0; k < page->blocks[i].count; k++) {
            kind_read(inference, page->blocks[i].items[k].atoms, true, &tag);
        }
    }
    for (size_t i = 0; from == page->block_count && i < page->story.count + page->input.count;
         i++) {
        const Sentence *sentence = i < page->story.count
                                       ? &page->story.items[i]
                                       : &page->input.items[i - page->story.count];
        for (const Atom *at = sentence->atoms; at->kind != ATOM_END; at++) {
            kind_read(inference, at, at->kind == ATOM_LITERAL && atom_is_mark(at + 1, ":"), &tag);
        }
    }
}

static bool opens_with_name(const Sentences *block) {
    const Atom *first = block->items[0].atoms;
    return first->kind == ATOM_FORMULA && !is_digits(first->text);
}

static void read_block(Inference *inference, size_t number) {
    const PageSections *page = &inference->page;
    const Sentences *block = &page->blocks[number];
    for (size_t i = 0, end = 1; i < MIN(block->count, MOST_PICTURED_ITEMS); i = end++) {
        const Sentence *line = &block->items[i];
        const size_t first = inference->item_count;
        size_t period;
        const char *count = find_repeat(block, i, &period, &end);
        if (count == NULL) {
            add_pictured_line(inference, line, NULL);
            continue;
        }
        count = names_formula(inference, count, 0);
        /* Rows such as query_1 or case_1 stand for what is shown elsewhere. */
        const char *stem = line->atoms[0].text;
        const bool stands_in =
            period == 1 && line->count == 1 &&
            (strcspn(stem, "[") > 2 || (*stem == 'Q' && number + 1 < page->block_count));
        const bool of_block = stands_in && number + 1 < page->block_count &&
                              opens_with_name(&page->blocks[number + 1]);
        if (of_block) {
            read_block(inference, number + 1);
        } else if (stands_in) {
            read_kinds(inference, number + 1);
        }
        if (stands_in && !of_block && inference->kinds.count > 0) {
            PUSH(inference->items, inference->item_count, ((Item){.opens_line = true}));
        }
        for (size_t k = 0; k < period && (!stands_in || inference->item_count == first); k++) {
            add_pictured_line(inference, line + k, first_subscript(line));
        }
        if (inference->item_count > first) {
            Item *item = &inference->items[first];
            *(of_block || period > 1 ? &item->block : &item->rows) = count;
            item->block_end = inference->item_count;
            item->opens_tests =
                of_block && (strcasestr(stem, "case") != NULL || strcasestr(stem, "test") != NULL);
        }
    }
}

void items_from_picture(Inference *inference) {
    read_block(inference, 0);
    for (size_t i = 0; i < inference->page.input.count; i++) {
        demand_add(inference, &inference->page.input.items[i], IN_GLOSS, 0);
    }
}
