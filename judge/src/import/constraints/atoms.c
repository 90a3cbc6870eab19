/* Reads a line of a page as sentences of words, signs, literals and formulas. */
#include "import/constraints/internal.h"

/* What lies past these limits is not read, and a comment says so. */
enum { LONGEST_LINE = 4000, LONGEST_SENTENCE = 250, MOST_SENTENCES = 200 };
enum { DEEPEST_BRACKET = 6, LONGEST_ENUMERATION = 32 };

typedef struct {
    const Dialect *dialect;
    bool of_picture;
    const Span *span; /* a zeroed one follows the last */
    const char *at;   /* in its text */
    size_t span_offset;
    Sentence line;
} Lexer;

bool atom_is_mark(const Atom *atom, const char *set) {
    return atom->kind == ATOM_MARK && atom->text[1] == '\0' && strchr(set, *atom->text) != NULL;
}

static bool is_dots(const Atom *atom) {
    return atom->kind == ATOM_MARK && same_string(atom->text, "...");
}

static bool is_comparison(const Atom *atom) {
    return atom->kind == ATOM_MARK && strpbrk(atom->text, "<>=") != NULL;
}

bool is_listed(const char *list, const char *word) {
    const size_t length = strlen(word);
    for (const char *bar = table_value("input", "words", list); bar != NULL;
         bar = strchr(bar + 1, '|')) {
        if (strncmp(bar + 1, word, length) == 0 && bar[1 + length] == '|') {
            return true;
        }
    }
    return false;
}

bool atom_is_listed(const Atom *atom, const char *list) {
    return (atom->kind == ATOM_WORD || atom->kind == ATOM_MARK) && is_listed(list, atom->text);
}

bool sentences_have(Sentences sentences, const char *list) {
    for (size_t i = 0; i < sentences.count; i++) {
        for (const Atom *at = sentences.items[i].atoms; at->kind != ATOM_END; at++) {
            if (atom_is_listed(at, list)) {
                return true;
            }
        }
    }
    return false;
}

/* ---- Words, names, numbers and signs */

size_t word_length(const char *at) {
    size_t length = 0;
    for (;;) {
        uint32_t code = 0;
        const size_t size = utf8_decode(at + length, strnlen(at + length, 4), &code);
        if (size == 0) {
            return length;
        }
        if (code >= 0x2000 && length == 0) {
            return size;
        }
        if (!(code < 0x80
                  ? isalpha((int)code) || (length > 0 && (isdigit((int)code) || code == '\''))
                  : code >= 0xC0 && code < 0x2000)) {
            return length;
        }
        length += size;
    }
}

static void next_span(Lexer *lexer) {
    lexer->span_offset += strlen(lexer->span->text) + (lexer->span->is_literal ? 2 : 0);
    lexer->span++;
    lexer->at = lexer->span->text;
}

/* Passes what parts the thousands of a number, if three digits follow. $100$ $000$ is one number.
 */
static bool skip_thousands_gap(Lexer *lexer) {
    const Sentence *line = &lexer->line;
    const bool is_limit = line->count > 0 && is_comparison(&line->atoms[line->count - 1]);
    Lexer ahead = *lexer;
    const char sign = *ahead.at;
    if (sign == '\0' && ahead.span->in_math) {
        next_span(&ahead);
        if (ahead.at != NULL && ahead.at[strspn(ahead.at, " ")] == '\0') {
            next_span(&ahead);
        }
        if (ahead.at == NULL || !ahead.span->in_math || *ahead.at != '0') {
            return false;
        }
    } else {
        ahead.at += sign == ',' || sign == '\'' ? 1 : strspn(ahead.at, " ");
    }
    const bool is_next_item =
        sign == ',' && !is_limit && *ahead.at != '0' && !starts_with(ahead.at, "999");
    if (ahead.span->is_literal || strspn(ahead.at, "0123456789") != 3 || is_next_item) {
        return false;
    }
    *lexer = ahead;
    return true;
}

