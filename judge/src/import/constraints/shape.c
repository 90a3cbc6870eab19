/* Takes a line of a sample apart into its values and what stands between them. */
#include "import/constraints/internal.h"

static bool is_numeral(const char *value) {
    return strpbrk(value, "0123456789") != NULL && value[strspn(value, "0123456789.+-")] == '\0';
}

Shape shape_of(const char *line, bool at_signs) {
    enum { MOST_VALUES = 100, LONGEST_SHAPE = 2000 };
    const char *between = at_signs ? " \t" PUNCTUATION : " \t";
    Shape shape = {.has_words_only = true, .is_numeric = true};
    const char *start = keep_bytes(line, strnlen(line, LONGEST_SHAPE));
    const char *at = trimmed(keep_bytes(start, strcspn(start, "\r\n")));
    for (;;) {
        const char *gap = keep_bytes(at, strspn(at, between));
        const bool has_signs = gap[strspn(gap, " \t")] != '\0';
        at += strlen(gap);
        shape.has_signs |= has_signs;
        strings_add(&shape.gaps, has_signs || *gap == '\0' ? gap : " ");
        if (*at == '\0' || shape.values.count == MOST_VALUES) {
            return shape;
        }
        const char *value = keep_bytes(at, strcspn(at, between));
        at += strlen(value);
        shape.is_numeric &= is_numeral(value);
        shape.has_words_only &= !is_numeral(value);
        strings_add(&shape.values, value);
    }
}
