/* Gives the page's values their names in the spec, and puts claims into those names. */
#include "import/constraints/internal.h"

enum { MOST_MEANINGS = 32 };

Strings only(const char *line) {
    Strings list = {0};
    strings_add(&list, line);
    return list;
}

/* As in i+1 and j-2. */
static bool is_neighbour(const char *subscript) {
    return strlen(subscript) == 3 && strchr("ij", subscript[0]) != NULL &&
           strchr("+-", subscript[1]) != NULL && isdigit((unsigned char)subscript[2]);
}

bool is_index(const char *subscript) {
    return is_neighbour(subscript) ||
           strstr(" i j k t row col ", keep_format(" %s ", subscript)) != NULL;
}

/* The stem with the subscripts that are part of the name, as in x_1. */
static const char *key_of(Mention mention) {
    const char *key = mention.stem;
    for (size_t i = 0; i < mention.subscripts.count; i++) {
        const char *subscript = mention.subscripts.items[i];
        key = is_index(subscript) ? key : keep_format("%s_%s", key, subscript);
    }
    return key;
}

static size_t index_count(Mention mention) {
    size_t count = 0;
    for (size_t i = 0; i < mention.subscripts.count; i++) {
        count += is_index(mention.subscripts.items[i]);
    }
    return count;
}

static bool is_taken(const Inference *inference, const char *name) {
    bool taken = strstr(" repeat tests input constraints sum min max kind ",
                        keep_format(" %s ", name)) != NULL;
    for (size_t i = 0; i < inference->symbol_count; i++) {
        taken |= same_string(inference->symbols[i].name, name);
    }
    return taken;
}

const char *names_declare(Inference *inference, Symbol symbol) {
    if (symbol.name == NULL) {
        const char *key = key_of(symbol.mention);
        const char *wanted = strpbrk(key, "+-*/^[(|.<>=") != NULL ? symbol.mention.stem : key;
        symbol.name = wanted;
        for (int number = 2; is_taken(inference, symbol.name); number++) {
            symbol.name = keep_format("%s%d", wanted, number);
        }
    }
    PUSH(inference->symbols, inference->symbol_count, symbol);
    return symbol.name;
}

/* One reading of a claim. */
typedef struct {
    const Inference *inference;
    const char *kind;
    size_t position;
    size_t turn; /* which of its meanings each mention takes */
    size_t turns;
    size_t of_tuples; /* a list of tuples stands for so many of their parts */
    bool of_range;    /* in 1..|P[i]| the bars give the length of P */
} Resolution;

/* How well the symbol fits the mention; 0 if it is another's. x[i] may mean both x_1 and x_2. Of
 * two with one name, that with as many indices wins, and then the later. */
static size_t rank_of(const Resolution *resolution, const Symbol *symbol, Mention mention) {
    if (symbol->of_nodes && strcasecmp(mention.stem, "node") == 0) {
        return 1;
    }
    if (!same_string(symbol->mention.stem, mention.stem) ||
        (resolution->kind != NULL && symbol->kind != NULL &&
         !same_string(symbol->kind, resolution->kind))) {
        return 0;
    }
    if (!same_string(key_of(symbol->mention), key_of(mention)) && symbol->parts.count == 0) {
        return index_count(mention) == mention.subscripts.count;
    }
    const bool alike = (index_count(symbol->mention) > 0) == (index_count(mention) > 0);
    return (symbol->since <= resolution->position ? 3 + symbol->since : 2) + (alike ? 1000U : 0);
}

/* The subscripts that are positions, as a spec has them: "_ij", "_{i,j+1}" or "". */
static const char *spec_indices(Strings subscripts) {
    Strings indices = {0};
    bool has_neighbour = false;
    for (size_t i = 0; i < subscripts.count && indices.count < 3; i++) {
        const char *index = subscripts.items[i];
        if (is_index(index)) {
            const bool is_usable =
                strchr("ijk", *index) != NULL && !strings_contain(indices, index);
            strings_add(&indices, is_usable ? index : keep_bytes(&"ijk"[indices.count], 1));
            has_neighbour |= is_neighbour(index);
        }
    }
    if (has_neighbour) {
        return keep_format("_{%s}", joined(indices, ","));
    }
    return indices.count > 0 ? keep_format("_%s", joined(indices, "")) : "";
}

