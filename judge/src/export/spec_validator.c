/* An input.spec as a validator in C that stands alone. */
#include "export/internal.h"

/* The files that the Makefile lists as VALIDATOR. They need only `spec_text` to be a program. */
extern const char validator_sources[];
__asm__(".pushsection .rodata\nvalidator_sources:\n"
        ".incbin \"build/objects/validator.c\"\n.byte 0\n.popsection\n");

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
    text_put(&text, "/* Validates an input by this description. */\nconst char spec_text[] =\n");
    add_c_string(&text, spec);
    text_put(&text, validator_sources);
    *source = text_keep(&text);
    return NULL;
}
