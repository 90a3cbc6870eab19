/* The phrases by which statements say how an output is judged. All are in lower case, and '|'
 * separates alternatives. */
#ifndef IMPORT_PHRASES_H
#define IMPORT_PHRASES_H

/* Of several that a statement has, the first wins. */
typedef enum {
    SAYS_INTERACTIVE,
    SAYS_ANY_ANSWER,
    SAYS_TOLERANCE,
    SAYS_ANY_ORDER,
    SAYS_ANY_CASE,
    SAYS_ALSO_RIGHT, /* a remark on a sample, which any of the above may explain */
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

#endif
