/* From the text of an input.spec to a Spec. Only spec_parse_unfinished adds the place to an error.
 */
#include "spec/internal.h"

enum {
    LARGEST_SPEC = 65536,
    LONGEST_LINE = 500,
    MOST_DIMENSIONS = 4,
    MOST_LISTED = 16,
    MOST_DECIMALS = 18
};

/* A name that the layout declares. */
typedef struct {
    const char *text;
    Variable *variable; /* NULL for a list of tuples */
    Scope *lists[MOST_DIMENSIONS];
    size_t dimensions;
    const Scope *option; /* options may use the same names; NULL outside them */
} Name;

/* Names with commas between them. */
typedef struct {
    const Name *names[MOST_LISTED];
    size_t count;
    bool as_tuple; /* they are in parentheses */
} NameList;

/* A copy of one serves to look ahead. */
typedef struct {
    Spec *spec;
    SpecLine line;
    Cursor cursor;        /* in that line */
    const SpecLine *next; /* the layout's lines that are still to be read */
    const SpecLine *end;
    Name *names;
    size_t name_count;
    const Scope *option; /* whose names are preferred; may be NULL */
} SpecReader;

/* ---- Words and names */

static void start_line(SpecReader *reader, SpecLine line) {
    reader->line = line;
    reader->cursor = cursor_of(line.text, NULL);
}

static char peek(SpecReader *reader) {
    return cursor_peek(&reader->cursor, " \t");
}

static bool is_word_part(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '\'';
}

/* Passes the words or signs if they come next, in either letter case. */
static bool take(SpecReader *reader, const char *words) {
    const size_t length = strlen(words);
    peek(reader);
    if (!starts_with_any_case(reader->cursor.at, words) ||
        (is_word_part(words[length - 1]) && is_word_part(reader->cursor.at[length]))) {
        return false;
    }
    reader->cursor.at += length;
    return true;
}

static Error expected(SpecReader *reader, const char *wanted) {
    return peek(reader) == '\0'
               ? keep_format("expected %s at the end of the line", wanted)
               : keep_format("expected %s at '%.30s'", wanted, visible(reader->cursor.at));
}

static Error require_next(SpecReader *reader, const char *words) {
    return take(reader, words) ? NULL : expected(reader, keep_format("'%s'", words));
}

/* NULL when something else comes next. */
static const char *take_name(SpecReader *reader) {
    if (!isalpha((unsigned char)peek(reader))) {
        return NULL;
    }
    const char *start = reader->cursor.at;
    while (is_word_part(*reader->cursor.at)) {
        reader->cursor.at++;
    }
    return keep_bytes(start, (size_t)(reader->cursor.at - start));
}

/* Without its quotes; NULL when something else comes next. */
static const char *take_quoted(SpecReader *reader) {
    const char quote = peek(reader);
    const char *end = quote == '"' || quote == '\'' ? strchr(reader->cursor.at + 1, quote) : NULL;
    if (end == NULL) {
        return NULL;
    }
    const char *text = keep_bytes(reader->cursor.at + 1, (size_t)(end - reader->cursor.at - 1));
    reader->cursor.at = end + 1;
    return text;
}

