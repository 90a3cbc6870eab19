/* The phrases by which statements say how an output is judged. All are in lower case, and '|'
 * separates alternatives. */
#ifndef IMPORT_PAGE_PHRASES_H
#define IMPORT_PAGE_PHRASES_H

/* Of several that a statement has, the first wins. */
typedef enum {
    SAYS_INTERACTIVE,
    SAYS_ANY_ANSWER,
    SAYS_TOLERANCE,
    SAYS_ANY_ORDER,
    SAYS_ANY_CASE,
    SAYS_ALSO_RIGHT, /* a remark on a sample, which any of the above may explain */
    SAYS_ANY_OF,     /* "the index of any of them", which is as often a part of the story */
    SAYS_COUNT
} Meaning;

/* A sentence has the meaning when it has the cue and, unless that is "", one of `with`. */
typedef struct {
    Meaning meaning;
    const char *cue;
    const char *with;
} Phrase;

/* Ends with a NULL cue. */
extern const Phrase judging_phrases[];

typedef struct {
    const char *denials; /* with one of these, the sentence is about something else */
    const char *hedges;  /* with one of these, it is unclear */
    const char *reason;  /* completes "the statement ..." */
} MeaningRules;

extern const MeaningRules meaning_rules[SAYS_COUNT];

#define PHRASE_GIVE "print|output|return|write"
/* An order that holds inside each line or list. */
#define PHRASE_INNER                                                                               \
    "in each|on each|of each|for each|in every|within|inside|inner|in the lists|in both|"          \
    "in these lists|in the two|in a group|in the groups|in a row|in the rows|in the arrays|кажд"
/* What can name the items of a list of lists, as "the indices" cannot. */
#define PHRASE_OUTER                                                                               \
    "answer|result|solution|the output|them |the array|lists|arrays|list of|groups|pairs|paths|"   \
    "triplets|combinations|permutations|subsets|sequences|segments|intervals|points|connections"

#endif
