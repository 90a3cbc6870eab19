/* The signs, words and names in a line of an input.spec. */
#include "spec/reader.h"

size_t plain_sign(const char *at, const char **plain) {
    static const char *const signs[][2] = {{"≤", "<="},
                                           {"≦", "<="},
                                           {"⩽", "<="},
                                           {"≥", ">="},
                                           {"≧", ">="},
                                           {"⩾", ">="},
                                           {"≠", "!="},
                                           {"＜", "<"},
                                           {"＞", ">"},
                                           {"＝", "="},
                                           {"×", "*"},
                                           {"⋅", "*"},
                                           {"·", "*"},
                                           {"−", "-"},
                                           {"–", "-"},
                                           {"…", "..."},
                                           {"⋯", "..."},
                                           {"⋮", "..."},
                                           {"∣", "|"},
                                           {"　", " "},
                                           {"\xC2\xA0", " "},
                                           {"\xE2\x80\x82", " "},
                                           {"\xE2\x80\x83", " "},
                                           {"\xE2\x80\x89", " "},
                                           {"\xE2\x80\x8B", ""}};
    for (size_t i = 0; i < COUNT(signs) && (unsigned char)*at >= 0x80; i++) {
        if (starts_with(at, signs[i][0])) {
            *plain = signs[i][1];
            return strlen(signs[i][0]);
        }
    }
    return 0;
}

/* As plain_sign, for Python's power and TeX's commands. */
static size_t plain_command(const char *at, const char **plain) {
    /* One that starts another comes after it. */
    static const char *const commands[][2] = {
        {"**", "^"},       {"\\leqslant", "<="}, {"\\leq", "<="},  {"\\le", "<="},
        {"\\geq", ">="},   {"\\ge", ">="},       {"\\lt", "<"},    {"\\gt", ">"},
        {"\\neq", "!="},   {"\\ne", "!="},       {"\\times", "*"}, {"\\ldots", "..."},
        {"\\dots", "..."}, {"\\cdots", "..."},   {"\\cdot", "*"}};
    for (size_t i = 0; i < COUNT(commands) && *at != '\0' && strchr("*\\", *at) != NULL; i++) {
        if (starts_with(at, commands[i][0])) {
            *plain = commands[i][1];
            return strlen(commands[i][0]);
        }
    }
    return 0;
}

/* As plain_sign, for a run of raised digits. */
static size_t plain_exponent(const char *at, const char **plain) {
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    Text exponent = {0};
    size_t length = 0;
    for (size_t digit = 0; digit < COUNT(digits) && (unsigned char)at[length] >= 0x80;) {
        if (starts_with(at + length, digits[digit])) {
            text_printf(&exponent, "%s%zu", length == 0 ? "^" : "", digit);
            length += strlen(digits[digit]);
            digit = 0;
        } else {
            digit++;
        }
    }
    *plain = length > 0 ? text_keep(&exponent) : *plain;
    return length;
}

const char *normalized_line(const char *line, const char **comment) {
    const bool lists_words = strcasestr(line, " one of ") != NULL; /* which need no quotes */
    Text out = {0};
    char quote = '\0';
    const char *at = line;
    while (*at != '\0' && (*at != '#' || quote != '\0')) {
        const bool opens =
            *at == '"' || (*at == '\'' && at > line && strchr(" ,-", at[-1]) != NULL);
        if (*at == quote) {
            quote = '\0';
        } else if (quote == '\0' && opens) {
            quote = *at;
        }
        const bool is_literal = quote != '\0' || lists_words;
        const char *plain = "";
        size_t length = plain_sign(at, &plain) + plain_exponent(at, &plain);
        if (!is_literal) {
            length += *at == '$' ? 1 : plain_command(at, &plain);
        }
        if (length > 0) {
            text_put(&out, plain);
            at += length;
        } else {
            text_put_char(&out, *at++);
        }
    }
    *comment = trimmed(at + (*at == '#'));
    return trimmed(text_keep(&out));
}

void reader_start(SpecReader *reader, SpecLine line) {
    reader->line = line;
    reader->cursor = cursor_of(line.text, NULL);
}

char peek_next(SpecReader *reader) {
    return cursor_peek(&reader->cursor, " \t");
}

bool is_word_part(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '\'';
}

bool take_words(SpecReader *reader, const char *words) {
    const size_t length = strlen(words);
    peek_next(reader);
    if (!starts_with_any_case(reader->cursor.at, words) ||
        (is_word_part(words[length - 1]) && is_word_part(reader->cursor.at[length]))) {
        return false;
    }
    reader->cursor.at += length;
    return true;
}

