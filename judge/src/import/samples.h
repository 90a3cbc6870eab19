/* Samples that stand under an input label and an output label. */
#ifndef IMPORT_SAMPLES_H
#define IMPORT_SAMPLES_H

#include "import/outline.h"

void samples_read(Page *page);

#endif