static void scan_numeral(Lexer *lexer, Atom *atom) {
    size_t digits = strspn(lexer->at, "0123456789");
    const char *text = keep_bytes(lexer->at, digits);
    for (lexer->at += digits; digits <= 3 && skip_thousands_gap(lexer); lexer->at += 3) {
        text = keep_format("%s%.3s", text, lexer->at);
    }
    const char *at = lexer->at;
    if ((*at == '.' || *at == 'e') && (digits = strspn(at + 1, "0123456789")) > 0) {
        text = keep_format("%s%.*s", text, (int)digits + 1, at);
        at += digits + 1;
    }
    const size_t base = starts_with(text, "10") ? 2 : 1;
    atom->power_read = lexer->dialect->flattened && is_listed("powers", text);
    atom->text = atom->power_read ? keep_format("%.*s^%s", (int)base, text, text + base) : text;
    lexer->at = at + (*at == 's' && word_length(at) == 1 && !lexer->span->in_math);
}

/* For a word outside any marks of mathematics: whether signs around it make it a name. */
static bool stands_in_formula(const Lexer *lexer, const char *word, const char *after) {
    const Dialect *dialect = lexer->dialect;
    const char next = after[strspn(after, " ")];
    const Atom *before = lexer->line.count > 0 ? &lexer->line.atoms[lexer->line.count - 1] : NULL;
    /* The middle of 0<=a,b,c<n, and the parts of edges[i]=[from,to]. */
    if (!dialect->typeset && (next == ',' || next == ']') && before != NULL &&
        lexer->line.count > 1) {
        const bool follows_name = atom_is_mark(before, ",") && before[-1].kind == ATOM_FORMULA &&
                                  !isdigit((unsigned char)*before[-1].text);
        if (atom_is_mark(before, "[") || (follows_name && dialect->of_function)) {
            return true;
        }
    }
    if (dialect->typeset && !dialect->of_function) {
        return false;
    }
    return (next != '\0' && strchr("<>=", next) != NULL) ||
           (*after == '(' && is_listed("functions", word)) ||
           (before != NULL && (is_comparison(before) || atom_is_mark(before, "|")));
}

static bool is_name(const Lexer *lexer, const char *word, const char *after) {
    const Dialect *dialect = lexer->dialect;
    if (!isalpha((unsigned char)*word) || is_listed("ordinal endings", word) ||
        (*after == ' ' && !lexer->of_picture && is_listed("words in formulas", word))) {
        return false;
    }
    if (lexer->span->in_math || lexer->of_picture || *after == '[' ||
        starts_with(after, ".length") || starts_with(after, ".val")) {
        return true;
    }
    if (word[1] != '\0') {
        return (!dialect->typeset && strings_contain(dialect->names, word)) ||
               stands_in_formula(lexer, word, after);
    }
    if (strchr("aAI", *word) == NULL || dialect->typeset) { /* those are English words too */
        return strchr("aAI", *word) == NULL;
    }
    const char *next = after + strspn(after, " ");
    if (word_length(next) > 0) {
        return is_listed("after a name", keep_bytes(next, word_length(next)));
    }
    const bool literal_follows = *next == '\0' && lexer->span[1].is_literal;
    return !literal_follows && !isdigit((unsigned char)*next);
}

/* A copied page has a1, ai and aN for a_1, a_i and a_N. */
static const char *with_subscript(Lexer *lexer, const char *word) {
    const Sentence *line = &lexer->line;
    const bool ends_list =
        lexer->of_picture || (line->count > 1 && (is_dots(&line->atoms[line->count - 1]) ||
                                                  is_dots(&line->atoms[line->count - 2])));
    const size_t stem = lexer->of_picture ? strlen(word) - 1 : 1;
    if (!lexer->dialect->flattened || lexer->dialect->of_function || strlen(word) != stem + 1 ||
        stem == 0 || !isalpha((unsigned char)*word) ||
        strchr(ends_list ? "0123456789ijhkmnqtwHKMNQTW" : "0123456789ij", word[stem]) == NULL) {
        return NULL;
    }
    const int less = ends_list && starts_with(lexer->at, "-1") ? 2 : 0;
    lexer->at += less;
    return keep_format("%.*s[%c%.*s]", (int)stem, word, word[stem], less, "-1");
}

static void scan_name_or_word(Lexer *lexer, Atom *atom) {
    const char *start = lexer->at;
    char *word = keep_bytes(start, word_length(start));
    lexer->at += strlen(word);
    atom->text = with_subscript(lexer, word);
    if (atom->text != NULL) {
        return;
    }
    if (!is_name(lexer, word, lexer->at)) {
        fold_case(word);
        atom->kind = ATOM_WORD;
        atom->text = word;
        return;
    }
    lexer->at = start;
    mention_read(&lexer->at);
    atom->text = replaced(keep_bytes(start, (size_t)(lexer->at - start)), " ", "");
    const char *member =
        *lexer->at == '.' ? keep_bytes(lexer->at + 1, word_length(lexer->at + 1)) : "";
    if (is_listed("length", member) || is_listed("value", member)) {
        atom->text = is_listed("value", member) ? "Node[i]" : keep_format("|%s|", atom->text);
        lexer->at += 1 + strlen(member);
        lexer->at += starts_with(lexer->at, "()") ? 2 : 0;
    }
}