Error expected_here(SpecReader *reader, const char *wanted) {
    return peek_next(reader) == '\0'
               ? keep_format("expected %s at the end of the line", wanted)
               : keep_format("expected %s at '%.30s'", wanted, visible(reader->cursor.at));
}

Error require_words(SpecReader *reader, const char *words) {
    return take_words(reader, words) ? NULL : expected_here(reader, keep_format("'%s'", words));
}

const char *take_name(SpecReader *reader) {
    if (!isalpha((unsigned char)peek_next(reader))) {
        return NULL;
    }
    const char *start = reader->cursor.at;
    while (is_word_part(*reader->cursor.at)) {
        reader->cursor.at++;
    }
    return keep_bytes(start, (size_t)(reader->cursor.at - start));
}

const char *take_quoted(SpecReader *reader) {
    const char quote = peek_next(reader);
    const char *end = quote == '"' || quote == '\'' ? strchr(reader->cursor.at + 1, quote) : NULL;
    if (end == NULL) {
        return NULL;
    }
    const char *text = keep_bytes(reader->cursor.at + 1, (size_t)(end - reader->cursor.at - 1));
    reader->cursor.at = end + 1;
    return text;
}

const Name *find_declared(const SpecReader *reader, const char *text) {
    const Name *found = NULL;
    for (size_t i = 0; i < reader->name_count; i++) {
        const Name *name = &reader->names[i];
        if (same_string(name->text, text) && (found == NULL || name->option == reader->option)) {
            found = name;
        }
    }
    return found;
}

static Error unknown_name(const SpecReader *reader, const char *word) {
    Strings known = {0};
    for (size_t i = 0; i < reader->name_count; i++) {
        strings_add(&known, reader->names[i].text);
    }
    return keep_format("%s has not been named in the input%s%s", word,
                       known.count > 0 ? ", which has " : "", joined(known, ", "));
}

/* Passes one subscript of a reference, such as "i" or "i+1". */
static bool take_subscript(SpecReader *reader, Reference *reference) {
    if (reference->offset != 0 || strchr("ijk", peek_next(reader)) == NULL ||
        *reader->cursor.at == '\0') {
        return false;
    }
    reference->subscripts = keep_format("%s%c", reference->subscripts, *reader->cursor.at++);
    const char sign = peek_next(reader);
    if (cursor_take_one(&reader->cursor, "+-")) {
        const char digit = peek_next(reader);
        reference->offset = sign == '+' ? digit - '0' : '0' - digit;
        return cursor_take_one(&reader->cursor, "123456789");
    }
    return true;
}

/* After the opening brace or bracket. */
static Error read_subscripts(SpecReader *reader, Reference *reference, const char *closing) {
    do {
        if (!take_subscript(reader, reference)) {
            return expected_here(reader,
                                 "a subscript such as i or i+1 (only the last may add a digit)");
        }
        take_words(reader, ",");
    } while (!take_words(reader, closing));
    return NULL;
}

Error read_reference(SpecReader *reader, Reference *reference) {
    *reference = (Reference){.subscripts = ""};
    const char *word = take_name(reader);
    if (word == NULL) {
        return expected_here(reader, "a name or a number");
    }
    const char *bar = strrchr(word, '_');
    reference->name = find_declared(reader, word);
    if (reference->name == NULL && bar != NULL && bar[1 + strspn(bar + 1, "ijk")] == '\0') {
        reference->name = find_declared(reader, keep_bytes(word, (size_t)(bar - word)));
        reference->subscripts = bar + 1;
    }
    if (reference->name == NULL) {
        return unknown_name(reader, word);
    }
    if (ends_with(word, "_") && cursor_take(&reader->cursor, "{")) {
        TRY(read_subscripts(reader, reference, "}"));
    }
    while (cursor_take(&reader->cursor, "[")) {
        TRY(read_subscripts(reader, reference, "]"));
    }
    return NULL;
}

bool find_reference(SpecReader *reader, Reference *reference) {
    while (peek_next(reader) != '\0') {
        if (!isalpha((unsigned char)*reader->cursor.at)) {
            reader->cursor.at += take_quoted(reader) == NULL;
        } else if (read_reference(reader, reference) == NULL) {
            return true;
        }
    }
    return false;
}

const Variable *referenced_variable(const SpecReader *reader, Reference reference) {
    const Variable *variable = reference.name->variable;
    if (variable == NULL || variable->letters == NULL) {
        return variable;
    }
    const Scope *scope = variable->scope;
    const bool in_rows = scope->parent != NULL && !scope->is_option && scope != reader->spec->tests;
    const size_t of_string = MAX(reference.name->dimensions, in_rows ? 1U : 0U);
    return strlen(reference.subscripts) > of_string ? variable->letters->letter : variable;
}
