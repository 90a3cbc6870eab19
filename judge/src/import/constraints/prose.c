/* Lists the items of an input from the sentences that describe its lines. */
#include "import/constraints/internal.h"

enum { MOST_PROSE_ITEMS = 40, MOST_UNNAMED = 4 };

typedef enum { NO_NOUN, OF_NUMBERS, OF_STRINGS, OF_LETTERS } Noun;

typedef struct {
    Inference *inference;
    bool with_pictures;
    const char *rows;  /* announced, and not yet described */
    const char *lines; /* how many there are in all, if "each line" is described next */
    const char *tests; /* the name of their number, until their first item comes */
    bool opens_line;
    bool expects;      /* a line has been brought in, and none of its values */
    bool awaits_line;  /* that was by its place, as in "the second line" */
    const char *blank; /* the name that claims have for that line meanwhile, or NULL */
    bool has_kinds;
    size_t line_start; /* the first item of the last line */
} Outline;

/* The reader of one sentence. */
typedef struct {
    Outline *outline;
    Inference *inference;
    Sentence *sentence;
    size_t position;
    size_t first_item;
    bool declares;       /* it speaks of a line */
    bool restates;       /* that may be the last one, which has had no names so far */
    bool in_gloss;       /* it has gone on to explain */
    bool is_conditional; /* it starts with "if", so it only explains lines that were brought in */
    size_t kinds;        /* of query, which it has shown */
    bool counts_tests;
    Noun noun; /* as in "n integers", if no name has followed yet */
    bool is_plural;
    const char *count;
    Atom *phrase;      /* where that noun's phrase, or the list of names, starts */
    const Atom *ended; /* the atom after the noun or the last name */
} Prose;

static Item *last_item(const Inference *inference) {
    return inference->item_count > 0 ? &inference->items[inference->item_count - 1] : NULL;
}

/* Gives the item the place that the sentences before have announced. */
static void place_in_outline(Outline *outline, Item *item) {
    item->opens_line = outline->opens_line;
    item->rows = item->rows != NULL ? item->rows : outline->rows;
    if (outline->tests != NULL) {
        item->block = outline->tests;
        item->block_end = SIZE_MAX;
        item->opens_tests = true;
        item->rows =
            item->rows != NULL && strstr(item->rows, outline->tests) != NULL ? NULL : item->rows;
    }
    outline->rows = outline->lines = outline->tests = NULL;
    outline->opens_line = outline->expects = false;
}

static void rename_symbols(Inference *inference, const char *old, const char *name) {
    for (size_t i = 0; i < inference->symbol_count; i++) {
        Symbol *symbol = &inference->symbols[i];
        symbol->name = same_string(symbol->name, old) ? name : symbol->name;
    }
}

static void add_item(Outline *outline, Item item) {
    Inference *inference = outline->inference;
    if (outline->blank != NULL) {
        rename_symbols(inference, outline->blank, item.name);
        outline->blank = NULL;
    }
    place_in_outline(outline, &item);
    if (inference->item_count < MOST_PROSE_ITEMS) {
        outline->line_start = item.opens_line ? inference->item_count : outline->line_start;
        PUSH(inference->items, inference->item_count, item);
    }
}

/* The first item of the last line that has no name, or NULL. */
static Item *first_unnamed(const Outline *outline) {
    const Inference *inference = outline->inference;
    for (size_t i = outline->line_start; i < inference->item_count && !outline->expects; i++) {
        if (inference->items[i].unnamed) {
            return &inference->items[i];
        }
    }
    return NULL;
}

/* The page has come back to an item, as in "n integers, the i-th of which is c_i". */
static void restate_item(Outline *outline, Item *old, Item item, bool alone) {
    rename_symbols(outline->inference, old->name, item.name);
    if (item.last == NULL && alone) {
        item.first = old->first;
        item.last = old->last;
        item.glued = old->glued;
        item.is_text |= old->is_text;
    }
    item.rows = old->rows;
    item.block = old->block;
    item.block_end = old->block_end;
    item.opens_tests = old->opens_tests;
    item.opens_line = old->opens_line;
    item.beside = old->beside;
    *old = item;
    outline->opens_line = false;
}

