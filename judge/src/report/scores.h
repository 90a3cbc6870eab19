/* A scored problem's subtasks and total. Each appends nothing for a problem that has no score. */
#ifndef REPORT_SCORES_H
#define REPORT_SCORES_H

#include "trial/result.h"

/* Lines for people, each starting with `margin`; with "#" they are TAP's comments. */
void write_scores(Text *out, const ProblemResult *problem, const char *margin);
/* JSON: `, "score": ...`, with `max_score` and `groups`. */
void write_json_scores(Text *out, const ProblemResult *problem);

/* "30 of 100", or "30" where there is no maximum. Kept. */
const char *score_text(double score, double most);

#endif
