/* Reads the constraints that make a value a string, a word, a decimal, padded or a binary tree. */
#include "spec/reader.h"

enum { MOST_DECIMALS = 18 };

/* One end of a range such as a-z or " "-"~"; NUL if there is none. */
static char read_range_end(SpecReader *reader) {
    const char *quoted = take_quoted(reader);
    if (quoted != NULL) {
        return (char)(strlen(quoted) == 1 ? *quoted : '\0');
    }
    if (!isalnum((unsigned char)*reader->cursor.at)) {
        return '\0';
    }
    return *reader->cursor.at++;
}

static const char *read_letters(SpecReader *reader) {
    peek_next(reader);
    SpecReader ahead = *reader;
    const unsigned char first = (unsigned char)read_range_end(&ahead);
    const bool dashed = take_words(&ahead, "-");
    const unsigned char last = (unsigned char)read_range_end(&ahead);
    if (isdigit(first) && !dashed && !is_word_part(reader->cursor.at[1]) &&
        peek_next(reader) == (char)first) {
        return keep_bytes(reader->cursor.at++, 1);
    }
    if (first == '\0' || !dashed || last < first) {
        return take_quoted(reader);
    }
    char *letters = keep((size_t)(last - first) + 2);
    for (int letter = first; letter <= last; letter++) {
        letters[letter - first] = (char)letter;
    }
    reader->cursor.at = ahead.cursor.at;
    return letters;
}

static Error read_alphabet(SpecReader *reader, Text *alphabet) {
    do {
        const char *letters = read_letters(reader);
        if (letters == NULL) {
            return expected_here(reader, "letters such as a-z, or in quotes such as \".#\",");
        }
        for (; *letters != '\0'; letters++) {
            if (*letters < ' ' || *letters > '~') {
                return "the letters of a string are printable ASCII";
            }
            if (strchr(text_string(alphabet), *letters) == NULL) {
                text_put_char(alphabet, *letters);
            }
        }
        take_words(reader, ",");
    } while (peek_next(reader) != '\0');
    return alphabet->length > 0 ? NULL : "a string needs at least one letter to be made of";
}

/* Where two lines give the letters of a string, both hold. */
static Error narrow_alphabet(Variable *letter, const char *allowed) {
    Text both = {0};
    for (const char *at = letter->alphabet; *at != '\0'; at++) {
        text_add(&both, at, strchr(allowed, *at) != NULL);
    }
    letter->alphabet = text_keep(&both);
    letter->range.high = (Wide)strlen(letter->alphabet) - 1;
    return *letter->alphabet != '\0' ? NULL
                                     : keep_format("%s has other letters already", letter->name);
}

static Error make_string(SpecReader *reader, const Name *name) {
    Variable *variable = name->variable;
    Text text = {0};
    Error error = read_alphabet(reader, &text);
    const char *alphabet = text_keep(&text);
    TRY(error);
    if (variable->letters != NULL) {
        return narrow_alphabet(&reader->spec->variables[variable->letters->letter->id], alphabet);
    }
    Variable *letter;
    TRY(add_scope(reader, variable->scope, variable, &variable->letters));
    TRY(add_variable(reader, variable->letters, ROLE_GIVEN, name->text, &letter));
    letter->alphabet = alphabet;
    letter->range = (Range){0, (Wide)strlen(alphabet) - 1};
    letter->scope->letter = letter;
    variable->listed = letter;
    variable->name = keep_format("|%s%s%.*s|", name->text, name->dimensions > 0 ? "_" : "",
                                 (int)name->dimensions, "ijkk");
    variable->role = ROLE_LENGTH;
    variable->range.low = reader->spec->spelling == SPELLING_TEXT;
    return NULL;
}

static Error make_word(SpecReader *reader, const Name *name) {
    Variable *variable = name->variable;
    do {
        const char *word = take_quoted(reader);
        variable->quoted = word != NULL;
        if (word == NULL) {
            word = cursor_take_until(&reader->cursor, ", \t");
        }
        if (*word == '\0' || strings_contain(variable->words, word) ||
            (reader->spec->spelling == SPELLING_TEXT && strpbrk(word, " \t") != NULL)) {
            return "'one of' takes different single words, with commas between them";
        }
        strings_add(&variable->words, word);
    } while (take_words(reader, ","));
    variable->range = (Range){0, (Wide)variable->words.count - 1};
    return NULL;
}

static Error read_places(SpecReader *reader, const char *unit, int *places) {
    char *end;
    const long count = strtol(reader->cursor.at, &end, 10);
    if (count < 1 || count > MOST_DECIMALS) {
        return expected_here(reader, keep_format("from 1 to %d %ss", MOST_DECIMALS, unit));
    }
    reader->cursor.at = end;
    *places = (int)count;
    return take_words(reader, unit) ? NULL : require_words(reader, keep_format("%ss", unit));
}

static Error make_decimal(SpecReader *reader, const Name *name) {
    name->variable->all_decimals = take_words(reader, "exactly");
    return read_places(reader, "decimal", &name->variable->decimals);
}

static Error make_padded(SpecReader *reader, const Name *name) {
    return read_places(reader, "digit", &name->variable->width);
}

static Error make_binary_tree(SpecReader *reader, const Name *name) {
    Scope *nodes = name->variable->scope;
    if (name->dimensions == 0 || reader->spec->spelling == SPELLING_TEXT ||
        nodes->branches != NULL) {
        return keep_format("a binary tree is an argument that is listed as %s[]", name->text);
    }
    Variable *branches;
    TRY(add_variable(reader, nodes, ROLE_BRANCHES, name->text, &branches));
    branches->range = (Range){0, 3};
    nodes->branches = branches;
    return NULL;
}

TypeMaker *take_type(SpecReader *reader) {
    static const struct {
        const char *words;
        TypeMaker *make;
    } types[] = {
        {"consists of", make_string},
        {"consist of", make_string},
        {"is one of", make_word},
        {"are one of", make_word},
        {"has", make_decimal},
        {"have", make_decimal},
        {"is padded to", make_padded},
        {"are padded to", make_padded},
        {"is a binary tree", make_binary_tree},
        {"are binary trees", make_binary_tree},
    };
    for (size_t i = 0; i < COUNT(types); i++) {
        if (take_words(reader, types[i].words)) {
            return types[i].make;
        }
    }
    return NULL;
}

static bool is_in_clause(const Spec *spec, const Variable *variable) {
    for (size_t i = 0; i < spec->clause_count; i++) {
        if ((spec->clauses[i].uses & variable->bit) != 0) {
            return true;
        }
    }
    return false;
}

Error apply_type(SpecReader *reader, const char *text, TypeMaker *make, const char *details) {
    for (size_t i = 0; i < reader->name_count; i++) {
        const Name *name = &reader->names[i];
        const Variable *variable = name->variable;
        if (!same_string(name->text, text)) {
            continue;
        }
        const bool narrows = variable != NULL && variable->letters != NULL && make == make_string;
        const bool is_number =
            variable != NULL && variable->role == ROLE_GIVEN && variable->words.count == 0;
        const bool has_no_type =
            is_number && variable->decimals == 0 && !is_in_clause(reader->spec, variable);
        if (!narrows && !(make == make_padded ? is_number : has_no_type)) {
            return keep_format("%s is something else already", text);
        }
        reader->cursor.at = details;
        TRY(make(reader, name));
    }
    return NULL;
}