static const Name *find_name(const SpecReader *reader, const char *text) {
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

/* A name as constraints write it: A, A_i, A_{i,j} or A[i][j]. `subscripts` gets the letters. */
static Error read_reference(SpecReader *reader, const Name **name, const char **subscripts) {
    const char *word = take_name(reader);
    if (word == NULL) {
        return expected(reader, "a name or a number");
    }
    const char *bar = strrchr(word, '_');
    *name = find_name(reader, word);
    *subscripts = "";
    if (*name == NULL && bar != NULL && bar[1 + strspn(bar + 1, "ijk")] == '\0') {
        *name = find_name(reader, keep_bytes(word, (size_t)(bar - word)));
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

/* ---- Building the spec */

static Expression *new_expression(Expression expression) {
    return memcpy(keep(sizeof expression), &expression, sizeof expression);
}

static const Expression *expression_constant(Wide value) {
    return new_expression((Expression){.constant = value});
}

static const Expression *expression_of(const Variable *variable) {
    return new_expression(
        (Expression){.variable = variable, .uses = variable->bit, .decimals = variable->decimals});
}

/* Folds constants. */
static Expression *combine(Arithmetic *apply, const Expression *left, const Expression *right) {
    if ((left->uses | right->uses) == 0) {
        return new_expression((Expression){
            .constant = apply(range_point(left->constant), range_point(right->constant)).low});
    }
    Expression *result =
        new_expression((Expression){apply, left, right, .uses = left->uses | right->uses});
    result->subscript = left->subscript;
    if (right->subscript != '\0' && right->subscript != left->subscript) {
        result->subscript = (char)(left->subscript == '\0' ? right->subscript : '?');
    }
    return result;
}

/* The same value, counted in a later decimal place. */
static const Expression *expression_with_decimals(const Expression *expression, int decimals) {
    if (decimals <= expression->decimals) {
        return expression;
    }
    Expression *result =
        combine(range_multiply, expression,
                expression_constant(wide_power(10, decimals - expression->decimals)));
    result->decimals = decimals;
    return result;
}

static const Expression *expression_apply(Arithmetic *apply, const Expression *left,
                                          const Expression *right) {
    const bool aligns = apply != range_multiply && apply != range_divide && apply != range_power;
    Expression *result =
        combine(apply, expression_with_decimals(left, aligns ? right->decimals : 0),
                expression_with_decimals(right, aligns ? left->decimals : 0));
    result->decimals =
        aligns ? MAX(left->decimals, right->decimals) : left->decimals + right->decimals;
    return result;
}

static Error add_variable(SpecReader *reader, Scope *scope, VariableRole role, const char *name,
                          Variable **variable) {
    Spec *spec = reader->spec;
    if (spec->variable_count == MOST_VARIABLES) {
        return keep_format("more than %d names, lengths and sums", MOST_VARIABLES);
    }
    const size_t id = spec->variable_count++;
    *variable = &spec->variables[id];
    **variable = (Variable){.id = id,
                            .bit = (VariableSet)1 << id,
                            .name = name,
                            .line = reader->line.number,
                            .role = role,
                            .scope = scope,
                            .range = {role == ROLE_LENGTH ? 0 : -UNBOUNDED, UNBOUNDED}};
    scope->own |= (*variable)->bit;
    for (; scope != NULL; scope = scope->parent) {
        scope->inside |= (*variable)->bit;
    }
    return NULL;
}

static Error add_scope(SpecReader *reader, Scope *parent, Variable *length, Scope **scope) {
    Spec *spec = reader->spec;
    if (spec->scope_count == MOST_SCOPES) {
        return keep_format("more than %d lists, strings and options", MOST_SCOPES - 1);
    }
    *scope = &spec->scopes[spec->scope_count];
    **scope = (Scope){.id = spec->scope_count++,
                      .parent = parent,
                      .depth = parent->depth + 1,
                      .length = length,
                      .first_index = spec->spelling == SPELLING_TEXT};
    const Scope **child = parent->children;
    while (*child != NULL) {
        child++;
    }
    *child = *scope;
    return NULL;
}

/* Makes `text` a name for the length of an argument, unless it names something else. */
static Error add_alias(SpecReader *reader, const char *text, Variable *length) {
    if (find_name(reader, text) == NULL && reader->spec->spelling != SPELLING_TEXT) {
        Name name = {.text = text};
        TRY(add_variable(reader, reader->spec->scopes, ROLE_ALIAS, text, &name.variable));
        PUSH(reader->names, reader->name_count, name);
    }
    const Name *name = find_name(reader, text);
    if (name != NULL && name->variable != NULL && name->variable->role == ROLE_ALIAS) {
        length->alias = name->variable;
    }
    return NULL;
}

static Error add_clause(SpecReader *reader, const Expression *left, Relation relation,
                        const Expression *right);

/* Lets an item of `scope` use the variable. That is either in an enclosing item, or in an earlier
 * list beside one, which becomes a parallel list and must be as long. `apart` is set if the two are
 * in different options. */
static Error make_visible(SpecReader *reader, Scope *scope, const Variable *variable, bool *apart) {
    const Scope *home = variable->scope;
    while (scope->depth > home->depth) {
        scope = scope->parent;
    }
    if (scope == home || (scope->parallel & variable->bit) != 0) {
        return NULL;
    }
    *apart |= scope->is_option && home->is_option;
    if (*apart) {
        return NULL;
    }
    if (scope->parent != home->parent || scope->id < home->id || scope->is_option ||
        home->is_option) {
        return keep_format("the values of %s do not go one by one with the others here",
                           variable->name);
    }
    scope->parallel |= variable->bit;
    return add_clause(reader, expression_of(home->length), EQUAL_TO, expression_of(scope->length));
}

/* The scope whose items have all the variables. NULL if they are in different options. */
static Error common_scope(SpecReader *reader, VariableSet variables, Scope **scope) {
    Spec *spec = reader->spec;
    *scope = spec->scopes;
    for (VariableSet rest = variables; rest != 0;) {
        Scope *own = spec->variables[variables_take(&rest)].scope;
        if (own->depth > (*scope)->depth || (own->depth == (*scope)->depth && own > *scope)) {
            *scope = own;
        }
    }
    bool apart = false;
    for (VariableSet rest = variables; rest != 0;) {
        TRY(make_visible(reader, *scope, &spec->variables[variables_take(&rest)], &apart));
    }
    if (apart) {
        *scope = NULL;
    }
    return NULL;
}

static bool same_expression(const Expression *left, const Expression *right) {
    return left->apply == right->apply && left->variable == right->variable &&
           left->constant == right->constant &&
           (left->apply == NULL || (same_expression(left->left, right->left) &&
                                    same_expression(left->right, right->right)));
}

/* In some countries 100.000 is a hundred thousand. */
static void doubt_decimal_point(const SpecReader *reader, const Clause *clause) {
    Spec *spec = reader->spec;
    bool doubtful = clause->left->decimals == 3;
    for (VariableSet rest = clause->uses; rest != 0;) {
        doubtful &= spec->variables[variables_take(&rest)].decimals == 0;
    }
    const char *warning =
        keep_format("%s:%d: a point starts decimals, so 100.000 is 100; write thousands without it",
                    spec->path, reader->line.number);
    if (doubtful && !strings_contain(spec->warnings, warning)) {
        strings_add(&spec->warnings, warning);
    }
}

/* Adds nothing if the spec has it already, or if its variables are in different options. */
static Error add_clause(SpecReader *reader, const Expression *left, Relation relation,
                        const Expression *right) {
    Spec *spec = reader->spec;
    if (expression_apply(range_add, left, right)->subscript == '?') {
        return "a constraint relates the values at one position only; for a whole list say "
               "'A is distinct' or 'A is increasing'";
    }
    Clause clause = {.left = expression_with_decimals(left, right->decimals),
                     .relation = relation,
                     .right = expression_with_decimals(right, left->decimals),
                     .line = reader->line,
                     .uses = left->uses | right->uses};
    Scope *scope;
    TRY(common_scope(reader, clause.uses, &scope));
    clause.scope = scope;
    doubt_decimal_point(reader, &clause);
    for (size_t i = 0; i < spec->clause_count && scope != NULL; i++) {
        const Clause *old = &spec->clauses[i];
        if (old->relation == relation && same_expression(old->left, clause.left) &&
            same_expression(old->right, clause.right)) {
            return NULL;
        }
    }
    if (spec->clause_count == MOST_CLAUSES) {
        return keep_format("more than %d comparisons", MOST_CLAUSES);
    }
    if (scope != NULL) {
        PUSH(spec->clauses, spec->clause_count, clause);
    }
    return NULL;
}

/* ---- Arithmetic as pages write it: 2*10^5, 2e5, N(N-1)/2, min(N, 100), |S|, sum(N) */

static Error read_expression(SpecReader *reader, const Expression **result);

static const Expression *tagged(const Expression *expression, int decimals, char subscript) {
    Expression *copy = new_expression(*expression);
    copy->decimals = decimals;
    copy->subscript = subscript;
    return copy;
}

static Error read_number(SpecReader *reader, const Expression **result) {
    Cursor *cursor = &reader->cursor;
    Wide value = 0;
    cursor->at = wide_scan(cursor->at, &value);
    int decimals = 0;
    if (cursor->at[0] == '.' && isdigit((unsigned char)cursor->at[1])) {
        const char *places = cursor->at + 1;
        cursor->at = wide_scan(places, &value);
        decimals = (int)(cursor->at - places);
    }
    if (cursor->at[0] == ',' && strspn(cursor->at + 1, "0123456789") == 3) {
        return expected(reader, "a number without commas, or a blank after the comma");
    }
    Wide written = 0;
    if (cursor->at[0] == 'e' && isdigit((unsigned char)cursor->at[1])) {
        cursor->at = wide_scan(cursor->at + 1, &written);
    }
    const int exponent = (int)MIN(written, 100);
    value = wide_product(value, wide_power(10, exponent - decimals));
    *result = tagged(expression_constant(value), MAX(decimals - exponent, 0), '\0');
    return NULL;
}

/* NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-core.CallAndMessage):
 * the analyzer supposes that keep_format may give NULL, and so takes an error for a success. */

/* The i of the first list that the line names. */
static Error read_index(SpecReader *reader, const Expression **result) {
    SpecReader ahead = *reader;
    for (start_line(&ahead, reader->line); peek(&ahead) != '\0';) {
        const char *before = ahead.cursor.at;
        const Name *name;
        const char *subscripts;
        if (read_reference(&ahead, &name, &subscripts) == NULL && name->variable != NULL &&
            subscripts[0] != '\0' && subscripts[1] == '\0' && name->variable->scope->depth > 0) {
            Scope *list = name->variable->scope;
            if (list->index == NULL) {
                TRY(add_variable(reader, list, ROLE_INDEX, "i", &list->index));
                list->index->range.low = list->first_index;
            }
            *result = expression_of(list->index);
            return NULL;
        }
        ahead.cursor.at += ahead.cursor.at == before;
    }
    return "i needs a value of a list beside it, as in P_i < i";
}

/* Replaces the expression, which messages call `text`, with its sum over the innermost list. */
static Error replace_with_sum(SpecReader *reader, const char *text, const Expression **result) {
    const Expression *added = *result;
    Scope *list;
    TRY(common_scope(reader, added->uses, &list));
    if (list == NULL || list->parent == NULL || list->is_option) {
        return keep_format("%s is not in a list, so it has no sum", text);
    }
    const Variable *term = added->variable;
    if (term == NULL) {
        Variable *defined;
        TRY(add_variable(reader, list, ROLE_TERM, text, &defined));
        defined->definition = added;
        defined->decimals = added->decimals;
        TRY(add_clause(reader, expression_of(defined), EQUAL_TO, added));
        term = defined;
    }
    for (VariableSet sums = reader->spec->sums; sums != 0;) {
        const Variable *old = &reader->spec->variables[variables_take(&sums)];
        if (old->term == term) {
            *result = expression_of(old);
            return NULL;
        }
    }
    Variable *sum;
    TRY(add_variable(reader, list->parent, ROLE_SUM, keep_format("sum(%s)", text), &sum));
    sum->term = term;
    sum->decimals = term->decimals;
    reader->spec->sums |= sum->bit;
    *result = expression_of(sum);
    return NULL;
}

static Error read_sum(SpecReader *reader, const Expression **result) {
    const char *start = reader->cursor.at;
    TRY(read_expression(reader, result));
    TRY(replace_with_sum(reader, keep_bytes(start, (size_t)(reader->cursor.at - start)), result));
    return require_next(reader, ")");
}

/* A letter, a word or a number, as a value of the variable. */
static Error read_value(SpecReader *reader, const Variable *variable, const Expression **result) {
    if (variable->alphabet == NULL && variable->words.count == 0) {
        return read_expression(reader, result);
    }
    const char *word = take_quoted(reader);
    if (word == NULL) {
        word = cursor_take_until(&reader->cursor, " )");
    }
    for (Wide value = 0; value <= variable->range.high; value++) {
        if (same_string(word, variable->alphabet != NULL ? keep_bytes(variable->alphabet + value, 1)
                                                         : variable->words.items[value])) {
            *result = expression_constant(value);
            return NULL;
        }
    }
    return keep_format("%s is never '%.30s'", variable->name, word);
}

/* count(S, "#") is a sum of ones and zeros, over all the lists within a test. */
static Error read_count(SpecReader *reader, const Expression **result) {
    const Name *name;
    const char *subscripts;
    TRY(read_reference(reader, &name, &subscripts));
    if (name->variable == NULL) {
        return "tuples cannot be counted";
    }
    TRY(require_next(reader, ","));
    const Variable *variable =
        name->variable->letters != NULL ? name->variable->letters->letter : name->variable;
    *result = NULL;
    TRY(read_value(reader, variable, result));
    const Expression *match = *result;
    const Expression *distance = expression_apply(range_distance, expression_of(variable), match);
    *result = expression_apply(range_max, expression_constant(0),
                               expression_apply(range_subtract, expression_constant(1), distance));
    if (variable->decimals > 0) {
        return "decimals cannot be counted";
    }
    const Scope *list = variable->scope;
    const size_t first_new = reader->spec->variable_count;
    do {
        TRY(replace_with_sum(reader, "matches", result));
        list = list->parent;
    } while (list->parent != NULL && list != reader->spec->tests);
    for (size_t i = first_new; i < reader->spec->variable_count; i++) {
        reader->spec->variables[i].name = keep_format("the count in %s", name->text);
        reader->spec->variables[i].counted = variable;
        reader->spec->variables[i].match = match;
    }
    return require_next(reader, ")");
}

/* After the first bar: a length, or else a magnitude. */
static Error read_bars(SpecReader *reader, const Expression **result) {
    const char *start = reader->cursor.at;
    const Name *name;
    const char *subscripts;
    if (read_reference(reader, &name, &subscripts) == NULL && take(reader, "|")) {
        const size_t depth = strlen(subscripts);
        if (depth < name->dimensions ||
            (name->variable != NULL && name->variable->letters != NULL)) {
            *result = tagged(expression_of(depth < name->dimensions ? name->lists[depth]->length
                                                                    : name->variable),
                             0, subscripts[0]);
            return NULL;
        }
    }
    reader->cursor.at = start;
    TRY(read_expression(reader, result));
    *result = expression_apply(range_distance, *result, expression_constant(0));
    return require_next(reader, "|");
}

static Error read_min_or_max(SpecReader *reader, Arithmetic *apply, const Expression **result) {
    TRY(read_expression(reader, result));
    TRY(require_next(reader, ","));
    do {
        const Expression *next;
        TRY(read_expression(reader, &next));
        *result = expression_apply(apply, *result, next);
    } while (take(reader, ","));
    return require_next(reader, ")");
}

static Error read_name(SpecReader *reader, const Expression **result) {
    const Name *name;
    const char *subscripts;
    TRY(read_reference(reader, &name, &subscripts));
    const Variable *variable = name->variable;
    if (variable == NULL || variable->letters != NULL) {
        return keep_format("%s is not a number; its length is |%s|", name->text, name->text);
    }
    if (variable->words.count > 0) {
        return keep_format("%s is one of some words, so it cannot be calculated with", name->text);
    }
    *result = tagged(expression_of(variable), variable->decimals, subscripts[0]);
    return NULL;
}

static Error read_primary(SpecReader *reader, const Expression **result) {
    if (isdigit((unsigned char)peek(reader))) {
        return read_number(reader, result);
    }
    if (take(reader, "|")) {
        return read_bars(reader, result);
    }
    if (take(reader, "min(")) {
        return read_min_or_max(reader, range_min, result);
    }
    if (take(reader, "max(")) {
        return read_min_or_max(reader, range_max, result);
    }
    if (take(reader, "sum(")) {
        return read_sum(reader, result);
    }
    if (take(reader, "count(")) {
        return read_count(reader, result);
    }
    if (take(reader, "(") || take(reader, "{")) {
        const char *closing = reader->cursor.at[-1] == '(' ? ")" : "}";
        TRY(read_expression(reader, result));
        return require_next(reader, closing);
    }
    if (*reader->cursor.at == 'i' && find_name(reader, "i") == NULL && take(reader, "i")) {
        return read_index(reader, result);
    }
    return read_name(reader, result);
}

static Error read_factor(SpecReader *reader, const Expression **result) {
    const Expression *operand;
    if (take(reader, "-")) {
        TRY(read_factor(reader, &operand));
        *result = expression_apply(range_subtract, expression_constant(0), operand);
        return NULL;
    }
    TRY(read_primary(reader, result));
    const char *end = reader->cursor.at;
    if (!take(reader, "^")) {
        reader->cursor.at = end;
        return NULL;
    }
    TRY(read_factor(reader, &operand));
    if ((*result)->decimals + operand->decimals > 0 || operand->constant < 0) {
        return "a power takes whole numbers, and no negative exponent; write 0.001 for 10^-3";
    }
    *result = expression_apply(range_power, *result, operand);
    return NULL;
}

/* A factor that touches the one before multiplies it, as in N(N-1). */
static Error read_product(SpecReader *reader, const Expression **result) {
    TRY(read_factor(reader, result));
    for (;;) {
        const bool touching =
            *reader->cursor.at == '(' || isalpha((unsigned char)*reader->cursor.at);
        Arithmetic *apply = range_multiply;
        if (!touching && !take(reader, "*")) {
            if (!cursor_take_one(&reader->cursor, "/%")) {
                return NULL;
            }
            apply = reader->cursor.at[-1] == '/' ? range_divide : range_remainder;
        }
        const Expression *operand;
        TRY(read_factor(reader, &operand));
        if (apply != range_multiply && operand->uses == 0 &&
            (operand->constant == 0 || operand->decimals > 0)) {
            return "a divisor is a whole number other than 0";
        }
        *result = expression_apply(apply, *result, operand);
    }
}

static Error read_expression(SpecReader *reader, const Expression **result) {
    TRY(read_product(reader, result));
    while (take(reader, "+") || take(reader, "-")) {
        Arithmetic *apply = reader->cursor.at[-1] == '+' ? range_add : range_subtract;
        const Expression *operand;
        TRY(read_product(reader, &operand));
        *result = expression_apply(apply, *result, operand);
    }
    if (wide_magnitude((*result)->constant) > wide_power(10, MOST_DIGITS) ||
        (*result)->decimals > MOST_DIGITS) {
        return keep_format(
            "a number has at most %d digits; describe a longer one as a string of 0-9",
            MOST_DIGITS);
    }
    return NULL;
}

/* NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-core.CallAndMessage) */

/* ---- The Input section */

static void add_piece(Scope *scope, Piece piece) {
    PUSH(scope->pieces, scope->piece_count, piece);
}

static Error declare(SpecReader *reader, Name name) {
    const Name *old = find_name(reader, name.text);
    if (old != NULL &&
        (old->option == NULL || reader->option == NULL || old->option == reader->option)) {
        return keep_format("the name %s is taken; each value has one of its own", name.text);
    }
    name.option = reader->option;
    PUSH(reader->names, reader->name_count, name);
    return NULL;
}

static Error add_value(SpecReader *reader, Scope *scope, Name name) {
    TRY(add_variable(reader, scope, ROLE_GIVEN, name.text, &name.variable));
    add_piece(scope, (Piece){PIECE_VALUE, .variable = name.variable});
    return declare(reader, name);
}

/* Adds a list to `*scope`, which becomes that list. */
static Error add_list(SpecReader *reader, Scope **scope, const char *length_name) {
    Scope *parent = *scope;
    Variable *length;
    TRY(add_variable(reader, parent, ROLE_LENGTH, length_name, &length));
    TRY(add_scope(reader, parent, length, scope));
    add_piece(parent, (Piece){PIECE_LIST, .scope = *scope});
    return NULL;
}

static Error set_count(SpecReader *reader, Scope *list, const Expression *count) {
    Scope *common;
    TRY(common_scope(reader, count->uses | list->length->bit, &common));
    if (common != list->parent || count->decimals > 0 || (count->uses & reader->spec->sums) != 0) {
        return "a count is made of whole numbers that come before it, outside other lists";
    }
    list->count = count;
    return add_clause(reader, expression_of(list->length), EQUAL_TO, count);
}

/* After a name: [N], [N][M], or for an argument also []. */
static Error read_dimensions(SpecReader *reader, Scope **scope, Name *name) {
    static const char *const subscripts[MOST_DIMENSIONS] = {"", "_i", "_ij", "_ijk"};
    const bool is_argument = reader->spec->spelling != SPELLING_TEXT;
    while (take(reader, "[")) {
        if (name->dimensions == (is_argument ? MOST_DIMENSIONS : 1)) {
            return is_argument ? "lists are nested too deeply"
                               : "write a grid as rows, such as 'repeat H: A_1 ... A_W'";
        }
        TRY(add_list(reader, scope,
                     keep_format("|%s%s|", name->text, subscripts[name->dimensions])));
        name->lists[name->dimensions++] = *scope;
        if (is_argument && take(reader, "]")) {
            continue;
        }
        SpecReader ahead = *reader;
        const char *word = take_name(&ahead);
        if (word != NULL && peek(&ahead) == ']') {
            TRY(add_alias(reader, word, (*scope)->length));
        }
        const Expression *count;
        TRY(read_expression(reader, &count));
        TRY(set_count(reader, *scope, count));
        TRY(require_next(reader, "]"));
    }
    return NULL;
}

/* Reads the rest of "A_1 A_2 ... A_N", whose first word has been passed. If something else follows,
 * `found` stays false and nothing is passed. */
static Error read_dotted(SpecReader *reader, Scope *scope, const char *word, bool *found) {
    const char *bar = strrchr(word, '_');
    if (bar == NULL || !is_digits(bar + 1) || strlen(bar) > 2) {
        return NULL;
    }
    const char *stem = keep_bytes(word, (size_t)(bar + 1 - word));
    SpecReader ahead = *reader;
    while (!take(&ahead, "...")) {
        const char *next = take_name(&ahead);
        if (next == NULL || !starts_with(next, stem)) {
            return NULL;
        }
    }
    *found = true;
    peek(&ahead);
    if (!starts_with(ahead.cursor.at, stem)) {
        return expected(&ahead, keep_format("the last value, such as %sN,", stem));
    }
    const char *last = ahead.cursor.at + strlen(stem);
    const size_t length =
        *last == '{' ? strcspn(last, "}") + (strchr(last, '}') != NULL) : strcspn(last, " \t");
    const Expression *count;
    reader->cursor = cursor_of(keep_bytes(last, length), NULL);
    TRY(read_expression(reader, &count));
    if (peek(reader) != '\0') {
        return expected(reader, "a blank");
    }
    reader->cursor = ahead.cursor;
    reader->cursor.at = last + length;
    Name name = {.text = keep_bytes(word, (size_t)(bar - word)), .dimensions = 1};
    TRY(add_list(reader, &scope, keep_format("|%s|", name.text)));
    name.lists[0] = scope;
    scope->first_index = bar[1] - '0';
    if (scope->first_index != 1) {
        count = expression_apply(range_add, count, expression_constant(1 - scope->first_index));
    }
    TRY(set_count(reader, scope, count));
    return add_value(reader, scope, name);
}

static Error read_item(SpecReader *reader, Scope *scope) {
    const char *fixed = take_quoted(reader);
    const size_t digits = strspn(reader->cursor.at, "0123456789");
    if (fixed == NULL && digits > 0) {
        fixed = keep_bytes(reader->cursor.at, digits);
        reader->cursor.at += digits;
    }
    if (fixed != NULL) {
        add_piece(scope, (Piece){PIECE_WORD, .text = fixed});
        return *fixed == '\0' || strpbrk(fixed, " \t") != NULL ? "quotes hold one word" : NULL;
    }
    Name name = {.text = take_name(reader)};
    if (name.text == NULL) {
        return starts_with(reader->cursor.at, "...")
                   ? "write a list as 'A_1 ... A_N', and rows as 'repeat N: x y'"
                   : expected(reader, "a name");
    }
    bool dotted = false;
    TRY(read_dotted(reader, scope, name.text, &dotted));
    if (dotted) {
        return NULL;
    }
    TRY(read_dimensions(reader, &scope, &name));
    return add_value(reader, scope, name);
}

static Error read_row(SpecReader *reader, Scope *scope) {
    const bool is_empty = same_string(reader->line.text, "\"\"");
    while (!is_empty && peek(reader) != '\0') {
        TRY(read_item(reader, scope));
    }
    add_piece(scope, (Piece){.kind = PIECE_LINE_END});
    return NULL;
}

static bool has_indented_line(const SpecReader *reader, int indent) {
    return reader->next < reader->end && reader->next->indent > indent;
}

static Error read_options(SpecReader *reader, Scope *scope) {
    const int indent = reader->line.indent;
    Variable *kind;
    TRY(add_variable(reader, scope, ROLE_KIND, "the kind", &kind));
    kind->range = (Range){0, -1};
    if (find_name(reader, "kind") == NULL) {
        TRY(declare(reader, (Name){.text = "kind", .variable = kind}));
    }
    take(reader, ":");
    if (peek(reader) != '\0' || !has_indented_line(reader, indent)) {
        return "the kinds follow 'one of' on indented lines";
    }
    while (has_indented_line(reader, indent)) {
        Scope *option;
        start_line(reader, *reader->next++);
        TRY(add_scope(reader, scope, kind, &option));
        option->is_option = true;
        option->option = ++kind->range.high;
        add_piece(scope, (Piece){PIECE_OPTION, .scope = option});
        reader->option = option;
        TRY(read_row(reader, option));
        reader->option = NULL;
        const Piece *tag = option->pieces;
        if (tag->kind != PIECE_WORD || strings_contain(kind->words, tag->text)) {
            return "each kind starts with a number or a quoted word of its own";
        }
        strings_add(&kind->words, tag->text);
    }
    return NULL;
}

static Error read_statement(SpecReader *reader, Scope *scope) {
    const int indent = reader->line.indent;
    if (take(reader, "one of")) {
        return read_options(reader, scope);
    }
    const bool tests = take(reader, "tests");
    if (!tests && !take(reader, "repeat")) {
        return read_row(reader, scope);
    }
    const Expression *count;
    TRY(read_expression(reader, &count));
    if (tests &&
        (scope->parent != NULL || reader->spec->tests != NULL || count->variable == NULL)) {
        return "'tests' stands once, outside any 'repeat', with the name of their number";
    }
    TRY(add_list(reader, &scope, tests ? "the number of tests" : "the number of rows"));
    TRY(set_count(reader, scope, count));
    if (tests) {
        reader->spec->tests = scope;
    }
    take(reader, ":");
    if (peek(reader) != '\0') {
        return read_statement(reader, scope);
    }
    if (!has_indented_line(reader, indent)) {
        return "what is repeated follows after a colon, or on indented lines";
    }
    while (has_indented_line(reader, indent)) {
        start_line(reader, *reader->next++);
        TRY(read_statement(reader, scope));
    }
    return NULL;
}

/* k, nums[n], grid[m][n] or edges[] = [u, v] */
static Error read_argument(SpecReader *reader, Scope *scope) {
    Name name = {.text = take_name(reader)};
    if (name.text == NULL) {
        return expected(reader, "the name of an argument");
    }
    add_piece(scope, (Piece){PIECE_NAME, .text = name.text});
    const Name *old = find_name(reader, name.text);
    if (old != NULL && old->variable != NULL && old->variable->role == ROLE_ALIAS) {
        old->variable->role = ROLE_GIVEN; /* an earlier argument used it as its length */
        add_piece(scope, (Piece){PIECE_VALUE, .variable = old->variable});
        return NULL;
    }
    TRY(read_dimensions(reader, &scope, &name));
    if (!take(reader, "=")) {
        return add_value(reader, scope, name);
    }
    TRY(declare(reader, name));
    TRY(require_next(reader, "["));
    add_piece(scope, (Piece){.kind = PIECE_OPEN});
    do {
        const Name part = {.text = take_name(reader)};
        if (part.text == NULL) {
            return expected(reader, "a name");
        }
        TRY(add_value(reader, scope, part));
    } while (take(reader, ","));
    add_piece(scope, (Piece){.kind = PIECE_CLOSE});
    return require_next(reader, "]");
}

static Error read_arguments(SpecReader *reader) {
    do {
        TRY(read_argument(reader, reader->spec->scopes));
    } while (take(reader, ","));
    return peek(reader) == '\0' ? NULL : expected(reader, "a comma");
}

static Error read_layout(SpecReader *reader) {
    while (reader->next < reader->end) {
        start_line(reader, *reader->next++);
        if (reader->spec->spelling == SPELLING_TEXT) {
            TRY(read_statement(reader, reader->spec->scopes));
        } else {
            TRY(read_arguments(reader));
        }
    }
    return NULL;
}

/* ---- What a constraint says after "is": distinct, sorted, a permutation, a tree, a graph */

typedef struct {
    const char *words;
    unsigned flags;
    bool of_nodes;     /* 1..N follows */
    bool fixes_length; /* N gives the length too */
    bool across_rows;
} PropertyPhrase;

/* The first that matches wins, so a phrase comes before any prefix of it. */
static const PropertyPhrase property_phrases[] = {
    {"distinct across rows", DISTINCT, .across_rows = true},
    {"distinct together", .flags = POOLED},
    {"distinct", .flags = DISTINCT},
    {"sorted", .flags = ASCENDING},
    {"non-decreasing", .flags = ASCENDING},
    {"non-increasing", .flags = DESCENDING},
    {"increasing", .flags = ASCENDING | DISTINCT},
    {"decreasing", .flags = DESCENDING | DISTINCT},
    {"a permutation of", DISTINCT, .of_nodes = true, .fixes_length = true},
    {"a tree on", GRAPH | SIMPLE | CONNECTED, .of_nodes = true, .fixes_length = true},
    {"the parents of a tree on", PARENTS, .of_nodes = true},
    {"a simple connected graph on", GRAPH | SIMPLE | CONNECTED, .of_nodes = true},
    {"a simple graph on", GRAPH | SIMPLE, .of_nodes = true},
    {"a connected graph on", GRAPH | CONNECTED, .of_nodes = true},
    {"a graph on", GRAPH, .of_nodes = true},
};

static const Expression *plus(const Expression *expression, Wide amount) {
    return expression_apply(range_add, expression, expression_constant(amount));
}

/* The ranges and lengths that follow from a set of nodes are ordinary clauses. */
static Error add_node_clauses(SpecReader *reader, const Property *property, bool fixes_length) {
    const unsigned flags = property->flags;
    const Expression *length = expression_of(property->scope->length);
    const Expression *nodes = plus(property->last_node, 1 - property->first_node);
    for (VariableSet rest = property->uses; rest != 0;) {
        const Expression *node = expression_of(&reader->spec->variables[variables_take(&rest)]);
        const Wide least = property->first_node - ((flags & PARENTS) != 0);
        TRY(add_clause(reader, expression_constant(least), AT_MOST, node));
        TRY(add_clause(reader, node, AT_MOST, property->last_node));
    }
    if (fixes_length) {
        return add_clause(reader, length, EQUAL_TO, plus(nodes, -((flags & GRAPH) != 0)));
    }
    if ((flags & (CONNECTED | PARENTS)) != 0) {
        TRY(add_clause(reader, plus(nodes, -1), AT_MOST, length));
    }
    if ((flags & SIMPLE) != 0) {
        const Expression *pairs = expression_apply(range_multiply, nodes, plus(nodes, -1));
        return add_clause(reader, length, AT_MOST,
                          expression_apply(range_divide, pairs, expression_constant(2)));
    }
    if ((flags & PARENTS) != 0) {
        return add_clause(reader, length, AT_MOST, nodes);
    }
    return NULL;
}

static Error read_nodes(SpecReader *reader, Property *property) {
    const Expression *first;
    TRY(read_expression(reader, &first));
    if (first->uses != 0 || first->decimals > 0 || !(take(reader, "...") || take(reader, ".."))) {
        return "expected a range such as 1..N or 0..n-1";
    }
    property->first_node = first->constant;
    return read_expression(reader, &property->last_node);
}

static Error set_variables(Property *property, const Name *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Variable *variable = names[i]->variable;
        if (variable == NULL) {
            return keep_format("name the parts of %s, as in (u, v)", names[i]->text);
        }
        const bool is_one_string = variable->letters != NULL && count == 1 &&
                                   (variable->scope->parent == NULL || variable->scope->is_option);
        variable = is_one_string ? variable->letters->letter : variable;
        if ((variable->letters != NULL && property->flags != DISTINCT) ||
            (property->last_node != NULL &&
             (variable->role != ROLE_GIVEN || variable->decimals > 0 ||
              variable->range.high != UNBOUNDED))) {
            return keep_format("%s is not a list of whole numbers", names[i]->text);
        }
        property->uses |= variable->bit;
        if (i == 0) {
            property->first = variable;
        } else if (i == 1) {
            property->second = variable;
        }
    }
    if ((property->flags & GRAPH) != 0) {
        return count == 2 && property->first != property->second &&
                       property->first->scope == property->second->scope
                   ? NULL
                   : "the edges of a graph are two names of one row, as in (u, v)";
    }
    return count == 1 || (property->flags == DISTINCT && property->last_node == NULL)
               ? NULL
               : "this is said of one list, without parentheses";
}

/* Two properties of the same values become one. */
static Error add_property(SpecReader *reader, const PropertyPhrase *phrase, Property property) {
    Spec *spec = reader->spec;
    Scope *list;
    TRY(common_scope(reader, property.uses, &list));
    property.scope = list;
    property.across = list != NULL && phrase->across_rows ? list->parent : list;
    if (property.across == NULL || property.across->parent == NULL || list->is_option) {
        return phrase->across_rows
                   ? "this is said of rows of lists"
                   : "this is said of a list; single values are compared, as in a != b";
    }
    if (property.last_node != NULL) {
        if ((property.last_node->uses & ~list->parent->own & list->parent->inside) != 0) {
            return "the range is made of values outside the list";
        }
        TRY(add_node_clauses(reader, &property, phrase->fixes_length));
    }
    for (size_t i = 0; i < spec->property_count; i++) {
        Property *old = &spec->properties[i];
        if (old->flags != POOLED && old->uses == property.uses && old->across == property.across) {
            property.flags |= old->flags;
            old->flags = property.flags;
            if (old->last_node == NULL) {
                *old = property;
            }
            return NULL;
        }
    }
    if (spec->property_count == MOST_PROPERTIES) {
        return keep_format("more than %d lists with a property", MOST_PROPERTIES);
    }
    PUSH(spec->properties, spec->property_count, property);
    return NULL;
}

static Error add_pool(SpecReader *reader, const NameList *subjects) {
    Spec *spec = reader->spec;
    const size_t pool = spec->property_count;
    const Scope *holder = NULL;
    for (size_t i = 0; i < subjects->count; i++) {
        const Variable *variable = subjects->names[i]->variable;
        if (variable == NULL || variable->letters != NULL || variable->scope->parent == NULL ||
            variable->scope->is_option || (i > 0 && variable->scope->parent != holder)) {
            return "this is said of lists of numbers that stand side by side";
        }
        if (spec->property_count == MOST_PROPERTIES) {
            return keep_format("more than %d lists with a property", MOST_PROPERTIES);
        }
        holder = variable->scope->parent;
        variable->scope->one_by_one = true;
        PUSH(spec->properties, spec->property_count,
             ((Property){POOLED, variable, .uses = variable->bit, .scope = variable->scope,
                         .across = holder, .pool = pool, .line = reader->line}));
    }
    return NULL;
}

static Error read_property(SpecReader *reader, const NameList *subjects) {
    const PropertyPhrase *phrase = property_phrases;
    Strings known = {0};
    for (; !take(reader, phrase->words); phrase++) {
        strings_add(&known, phrase->words);
        if (known.count == COUNT(property_phrases)) {
            return expected(reader, keep_format("a property such as '%s'",
                                                nearest_word(reader->cursor.at, known)));
        }
    }
    if (phrase->flags == POOLED) {
        return add_pool(reader, subjects);
    }
    Property common = {.flags = phrase->flags, .line = reader->line};
    if (phrase->of_nodes) {
        TRY(read_nodes(reader, &common));
    }
    const size_t step = subjects->as_tuple || (phrase->flags & GRAPH) != 0 ? subjects->count : 1;
    for (size_t i = 0; i < subjects->count; i += step) {
        Property property = common;
        TRY(set_variables(&property, subjects->names + i, step));
        TRY(add_property(reader, phrase, property));
    }
    return NULL;
}

/* ---- The Constraints section */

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
    peek(reader);
    SpecReader ahead = *reader;
    const unsigned char first = (unsigned char)read_range_end(&ahead);
    const bool dashed = take(&ahead, "-");
    const unsigned char last = (unsigned char)read_range_end(&ahead);
    if (isdigit(first) && !dashed && !is_word_part(reader->cursor.at[1]) &&
        peek(reader) == (char)first) {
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
            return expected(reader, "letters such as a-z, or in quotes such as \".#\",");
        }
        for (; *letters != '\0'; letters++) {
            if (*letters < ' ' || *letters > '~') {
                return "the letters of a string are printable ASCII";
            }
            if (strchr(text_string(alphabet), *letters) == NULL) {
                text_put_char(alphabet, *letters);
            }
        }
        take(reader, ",");
    } while (peek(reader) != '\0');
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
    } while (take(reader, ","));
    variable->range = (Range){0, (Wide)variable->words.count - 1};
    return NULL;
}

