/* From the results of a package's cases to those of its groups. Pure. */
#ifndef PROBLEM_PACKAGE_SCORING_H
#define PROBLEM_PACKAGE_SCORING_H

#include "check/points.h"
#include "problem/package/package.h"

/* Marks come as an array, by the case's number. */
typedef struct {
    bool judged;
    Verdict verdict; /* NC until then */
    Points points;
    int64_t cpu_us;
    const char *message; /* may be NULL */
} Mark;

typedef struct {
    Verdict verdict; /* NC when it depends on a case that has not been judged */
    double score;
    const Group *blocker; /* the group that it needs and that failed; or NULL */
} Grade;

/* Decides for a group that is `custom`. */
typedef struct {
    void *context;
    Error (*grade)(void *context, const Group *group, const Grade *members, size_t count,
                   Grade *grade);
} Grader;

/* Fills a grade for each group, by its number. */
Error scoring_grade(const Package *package, const Mark *marks, Grader grader, Grade *grades);

/* Tells, by the case's number, which cases could still change the overall grade. */
void scoring_find_needed(const Package *package, const Mark *marks, bool *needed);

/* The score of a group in which every member gets its best. */
double scoring_best(const Group *group);

#endif