/* The n of "a string of length n" is no value of the input, unless one has that name. */
static bool name_length_of(Prose *prose, const char *string, const char *length) {
    Mention mention;
    if (!mention_whole(length, &mention) || names_know(prose->inference, mention)) {
        return false;
    }
    names_declare(prose->inference,
                  (Symbol){mention, keep_format("|%s|", string), .since = prose->position});
    return true;
}

/* As the pending noun and the atom describe it. `atom` is NULL if the page gives no name. */
static Item described_item(const Prose *prose, Mention mention, const Atom *atom, bool alone) {
    const Strings subscripts = mention.subscripts;
    Item item = {.sentence = prose->sentence->text,
                 .unnamed = atom == NULL,
                 .is_number = prose->noun == OF_NUMBERS};
    item.indexed = subscripts.count > 0 && is_index(subscripts.items[subscripts.count - 1]);
    if (atom != NULL && atom->kind == ATOM_FORMULA && atom->first != NULL) {
        item.first = atom->first;
        item.last = atom->last;
    } else if (prose->count != NULL && !same_string(prose->count, "1") && alone) {
        item.first = "1";
        item.last = prose->count;
    }
    item.glued = item.last != NULL && ((atom != NULL && atom->glued) || prose->noun == OF_LETTERS);
    item.is_text = item.glued || prose->noun == OF_STRINGS || (prose->noun == OF_LETTERS && alone);
    item.is_vague = item.unnamed && item.last == NULL && alone && prose->is_plural;
    return item;
}

/* Returns the item, or NULL if it only repeats one. */
static Item *declare_item(Prose *prose, Mention mention, const Atom *atom, bool beside,
                          bool alone) {
    Inference *inference = prose->inference;
    Item item = described_item(prose, mention, atom, alone);
    Item *old = prose->restates ? first_unnamed(prose->outline) : NULL;
    if (old != NULL && item.unnamed && !old->is_vague) {
        return NULL;
    }
    const char *last = item.last;
    item.beside = beside;
    item.last = last != NULL ? names_formula(inference, last, prose->position) : NULL;
    item.name = names_declare(inference,
                              (Symbol){mention, .since = prose->position, .is_text = item.is_text});
    if (item.glued && name_length_of(prose, item.name, last)) {
        item.last = NULL;
    }
    if (old != NULL) {
        restate_item(prose->outline, old, item, alone && !beside);
        prose->restates = !item.unnamed;
    } else {
        add_item(prose->outline, item);
    }
    const char *subject = keep_format(
        "%s%s", item.name, item.is_text && item.last != NULL && !item.glued ? "[i]" : "");
    if (prose->phrase != NULL) {
        const char *others = prose->phrase->subject;
        prose->phrase->subject = others != NULL ? keep_format("%s,%s", others, subject) : subject;
    }
    return old != NULL ? old : last_item(inference);
}

/* A noun that no name has followed is an item too. */
static void settle_noun(Prose *prose) {
    const long count =
        prose->count != NULL && is_digits(prose->count) ? strtol(prose->count, NULL, 10) : 0;
    const long singles =
        prose->noun == OF_NUMBERS && count > 1 && count <= MOST_UNNAMED ? count : 1;
    const bool is_list = prose->count != NULL && singles == 1 && count != 1;
    const char *letters = prose->noun != OF_NUMBERS ? "stwqr"
                          : is_list                 ? "abcdefg"
                                                    : "xyzuvwpqrefg";
    for (long i = 0; prose->noun != NO_NOUN && prose->declares && i < singles; i++) {
        declare_item(prose, names_invent(prose->inference, letters), NULL, i > 0, singles == 1);
    }
    prose->noun = NO_NOUN;
    prose->count = NULL;
}