static void add_meanings(const Resolution *resolution, const Symbol *symbol, Mention mention,
                         bool in_bars, Strings *meanings) {
    const Strings parts = symbol->parts;
    const Strings given = mention.subscripts;
    if (parts.count > 0 && given.count > symbol->dimensions) {
        const char *which = given.items[symbol->dimensions];
        for (size_t i = 0; i < parts.count; i++) {
            if (is_index(which) || (is_digits(which) && strtoul(which, NULL, 10) == i)) {
                strings_add(meanings, parts.items[i]);
            }
        }
    } else if (parts.count > 0 && in_bars && given.count == symbol->dimensions) {
        strings_add(meanings, keep_format("%zu", parts.count));
    } else if (*symbol->name == '|') { /* a name for a string's length */
        strings_add(meanings, symbol->name);
    } else if (parts.count > 0 && !in_bars && resolution->of_tuples > 0) {
        strings_add(meanings,
                    keep_format("(%s)", joined((Strings){parts.items,
                                                         MIN(parts.count, resolution->of_tuples)},
                                               ",")));
    } else {
        strings_add(meanings, keep_format("%s%s", symbol->name,
                                          resolution->of_range ? "" : spec_indices(given)));
    }
}

static Strings meanings_of(const Resolution *resolution, Mention mention, bool in_bars) {
    const Inference *inference = resolution->inference;
    Strings meanings = {0};
    size_t best = 1;
    for (size_t i = 0; i < inference->symbol_count; i++) {
        const size_t rank = rank_of(resolution, &inference->symbols[i], mention);
        if (rank >= best) {
            meanings = rank > best ? (Strings){0} : meanings;
            best = rank;
            add_meanings(resolution, &inference->symbols[i], mention, in_bars, &meanings);
        }
    }
    return meanings;
}

/* A copied page has ai for a[i], and n2 for n^2; a typeset one has HW for H*W; and any may
 * have s[i] for S[i]. */
static Strings guessed_meanings(const Resolution *resolution, Mention mention, bool in_bars) {
    const size_t length = strlen(mention.stem);
    if (length == 0) {
        return (Strings){0};
    }
    if (length < 2 || mention.subscripts.count > 0) {
        mention.stem = keep_format("%c%s", *mention.stem ^ ('a' - 'A'), mention.stem + 1);
        return meanings_of(resolution, mention, in_bars);
    }
    const char *last = mention.stem + length - 1;
    Mention split = {.stem = keep_bytes(mention.stem, length - 1)};
    strings_add(&split.subscripts, last);
    Strings meanings = meanings_of(resolution, split, in_bars);
    const Strings first = meanings_of(resolution, (Mention){.stem = split.stem}, false);
    const Strings second = meanings_of(resolution, (Mention){.stem = last}, false);
    if (length == 2 && first.count == 1 &&
        (second.count == 1 || (*last == '2' && meanings.count == 0))) {
        meanings = (Strings){0};
        strings_add(&meanings,
                    keep_format("%s%s%s", first.items[0], *last == '2' ? "^" : "*", last));
    }
    return meanings;
}

bool names_know_exactly(const Inference *inference, Mention mention) {
    for (size_t i = 0; i < inference->symbol_count; i++) {
        if (same_string(key_of(inference->symbols[i].mention), key_of(mention))) {
            return true;
        }
    }
    return false;
}

bool names_know(const Inference *inference, Mention mention) {
    const Resolution resolution = {.inference = inference};
    const Strings guessed = guessed_meanings(&resolution, mention, false);
    return meanings_of(&resolution, mention, false).count > 0 ||
           (guessed.count == 1 && strchr(guessed.items[0], '*') != NULL);
}

const Item *names_item(const Inference *inference, const char *name) {
    Mention mention;
    if (!mention_whole(name, &mention)) {
        return NULL;
    }
    const Resolution resolution = {inference, .position = SIZE_MAX, .of_range = true};
    const Strings meanings = meanings_of(&resolution, mention, false);
    const char *wanted = meanings.count > 0 ? meanings.items[0] : mention.stem;
    for (size_t i = 0; i < inference->item_count; i++) {
        if (same_string(inference->items[i].name, wanted)) {
            return &inference->items[i];
        }
    }
    return NULL;
}

bool item_is_repeated(const Inference *inference, const Item *item) {
    const Item *first = item;
    while (first > inference->items && !first->opens_line && first->rows == NULL) {
        first--;
    }
    return (item->last != NULL && !item->glued) || first->rows != NULL || item->indexed;
}

static bool is_used_in(Sentences sentences, char letter) {
    for (size_t i = 0; i < sentences.count; i++) {
        for (const Atom *at = sentences.items[i].atoms; at->kind != ATOM_END; at++) {
            const char *found = at->kind >= ATOM_FORMULA ? strchr(at->text, letter) : NULL;
            if (found != NULL && !isalpha((unsigned char)found[1])) {
                return true;
            }
        }
    }
    return false;
}

Mention names_invent(const Inference *inference, const char *letters) {
    const PageSections *page = &inference->page;
    for (int round = 1;; round++) {
        for (const char *letter = letters; *letter != '\0'; letter++) {
            const char *name =
                keep_format(round > 1 ? "%c%c%d" : "%c", *letter, *letter, round - 1);
            const bool is_used = round == 1 && (is_used_in(page->input, *letter) ||
                                                is_used_in(page->constraints, *letter));
            if (!is_used && !is_taken(inference, name) &&
                !names_know(inference, (Mention){.stem = name})) {
                return (Mention){.stem = name};
            }
        }
    }
}