static void scan_sign(Lexer *lexer, Atom *atom) {
    const char *at = lexer->at;
    const size_t run = *at == '.' ? strspn(at, ".") : starts_with(at, "--") ? strspn(at, "-") : 1;
    const size_t length = strchr("<>!", *at) != NULL && at[1] == '=' ? 2 : run;
    const bool is_dash =
        *at == '-' && (run > 1 || (!atom->touches && at[1] == ' ' && !lexer->span->in_math &&
                                   lexer->dialect->typeset));
    atom->kind = ATOM_MARK;
    atom->text = is_dash ? "--" : run > 1 ? "..." : keep_bytes(at, length);
    lexer->at += length;
}

static void scan_line(Lexer *lexer) {
    Sentence *line = &lexer->line;
    for (bool touches = false; lexer->at != NULL;) {
        const Span *span = lexer->span;
        const char *at = lexer->at;
        if (!span->is_literal && *at == '\0') {
            next_span(lexer);
            continue;
        }
        const bool is_possessive = starts_with(at, "'s") && word_length(at + 1) == 1;
        if (!span->is_literal && (*at == ' ' || is_possessive)) {
            touches &= is_possessive;
            lexer->at += is_possessive ? 2 : 1;
            continue;
        }
        Atom atom = {ATOM_FORMULA, .offset = lexer->span_offset + (size_t)(at - span->text),
                     .in_math = span->in_math, .touches = touches};
        if (span->is_literal) {
            atom.kind = ATOM_LITERAL;
            atom.text = span->text;
            next_span(lexer);
        } else if (isdigit((unsigned char)*at)) {
            scan_numeral(lexer, &atom);
        } else if (word_length(at) > 0) {
            scan_name_or_word(lexer, &atom);
        } else {
            scan_sign(lexer, &atom);
        }
        Atom *bar = line->count > 1 ? &line->atoms[line->count - 2] : NULL;
        if (bar != NULL && atom_is_mark(&atom, "|") && atom_is_mark(bar, "|") &&
            bar[1].kind == ATOM_FORMULA) {
            bar->kind = ATOM_FORMULA;
            bar->text = keep_format("|%s|", bar[1].text);
            line->atoms[--line->count] = (Atom){0};
        } else {
            PUSH(line->atoms, line->count, atom);
        }
        touches = true;
    }
}

/* ---- Lists that are written out: a_1, a_2, ..., a_n */

static bool is_same_list(const Atom *first, const Atom *other) {
    const size_t stem = strcspn(first->text, "[");
    return other->kind == ATOM_FORMULA &&
           (is_digits(first->text) || strncmp(first->text, other->text, stem + 1) == 0);
}

/* Finds the subscript that runs. a[11] ... a[1W] means a[1][1] ... a[1][W]. */
static bool name_list(Atom *list, const char *last) {
    const char *first = list->text;
    size_t same = 0;
    while (first[same] != '\0' && first[same] == last[same]) {
        same++;
    }
    const bool parted =
        isdigit((unsigned char)first[same]) && first[same - 1] != '[' && last[same] != ']';
    while (!parted && first[same - 1] != '[') {
        same--;
    }
    const size_t digits = strspn(first + same, "0123456789");
    const char *tail = first + same + digits;
    if (digits != 1 || *tail != ']' || !ends_with(last + same, tail)) {
        return false;
    }
    list->first = keep_bytes(first + same, 1);
    list->last = keep_bytes(last + same, strlen(last + same) - strlen(tail));
    list->text = keep_format("%.*s%s%c%s", (int)same, first, parted ? "][" : "",
                             parted || memchr(first, ']', same) != NULL ? 'j' : 'i', tail);
    return true;
}