/* So is a line of which nothing more is said. */
static void settle_line(Outline *outline, size_t position) {
    Inference *inference = outline->inference;
    const bool is_first_of_test = outline->tests != NULL && outline->rows != NULL &&
                                  same_string(outline->rows, outline->tests);
    if (!outline->expects || is_first_of_test) {
        return;
    }
    if (outline->blank == NULL) {
        outline->blank = names_declare(
            inference, (Symbol){names_invent(inference, "xyzuvwpqrefg"), .since = position});
    }
    Item item = {outline->blank, .unnamed = true, .is_vague = true, .doubtful = true};
    item.of_kinds = outline->rows != NULL && inference->kinds.count > 1 && !outline->has_kinds;
    outline->has_kinds |= item.of_kinds;
    add_item(outline, item);
}

/* The names that the relation bounds: n and m in 1<=n,m<=k. */
static Strings bounded_by(const Atom *atom) {
    Strings names = {0};
    const Strings sides = formula_split(
        atom->kind == ATOM_RELATION && strpbrk(atom->text, "<>") != NULL ? atom->text : "", "<>=!",
        NULL);
    for (size_t i = 0; sides.count > 1 && i < sides.count; i++) {
        const bool is_limit = i + 1 == sides.count
                                  ? sides.count > 2 || isalpha((unsigned char)*sides.items[0])
                                  : i == 0 && sides.count > 2;
        if (!is_limit) {
            strings_add_all(&names, formula_split(replaced(sides.items[i], "|", ""), ",", NULL));
        }
    }
    return names;
}

static bool is_bounded_in(const Sentence *sentence, Mention mention) {
    for (size_t i = 0; i < sentence->count; i++) {
        const Strings names = bounded_by(&sentence->atoms[i]);
        for (size_t k = 0; k < names.count; k++) {
            Mention bounded;
            if (mention_whole(names.items[k], &bounded) &&
                same_string(bounded.stem, mention.stem)) {
                return true;
            }
        }
    }
    return false;
}

Strings ranged_names(const PageSections *page) {
    enum { MOST_RANGED = 64 };
    const Sentences parts[] = {page->input, page->constraints};
    Strings ranged = {0};
    for (size_t part = 0; part < COUNT(parts); part++) {
        for (size_t i = 0; i < parts[part].count; i++) {
            for (const Atom *at = parts[part].items[i].atoms; at->kind != ATOM_END; at++) {
                const bool is_range =
                    at->kind == ATOM_RELATION && formula_split(at->text, "<>", NULL).count > 2;
                const Strings names = is_range ? bounded_by(at) : (Strings){0};
                for (size_t k = 0; k < names.count && ranged.count < MOST_RANGED; k++) {
                    if (!strings_contain(ranged, names.items[k])) {
                        strings_add(&ranged, names.items[k]);
                    }
                }
            }
        }
    }
    return ranged;
}

static bool is_position(Mention mention) {
    return mention.subscripts.count == 0 &&
           (same_string(mention.stem, "i") || same_string(mention.stem, "j"));
}

static bool is_new_here(const Prose *prose, Mention mention) {
    const Inference *inference = prose->inference;
    Inference here = *inference;
    while (here.symbol_count > 0 && here.symbols->since < prose->position &&
           here.symbols->kind == NULL) {
        here.symbols++;
        here.symbol_count--;
    }
    return !names_know(&here, mention);
}

static bool is_joint(const Atom *at) {
    return atom_is_listed(at, "between names");
}

static bool has_bound(const Prose *prose, Mention mention) {
    const Sentences constraints = prose->inference->page.constraints;
    bool bounded = is_bounded_in(prose->sentence, mention);
    for (size_t i = 0; !prose->in_gloss && !bounded && i < constraints.count; i++) {
        bounded = is_bounded_in(&constraints.items[i], mention);
    }
    return bounded;
}

/* Whether only commas and "and" part the atom from the noun or the name before. */
static bool follows_directly(const Prose *prose, const Atom *at) {
    const Atom *gap = prose->ended;
    while (gap != NULL && gap < at && (is_joint(gap) || atom_is_mark(gap, ":"))) {
        gap++;
    }
    return gap == at && (prose->noun != NO_NOUN || !prose->in_gloss);
}

