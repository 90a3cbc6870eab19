/* Lists the items of an input from a picture of it, as AtCoder and Aizu draw one. */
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

/* Whether the atom is a word with which some line of a sample starts, as "push" may be. */
static bool is_command(const Inference *inference, const Atom *atom) {
    const Draft *draft = inference->draft;
    if (word_length(atom->text) < 3 || atom->kind == ATOM_LITERAL ||
        atom->text[word_length(atom->text)] != '\0') {
        return false;
    }
    for (size_t i = 0; i < draft->sample_count; i++) {
        const char *input = draft->samples[i].input;
        if (strstr(input, keep_format("\n%s ", atom->text)) != NULL ||
            (inference->kinds.count > 0 &&
             strstr(input, keep_format("\n%s\n", atom->text)) != NULL)) {
            return true;
        }
    }
    return false;
}

size_t kind_read(Inference *inference, const Atom *atom, bool alone, const char **tag) {
    const bool is_literal = atom->kind == ATOM_LITERAL;
    const bool is_word = is_command(inference, atom);
    if (!is_literal && !is_word && !(atom->kind == ATOM_FORMULA && is_digits(atom->text))) {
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
    if (length == 0 || count < inside.count ||
        (count == 0 && !alone && !(is_word && inference->kinds.count > 0)) ||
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

/* Those of the line's first name; none unless it has one that may number the line. */
static Strings row_subscripts(const Sentence *line) {
    Mention mention;
    const bool is_list = line->atoms[0].first != NULL;
    const bool is_numbered =
        mention_whole(line->atoms[0].text, &mention) && mention.subscripts.count > is_list;
    return is_numbered ? mention.subscripts : (Strings){0};
}

static bool lines_alike(const Sentence *one, const Sentence *other) {
    const char *name = one->atoms[0].text;
    return row_subscripts(one).count > 0 && row_subscripts(other).count > 0 &&
           strncmp(name, other->atoms[0].text, strcspn(name, "[") + 1) == 0;
}

/* Lines that a picture repeats. */
typedef struct {
    const char *count; /* NULL if they are not repeated */
    const char *first; /* the subscript of the first round */
    size_t period;     /* the number of lines in one round */
    size_t end;        /* the line after the last round */
} Repeat;

static bool has_named_row(const Sentence *line) {
    const Strings subscripts = row_subscripts(line);
    bool named = false;
    for (size_t i = 0; i < subscripts.count; i++) {
        named |= !is_digits(subscripts.items[i]) && !is_index(subscripts.items[i]);
    }
    return named;
}

static Repeat find_repeat(const Picture *block, size_t start) {
    const Sentence *lines = block->items;
    Repeat repeat = {.end = start + 1};
    size_t last = start;
    size_t rounds = 1;
    bool dotted = false;
    for (size_t i = start + 1; i < block->count; i++) {
        const bool alike = lines_alike(&lines[start], &lines[i]);
        const bool is_same_round = same_string(lines[i].atoms->text, lines[start].atoms->text);
        const bool starts_anew = dotted && has_named_row(&lines[last]) && !has_named_row(&lines[i]);
        if (alike && (is_same_round || starts_anew)) {
            break;
        }
        if (repeat.period == 0 && (alike || is_dots_line(&lines[i]))) {
            repeat.period = i - start;
        }
        dotted |= is_dots_line(&lines[i]) && rounds < 4;
        last = alike ? i : last;
        rounds += alike;
    }
    const Strings from = row_subscripts(&lines[start]);
    const Strings to = row_subscripts(&lines[last]);
    size_t running = 0;
    while (running + 1 < MIN(from.count, to.count) &&
           same_string(from.items[running], to.items[running])) {
        running++;
    }
    const bool shows_rounds = dotted || rounds >= 3 || lines[start].atoms[0].first != NULL;
    const bool runs_alone = running == 0 || dotted;
    if (last > start && is_digits(from.items[running]) && shows_rounds && runs_alone) {
        repeat.first = from.items[running];
        repeat.count = formula_count(repeat.first, to.items[running]);
        repeat.end = MIN(last + repeat.period, block->count);
    }
    return repeat;
}

/* Whether it is a phrase such as "the size of the board", which names no values. */
static bool is_wordy(const Sentence *line) {
    for (size_t i = 0; i < line->count; i++) {
        if (line->count > 2 && is_listed("words in pictures", line->atoms[i].text)) {
            return true;
        }
    }
    return false;
}

static void add_pictured_line(Inference *inference, const Sentence *line, const char *row) {
    const size_t first = inference->item_count;
    if (is_wordy(line)) {
        Symbol symbol = {names_invent(inference, "xyzuvw"), .since = 0};
        const Atom *last = &line->atoms[line->count - 1];
        symbol.mention.stem = last->kind == ATOM_FORMULA && strlen(last->text) == 1
                                  ? last->text
                                  : symbol.mention.stem;
        const Item item = {names_declare(inference, symbol), .opens_line = true, .is_vague = true};
        PUSH(inference->items, inference->item_count, item);
        return;
    }
    for (size_t i = 0; i < line->count && inference->item_count < MOST_PICTURED_ITEMS; i++) {
        if (atom_is_mark(&line->atoms[i], PUNCTUATION) || (i == 0 && is_dots_line(line))) {
            continue;
        }
        Item item = declare_pictured(inference, &line->atoms[i], row, NULL);
        item.opens_line = inference->item_count == first;
        item.beside = !item.opens_line;
        item.is_vague = line->count == 1 && item.last == NULL && word_length(item.name) > 2;
        PUSH(inference->items, inference->item_count, item);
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

static bool opens_with_name(const Inference *inference, const Picture *block) {
    const Atom *first = block->items[0].atoms;
    return first->kind == ATOM_FORMULA && !is_digits(first->text) && !is_command(inference, first);
}

/* x_11 is x_{1,1} where the picture has an x_N1, and x_1^k is x_{1,k}. */
static const char *with_plain_subscripts(const char *name, bool has_pairs) {
    const char *bracket = strchr(name, '[');
    if (bracket == NULL) {
        return name;
    }
    const int stem = (int)(bracket - name);
    const char *raised = strstr(bracket, "]^");
    if (raised != NULL && strlen(raised) == 3) {
        return keep_format("%.*s[%c]%.*s", stem, name, raised[2], (int)(raised + 1 - bracket),
                           bracket);
    }
    if (has_pairs && strlen(bracket) == 4) {
        return keep_format("%.*s[%c][%c]", stem, name, bracket[1], bracket[2]);
    }
    return name;
}

static void make_subscripts_plain(Picture *block) {
    bool has_pairs = false;
    bool has_dots = false;
    for (size_t i = 0; i < block->count; i++) {
        const char *bracket = strchr(block->items[i].atoms->text, '[');
        has_dots |= is_dots_line(&block->items[i]);
        const bool is_pair = bracket != NULL && strlen(bracket) == 4;
        has_pairs |= is_pair && (isalpha((unsigned char)bracket[1]) ||
                                 (bracket[1] == '1' && isalpha((unsigned char)bracket[2])));
    }
    for (size_t i = 0; i < block->count; i++) {
        for (Atom *at = block->items[i].atoms; at->kind != ATOM_END; at++) {
            at->text = with_plain_subscripts(at->text, has_pairs && has_dots);
        }
    }
}

/* Adds the items of one round, and returns the next block that is not read. */
static size_t read_round(Inference *inference, const Sentence *line, Repeat repeat, size_t next) {
    const PageSections *page = &inference->page;
    const size_t first = inference->item_count;
    const char *count = names_formula(inference, repeat.count, 0);
    /* Rows such as query_1 or case_1 stand for what is shown elsewhere. */
    const char *stem = line->atoms[0].text;
    const bool has_more = next < page->block_count;
    const bool is_word = strcspn(stem, "[") > 2 || (*stem == 'Q' && has_more);
    const bool stands_in = repeat.period == 1 && line->count == 1 && is_word;
    const bool of_block = stands_in && has_more && opens_with_name(inference, &page->blocks[next]);
    if (of_block) {
        next = picture_read(inference, next);
    } else {
        if (stands_in) {
            read_kinds(inference, next);
        }
        for (size_t k = 0; k < repeat.period; k++) {
            add_pictured_line(inference, line + k, repeat.first);
        }
    }
    if (inference->item_count > first) {
        Item *item = &inference->items[first];
        item->of_kinds = stands_in && !of_block && inference->kinds.count > 0;
        if (of_block || repeat.period > 1) {
            item->block = count;
        } else {
            item->rows = count;
        }
        item->block_end = inference->item_count;
        item->opens_tests =
            of_block && (strcasestr(stem, "case") != NULL || strcasestr(stem, "test") != NULL);
    }
    return next;
}

static bool has_name(const Picture *picture) {
    for (size_t i = 0; i < picture->count; i++) {
        for (const Atom *at = picture->items[i].atoms; at->kind != ATOM_END; at++) {
            if (at->kind == ATOM_FORMULA && isalpha((unsigned char)*at->text)) {
                return true;
            }
        }
    }
    return false;
}

/* A line that is shown again after dots is repeated. Returns the line after the last of them. */
static size_t end_of_copies(const Picture *picture, size_t start) {
    size_t end = start + 1;
    bool dotted = false;
    for (size_t i = end; i < picture->count; i++) {
        const bool is_copy = same_string(picture->items[i].text, picture->items[start].text);
        if (!is_copy && !is_dots_line(&picture->items[i])) {
            break;
        }
        dotted |= !is_copy;
        end = is_copy && dotted ? i + 1 : end;
    }
    return end;
}

/* Whether the block only shows a sample. */
static bool is_sample(const Inference *inference, const Picture *picture) {
    const char *input = inference->draft->samples[0].input;
    return !has_name(picture) ||
           (inference->page.input.count + inference->page.constraints.count == 0 &&
            starts_with(input, picture->items[0].text));
}

size_t picture_read(Inference *inference, size_t block) {
    Picture *picture = &inference->page.blocks[block];
    size_t next = block + 1;
    if (is_sample(inference, picture)) {
        return next;
    }
    make_subscripts_plain(picture);
    for (size_t i = 0; i < MIN(picture->count, MOST_PICTURED_ITEMS);) {
        Repeat repeat = find_repeat(picture, i);
        const size_t first = inference->item_count;
        if (repeat.count != NULL) {
            next = read_round(inference, &picture->items[i], repeat, next);
        } else {
            add_pictured_line(inference, &picture->items[i], NULL);
            repeat.end = end_of_copies(picture, i);
            if (repeat.end > i + 1 && inference->item_count > first) {
                inference->items[first].indexed = true;
            }
        }
        i = repeat.end;
    }
    return next;
}

void items_from_picture(Inference *inference) {
    const PageSections *page = &inference->page;
    picture_read(inference, 0);
    /* Beside a list of constraints, the sentences only explain. */
    const Context context = page->constraints.count > 0 ? IN_GLOSS : IN_PROSE;
    for (size_t i = 0; i < page->input.count; i++) {
        demand_add(inference, &page->input.items[i], context, 0);
        labels_add(inference, &page->input.items[i]);
    }
}