static Error make_decimal(SpecReader *reader, const Name *name) {
    char *end;
    const long decimals = strtol(reader->cursor.at, &end, 10);
    if (decimals < 1 || decimals > MOST_DECIMALS) {
        return expected(reader, keep_format("from 1 to %d decimals", MOST_DECIMALS));
    }
    reader->cursor.at = end;
    name->variable->decimals = (int)decimals;
    return take(reader, "decimal") ? NULL : require_next(reader, "decimals");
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

typedef Error TypeMaker(SpecReader *reader, const Name *name);

static TypeMaker *read_type(SpecReader *reader) {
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
        {"is a binary tree", make_binary_tree},
        {"are binary trees", make_binary_tree},
    };
    for (size_t i = 0; i < COUNT(types); i++) {
        if (take(reader, types[i].words)) {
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

/* Gives the type to the variables of that name in all options. `details` follows its words. */
static Error apply_type(SpecReader *reader, const char *text, TypeMaker *make,
                        const char *details) {
    for (size_t i = 0; i < reader->name_count; i++) {
        const Name *name = &reader->names[i];
        const Variable *variable = name->variable;
        if (!same_string(name->text, text)) {
            continue;
        }
        const bool narrows = variable != NULL && variable->letters != NULL && make == make_string;
        if (variable == NULL || (variable->role != ROLE_GIVEN && !narrows) ||
            variable->words.count > 0 || variable->decimals > 0 ||
            is_in_clause(reader->spec, variable)) {
            return keep_format("%s is something else already", text);
        }
        reader->cursor.at = details;
        TRY(make(reader, name));
    }
    return NULL;
}

/* Empty unless the line starts with such a list. */
static NameList read_name_list(SpecReader *reader) {
    NameList subjects = {.as_tuple = take(reader, "(")};
    do {
        const Name *name = NULL;
        const char *subscripts;
        read_reference(reader, &name, &subscripts);
        if (name == NULL || subjects.count == MOST_LISTED) {
            return (NameList){0};
        }
        subjects.names[subjects.count++] = name;
    } while (take(reader, ","));
    return !subjects.as_tuple || take(reader, ")") ? subjects : (NameList){0};
}

typedef struct {
    const Expression *items[MOST_LISTED];
    size_t count;
} Operands;

static Error read_side(SpecReader *reader, Operands *side) {
    side->count = 0;
    do {
        if (side->count == MOST_LISTED) {
            return "too many commas for one line";
        }
        TRY(read_expression(reader, &side->items[side->count++]));
    } while (take(reader, ","));
    return NULL;
}

/* `n = |S|` gives a length a name. */
static Error read_alias(SpecReader *reader) {
    SpecReader ahead = *reader;
    const char *word = take_name(&ahead);
    const Expression *length;
    if (word == NULL || !(take(&ahead, "==") || take(&ahead, "=")) || peek(&ahead) != '|' ||
        read_expression(&ahead, &length) != NULL || length->variable == NULL) {
        return NULL;
    }
    return add_alias(reader, word, &reader->spec->variables[length->variable->id]);
}

static Error read_comparisons(SpecReader *reader) {
    static const struct {
        const char *sign;
        Relation relation;
        bool mirrored;
    } signs[] = {{"<=", AT_MOST, false},   {">=", AT_MOST, true},   {"<", LESS_THAN, false},
                 {">", LESS_THAN, true},   {"==", EQUAL_TO, false}, {"=", EQUAL_TO, false},
                 {"!=", OTHER_THAN, false}};
    Operands left;
    Operands right;
    TRY(read_alias(reader));
    TRY(read_side(reader, &left));
    do {
        size_t sign = 0;
        while (!take(reader, signs[sign].sign)) {
            if (++sign == COUNT(signs)) {
                return expected(reader, "<=, <, =, !=, 'is' or 'consists of'");
            }
        }
        TRY(read_side(reader, &right));
        for (size_t i = 0; i < left.count * right.count; i++) {
            const Expression *pair[] = {left.items[i / right.count], right.items[i % right.count]};
            TRY(add_clause(reader, pair[signs[sign].mirrored], signs[sign].relation,
                           pair[!signs[sign].mirrored]));
        }
        left = right;
    } while (peek(reader) != '\0');
    return NULL;
}

/* A name's type decides what the other lines mean, so all lines are read for types first. */
typedef enum { PASS_TYPES, PASS_CLAUSES } ConstraintPass;

static Error read_constraint(SpecReader *reader, SpecLine line, ConstraintPass pass) {
    start_line(reader, line);
    const NameList subjects = read_name_list(reader);
    TypeMaker *make = read_type(reader);
    const bool gives_type = subjects.count > 0 && make != NULL;
    if (gives_type != (pass == PASS_TYPES)) {
        return NULL;
    }
    if (gives_type) {
        const char *details = reader->cursor.at;
        for (size_t i = 0; i < subjects.count; i++) {
            TRY(apply_type(reader, subjects.names[i]->text, make, details));
        }
    } else if (subjects.count > 0 && (take(reader, "is") || take(reader, "are"))) {
        TRY(read_property(reader, &subjects));
    } else {
        start_line(reader, line);
        TRY(read_comparisons(reader));
    }
    return peek(reader) == '\0' ? NULL : expected(reader, "the end of the line");
}

/* ---- Lines and sections */

typedef struct {
    SpecLine *lines;
    size_t count;
} Section;

/* Appends the plain form of the sign at `at`, and returns the sign's length. */
static size_t put_plain_sign(Text *out, const char *at, bool quoted, bool *raised) {
    /* A sign that starts another comes after it. Those in ASCII may be letters of a string. */
    static const char *const signs[][2] = {
        {"≤", "<="},      {"≦", "<="},        {"≥", ">="},       {"≠", "!="},
        {"×", "*"},       {"⋅", "*"},         {"·", "*"},        {"−", "-"},
        {"…", "..."},     {"\xC2\xA0", " "},  {"**", "^"},       {"\\leqslant", "<="},
        {"\\leq", "<="},  {"\\le", "<="},     {"\\geq", ">="},   {"\\ge", ">="},
        {"\\lt", "<"},    {"\\gt", ">"},      {"\\neq", "!="},   {"\\ne", "!="},
        {"\\times", "*"}, {"\\ldots", "..."}, {"\\dots", "..."}, {"\\cdots", "..."},
        {"\\cdot", "*"}};
    static const char *const powers[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const bool after_power = *raised;
    for (size_t digit = 0; digit < COUNT(powers); digit++) {
        *raised = starts_with(at, powers[digit]);
        if (*raised) {
            text_printf(out, "%s%zu", after_power ? "" : "^", digit);
            return strlen(powers[digit]);
        }
    }
    for (size_t i = 0; i < COUNT(signs); i++) {
        if (starts_with(at, signs[i][0]) && !(quoted && (unsigned char)*at < 0x80)) {
            text_put(out, signs[i][1]);
            return strlen(signs[i][0]);
        }
    }
    text_put_char(out, *at);
    return 1;
}

/* The line without its comment, and with plain signs for those that pages print. */
static const char *normalized_line(const char *line) {
    const bool lists_words = strcasestr(line, " one of ") != NULL; /* which need no quotes */
    Text out = {0};
    bool raised = false;
    char quote = '\0';
    for (const char *at = line; *at != '\0' && (*at != '#' || quote != '\0');) {
        const bool opens =
            *at == '"' || (*at == '\'' && at > line && strchr(" ,-", at[-1]) != NULL);
        if (*at == quote) {
            quote = '\0';
        } else if (quote == '\0' && opens) {
            quote = *at;
        }
        if (*at == '$' && quote == '\0' && !lists_words) {
            at++;
        } else if (strchr("*\\", *at) == NULL && (unsigned char)*at < 0x80) {
            text_put_char(&out, *at++);
            raised = false;
        } else {
            at += put_plain_sign(&out, at, quote != '\0' || lists_words, &raised);
        }
    }
    return trimmed(text_keep(&out));
}

static bool is_heading(SpecReader *reader, const char *words) {
    start_line(reader, reader->line);
    if (!take(reader, words)) {
        return false;
    }
    take(reader, ":");
    return peek(reader) == '\0';
}

static bool starts_layout(SpecReader *reader) {
    static const char *const headings[] = {[SPELLING_TEXT] = "input",
                                           [SPELLING_LEETCODE] = "leetcode input",
                                           [SPELLING_TOPCODER] = "topcoder input"};
    for (size_t i = 0; i < COUNT(headings); i++) {
        if (is_heading(reader, headings[i])) {
            reader->spec->spelling = (Spelling)i;
            return true;
        }
    }
    return false;
}

static int indent_of(const char *line) {
    int columns = 0;
    for (; *line == ' ' || *line == '\t'; line++) {
        columns += *line == ' ' ? 1 : 8 - columns % 8;
    }
    return columns;
}

static Error split_sections(SpecReader *reader, const char *text, Section *layout,
                            Section *constraints) {
    const Strings lines = split_lines(text + utf8_mark_length(text, strlen(text)));
    Section *section = NULL;
    for (size_t i = 0; i < lines.count; i++) {
        const char *whole = trimmed(lines.items[i]);
        reader->line = (SpecLine){normalized_line(whole), (int)i + 1, indent_of(lines.items[i])};
        if (whole[0] == '#' && section == constraints && whole[1] != '\0') {
            strings_add(&reader->spec->unchecked, trimmed(whole + 1));
        } else if (strlen(reader->line.text) > LONGEST_LINE) {
            return keep_format("the line is longer than %d bytes", LONGEST_LINE);
        } else if (layout->count == 0 && starts_layout(reader)) {
            section = layout;
        } else if (is_heading(reader, "constraints")) {
            section = constraints;
        } else if (*reader->line.text != '\0') {
            if (section == NULL) {
                return "expected the heading 'Input', 'LeetCode input' or 'TopCoder input'";
            }
            PUSH(section->lines, section->count, reader->line);
        }
    }
    return layout->count > 0 ? NULL
                             : "expected the heading 'Input', and the input's lines below it";
}

/* A line applies to every value of that name, so it is read again for each option. */
static Error read_constraints(SpecReader *reader, Section section) {
    const Spec *spec = reader->spec;
    for (size_t i = 0; i < section.count; i++) {
        TRY(read_constraint(reader, section.lines[i], PASS_TYPES));
    }
    for (size_t i = 0; i < section.count; i++) {
        reader->option = NULL;
        TRY(read_constraint(reader, section.lines[i], PASS_CLAUSES));
        for (size_t k = 1; k < spec->scope_count; k++) {
            if (spec->scopes[k].is_option) {
                reader->option = &spec->scopes[k];
                TRY(read_constraint(reader, section.lines[i], PASS_CLAUSES));
            }
        }
    }
    return NULL;
}

/* ---- What follows from the constraints together */

/* Finds what the clause constrains, and lists it in its scope and all enclosing ones. */
static void place_clause(Spec *spec, Clause *clause) {
    Scope *scope = &spec->scopes[clause->scope->id];
    clause->targets = clause->uses & (scope->own | scope->parallel);
    const Expression *sides[] = {clause->left, clause->right};
    for (size_t i = 0; i < 2 && clause->relation != OTHER_THAN; i++) {
        if (sides[i]->variable != NULL && sides[i]->uses == clause->targets &&
            (sides[1 - i]->uses & clause->targets) == 0) {
            clause->bounded = sides[i]->variable;
        }
    }
    scope->one_by_one |= clause->bounded == NULL;
    for (; scope != NULL; scope = scope->parent) {
        scope->clauses = keep_grow(scope->clauses, scope->clause_count, sizeof(void *));
        scope->clauses[scope->clause_count++] = clause;
    }
}

/* Lengths, the numbers of nodes, and whatever those may not exceed. The clauses are gone through
 * twice, for chains such as |A| = K <= N. */
static VariableSet find_sizes(const Spec *spec) {
    VariableSet sizes = 0;
    for (size_t i = 0; i < spec->variable_count; i++) {
        sizes |= spec->variables[i].role == ROLE_LENGTH ? spec->variables[i].bit : 0;
    }
    for (size_t i = 0; i < spec->property_count; i++) {
        sizes |= spec->properties[i].last_node != NULL ? spec->properties[i].last_node->uses : 0;
    }
    for (size_t i = 0; i < 2 * spec->clause_count; i++) {
        const Clause *clause = &spec->clauses[i % spec->clause_count];
        const bool bounds_a_size = clause->left->variable != NULL &&
                                   (clause->left->uses & sizes) != 0 &&
                                   clause->relation != OTHER_THAN;
        if (bounds_a_size) {
            const Scope *scope = clause->left->variable->scope;
            sizes |= clause->uses & ~(scope->inside & ~scope->own);
        } else if (clause->relation == EQUAL_TO && (clause->uses & sizes) != 0) {
            sizes |= clause->uses;
        }
    }
    return sizes;
}

/* Sizes that the input shows are chosen first, then lengths, then the other values. */
static int choice_rank(const Variable *variable) {
    if (variable->role == ROLE_LENGTH) {
        return 1;
    }
    return variable->is_size ? 0 : 2;
}

static void order_variables(Spec *spec) {
    const VariableSet sizes = find_sizes(spec);
    Variable *const end = spec->variables + spec->variable_count;
    for (Variable *variable = spec->variables; variable < end; variable++) {
        Scope *scope = variable->scope;
        variable->is_size = (sizes & variable->bit) != 0;
        scope->one_by_one |=
            variable->is_size || scope->children[0] != NULL || scope->parent == NULL;
        if (variable->role == ROLE_SUM) {
            variable->term->scope->one_by_one = true;
        }
    }
    size_t placed[MOST_SCOPES] = {0};
    for (int rank = 0; rank <= 2; rank++) {
        for (const Variable *variable = spec->variables; variable < end; variable++) {
            if (variable->role < ROLE_INDEX && choice_rank(variable) == rank) {
                variable->scope->order[placed[variable->scope->id]++] = variable;
            }
        }
    }
}

/* Propagation narrows nothing outside a list from inside it. An alias for the inner lists' length,
 * the n of grid[m][n], needs that. */
static bool propagate_all(Bounds *bounds) {
    const Spec *spec = bounds->spec;
    const bool ok = bounds_propagate(bounds, spec->scopes, ~(VariableSet)0);
    for (size_t i = 0; i < spec->variable_count; i++) {
        const Variable *name = spec->variables[i].alias;
        if (name != NULL && name->role == ROLE_ALIAS) {
            bounds->ranges[name->id] = range_intersect(bounds->ranges[name->id], bounds->ranges[i]);
        }
    }
    return ok && bounds_propagate(bounds, spec->scopes, ~(VariableSet)0);
}

static Error finish_spec(SpecReader *reader) {
    Spec *spec = reader->spec;
    Bounds bounds;
    bounds_start(&bounds, spec);
    for (size_t i = 0; i < spec->clause_count; i++) {
        Clause *clause = &spec->clauses[i];
        place_clause(spec, clause);
        if (!clause_may_hold(clause, bounds.ranges)) {
            bounds.conflict = clause->line;
        }
    }
    order_variables(spec);
    if (!propagate_all(&bounds) || bounds.conflict.text != NULL) {
        reader->line = bounds.conflict;
        return keep_format("no input can meet '%s' along with the other constraints",
                           visible(bounds.conflict.text));
    }
    for (size_t i = 0; i < spec->variable_count; i++) {
        spec->variables[i].range = bounds.ranges[i];
    }
    return NULL;
}

/* ---- The whole file */

static Error read_spec(SpecReader *reader, const char *text) {
    Section layout = {0};
    Section constraints = {0};
    if (strlen(text) > LARGEST_SPEC) {
        return keep_format("the file is larger than %d bytes", LARGEST_SPEC);
    }
    TRY(split_sections(reader, text, &layout, &constraints));
    reader->next = layout.lines;
    reader->end = layout.lines + layout.count;
    TRY(read_layout(reader));
    TRY(read_constraints(reader, constraints));
    return finish_spec(reader);
}

Error spec_parse_unfinished(const char *text, const char *path, const Spec **spec) {
    SpecReader reader = {.spec = keep(sizeof(Spec)), .line = {.text = "", .number = 1}};
    reader.spec->path = path;
    reader.spec->scope_count = 1;
    Error error = read_spec(&reader, text);
    *spec = reader.spec;
    return error == NULL ? NULL : keep_format("%s:%d: %s", path, reader.line.number, error);
}

const Variable *spec_unbounded(const Spec *spec) {
    const Wide largest = wide_power(10, MOST_DIGITS);
    for (size_t i = 0; i < spec->variable_count; i++) {
        const Variable *variable = &spec->variables[i];
        if (variable->role < ROLE_INDEX &&
            (variable->range.low < -largest || variable->range.high > largest)) {
            return variable;
        }
    }
    return NULL;
}

Error spec_parse(const char *text, const char *path, const Spec **spec) {
    TRY(spec_parse_unfinished(text, path, spec));
    const Variable *open = spec_unbounded(*spec);
    if (open == NULL) {
        return NULL;
    }
    return keep_format(
        "%s:%d: %s has no %s bound; add a constraint such as '1 <= %s <= 100'%s", path, open->line,
        open->name, open->range.high > UNBOUNDED / 4 ? "upper" : "lower", open->name,
        open->role == ROLE_GIVEN ? keep_format(" or '%s consists of a-z'", open->name) : "");
}