/* The count belongs to the name in "n integers a_i", and not in "two integers x and y". */
static bool takes_count(const Prose *prose, Mention mention, const Atom *next) {
    const char *count = prose->count;
    if (next->kind == ATOM_FORMULA || count == NULL || !is_digits(count)) {
        return next->kind != ATOM_FORMULA;
    }
    const bool are_few = prose->noun == OF_NUMBERS && strtoul(count, NULL, 10) <= MOST_UNNAMED;
    return !are_few && (mention.subscripts.count > 0 || prose->noun == OF_LETTERS);
}

static void read_name_in_prose(Prose *prose, Atom *at, Mention mention, bool in_tuple) {
    const Inference *inference = prose->inference;
    const Outline *outline = prose->outline;
    const bool follows = follows_directly(prose, at) || (in_tuple && at->of_layout);
    const bool has_declared = prose->phrase != NULL && prose->phrase->subject != NULL;
    const bool continues = follows && has_declared && (at->of_layout || !at[-1].of_layout);
    const bool is_indexed = mention.subscripts.count > 0;
    const bool awaited = prose->noun == OF_NUMBERS && (is_indexed || prose->count == NULL);
    const bool listed = at->first != NULL && !prose->in_gloss;
    const bool is_known = names_know(inference, mention);
    bool doubtful = false;
    if (prose->declares && (listed || continues || (follows && prose->noun != NO_NOUN))) {
        /* Here a name may be used again, as t is for the tests and for a string. */
        const Item *same = is_indexed && names_know_exactly(inference, mention)
                               ? names_item(inference, at->text)
                               : NULL;
        if (same != NULL && same >= &inference->items[outline->line_start] && !outline->expects &&
            (same->indexed || same->last != NULL)) {
            prose->noun = NO_NOUN;
            return;
        }
        if (!is_new_here(prose, mention) || (is_known && outline->with_pictures)) {
            return;
        }
    } else {
        const bool is_placed =
            (awaited || follows || listed) && (prose->declares || outline->rows != NULL);
        const bool is_certain = is_placed || has_bound(prose, mention);
        const bool names_old = prose->restates && prose->declares && is_indexed && !prose->in_gloss;
        doubtful = !is_certain && !names_old;
        const bool may_fill_line = outline->expects && !prose->in_gloss &&
                                   (outline->rows == NULL || (is_indexed && is_joint(at + 1)));
        if ((is_known && !(awaited && is_indexed && !names_know_exactly(inference, mention))) ||
            is_position(mention) || (doubtful && !may_fill_line)) {
            return;
        }
    }
    const Atom *next = at + 1 + is_joint(at + 1);
    const bool alone = !continues && !in_tuple && takes_count(prose, mention, next);
    prose->phrase = continues || prose->noun != NO_NOUN ? prose->phrase : at;
    Item *item = declare_item(prose, mention, at, continues, alone);
    item->doubtful = doubtful;
    item->is_vague = doubtful;
    const bool more_strings =
        prose->noun == OF_STRINGS && next->kind == ATOM_FORMULA && next > at + 1;
    prose->noun = more_strings ? OF_STRINGS : NO_NOUN;
    prose->count = NULL;
    prose->ended = at + 1;
    prose->in_gloss &= !awaited;
    prose->declares = at->of_layout = true;
}

/* A name, or some in parentheses: "an integer (n)", "the coordinates (x_i, y_i)". */
static void read_formula_in_prose(Prose *prose, Atom *at) {
    const bool is_tuple = *at->text == '(' && ends_with(at->text, ")");
    const Strings names =
        is_tuple ? formula_split(keep_bytes(at->text + 1, strlen(at->text) - 2), ",", NULL)
                 : only(at->text);
    if (is_tuple && prose->noun == NO_NOUN && !prose->outline->expects) {
        return;
    }
    prose->ended = is_tuple && prose->declares && !prose->in_gloss ? at : prose->ended;
    for (size_t i = 0; i < names.count; i++) {
        Mention mention;
        if (mention_whole(names.items[i], &mention)) {
            read_name_in_prose(prose, at, mention, names.count > 1);
        }
    }
}

