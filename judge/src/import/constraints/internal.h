/* What the files of import/constraints/ share, in the order in which a page passes through them.
 * Other folders use constraints.h. All memory is kept. */
#ifndef IMPORT_CONSTRAINTS_INTERNAL_H
#define IMPORT_CONSTRAINTS_INTERNAL_H

#include "import/constraints/constraints.h"

/* ---- notation.c: The many ways to write mathematics, as one: 1 <= A[i][j], |S| <= 2*10^5. */

/* A stretch of a line: words, mathematics, or a quoted piece of the input. */
typedef struct {
    const char *text;
    bool in_math;
    bool is_literal;
} Span;

typedef struct {
    Span *items;
    size_t count;
} Spans;

/* For a function, backquotes hold mathematics; otherwise they hold text of the input. */
Spans notation_read(const char *markdown, bool of_function);
/* The spans in a row, with literals in quotes. */
const char *spans_text(Spans spans);

/* A name with its subscripts, as in A[i][2]. */
typedef struct {
    const char *stem;
    Strings subscripts;
} Mention;

/* Passes the mention that starts at `*at`. */
Mention mention_read(const char **at);
/* False if the formula is more than one mention. */
bool mention_whole(const char *formula, Mention *mention);
/* The parts between those bytes of `signs` that are outside brackets. `between` may be NULL. */
Strings formula_split(const char *formula, const char *signs, Strings *between);

/* How many subscripts there are from `first`, a number, to `last`. */
const char *formula_count(const char *first, const char *last);
/* What a list is whose neighbours have this sign between them, such as "increasing"; or NULL. */
const char *order_named(const char *sign);

/* ---- atoms.c: A line as sentences of words and formulas. */

typedef enum {
    ATOM_END, /* follows the last */
    ATOM_WORD,
    ATOM_MARK,
    ATOM_LITERAL,
    ATOM_FORMULA, /* without blanks; a list with dots has become A[i], and 1,2,...,N is 1..N */
    ATOM_RELATION /* a chain such as 1<=u,v<=n */
} AtomKind;

typedef struct {
    AtomKind kind;
    const char *text;
    Hash hash;
    size_t offset; /* in the text of its line's spans */
    bool in_math;
    bool touches;      /* the atom before */
    bool power_read;   /* 105 was taken for 10^5 */
    const char *first; /* the subscripts at the ends of a list; else NULL */
    const char *last;
    bool glued;          /* its items have nothing between them */
    const char *implied; /* by a list in a relation: "A is increasing" */
    bool of_line;        /* it is part of a phrase such as "the next n lines" */
    bool of_layout;      /* prose.c has accounted for it, */
    const char *subject; /* and found that these names are spoken of from here on */
} Atom;

typedef struct {
    Atom *atoms;
    size_t count;
    const char *text;
    const char *kind; /* of the query that it describes, or NULL */
    bool is_aside;    /* it may be about something else than the input */
    bool is_cut;      /* it, or what follows, was too long to read */
} Sentence;

typedef struct {
    Sentence *items;
    size_t count;
} Sentences;

typedef struct {
    bool of_function;
    bool typeset;   /* its mathematics is marked as such */
    bool flattened; /* it was copied as text, and has a1 for a_1 and 105 for 10^5 */
    Strings names;  /* of the function's arguments */
} Dialect;

/* The length of the word at `at`, or 0. A Chinese or Japanese character is a word. */
size_t word_length(const char *at);
/* Whether the word is in that list under [words] in input.txt. */
bool is_listed(const char *list, const char *word);
/* Whether it is a word or a mark of that list, such as "between names". */
bool atom_is_listed(const Atom *atom, const char *list);
/* Whether some atom is in that list. */
bool sentences_have(Sentences sentences, const char *list);
/* Whether it is a mark of one byte, and that byte is in the set. */
bool atom_is_mark(const Atom *atom, const char *set);
void sentences_add(Sentences *sentences, const Dialect *dialect, const char *markdown);
/* A line of a picture of the input, in which every word is a name. */
Sentence picture_line(const Dialect *dialect, const char *markdown);

