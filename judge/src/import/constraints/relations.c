/* Turns the formulas of a page, and the meanings of wordings, into lines that a spec can have. */
#include "import/constraints/internal.h"

/* A function's length gets a name by n=|a|, and a layout already says |a|=n. */
static const char *with_length_placed(const Inference *inference, const char *line, Strings sides) {
    const bool turns = (*line == '|') == inference->dialect->of_function &&
                       !isdigit((unsigned char)*sides.items[1]) && strpbrk(line, "+-*/") == NULL;
    return turns ? keep_format("%s=%s", sides.items[1], sides.items[0]) : line;
}

static Strings subjects_of(const char *line) {
    return formula_split(keep_bytes(line, strcspn(line, " ")), ",", NULL);
}

/* Adds the ways in which a spec may write the line: none if it says nothing. */
static void add_spellings(const Inference *inference, const char *line, Strings *spellings) {
    const char *words = line + strcspn(line, " ");
    const Strings names = subjects_of(line);
    const Strings sides = formula_split(line, "=", NULL);
    if (sides.count == 2 && strpbrk(line, "<>! ") == NULL &&
        (*line == '|') != (*sides.items[1] == '|')) {
        strings_add(spellings, with_length_placed(inference, line, sides));
    } else if (names.count > 1 && same_string(words, " is equal")) {
        strings_add(spellings, joined(names, "="));
    } else if (*line == '|' && same_string(words, " is equal")) { /* of all strings in a list */
        const char *name = keep_bytes(line + 1, strcspn(line + 1, "[|"));
        strings_add(spellings, keep_format("|%s[i]|=|%s[i+1]|", name, name));
    } else if (strstr(line, "sum(sum(") != NULL) { /* over all tests, of a list or of one value */
        strings_add(spellings, line);
        strings_add(spellings, replaced(replaced(line, "sum(sum(", "sum("), "))", ")"));
        if (strstr(line, "))+sum(") != NULL) { /* or of a few single strings */
            strings_add(spellings, replaced(replaced(line, "sum(sum(", ""), "))", ""));
        }
    } else if (names.count == 1 && starts_with(words, " is distinct")) {
        if (strstr(line, "][") != NULL) {
            strings_add(spellings, keep_format("%s is distinct across rows", names.items[0]));
        }
        strings_add(spellings, keep_format("%s is distinct", names.items[0]));
    } else if (sides.count != 2 || !same_string(sides.items[0], sides.items[1])) {
        strings_add(spellings, line);
    }
}

void claims_add(Claims *claims, const Inference *inference, Strings lines, bool optional) {
    const char *words = lines.items[0] + strcspn(lines.items[0], " ");
    const Strings names = subjects_of(lines.items[0]);
    if (names.count > 1 && same_string(words, " is distinct")) {
        for (size_t i = 1; i < names.count; i++) {
            const char *earlier = joined((Strings){names.items, i}, ",");
            Strings ways = only(keep_format("%s!=%s", earlier, names.items[i]));
            strings_add(
                &ways, keep_format("%s together", lines.items[0])); /* lists of different lengths */
            claims_add(claims, inference, ways, optional);
        }
        return;
    }
    Claim claim = {.optional = optional};
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        add_spellings(inference, strchr(line, '"') == NULL ? replaced(line, "||", "|") : line,
                      &claim.alternatives);
    }
    if (claim.alternatives.count > 0) {
        PUSH(claims->items, claims->count, claim);
    }
}

/* `condition` may be NULL. */
static void add_rule(Claims *claims, const Inference *inference, const char *condition,
                     const char *line) {
    const size_t first = claims->count;
    claims_add(claims, inference, only(line), false);
    for (size_t i = first; i < claims->count; i++) {
        claims->items[i].condition = condition;
    }
}

/* What `left SIGN right` says of a whole list, as a[i]<a[i+1] does; else NULL. */
static const char *list_property(const char *left, const char *sign, const char *right) {
    if (same_string(left, right)) {
        return NULL;
    }
    if (same_string(sign, "!=")) {
        const char *other =
            replaced(replaced(replaced(right, "[j]", "[i]"), "[i']", "[i]"), "[j']", "[j]");
        return same_string(left, other) || same_string(left, replaced(right, "[k][l]", "[i][j]"))
                   ? "distinct"
                   : NULL;
    }
    const bool neighbours =
        same_string(replaced(left, "[i-1]", "[i]"), right) ||
        same_string(left, replaced(replaced(right, "[i+1]", "[i]"), "[j+1]", "[j]"));
    return neighbours && *sign != '=' ? order_named(sign) : NULL;
}

/* 1<=i<j<=n only says for which positions the rest holds. */
static bool is_quantifier(const Inference *inference, Strings sides) {
    if (sides.count == 2 && strchr(sides.items[1], '[') != NULL) {
        return false;
    }
    const Strings names = formula_split(replaced(sides.items[sides.count > 2], "'", ""), ",", NULL);
    const char *name = names.items[0] + (*names.items[0] == '(');
    const char *stem = keep_bytes(name, strcspn(name, ",)"));
    return (same_string(stem, "i") || same_string(stem, "j") ||
            (same_string(stem, "k") && strstr(sides.items[1], "..") != NULL)) &&
           !names_know(inference, (Mention){.stem = stem}) &&
           (sides.count < 4 || strchr(sides.items[2], '[') == NULL);
}

