/* The part of YAML that problem packages use: maps and lists, as blocks or in brackets, and every
 * style of text. Anchors, tags and further documents are refused by name. */
#ifndef FORMAT_YAML_H
#define FORMAT_YAML_H

#include "format/tree.h"

/* Every value is text; an empty or null one is NODE_ABSENT. An error starts with "FILE:LINE: ". */
Error yaml_parse(const char *text, const char *file, const Node **root);

#endif
