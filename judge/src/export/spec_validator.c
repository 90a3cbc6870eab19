#include "export/internal.h"

/* The sources that validating needs, as one string. Each header comes after those that it includes,
 * and no two of the files may share a static name. */
extern const char validator_sources[];
__asm__(".pushsection .rodata\nvalidator_sources:\n"
        ".irp name,base/base.h,base/memory.c,base/text.c,base/escape.c,base/hash.c,"
        "spec/spec.h,spec/internal.h,"
        "spec/bounds.c,spec/parse.c,spec/content.c,spec/validate.c\n"
        ".incbin \"judge/src/\\name\"\n.endr\n.byte 0\n.popsection\n");

static void add_c_string(Text *source, const char *text) {
    text_put(source, "    \"");
    for (; *text != '\0'; text++) {
        const unsigned char byte = (unsigned char)*text;
        if (byte == '\n') {
            text_put(source, "\\n\"\n    \"");
        } else if (isprint(byte) && byte != '"' && byte != '\\' && byte != '?') {
            text_put_char(source, *text);
        } else {
            text_printf(source, "\\%03o", byte);
        }
    }
    text_put(source, "\";\n\n");
}

Error spec_validator_source(const char *path, const char **source) {
    const Program program = spec_program(path);
    TRY(program.message);
    const char *spec;
    TRY(read_clean_string(path, &spec));
    Text text = {0};
    text_put(&text, "/* Validates an input by this description. */\n#define _GNU_SOURCE 1\n\n"
                    "const char spec_text[] =\n");
    add_c_string(&text, spec);
    const Strings lines =
        split_lines(keep_format("%s%s", validator_sources, asset("spec_validator.c")));
    for (size_t i = 0; i < lines.count; i++) {
        if (!starts_with(lines.items[i], "#include \"")) {
            text_printf(&text, "%s\n", lines.items[i]);
        }
    }
    *source = text_keep(&text);
    return NULL;
}
