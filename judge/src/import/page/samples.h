/* Samples that stand under an input label and an output label. */
#ifndef IMPORT_PAGE_SAMPLES_H
#define IMPORT_PAGE_SAMPLES_H

#include "import/page/outline.h"

void samples_read(Page *page);

#endif
