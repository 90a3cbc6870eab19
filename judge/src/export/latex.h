/* A problem's README as the body of a LaTeX statement. */
#ifndef EXPORT_LATEX_H
#define EXPORT_LATEX_H

/* Takes the introduction and the sections that state the task, and leaves out those that would
 * give the solution away. Nothing in the arguments can become a LaTeX command. */
const char *latex_statement(const char *title, const char *markdown);

#endif