/* Returns the atom after the list that starts at `at`, and puts the whole list into `list`. */
static const Atom *fold_list(const Atom *at, Atom *list) {
    *list = *at;
    if (at->kind != ATOM_FORMULA || (strchr(at->text, '[') == NULL && !is_digits(at->text))) {
        return at + 1;
    }
    const char *sign = at[1].kind == ATOM_MARK && !is_dots(at + 1) ? at[1].text : ",";
    const Atom *last = at;
    bool dotted = false;
    size_t count = 1;
    for (const Atom *next = at + 1; next->kind != ATOM_END && next - at < LONGEST_ENUMERATION;
         next++) {
        if (is_same_list(at, next) && !(dotted && is_digits(at->text) && last > at &&
                                        is_dots(last - 1 - atom_is_mark(last - 1, ",")))) {
            last = next;
            count++;
        } else if (is_dots(next) && !dotted) {
            dotted = true;
        } else if (next->kind == ATOM_LITERAL ||
                   !(same_string(next->text, sign) || same_string(next->text, "and"))) {
            break;
        }
    }
    const bool starts_glued = at[1].touches && !atom_is_mark(at + 1, ",<>=+") && *sign == ',';
    list->glued = starts_glued && (last->touches || at[1].kind == ATOM_FORMULA);
    const bool of_numbers = is_digits(at->text);
    bool is_list = count > 1 && strchr(",<>=+", *sign) != NULL;
    if (of_numbers) { /* 1, 2, ..., n; but 0...9 is a range */
        is_list &= dotted && *sign == ',' && !(count == 2 && is_dots(at + 1));
    } else { /* without dots, only a_1, a_2, a_3 in full is one */
        is_list = is_list && name_list(list, last->text) &&
                  (dotted || ((count > 2 || list->glued) && *sign != '=' &&
                              strtoul(list->last, NULL, 10) == count));
    }
    if (!is_list) {
        *list = *at;
        return at + 1;
    }
    if (of_numbers) {
        list->text = keep_format("%s..%s", at->text, last->text);
    }
    if (order_named(sign) != NULL) {
        list->implied = keep_format("%s is %s", list->text, order_named(sign));
    }
    list->text = *sign == '+' ? keep_format("sum(%s)", list->text) : list->text;
    return last + 1;
}

/* 1 <= length of s is 1 <= |s|. */
static const Atom *fold_length(const Atom *at, Atom *folded) {
    *folded = *at;
    const bool is_length = atom_is_listed(at, "length") && at[1].kind == ATOM_WORD &&
                           same_string(at[1].text, "of") && at[2].kind == ATOM_FORMULA;
    if (!is_length || !is_comparison(at + 3)) {
        return at + 1;
    }
    folded->kind = ATOM_FORMULA;
    folded->text = keep_format("|%s|", at[2].text);
    return at + 3;
}

/* ---- Formulas. Each function gives the atom after what starts at `at`, or NULL. */

static const Atom *expression_end(const Atom *at, int depth);

static bool is_and(const Atom *atom) {
    return atom->kind == ATOM_WORD && same_string(atom->text, "and");
}

static const Atom *operand_end(const Atom *at, int depth, const char *brackets) {
    at += atom_is_mark(at, "-") &&
          (at->in_math || (at[1].touches && !(at->touches && at[-1].kind == ATOM_WORD &&
                                              isalpha((unsigned char)*at[-1].text))));
    if (at->kind == ATOM_FORMULA) {
        const bool called = is_listed("functions", at->text) && depth < DEEPEST_BRACKET;
        const Atom *end = called ? operand_end(at + 1, depth + 1, "({") : NULL;
        return end != NULL ? end : at + 1;
    }
    if (depth >= DEEPEST_BRACKET || !(atom_is_mark(at, brackets) || atom_is_mark(at, "|"))) {
        return NULL;
    }
    const char *closing = *at->text == '|' ? "|" : ")]}";
    do {
        at = expression_end(at + 1, depth + 1);
    } while (at != NULL && (atom_is_mark(at, ",") || is_and(at)));
    return at != NULL && atom_is_mark(at, closing) ? at + 1 : NULL;
}

static const Atom *expression_end(const Atom *at, int depth) {
    const Atom *end = operand_end(at, depth, "(");
    for (const Atom *next = end; next != NULL;) {
        end = next;
        const bool multiplies = (end->kind == ATOM_FORMULA || atom_is_mark(end, "(")) &&
                                (end->touches || (end->in_math && atom_is_mark(end, "(") &&
                                                  end->offset - end[-1].offset == 2)) &&
                                end->in_math == end[-1].in_math;
        next = atom_is_mark(end, "+-*/^%") ? operand_end(end + 1, depth, "(")
               : multiplies                ? operand_end(end, depth, "(")
                                           : NULL;
    }
    return end;
}