/* A bound may be the only place where a value has its name. */
static void read_bound_in_prose(Prose *prose, Atom *at) {
    const Strings names = bounded_by(at);
    bool beside = false;
    for (size_t i = 0; i < names.count; i++) {
        Mention mention;
        if (!mention_whole(names.items[i], &mention) || is_position(mention) ||
            names_know(prose->inference, mention)) {
            continue;
        }
        const bool names_old = prose->noun == NO_NOUN && first_unnamed(prose->outline) != NULL;
        if (names_old || prose->declares || prose->outline->rows != NULL) {
            const bool has_few =
                prose->count != NULL && is_digits(prose->count) && mention.subscripts.count == 0;
            prose->restates |= names_old;
            prose->phrase = names_old ? NULL : prose->phrase;
            declare_item(prose, mention, at, beside, names.count == 1 && !has_few);
            prose->noun = NO_NOUN;
            prose->count = NULL;
            beside = true;
        }
    }
    at->of_layout = prose->ended == at;
}

/* A quoted form of the line, such as "x y" or "hh:mm". */
static bool read_quoted_form(Prose *prose, Atom *at) {
    const Inference *inference = prose->inference;
    const Sentence form = picture_line(inference->dialect, at->text);
    const bool is_time = strchr(at->text, ':') != NULL;
    size_t names = 0;
    for (size_t i = 0; i < form.count; i++) {
        Mention mention;
        if (form.atoms[i].kind == ATOM_FORMULA && mention_whole(form.atoms[i].text, &mention) &&
            (is_time || strlen(mention.stem) == 1 || mention.subscripts.count > 0)) {
            names++;
        } else if (!atom_is_mark(&form.atoms[i], PUNCTUATION)) {
            return false;
        }
    }
    const bool is_open =
        prose->outline->expects || (prose->restates && first_unnamed(prose->outline) != NULL);
    if (names < 2 || !is_open ||
        (isupper((unsigned char)*at->text) && !is_time &&
         islower((unsigned char)*form.atoms[1].text))) {
        return false;
    }
    prose->noun = NO_NOUN;
    prose->count = NULL;
    prose->phrase = at;
    for (size_t i = 0; i < form.count; i++) {
        Mention mention;
        if (mention_whole(form.atoms[i].text, &mention)) {
            declare_item(prose, mention, &form.atoms[i], i > 0, false);
        }
    }
    return true;
}

/* False where the noun only describes a value, as "n letters" does a string. `count` may be NULL.
 */
static bool take_noun(Prose *prose, Noun noun, const char *count, Atom *at, size_t length) {
    const Inference *inference = prose->inference;
    const Item *last = last_item(inference);
    const bool has_text =
        last != NULL && inference->item_count > prose->first_item && last->is_text;
    const bool after_text = prose->noun >= OF_STRINGS || has_text;
    const bool describes =
        noun == OF_LETTERS || (noun == OF_NUMBERS && count != NULL && !is_digits(count));
    const bool is_described = !prose->outline->expects || prose->noun != NO_NOUN;
    const bool is_of_kind = prose->outline->rows != NULL && inference->kinds.count > 0;
    if (is_of_kind || (prose->in_gloss && is_described) ||
        (after_text && describes && is_described)) {
        return false;
    }
    /* "An array of n integers" is one thing, and "an integer and a string" two. */
    if (prose->noun != NO_NOUN && prose->ended != NULL && is_joint(at - 1)) {
        settle_noun(prose);
    }
    prose->phrase = prose->noun != NO_NOUN ? prose->phrase : at;
    prose->count = count != NULL || prose->noun == NO_NOUN ? count : prose->count;
    prose->noun = noun;
    prose->is_plural = noun == OF_NUMBERS && ends_with(at[length - 1].text, "s");
    prose->in_gloss = false;
    /* "Then k_i integers follow" goes on with the row that starts with k_i. */
    prose->declares |=
        count != NULL && last != NULL && last->rows != NULL && starts_with(count, last->name);
    prose->ended = at + length;
    return true;
}

static void take_length(Prose *prose, const char *formula) {
    const char *length = replaced(replaced(formula, "(", ""), ")", "");
    Mention mention;
    if (!mention_whole(length, &mention) || names_know(prose->inference, mention)) {
        return;
    }
    if (prose->noun == OF_STRINGS) {
        settle_noun(prose);
    }
    const Item *last = last_item(prose->inference);
    if (last != NULL &&
        (last->is_text || last->is_vague || (last->is_number && last->last == NULL))) {
        name_length_of(prose, last->name, length);
    }
}

