/* Lists the items of an input from the sentences that describe its lines. */
#include "import/constraints/internal.h"

enum { MOST_PROSE_ITEMS = 40, MOST_UNNAMED = 4 };

typedef enum { NO_NOUN, OF_NUMBERS, OF_STRINGS, OF_LETTERS } Noun;

typedef struct {
    Inference *inference;
    const char *rows;  /* announced, and not yet described */
    const char *tests; /* the name of their number, until their first item comes */
    bool opens_line;
    bool has_kinds;

    /* Of the present sentence: */
    Sentence *sentence;
    size_t position;
    size_t first_item;
    bool declares; /* it speaks of a line */
    bool in_gloss; /* it has gone on to explain */
    bool counts_tests;
    Noun noun; /* as in "n integers", if no name has followed yet */
    const char *count;
    Atom *phrase;      /* where that noun's phrase, or the list of names, starts */
    const Atom *ended; /* the atom after the noun or the last name */
} Prose;

static void add_item(Prose *prose, Item item) {
    Inference *inference = prose->inference;
    item.sentence = prose->sentence->text;
    item.opens_line = prose->opens_line;
    item.rows = prose->rows;
    if (prose->tests != NULL) {
        item.block = prose->tests;
        item.block_end = SIZE_MAX;
        item.opens_tests = true;
        item.rows = item.rows != NULL && strstr(item.rows, prose->tests) != NULL ? NULL : item.rows;
    }
    prose->rows = prose->tests = NULL;
    prose->opens_line = false;
    if (inference->item_count < MOST_PROSE_ITEMS) {
        PUSH(inference->items, inference->item_count, item);
    }
}

/* `atom` is NULL if the page gives no name. */
static void declare_item(Prose *prose, Mention mention, const Atom *atom, bool beside, bool alone) {
    Inference *inference = prose->inference;
    const bool counted = prose->count != NULL && !same_string(prose->count, "1") && alone;
    Item item = {.beside = beside,
                 .unnamed = atom == NULL,
                 .indexed = mention.subscripts.count > 0 &&
                            is_index(mention.subscripts.items[mention.subscripts.count - 1])};
    if (atom != NULL && atom->kind == ATOM_FORMULA && atom->first != NULL) {
        item.first = atom->first;
        item.last = atom->last;
    } else if (counted) {
        item.first = "1";
        item.last = prose->count;
    }
    item.last = item.last != NULL ? names_formula(inference, item.last, prose->position) : NULL;
    item.glued = item.last != NULL && ((atom != NULL && atom->glued) || prose->noun == OF_LETTERS);
    item.is_text = item.glued || prose->noun == OF_STRINGS || (prose->noun == OF_LETTERS && alone);
    item.name = names_declare(inference,
                              (Symbol){mention, .since = prose->position, .is_text = item.is_text});
    add_item(prose, item);
    const char *subject = keep_format(
        "%s%s", item.name, item.is_text && item.last != NULL && !item.glued ? "[i]" : "");
    if (prose->phrase != NULL) {
        prose->phrase->subject = prose->phrase->subject != NULL
                                     ? keep_format("%s,%s", prose->phrase->subject, subject)
                                     : subject;
    }
}

/* A noun that no name has followed is an item too. */
static void settle_noun(Prose *prose) {
    const long count =
        prose->count != NULL && is_digits(prose->count) ? strtol(prose->count, NULL, 10) : 0;
    const long singles =
        prose->noun == OF_NUMBERS && count > 1 && count <= MOST_UNNAMED ? count : 1;
    for (long i = 0; prose->noun != NO_NOUN && prose->declares && i < singles; i++) {
        const Mention mention = {.stem = prose->noun != OF_NUMBERS ? "s"
                                         : prose->count != NULL && singles == 1 && count != 1
                                             ? "a"
                                             : "x"};
        declare_item(prose, mention, NULL, i > 0, singles == 1);
    }
    prose->noun = NO_NOUN;
    prose->count = NULL;
}