/* ---- sections.c: The parts of a statement that speak of the input. */

/* Lines that show the input, or a part of it, with names for its values. */
typedef struct {
    Sentence *items;
    size_t count;
    size_t position; /* how many sentences of the Input section come before */
} Picture;

typedef struct {
    Sentences story;
    Sentences constraints;
    Sentences input;
    Sentences output;
    Picture *blocks; /* the whole input, then a test or a query */
    size_t block_count;
} PageSections;

PageSections page_sections(const char *statement, const Dialect *dialect);

/* ---- wordings.c: Finds the rows of share/wordings/input.txt in a sentence. */

/* A bit for each section of the file. */
typedef enum {
    FOR_LETTERS = 1,
    FOR_LAYOUT = 2,
    FOR_MARKS = 4,
    FOR_CLAIMS = 8,
    FOR_TRAITS = 16,
    FOR_HINTS = 32,
    FOR_STORY = 64,
    FOR_SERIES = 128
} WordingUse;

typedef struct Wordings Wordings;

enum { MOST_CAPTURES = 6 };

typedef struct {
    const TableRow *row; /* NULL if none matches */
    WordingUse use;
    size_t length;
    size_t slotted; /* how many of those atoms went into slots */
    const char *captures[MOST_CAPTURES];
} Wording;

const Wordings *wordings_load(void);
/* The longest that starts at the atom; of equals, the one that spells out more. */
Wording wording_at(const Wordings *wordings, unsigned uses, const Atom *atom);
typedef enum {
    ACTION_CLAIM, /* what starts with no word of the others */
    ACTION_TRY,
    ACTION_NOTHING,
    ACTION_ABOUT_ALL,
    ACTION_ABOUT,
    ACTION_NEEDS,
    ACTION_EITHER,
    ACTION_KIND,
    ACTION_AND,
    ACTION_PROMISE,
    ACTION_GLOSS,
    ACTION_GIVEN,
    ACTION_IF,
    ACTION_QUESTION,
    ACTION_IGNORE,
    ACTION_OR,
    ACTION_ASSUME,
    ACTION_ALLOW,
    ACTION_REFER,
    ACTION_WHEN,
    ACTION_RETRACT,
    ACTION_NARROW,
    ACTION_HINT,
    ACTION_RESTATE,
    ACTION_LINE, /* from here on they are of the layout */
    ACTION_ANOTHER,
    ACTION_ROWS,
    ACTION_NUMBERS,
    ACTION_STRINGS,
    ACTION_LETTERS,
    ACTION_NAMES,
    ACTION_TESTS,
    ACTION_RESUME,
    ACTION_FIRST,

    ACTION_LENGTH,
    ACTION_LINES,
    ACTION_GRID,
    ACTION_DATASETS, /* from here on they are of a series */
    ACTION_COUNTED,
    ACTION_UNCOUNTED,
    ACTION_END_OF_FILE,
    ACTION_END,
    ACTION_DROP
} ActionKind;

typedef struct {
    ActionKind kind;
    const char *argument; /* a template; may be empty */
} Action;

typedef struct {
    Action *items;
    size_t count;
} Actions;

/* The parts of a row's field. */
Strings split_at(const char *text, const char *separator);
/* What the wording's row means. */
Actions wording_actions(const Wording *wording);
/* The template with $1 for the first capture, and so on. */
const char *wording_fill(const Wording *wording, const char *template);

/* ---- names.c: From the page's names to those of the spec. */

typedef struct {
    Mention mention;
    const char *name;  /* in the spec, or a formula that it stands for */
    size_t since;      /* the sentence of the Input section that brings it in, from 1; or 0 */
    const char *kind;  /* the first word of the query that it is in, or NULL */
    bool is_text;      /* the page calls it a string */
    bool of_nodes;     /* a tree or a linked list */
    Strings parts;     /* the names within each tuple, if it holds those, */
    size_t dimensions; /* and the subscripts that lead to one tuple */
} Symbol;