/* `count` is that of the rows which the words announce, or NULL. */
static void take_line(Prose *prose, ActionKind kind, const char *count, Atom *at, size_t length) {
    Outline *outline = prose->outline;
    const Inference *inference = prose->inference;
    for (size_t i = 0; i < length; i++) {
        at[i].of_line = true;
    }
    settle_noun(prose);
    const char *rows = count != NULL ? names_formula(inference, count, prose->position) : NULL;
    const bool has_other_rows =
        rows != NULL && outline->rows != NULL && !same_string(rows, outline->rows);
    const bool follows_line = rows != NULL && outline->rows == NULL && outline->awaits_line;
    if (has_other_rows || follows_line ||
        (kind == ACTION_ANOTHER && (outline->rows != NULL || outline->awaits_line))) {
        settle_line(outline, prose->position);
    }
    const bool was_awaited = outline->expects && outline->awaits_line;
    const Item *unnamed = first_unnamed(outline);
    prose->restates = kind == ACTION_LINE && unnamed != NULL && outline->tests == NULL &&
                      (inference->items[outline->line_start].rows != NULL || unnamed->last != NULL);
    outline->rows = rows != NULL                                   ? rows
                    : kind == ACTION_LINE && outline->rows == NULL ? outline->lines
                                                                   : outline->rows;
    outline->expects |= kind != ACTION_LINE || inference->item_count == 0 || outline->tests != NULL;
    outline->awaits_line =
        kind == ACTION_FIRST || kind == ACTION_ANOTHER || (kind == ACTION_LINE && was_awaited);
    outline->opens_line = prose->declares = true;
    prose->in_gloss = false;
    prose->ended = at + length;
}

/* `size` is as in n*m. */
static bool take_grid(Prose *prose, const char *size, Atom *at, size_t length) {
    const Strings sides = formula_split(size, "*", NULL);
    const bool is_open = prose->outline->expects || (prose->declares && is_joint(at - 1));
    if (sides.count != 2 || !is_open || prose->in_gloss) {
        return false;
    }
    take_line(prose, ACTION_ROWS, sides.items[0], at, length);
    prose->noun = OF_NUMBERS;
    prose->count = sides.items[1];
    prose->phrase = at;
    declare_item(prose, names_invent(prose->inference, "abcdefg"), NULL, false, true)->is_number =
        false;
    prose->noun = NO_NOUN;
    prose->count = NULL;
    return true;
}

static Noun noun_of(ActionKind kind) {
    return kind == ACTION_STRINGS ? OF_STRINGS : kind == ACTION_LETTERS ? OF_LETTERS : OF_NUMBERS;
}

/* False if the words do nothing here. */
static bool act_on_layout(Prose *prose, const Wording *wording, Atom *at) {
    const Action action = wording_actions(wording).items[0];
    const char *argument = wording_fill(wording, action.argument);
    const char *count = *argument != '\0' ? argument : NULL;
    switch (action.kind) {
    case ACTION_NUMBERS:
    case ACTION_STRINGS:
    case ACTION_LETTERS:
        if (take_noun(prose, noun_of(action.kind), count, at, wording->length)) {
            return true;
        }
        if (action.kind == ACTION_LETTERS && !prose->in_gloss) {
            take_length(prose, argument);
        }
        return false;
    case ACTION_LENGTH:
        take_length(prose, argument);
        return false;
    case ACTION_GRID:
        return take_grid(prose, argument, at, wording->length);
    case ACTION_GLOSS:
    case ACTION_RESUME:
        prose->in_gloss = action.kind == ACTION_GLOSS;
        return true;
    case ACTION_IF:
        prose->is_conditional |= at == prose->sentence->atoms;
        prose->in_gloss = true;
        return true;
    case ACTION_TESTS:
        prose->counts_tests = true;
        return true;
    case ACTION_NAMES:
        prose->ended = prose->noun == NO_NOUN ? at + wording->length : prose->ended;
        return true;
    case ACTION_LINES:
        prose->outline->lines = count;
        return true;
    case ACTION_LINE:
    case ACTION_FIRST:
    case ACTION_ANOTHER:
    case ACTION_ROWS:
        if (action.kind != ACTION_ROWS && prose->noun != NO_NOUN && prose->outline->expects &&
            atom_is_listed(at - 1, "before a line")) {
            prose->ended = at + wording->length; /* "two integers in the first line: n and m" */
        } else if (!prose->is_conditional) {
            take_line(prose, action.kind, count, at, wording->length);
        }
        return true;
    default:
        return true;
    }
}