/* Appends the text from `at` to `end` with its mentions replaced, and blanks around its signs. */
static void resolve(Resolution *resolution, const char *at, const char *end, Text *out) {
    while (at < end) {
        const char *start = at;
        const size_t sign = strspn(at, "<>=!");
        if (!isalpha((unsigned char)*at)) {
            at += *at == '"'                    ? MIN(2 + strcspn(at + 1, "\""), strlen(at))
                  : isdigit((unsigned char)*at) ? strspn(at, "0123456789e")
                                                : MAX(sign, 1);
            text_printf(out,
                        sign > 0        ? " %.*s "
                        : *start == ',' ? "%.*s "
                                        : "%.*s",
                        (int)(at - start), start);
            continue;
        }
        const Mention mention = mention_read(&at);
        const bool in_bars = ends_with(text_string(out), "|") && *at == '|';
        Strings meanings = meanings_of(resolution, mention, in_bars);
        if (meanings.count == 0 && !is_taken(resolution->inference, mention.stem)) {
            meanings = guessed_meanings(resolution, mention, in_bars);
        }
        if (meanings.count > 1 && *at == ')' &&
            ends_with(text_string(out), "sum(")) { /* x_1+x_2+x_3 */
            text_cut(out, out->length - strlen("sum("));
            text_printf(out, "(%s", replaced(joined(meanings, "+"), "_i", ""));
            continue;
        }
        resolution->turns = MAX(resolution->turns, meanings.count);
        const char *meaning = meanings.count > 0 ? meanings.items[resolution->turn % meanings.count]
                                                 : keep_bytes(start, (size_t)(at - start));
        if (in_bars && (is_digits(meaning) || *meaning == '|')) {
            text_cut(out, out->length - 1);
            at++;
        }
        text_put(out, *meaning == '(' ? replaced(meaning, ",", ", ") : meaning);
    }
}

static const char *resolve_under(Resolution *resolution, const char *condition, const char *line);

/* Names stand in the subject, which ends at the first blank, and in a range of nodes. */
static const char *resolve_alternative(Resolution *resolution, const char *line) {
    const char *then = starts_with(line, "if ") ? strstr(line, " then ") : NULL;
    if (then != NULL) {
        const char *condition =
            keep_bytes(line + strlen("if "), (size_t)(then - line) - strlen("if "));
        return resolve_under(resolution, condition, then + strlen(" then "));
    }
    const char *either = strstr(line, " or ");
    if (either != NULL) {
        const char *first =
            resolve_alternative(resolution, keep_bytes(line, (size_t)(either - line)));
        return keep_format("%s or %s", first,
                           resolve_alternative(resolution, either + strlen(" or ")));
    }
    const char *words = line + strcspn(line, " ");
    const char *end = line + strlen(line);
    const char *nodes =
        strpbrk(words, "\"'") == NULL && strstr(words, "..") != NULL ? strstr(words, "..") : end;
    Text text = {0};
    resolution->of_tuples = strstr(words, " on ") != NULL ? 2
                            : starts_with(words, " is ")  ? SIZE_MAX
                                                          : 0;
    resolution->of_range = false;
    resolve(resolution, line, words, &text);
    text_put(&text, replaced(keep_bytes(words, (size_t)(nodes - words)), "\",\"", "\", \""));
    resolution->of_tuples = 0;
    resolution->of_range = true;
    resolve(resolution, nodes, end, &text);
    return text_keep(&text);
}

/* `condition` may be NULL. */
static const char *resolve_under(Resolution *resolution, const char *condition, const char *line) {
    const char *rule = resolve_alternative(resolution, line);
    return condition != NULL
               ? keep_format("if %s then %s", resolve_alternative(resolution, condition), rule)
               : rule;
}

Claims names_resolve(const Inference *inference, Claim claim, size_t position) {
    Resolution resolution = {inference, claim.kind, position, .turns = 1};
    Claims claims = {0};
    for (; resolution.turn < MIN(resolution.turns, MOST_MEANINGS); resolution.turn++) {
        Claim resolved = {.kind = claim.kind, .optional = claim.optional};
        for (size_t i = 0; i < claim.alternatives.count; i++) {
            const char *line = claim.alternatives.items[i];
            /* In a directed graph, u v and v u are different edges. */
            if (!inference->directed || strstr(line, " a simple graph") == NULL) {
                strings_add(&resolved.alternatives,
                            resolve_under(&resolution, claim.condition, line));
            }
        }
        PUSH(claims.items, claims.count, resolved);
    }
    return claims;
}

const char *names_formula(const Inference *inference, const char *formula, size_t position) {
    Text text = {0};
    resolve(&(Resolution){inference, .position = position, .of_range = true}, formula,
            formula + strlen(formula), &text);
    return replaced(text_keep(&text), " ", "");
}
