/* What a problem's story says of the input, outside its Constraints section. */
#ifndef IMPORT_CONSTRAINTS_STORY_H
#define IMPORT_CONSTRAINTS_STORY_H

#include "import/constraints/rewrite.h"

/* What a sentence says, such as "a sorted array nums", as constraints. `warning` gets
 * the word that shows the sentence to restrict the input, or NULL. */
Strings story_constraints(Matcher *matcher, const char *sentence, const char **warning);

/* Whether the Constraints section speaks of the same thing as that word. */
bool story_is_covered(Matcher *matcher, const char *warning, Strings constraints);

#endif
