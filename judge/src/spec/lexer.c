/* The signs, words and names in a line of an input.spec. */
#include "spec/reader.h"

size_t plain_sign(const char *at, const char **plain) {
    static const char *const signs[][2] = {{"≤", "<="},         {"≦", "<="},
                                           {"⩽", "<="},         {"≥", ">="},
                                           {"≧", ">="},         {"⩾", ">="},
                                           {"≠", "!="},         {"＜", "<"},
                                           {"＞", ">"},         {"＝", "="},
                                           {"×", "*"},          {"⋅", "*"},
                                           {"·", "*"},          {"−", "-"},
                                           {"–", "-"},          {"…", "..."},
                                           {"⋯", "..."},        {"⋮", "..."},
                                           {"∣", "|"},          {"　", " "},
                                           {"\xC2\xA0", " "},   {"\xE2\x80\x89", " "},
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

Error read_reference(SpecReader *reader, const Name **name, const char **subscripts) {
    const char *word = take_name(reader);
    if (word == NULL) {
        return expected_here(reader, "a name or a number");
    }
    const char *bar = strrchr(word, '_');
    *name = find_declared(reader, word);
    *subscripts = "";
    if (*name == NULL && bar != NULL && bar[1 + strspn(bar + 1, "ijk")] == '\0') {
        *name = find_declared(reader, keep_bytes(word, (size_t)(bar - word)));
        *subscripts = bar + 1;
        const size_t braced =
            *reader->cursor.at == '{' ? 1 + strspn(reader->cursor.at + 1, "ijk,") : 0;
        if (braced > 0 && reader->cursor.at[braced] == '}') {
            *subscripts = replaced(keep_bytes(reader->cursor.at + 1, braced - 1), ",", "");
            reader->cursor.at += braced + 1;
        }
    }
    for (; reader->cursor.at[0] == '[' && strspn(reader->cursor.at + 1, "ijk") == 1 &&
           reader->cursor.at[2] == ']';
         reader->cursor.at += 3) {
        *subscripts = keep_format("%s%c", *subscripts, reader->cursor.at[1]);
    }
    return *name != NULL ? NULL : unknown_name(reader, word);
}