/* 1<=(n,m)<=9 bounds both names. */
static const char *without_grouped_names(const char *formula) {
    const Strings sides = formula_split(formula, "<>=", NULL);
    const char *middle = sides.count == 3 ? sides.items[1] : "";
    const bool is_group = *middle == '(' && strchr(middle, ',') != NULL &&
                          strchr(middle, ')') == middle + strlen(middle) - 1;
    return is_group ? replaced(formula, middle, keep_bytes(middle + 1, strlen(middle) - 2))
                    : formula;
}

static Atom formula_of(const Atom *at, const Atom *end) {
    Atom formula = {ATOM_FORMULA, .offset = at->offset, .in_math = at->in_math};
    Text text = {0};
    bool summing = false;
    for (const Atom *start = at; at < end; at++) {
        const bool compares = is_comparison(at);
        const bool multiplies = at > start && at->kind == ATOM_FORMULA &&
                                (at[-1].kind == ATOM_FORMULA || atom_is_mark(at - 1, ")")) &&
                                !is_listed("functions", at[-1].text);
        text_put(&text, summing && compares ? ")" : multiplies ? "*" : "");
        text_put(&text, is_and(at)                       ? ","
                        : atom_is_mark(at, "{")          ? "("
                        : atom_is_mark(at, "}")          ? ")"
                        : same_string(at->text, "floor") ? ""
                                                         : at->text);
        summing &= !compares;
        if (same_string(at->text, "sum") && at + 1 < end && at[1].kind == ATOM_FORMULA &&
            !summing) {
            text_put_char(&text, '(');
            summing = true;
        }
        formula.kind = compares ? ATOM_RELATION : formula.kind;
        formula.implied = at->implied != NULL ? at->implied : formula.implied;
        formula.power_read |= at->power_read;
    }
    text_put(&text, summing ? ")" : "");
    formula.text = without_grouped_names(text_keep(&text));
    if (*formula.text == '(' && strstr(formula.text, "..") != NULL &&
        ends_with(formula.text, ")")) {
        formula.text = keep_bytes(formula.text + 1, strlen(formula.text) - 2);
    }
    return formula;
}

static const Atom *join_formula(const Atom *at, Atom *joined_atom) {
    const Atom *end = expression_end(at, 0);
    while (end != NULL && is_comparison(end)) {
        const Atom *next =
            atom_is_mark(end + 1, "[") ? operand_end(end + 1, 0, "[") : expression_end(end + 1, 0);
        if (next == NULL) {
            break;
        }
        end = next;
    }
    *joined_atom = end != NULL && end > at + 1 ? formula_of(at, end) : *at;
    end = end != NULL ? end : at + 1;
    const Atom *ending = end + atom_is_mark(end, "-");
    if (joined_atom->kind == ATOM_FORMULA && ending->kind == ATOM_WORD &&
        is_listed("ordinal endings", ending->text)) {
        joined_atom->kind = ATOM_WORD;
        joined_atom->text =
            is_digits(joined_atom->text) ? keep_format("%sth", joined_atom->text) : "ith";
        return ending + 1;
    }
    return end;
}

/* A comma goes on with a chain in 1<=u,v<=n, and starts another in 1<=u<=n,u!=v. */
static const Atom *join_chain(const Atom *at, Atom *chain) {
    const Atom *end = at + 1;
    *chain = *at;
    for (const Atom *next = at + 1; chain->kind >= ATOM_FORMULA && atom_is_mark(next, ",") &&
                                    next[1].kind >= ATOM_FORMULA && next - at < LONGEST_ENUMERATION;
         next += 2) {
        const Strings sides = formula_split(chain->text, "<>=!", NULL);
        const Strings had = formula_split(chain->text, "<>=!,", NULL);
        const char *tail = had.items[had.count - 1];
        const char *head = formula_split(next[1].text, "<>=!", NULL).items[0];
        Mention mention;
        const bool named = (isalpha((unsigned char)*head) || *head == '|') &&
                           (mention_whole(tail, &mention) || *tail == '|');
        const bool closed =
            sides.count > 2 && (had.count > sides.count || !mention_whole(head, &mention));
        const char sign = next[1].text[strlen(head)];
        if (!named || closed || strings_contain(had, head) ||
            (sign != '\0' && sign != '<' && (sides.count > 1 || sign == '=')) ||
            strchr(chain->text, '!') != NULL) {
            break;
        }
        if (next[1].kind == ATOM_RELATION ||
            (sides.count == 2 && (next[2].kind == ATOM_END || atom_is_mark(next + 2, ").")))) {
            end = next + 2;
            *chain = formula_of(at, end);
            chain->kind = ATOM_RELATION;
            if (sides.count > 1) {
                break;
            }
        }
    }
    return end;
}