typedef struct {
    Strings alternatives;  /* lines of a spec, of which the first that the samples pass is kept */
    const char *kind;      /* of the queries that it is about, or NULL */
    const char *condition; /* a relation under which alone it holds, or NULL */
    bool optional;         /* it needs no comment if it cannot be kept */
} Claim;

typedef struct {
    Claim *items;
    size_t count;
} Claims;

/* The spec must have one of some texts, or else lack one of some others. */
typedef struct {
    Strings present;
    Strings absent;
} Need;

/* A sentence of the page, and the lines of a spec that it amounts to. */
typedef struct {
    const char *sentence;
    size_t position; /* as `since` counts */
    Claims claims;
    Need *needs; /* it is quoted unless all are met */
    size_t need_count;
    bool is_narrower;   /* its claims are not all the page allows */
    bool is_quoted;     /* in any case, as it says more than its claims */
    const char *remark; /* what was assumed in reading it, or NULL */
} Demand;

/* Something in the input, with what the page suggests about its place. Counts are formulas in the
 * spec's names. */
typedef struct {
    const char *name; /* or a fixed word */
    const char *sentence;
    const char *first; /* the subscripts at its ends, if it is a list */
    const char *last;
    const char *rows;  /* how often the line that it starts is repeated */
    const char *block; /* how often the items from here to `block_end` are */
    size_t block_end;
    bool opens_tests; /* that block is a test */
    bool opens_line;
    bool beside; /* it is named in one breath with the item before */
    bool indexed;
    bool is_text;
    bool is_number;
    bool glued;
    bool unnamed;
    bool is_vague; /* it stands for a line of which the page gives no shape, */
    bool of_kinds; /* and which may be one of the kinds of query */
    bool doubtful; /* it may not be there at all */
} Item;

/* What the page says of an input that goes on without a count, or has several datasets. */
typedef struct {
    bool has_datasets;
    bool is_counted;   /* their number comes first */
    bool is_uncounted; /* something is repeated, however often */
    bool has_end_of_file;
    bool has_sentinel;
    const char *count; /* the name for the number of datasets */
} Series;

/* A word by which the page may speak of some values, such as "heights". */
typedef struct {
    const char *word;
    const char *names; /* with commas between them */
    bool is_own;       /* it is not said of a whole group of names */
} Label;

typedef struct {
    const Draft *draft;
    const Dialect *dialect;
    const Wordings *wordings;
    PageSections page;
    Strings ranged; /* as ranged_names gives them */
    bool directed;

    Symbol *symbols;
    size_t symbol_count;
    Item *items;
    size_t item_count;
    Strings kinds; /* a line of the layout for each kind of query */
    Strings tags;  /* their first words */
    Series series;
    Label *labels;
    size_t label_count;
    Demand *demands;
    size_t demand_count;

    const char *layout;    /* with its heading */
    Strings lengths;       /* claims that follow from the layout */
    const char *free_text; /* the last value that has blanks in it, or NULL */
    const char *caution;   /* a comment on the layout, or NULL */
} Inference;

/* A list of one. */
Strings only(const char *line);
bool is_index(const char *subscript);
/* Gives the symbol a name that no other has, unless it has one, and returns that. */
const char *names_declare(Inference *inference, Symbol symbol);
bool names_know(const Inference *inference, Mention mention);
/* Here x_1 and x_2 do not make x_i known. */
bool names_know_exactly(const Inference *inference, Mention mention);
/* The item that a name of the spec or of the page stands for, with any subscripts; or NULL. */
const Item *names_item(const Inference *inference, const char *name);
/* Whether it is a list, or in a line that is repeated. */
bool item_is_repeated(const Inference *inference, const Item *item);
/* A name for a value that has none: the first of the letters that the page does not use. */
Mention names_invent(const Inference *inference, const char *letters);
/* The claim in the spec's names: once for each thing that its mentions may mean. */
Claims names_resolve(const Inference *inference, Claim claim, size_t position);
/* The same for a formula with one meaning. */
const char *names_formula(const Inference *inference, const char *formula, size_t position);