/* 1<=n<10^100 is a string of digits. False if the chain is no such bound. */
static bool add_long_number(Claims *claims, const Inference *inference, Strings sides) {
    enum { MOST_DIGITS = 30 };
    const char *limit = sides.items[sides.count - 1];
    if (sides.count != 3 || !starts_with(limit, "10^") || strlen(sides.items[0]) != 1 ||
        strchr("01", *sides.items[0]) == NULL) {
        return false;
    }
    const char *digits = limit + strlen("10^");
    if (!starts_with(digits, "(10^") &&
        !(is_digits(digits) && strtoul(digits, NULL, 10) > MOST_DIGITS)) {
        return false;
    }
    const Strings names = formula_split(sides.items[1], ",", NULL);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        add_rule(claims, inference, NULL, keep_format("%s consists of 0-9", name));
        add_rule(claims, inference, NULL, keep_format("1<=|%s|<=%s", name, digits));
        add_rule(claims, inference, NULL, keep_format("%s has no leading zero", name));
        if (*sides.items[0] == '1') {
            claims_add(claims, inference, only(keep_format("if i=1 then %s[i]!=\"0\"", name)),
                       true);
        }
    }
    return true;
}

/* a[1]=0 is about one position of a list. False if the chain is not. */
static bool add_at_position(Claims *claims, const Inference *inference, Strings sides,
                            const char *chain) {
    const char *side = sides.items[sides.count > 2];
    Mention mention;
    if (!mention_whole(side, &mention) || mention.subscripts.count == 0 ||
        names_item(inference, mention.stem) == NULL) {
        return false;
    }
    const char *first = mention.subscripts.items[0];
    if (mention.subscripts.count > 1 || is_index(first) || names_know(inference, mention)) {
        return false;
    }
    add_rule(claims, inference, keep_format("i=%s", first),
             replaced(chain, side, keep_format("%s[i]", mention.stem)));
    return true;
}

static const char *at_own_position(const char *formula) {
    return replaced(replaced(formula, "[i-1]", "[i]"), "[i+1]", "[i]");
}

static Strings tuple_parts(const char *side) {
    const bool is_tuple = *side == '(' && ends_with(side, ")");
    return is_tuple ? formula_split(keep_bytes(side + 1, strlen(side) - 2), ",", NULL)
                    : (Strings){0};
}

Claims relation_claims(const Inference *inference, const char *relation) {
    Claims claims = {0};
    Strings signs = {0};
    const Strings sides = formula_split(relation, "<>=!", &signs);
    const bool names_parts =
        sides.count == 2 && *sides.items[1] == '[' && isalpha((unsigned char)sides.items[1][1]);
    if (is_quantifier(inference, sides) || names_parts ||
        add_long_number(&claims, inference, sides)) {
        return claims;
    }
    const char *chain = sides.items[0];
    for (size_t i = 1; i < sides.count; i++) {
        const char *left = sides.items[i - 1];
        const char *sign = signs.items[i - 1];
        const char *property = list_property(left, sign, sides.items[i]);
        if (property == NULL && *sign == '>') {
            property = list_property(sides.items[i], replaced(sign, ">", "<"), left);
        }
        if (property != NULL) {
            add_rule(&claims, inference, NULL,
                     keep_format("%s is %s", at_own_position(left), property));
            chain = at_own_position(chain);
        } else {
            chain = keep_format("%s%s%s", chain, sign, sides.items[i]);
        }
    }
    const Strings one = tuple_parts(sides.items[0]);
    const Strings other = tuple_parts(sides.items[1]);
    const bool are_pairs = strstr(chain, ")!=(") != NULL && one.count == 2 && other.count == 2;
    if (are_pairs && list_property(one.items[0], "!=", other.items[1]) != NULL &&
        list_property(one.items[1], "!=", other.items[0]) != NULL) {
        add_rule(&claims, inference, NULL,
                 keep_format("%s is a simple graph on 1..NODES", sides.items[0]));
        return claims;
    }
    if (are_pairs) {
        chain = keep_format("|%s-(%s)|+|%s-(%s)|>0", one.items[0], other.items[0], one.items[1],
                            other.items[1]);
    }
    if (strpbrk(chain, "<>=") != NULL && !add_at_position(&claims, inference, sides, chain)) {
        add_rule(&claims, inference, NULL, chain);
    }
    return claims;
}

Claims either_claims(const Inference *inference, const char *first, const char *second) {
    Claims claims = {0};
    Strings signs = {0};
    const Strings one = formula_split(first, "<>=!", &signs);
    const Strings other = formula_split(second, "<>=!", &signs);
    if (one.count > other.count) {
        return either_claims(inference, second, first);
    }
    const char *all_signs = joined(signs, " ");
    const char *name = one.items[0];
    const long value = strtol(one.items[1], NULL, 10);
    const bool is_value = is_digits(one.items[1] + (*one.items[1] == '-'));
    const bool are_distinct = same_string(all_signs, "!= !=") &&
                              list_property(name, "!=", one.items[1]) != NULL &&
                              list_property(other.items[0], "!=", other.items[1]) != NULL;
    const bool are_consecutive = same_string(all_signs, "= =") &&
                                 same_string(name, other.items[0]) && is_value &&
                                 same_string(other.items[1], keep_format("%ld", value + 1));
    const bool widens_range = same_string(all_signs, "= <= <=") &&
                              same_string(name, other.items[1]) && is_value &&
                              starts_with(second, "1<") && (value == 0 || value == -1);
    if (are_distinct) {
        add_rule(&claims, inference, NULL,
                 keep_format("(%s,%s) is distinct", name, other.items[0]));
    } else if (are_consecutive) {
        add_rule(&claims, inference, NULL, keep_format("%ld<=%s<=%ld", value, name, value + 1));
    } else if (widens_range) {
        add_rule(&claims, inference, NULL, keep_format("%ld%s", value, second + 1));
        if (value == -1) {
            add_rule(&claims, inference, NULL, keep_format("%s!=0", name));
        }
    } else {
        add_rule(&claims, inference, NULL, keep_format("%s or %s", first, second));
    }
    return claims;
}
