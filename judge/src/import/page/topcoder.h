/* TopCoder's pages: each example is a line for each argument, then "Returns:" and the result. */
#ifndef IMPORT_PAGE_TOPCODER_H
#define IMPORT_PAGE_TOPCODER_H

#include "import/page/outline.h"

/* Also takes the method's signature, in Java's spelling whichever language the page shows. */
void topcoder_page_read(Page *page);

#endif