/* Reads what starts at the atom, outside parentheses, and returns its length. */
static size_t read_phrase(Prose *prose, Atom *at) {
    Inference *inference = prose->inference;
    if (at->kind == ATOM_LITERAL && read_quoted_form(prose, at)) {
        return 1;
    }
    if (prose->noun == NO_NOUN && prose->outline->rows != NULL) {
        const bool alone = at == prose->sentence->atoms && at[1].kind == ATOM_MARK;
        const char *tag;
        const size_t length = kind_read(inference, at, alone, &tag);
        if (length > 0) {
            prose->sentence->kind = ++prose->kinds == 1 ? tag : NULL;
            prose->in_gloss = true;
            return length;
        }
    }
    const Wording wording = wording_at(inference->wordings, FOR_LAYOUT, at);
    if (wording.row != NULL) {
        const bool is_taken_up = act_on_layout(prose, &wording, at);
        for (size_t i = 0; i < wording.length; i++) {
            at[i].of_layout |= is_taken_up;
        }
        return wording.length;
    }
    if (at->kind == ATOM_RELATION) {
        read_bound_in_prose(prose, at);
    } else if (at->kind == ATOM_FORMULA) {
        read_formula_in_prose(prose, at);
    }
    return 1;
}

static bool brings_in_line(const Wording *wording) {
    const ActionKind kind =
        wording->row != NULL ? wording_actions(wording).items[0].kind : ACTION_NOTHING;
    return kind == ACTION_LINE || kind == ACTION_FIRST || kind == ACTION_ANOTHER ||
           kind == ACTION_ROWS;
}

/* In "an integer n is in the first line", the line is read before its values. */
static void read_late_line(Prose *prose) {
    bool has_noun = false;
    for (Atom *at = prose->sentence->atoms; at->kind != ATOM_END; at++) {
        const Wording wording = wording_at(prose->inference->wordings, FOR_LAYOUT, at);
        const ActionKind kind =
            wording.row != NULL ? wording_actions(&wording).items[0].kind : ACTION_NOTHING;
        if (brings_in_line(&wording)) {
            const bool is_late =
                has_noun && kind != ACTION_LINE && atom_is_listed(at - 1, "before a line");
            if (is_late && (prose->inference->item_count == 0 || kind == ACTION_ANOTHER)) {
                act_on_layout(prose, &wording, at);
                prose->ended = prose->sentence->atoms;
            }
            return;
        }
        has_noun |= kind == ACTION_NUMBERS || kind == ACTION_STRINGS;
    }
}

static void read_sentence(Prose *prose) {
    Inference *inference = prose->inference;
    read_late_line(prose);
    int depth = 0;
    for (Atom *at = prose->sentence->atoms; at->kind != ATOM_END;) {
        size_t length = 1;
        if (depth == 0 && !at->of_line) {
            length = read_phrase(prose, at);
        } else if (at->kind == ATOM_RELATION) {
            read_bound_in_prose(prose, at);
        }
        depth = MAX(depth + atom_is_mark(at, "(") - atom_is_mark(at, ")"), 0);
        if (prose->ended == at && (depth > 0 || atom_is_mark(at, ")"))) {
            prose->ended++;
        }
        at += length;
    }
    if (prose->counts_tests && prose->noun == NO_NOUN && inference->item_count == 0 &&
        prose->outline->awaits_line) {
        prose->noun = OF_NUMBERS;
    }
    settle_noun(prose);
    if (prose->counts_tests && prose->first_item == 0 && inference->item_count > 0) {
        prose->outline->tests = inference->items[0].name;
    }
}