/* ---- Sentences */

static Sentence read_line(const Dialect *dialect, const char *markdown, bool of_picture) {
    static const Atom *(*const passes[])(const Atom *, Atom *) = {fold_list, fold_length,
                                                                  join_formula, join_chain};
    const Spans spans =
        notation_read(keep_bytes(markdown, strnlen(markdown, LONGEST_LINE)), dialect->of_function);
    const char *plain = spans_text(spans);
    Lexer lexer = {dialect, of_picture, spans.items, spans.count > 0 ? spans.items[0].text : NULL,
                   .line.text = plain};
    scan_line(&lexer);
    Sentence line = lexer.line;
    for (size_t i = 0; i < COUNT(passes) && line.count > 0; i++) {
        const Atom *at = line.atoms;
        for (line = (Sentence){.text = plain}; at->kind != ATOM_END;) {
            Atom atom;
            at = passes[i](at, &atom);
            /* A name such as `words` is not the English word. */
            const bool is_word = atom.kind != ATOM_FORMULA || strlen(atom.text) == 1 ||
                                 word_length(atom.text) < strlen(atom.text);
            atom.hash = hash_string(HASH_START + !is_word, atom.text);
            PUSH(line.atoms, line.count, atom);
        }
    }
    return line;
}

/* With single blanks, for people. */
static const char *readable(const char *plain, size_t length) {
    Text out = {0};
    for (size_t i = 0; i < length; i++) {
        if (plain[i] != ' ' || !ends_with(text_string(&out), " ")) {
            text_put_char(&out, plain[i]);
        }
    }
    return trimmed(text_keep(&out));
}

Sentence picture_line(const Dialect *dialect, const char *markdown) {
    Sentence line = read_line(dialect, markdown, true);
    line.text = readable(line.text, strlen(line.text));
    return line;
}

void sentences_add(Sentences *sentences, const Dialect *dialect, const char *markdown) {
    if (sentences->count >= MOST_SENTENCES) {
        sentences->items[sentences->count - 1].is_cut = true;
        return;
    }
    const Sentence line = read_line(dialect, markdown, false);
    Sentence sentence = {0};
    size_t start = 0;
    int depth = 0;
    for (size_t i = 0; i < line.count; i++) {
        Atom atom = line.atoms[i];
        depth += atom_is_mark(&atom, "(") - atom_is_mark(&atom, ")");
        const bool abbreviated =
            line.atoms[i + 1].touches ||
            (i > 1 && strlen(line.atoms[i - 1].text) == 1 &&
             (atom_is_mark(line.atoms + i - 2, ".") ||
              (i + 1 < line.count && same_string(line.atoms[i + 1].text, "e"))));
        const bool stops = atom_is_mark(&atom, ".") && depth <= 0 && !abbreviated;
        if (atom_is_mark(&atom, "-") && !atom.touches && !line.atoms[i + 1].touches) {
            atom.text = "--";
            atom.hash = hash_string(HASH_START, atom.text);
        }
        sentence.is_cut = sentence.count == LONGEST_SENTENCE ||
                          (i + 1 == line.count && strlen(markdown) > LONGEST_LINE);
        if (!stops && sentence.count < LONGEST_SENTENCE &&
            !atom_is_mark(&atom,
                          i > 0 && line.atoms[i - 1].kind == ATOM_LITERAL ? "\"'" : "-\"'") &&
            !(atom.kind == ATOM_WORD && is_listed("left out", atom.text))) {
            PUSH(sentence.atoms, sentence.count, atom);
        }
        if (i + 1 == line.count || stops) {
            const size_t end = i + 1 < line.count ? atom.offset + 1 : strlen(line.text);
            sentence.text = readable(line.text + start, end - start);
            if (sentence.count > 0) {
                PUSH(sentences->items, sentences->count, sentence);
            }
            sentence = (Sentence){0};
            start = end;
        }
    }
}