/* So are rows of which nothing more is said. */
static void settle_rows(Prose *prose) {
    Inference *inference = prose->inference;
    if (prose->rows != NULL && prose->tests == NULL) {
        const bool of_kinds = inference->kinds.count > 1 && !prose->has_kinds;
        prose->has_kinds |= of_kinds;
        add_item(prose,
                 (Item){of_kinds ? NULL
                                 : names_declare(inference, (Symbol){{.stem = "row"},
                                                                     .since = prose->position}),
                        .unnamed = true, .doubtful = true, .indexed = true});
    }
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

static void read_name_in_prose(Prose *prose, Atom *at, Mention mention) {
    const Inference *inference = prose->inference;
    const bool follows = follows_directly(prose, at);
    const bool continues = follows && inference->item_count > prose->first_item &&
                           prose->phrase != NULL && prose->phrase->subject != NULL &&
                           !at[-1].of_layout;
    const bool awaited =
        prose->noun == OF_NUMBERS && (mention.subscripts.count > 0 || prose->count == NULL);
    const bool listed = at->first != NULL && !prose->in_gloss;
    if (prose->declares && (listed || continues || (follows && prose->noun != NO_NOUN))) {
        /* Here a name may be used again, as t is for the tests and for a string. */
        if (!is_new_here(prose, mention)) {
            return;
        }
    } else {
        const bool is_placed =
            (awaited || follows || listed) && (prose->declares || prose->rows != NULL);
        if (names_know(inference, mention) || is_position(mention) ||
            !(is_placed || has_bound(prose, mention))) {
            return;
        }
    }
    const Atom *next = at + 1 + is_joint(at + 1);
    prose->phrase = continues || prose->noun != NO_NOUN ? prose->phrase : at;
    declare_item(prose, mention, at, continues, !continues && takes_count(prose, mention, next));
    const bool more_strings =
        prose->noun == OF_STRINGS && next->kind == ATOM_FORMULA && next > at + 1;
    prose->noun = more_strings ? OF_STRINGS : NO_NOUN;
    prose->count = NULL;
    prose->ended = at + 1;
    prose->in_gloss &= !awaited;
    prose->declares = at->of_layout = true;
}

/* A bound may be the only place where a value has its name. */
static void read_bound_in_prose(Prose *prose, Atom *at) {
    Inference *inference = prose->inference;
    const Strings names = bounded_by(at);
    for (size_t i = 0; i < names.count; i++) {
        Mention mention;
        if (!mention_whole(names.items[i], &mention) || is_position(mention) ||
            names_know(inference, mention)) {
            continue;
        }
        Item *last =
            inference->item_count > 0 ? &inference->items[inference->item_count - 1] : NULL;
        if (prose->noun == NO_NOUN && last != NULL && last->unnamed && last->name != NULL) {
            while (last->beside && last[-1].unnamed) {
                last--;
            }
            last->unnamed = false;
            names_declare(inference, (Symbol){mention, last->name, .since = prose->position});
        } else if (prose->declares || prose->rows != NULL) {
            declare_item(prose, mention, at, i > 0,
                         names.count == 1 && (prose->count == NULL || !is_digits(prose->count) ||
                                              mention.subscripts.count > 0));
            prose->noun = NO_NOUN;
            prose->count = NULL;
        }
    }
    at->of_layout = prose->ended == at;
}

/* False where the noun only describes a value, as "n letters" does a string. `count` may be NULL.
 */
static bool take_noun(Prose *prose, Noun noun, const char *count, Atom *at, size_t length) {
    const Inference *inference = prose->inference;
    const Item *last =
        inference->item_count > 0 ? &inference->items[inference->item_count - 1] : NULL;
    const bool after_text =
        prose->noun >= OF_STRINGS ||
        (last != NULL && inference->item_count > prose->first_item && last->is_text);
    if (prose->in_gloss ||
        (after_text &&
         (noun == OF_LETTERS || (noun == OF_NUMBERS && count != NULL && !is_digits(count))))) {
        return false;
    }
    /* "An array of n integers" is one thing, and "an integer and a string" two. */
    if (prose->noun != NO_NOUN && prose->ended != NULL && is_joint(at - 1)) {
        settle_noun(prose);
    }
    prose->phrase = prose->noun != NO_NOUN ? prose->phrase : at;
    prose->count = count != NULL || prose->noun == NO_NOUN ? count : prose->count;
    prose->noun = noun;
    /* "Then k_i integers follow" goes on with the row that starts with k_i. */
    prose->declares |= count != NULL && last != NULL && last->name != NULL && last->rows != NULL &&
                       starts_with(count, last->name);
    prose->ended = at + length;
    return true;
}

/* `count` is that of the rows which the words announce, or NULL. */
static void take_line(Prose *prose, bool is_another, const char *count, Atom *at, size_t length) {
    for (size_t i = 0; i < length; i++) {
        at[i].of_line = true;
    }
    settle_noun(prose);
    const char *rows =
        count != NULL ? names_formula(prose->inference, count, prose->position) : NULL;
    if (is_another || (rows != NULL && prose->rows != NULL && !same_string(rows, prose->rows))) {
        settle_rows(prose);
    }
    prose->rows = rows != NULL ? rows : prose->rows;
    prose->opens_line = prose->declares = true;
    prose->in_gloss = false;
    prose->ended = at + length;
}

static Noun noun_of(ActionKind kind) {
    return kind == ACTION_NUMBERS ? OF_NUMBERS : kind == ACTION_STRINGS ? OF_STRINGS : OF_LETTERS;
}

static void act_on_layout(Prose *prose, const Wording *wording, Atom *at) {
    const Action action = wording_actions(wording).items[0];
    const char *count = wording_fill(wording, action.argument);
    count = *count != '\0' ? count : NULL;
    switch (action.kind) {
    case ACTION_NUMBERS:
    case ACTION_STRINGS:
    case ACTION_LETTERS:
        if (!take_noun(prose, noun_of(action.kind), count, at, wording->length)) {
            return;
        }
        break;
    case ACTION_GLOSS:
    case ACTION_RESUME:
        prose->in_gloss = action.kind == ACTION_GLOSS;
        break;
    case ACTION_TESTS:
        prose->counts_tests = true;
        break;
    case ACTION_NAMES:
        prose->ended = prose->noun == NO_NOUN ? at + wording->length : prose->ended;
        break;
    case ACTION_LINE:
    case ACTION_ANOTHER:
    case ACTION_ROWS:
        take_line(prose, action.kind == ACTION_ANOTHER, count, at, wording->length);
        break;
    default:
        break;
    }
    for (size_t i = 0; i < wording->length; i++) {
        at[i].of_layout = true;
    }
}

static void read_sentence(Prose *prose) {
    Inference *inference = prose->inference;
    const Atom *start = prose->sentence->atoms;
    int depth = 0;
    for (Atom *at = prose->sentence->atoms; at->kind != ATOM_END;) {
        const size_t of_kind =
            depth == 0 && prose->noun == NO_NOUN && prose->rows != NULL
                ? kind_read(inference, at, at == start && at[1].kind == ATOM_MARK,
                            &prose->sentence->kind)
                : 0;
        const Wording wording =
            depth == 0 ? wording_at(inference->wordings, FOR_LAYOUT, at) : (Wording){0};
        Mention mention;
        if (of_kind > 0) {
            prose->in_gloss = true;
        } else if (wording.row != NULL) {
            act_on_layout(prose, &wording, at);
        } else if (at->kind == ATOM_RELATION) {
            read_bound_in_prose(prose, at);
        } else if (at->kind == ATOM_FORMULA && depth == 0 && mention_whole(at->text, &mention)) {
            read_name_in_prose(prose, at, mention);
        }
        depth = MAX(depth + atom_is_mark(at, "(") - atom_is_mark(at, ")"), 0);
        if (prose->ended == at && (depth > 0 || atom_is_mark(at, ")"))) {
            prose->ended++;
        }
        at += of_kind > 0 ? of_kind : MAX(wording.length, 1);
    }
    if (prose->counts_tests && prose->noun == NO_NOUN && inference->item_count == 0 &&
        prose->declares) {
        prose->noun = OF_NUMBERS;
    }
    settle_noun(prose);
    if (prose->counts_tests && prose->first_item == 0 && inference->item_count > 0) {
        prose->tests = inference->items[0].name;
    }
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

void items_from_prose(Inference *inference) {
    Prose prose = {inference, .opens_line = true};
    const Sentences input = inference->page.input;
    const bool is_known = is_in_known_words(inference);
    for (size_t i = 0; i < input.count; i++) {
        prose = (Prose){
            inference,       prose.rows,      prose.tests, prose.opens_line,
            prose.has_kinds, &input.items[i], i + 1,       .first_item = inference->item_count};
        read_sentence(&prose);
        demand_add(inference, prose.sentence, IN_PROSE, prose.position);
        if (!is_known) {
            const Demand unread = {.sentence = prose.sentence->text, .is_quoted = true};
            PUSH(inference->demands, inference->demand_count, unread);
        }
    }
    const Sentences story = inference->page.story;
    const bool lacks_kinds = prose.rows != NULL && inference->kinds.count < 2;
    for (size_t i = 0; lacks_kinds && i < story.count; i++) {
        const char *tag;
        kind_read(inference, story.items[i].atoms, false, &tag);
    }
    prose.tests =
        prose.rows != NULL && same_string(prose.rows, prose.tests != NULL ? prose.tests : "")
            ? NULL
            : prose.tests;
    settle_rows(&prose);
}