static bool speaks_of_lines(const Inference *inference) {
    const Sentences input = inference->page.input;
    for (size_t i = 0; i < input.count; i++) {
        for (const Atom *at = input.items[i].atoms; at->kind != ATOM_END; at++) {
            const Wording wording = wording_at(inference->wordings, FOR_LAYOUT, at);
            if (brings_in_line(&wording)) {
                return true;
            }
        }
    }
    return false;
}

/* In another language, no word would show that a sentence restricts the input. */
static bool is_in_known_words(const Inference *inference) {
    const Sentences input = inference->page.input;
    bool has_words = false;
    for (size_t i = 0; i < input.count; i++) {
        for (const Atom *at = input.items[i].atoms; at->kind != ATOM_END; at++) {
            has_words |= at->kind == ATOM_WORD;
            if (at->kind == ATOM_WORD &&
                wording_at(inference->wordings, FOR_LAYOUT, at).row != NULL) {
                return true;
            }
        }
    }
    return !has_words;
}

/* The sentence may speak of a line whose values are still to come. */
static void add_demands(const Prose *prose) {
    Inference *inference = prose->inference;
    const size_t count = inference->item_count;
    Outline settled = *prose->outline;
    settle_line(&settled, prose->position);
    demand_add(inference, prose->sentence, IN_PROSE, prose->position);
    labels_add(inference, prose->sentence);
    if (inference->item_count > count) {
        prose->outline->blank = inference->items[count].name;
        inference->items[--inference->item_count] = (Item){0};
    }
}

/* A picture among the sentences shows the line that they have announced. Returns the next block. */
static size_t read_picture_in_prose(Outline *outline, size_t block) {
    Inference *inference = outline->inference;
    const Item *last = last_item(inference);
    if (last != NULL && last->unnamed && last->is_vague && !outline->expects) {
        outline->rows = last->rows;
        inference->item_count--;
    }
    const size_t first = inference->item_count;
    const size_t next = picture_read(inference, block);
    if (inference->item_count > first) {
        Item *item = &inference->items[first];
        outline->opens_line = true;
        outline->blank = NULL;
        place_in_outline(outline, item);
        outline->line_start = first;
    }
    return next;
}

void items_from_prose(Inference *inference, bool with_pictures) {
    Outline outline = {inference, with_pictures, .opens_line = true};
    const PageSections *page = &inference->page;
    const bool is_known = is_in_known_words(inference);
    outline.expects = page->input.count > 0 && is_known && !speaks_of_lines(inference);
    outline.awaits_line = outline.expects;
    size_t block = with_pictures ? 0 : page->block_count;
    for (size_t i = 0; i <= page->input.count; i++) {
        while (block < page->block_count && page->blocks[block].position == i) {
            block = read_picture_in_prose(&outline, block);
        }
        if (i == page->input.count) {
            break;
        }
        Prose prose = {&outline,
                       inference,
                       &page->input.items[i],
                       i + 1,
                       inference->item_count,
                       .declares =
                           outline.expects && (outline.rows != NULL || outline.awaits_line)};
        read_sentence(&prose);
        add_demands(&prose);
        if (!is_known) {
            const Demand unread = {.sentence = prose.sentence->text, .is_quoted = true};
            PUSH(inference->demands, inference->demand_count, unread);
        }
    }
    const bool lacks_kinds = outline.rows != NULL && inference->kinds.count < 2;
    for (size_t i = 0; lacks_kinds && i < page->story.count; i++) {
        const char *tag;
        kind_read(inference, page->story.items[i].atoms, false, &tag);
    }
    if (outline.rows == NULL ||
        (outline.tests != NULL && same_string(outline.rows, outline.tests))) {
        outline.tests = outline.rows == NULL ? outline.tests : NULL;
        outline.rows = outline.rows != NULL ? outline.rows : outline.lines;
    }
    outline.expects |= inference->item_count == 0 && page->input.count > 0;
    settle_line(&outline, page->input.count);
}