/* ---- series.c: Datasets, and how the input ends. */

/* Fills in the series, and takes the words about the end out of the Input section. */
void series_read(Inference *inference);
/* The last line of every sample as a spec writes it, if it looks like a sentinel; else NULL. */
const char *series_sentinel(const Inference *inference);

/* ---- picture.c, prose.c, arguments.c: The items of the input, from a picture as AtCoder draws
 * one, from sentences, or from the samples of a function. */

void items_from_picture(Inference *inference);
/* Adds the items of that block and of those that it refers to, and returns the next block. */
size_t picture_read(Inference *inference, size_t block);
/* Notes the kind of query that starts at the atom, as in "2 l r", and returns its length or 0. */
size_t kind_read(Inference *inference, const Atom *atom, bool alone, const char **tag);
/* Also adds the demands of the Input section, which speak of the items so far. */
void items_from_prose(Inference *inference, bool with_pictures);
/* Those to which a relation of the Input section or the constraints gives two bounds. */
Strings ranged_names(const PageSections *page);
/* The names of the arguments; none unless the samples or a TopCoder method give them. */
Strings argument_names(const Draft *draft);
/* With `tuples`, short inner lists are tuples even if the page does not name their parts. */
void layout_from_arguments(Inference *inference, bool tuples);

/* ---- labels.c: The nouns that stand for values, as in "all heights are distinct". */

/* Notes the words with which the sentence explains values. */
void labels_add(Inference *inference, const Sentence *sentence);
/* The sentence with names for such nouns; it has no atoms if there are none. */
Sentence labels_replaced(const Inference *inference, const Sentence *sentence);

/* ---- relations.c: Formulas of the page as lines of a spec. */

/* What the chain of comparisons claims; nothing if it only says for which positions a rule holds.
 */
Claims relation_claims(const Inference *inference, const char *relation);
/* The same for two with "or" between them. */
Claims either_claims(const Inference *inference, const char *first, const char *second);
/* Adds a claim that is the first of these lines which the samples pass. */
void claims_add(Claims *claims, const Inference *inference, Strings lines, bool optional);

/* ---- claims.c: What a sentence demands of the input. */

/* Where words stand, which decides how much of them must be understood. */
typedef enum {
    IN_CONSTRAINT, /* every word counts */
    IN_PROSE,      /* of the Input section */
    IN_GLOSS,      /* what explains a value there */
    IN_STORY,
    IN_GIVEN, /* what the story says of the input */
    IN_TASK   /* what is to be found and printed */
} Context;

void demand_add(Inference *inference, const Sentence *sentence, Context context, size_t position);

/* ---- fit.c: Keeps of the claims those that the samples bear out, and writes the input.spec. */

typedef struct {
    const char *text; /* NULL if the samples do not have the layout */
    size_t comments;
    bool is_guessed; /* its layout is */
    size_t broken;   /* claims that could be read, and that a sample breaks */
} Fit;

Fit inference_fit(const Inference *inference);
/* All that can be read, whatever the samples say. */
const char *inference_draft(const Inference *inference);

/* ---- shape.c: What a line of a sample looks like. */

/* The signs that may stand between the values of a line. */
#define PUNCTUATION ",:;/(){}"

typedef struct {
    Strings values;
    Strings gaps;        /* before each value, and after the last; blanks count as one */
    bool has_signs;      /* in some gap */
    bool has_words_only; /* no value is a number */
    bool is_numeric;     /* every value is a number */
} Shape;

/* Of the line that starts there. With `at_signs`, punctuation parts values as blanks do. */
Shape shape_of(const char *line, bool at_signs);

/* ---- layout.c: Searches the layouts that the items allow for one that reads every sample. */

/* If there is none, it leaves the page's own layout in the inference, with a caution. */
Fit layout_search(Inference *inference);

#endif
