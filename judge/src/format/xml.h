/* The part of XML that problem packages use: elements, attributes, text, comments and CDATA.
 * Entities that a document declares itself are refused. */
#ifndef FORMAT_XML_H
#define FORMAT_XML_H

#include "format/tree.h"

/* Gives the root element. Texts are trimmed. An error starts with "FILE:LINE: ". */
Error xml_parse(const char *text, const char *file, const Node **root);

#endif
