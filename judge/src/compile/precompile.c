#include "compile/precompile.h"

#include "base/code.h"

#include <string.h>

/* Whether the code could use, or clash with, a name from the parts that may be skipped. Another
 * header or a pasted token could do so without the name standing here. */
static bool may_miss_parts(const Language *language, const char *code) {
    bool may = strstr(code, "include") != NULL || strstr(code, "##") != NULL;
    for (size_t i = 0; i < language->precompile_skip_unless.count; i++) {
        may |= strcasestr(code, language->precompile_skip_unless.items[i]) != NULL;
    }
    return may;
}

const Recipe *precompiled_header(const Language *language, Strings flags, const char *source) {
    if (language->precompile.count == 0) {
        return NULL;
    }
    /* Only when the include is the very first thing does making it earlier change nothing. */
    const char *header = keep_format("<%s>", language->precompile.items[0]);
    const char *mask = code_mask(source);
    const char *included = code_directive(mask + strspn(mask, " \t\n"), "include");
    if (included == NULL || !starts_with(included, header)) {
        return NULL;
    }
    Text text = {0};
    const bool whole = may_miss_parts(language, included);
    for (size_t i = 0; i < language->precompile_skip.count && !whole; i++) {
        text_printf(&text, "#define %s 1\n", language->precompile_skip.items[i]);
    }
    text_printf(&text, "#include %s\n", header);
    Recipe *recipe = keep(sizeof *recipe);
    *recipe = (Recipe){
        .language = language,
        .command = split_words(
            "{compiler} {flags} -x c++-header -MD -MF {inputs} -o {source}.gch {source}"),
        .flags = flags,
        .compiled = "precompiled.h",
        .ingredients = {{"precompiled.h", text_keep(&text)}},
        .announcement =
            keep_format("precompiling %s, once; later builds will be much faster", header),
    };
    return recipe;
}
