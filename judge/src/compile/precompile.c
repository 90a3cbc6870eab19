#include "compile/precompile.h"

#include "source/code.h"

#include <string.h>

const Invocation *precompiled_header(const Language *language, Strings flags, const char *source) {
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
    Invocation *invocation = keep(sizeof *invocation);
    *invocation = (Invocation){
        .language = language,
        .command = split_words(
            "{compiler} {flags} -x c++-header -MD -MF {inputs} -o {source}.gch {source}"),
        .flags = flags,
        .compiled = "precompiled.h",
        .announcement =
            keep_format("precompiling %s, once; later builds will be much faster", header),
    };
    PUSH(invocation->files, invocation->file_count,
         ((WrittenFile){invocation->compiled, keep_format("#include %s\n", header)}));
    return invocation;
}
