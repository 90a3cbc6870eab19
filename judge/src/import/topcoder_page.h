/* TopCoder's pages: each example is a line for each argument, then "Returns:" and the result. */
#ifndef IMPORT_TOPCODER_PAGE_H
#define IMPORT_TOPCODER_PAGE_H

#include "import/outline.h"

/* Also takes the method's signature, in Java's spelling whichever language the page shows. */
void topcoder_page_read(Page *page);

#endif
