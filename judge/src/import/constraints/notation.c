/* Brings the many ways to write mathematics into one, and takes formulas apart. */
#include "import/constraints/internal.h"

enum { DEEPEST_GROUP = 8, LONGEST_LITERAL = 60 };

/* Those that plain_sign lacks. A sign that starts another comes after it. */
static const char *const signs[][2] = {
    {"&amp;", "&"},   {"&lt;", "<"}, {"&gt;", ">"},    {"—", " -- "},    {"∑", "sum "},
    {"Σ", "sum "},    {"’", "'"},    {"，", ","},      {"、", ","},      {"。", ". "},
    {"．", ". "},     {"（", " ("},  {"）", ")"},      {"：", ":"},      {"；", ";"},
    {"===", "="},     {"==", "="},   {"**", ""},       {"{,}", ""},      {"\\not =", "!="},
    {"\\not=", "!="}, {"~", " "},    {". . .", "..."}, {"\\u2002", " "}, {"\\u202f", " "},
    {"α", "alpha"},   {"β", "beta"}, {"γ", "gamma"},   {"θ", "theta"},   {"φ", "phi"}};

/* Commands that are read as words of the sentence. */
static const char *const word_commands[][2] = {{" Rightarrow implies ", " then "},
                                               {" in ", " in "}};

static const char *const commands[][2] = {
    {" le leq leqq leqslant ", "<="},
    {" ge geq geqq geqslant ", ">="},
    {" lt ", "<"},
    {" gt ", ">"},
    {" ne neq ", "!="},
    {" times cdot ", "*"},
    {" bmod mod ", "%"},
    {" dots ldots cdots vdots ddots dotsc dotsb dotsm ", "..."},
    {" lvert rvert vert mid ", "|"},
    {" lfloor ", "("},
    {" rfloor ", ")"},
    {" lbrace ", "{"},
    {" rbrace ", "}"},
    {" quad qquad space enspace ", " "},

    {" mathrm rm mathit it mathbf bf operatorname displaystyle left right big bigl bigr Big Bigl "
     "Bigr mathsf limits ",
     ""}};

typedef struct {
    const char *at;
    bool of_function;
    bool tex;     /* braces only group */
    size_t fence; /* how many dollar signs opened the formula that it is in */
    int depth;
} Notation;

/* The spans so far, and the one that is being written. */
typedef struct {
    Spans spans;
    Text open;
    bool in_math;
} SpanWriter;

static Spans end_span(SpanWriter *out) {
    if (out->open.length > 0) {
        const Span span = {text_keep(&out->open), out->in_math, false};
        PUSH(out->spans.items, out->spans.count, span);
    }
    text_free(&out->open);
    return out->spans;
}

static void toggle_math(SpanWriter *out) {
    end_span(out);
    out->in_math = !out->in_math;
}

static void put_literal(SpanWriter *out, const char *text) {
    end_span(out);
    PUSH(out->spans.items, out->spans.count, ((Span){text, out->in_math, true}));
}

static void put_spans(SpanWriter *out, Spans spans) {
    for (size_t i = 0; i < spans.count; i++) {
        const Span *span = &spans.items[i];
        if (span->is_literal) {
            put_literal(out, span->text);
        } else if (span->in_math) {
            toggle_math(out);
            text_put(&out->open, span->text);
            toggle_math(out);
        } else {
            text_put(&out->open, span->text);
        }
    }
}

static const char *spans_joined(Spans spans, const char *quote) {
    Text text = {0};
    for (size_t i = 0; i < spans.count; i++) {
        const char *around = spans.items[i].is_literal ? quote : "";
        text_printf(&text, "%s%s%s", around, spans.items[i].text, around);
    }
    return text_keep(&text);
}

const char *spans_text(Spans spans) {
    return spans_joined(spans, "\"");
}

static void convert(Notation *notation, char closing, SpanWriter *out);

/* Of a script without braces. HTML's <sub>all</sub> comes as _all, and a_1a_2 is two names. */
static size_t script_length(const char *at) {
    size_t length = 0;
    while (isalnum((unsigned char)at[length])) {
        length++;
    }
    const size_t digits = strspn(at, "0123456789");
    if (digits > 0 && (at[-1] != '_' || length > digits + 1)) {
        return digits;
    }
    if (length > 1 && at[length] == '_') {
        return length - 1;
    }
    return at[-1] == '_' || starts_with(at, "th") ? length : MIN(length, 1);
}

static Spans group(Notation *notation) {
    SpanWriter inner = {0};
    notation->at += strspn(notation->at, " ");
    const char *at = notation->at;
    if (*at == '{' || (*at == '(' && strchr(at, ')') != NULL)) {
        notation->at++;
        convert(notation, *at == '{' ? '}' : ')', &inner);
    } else if (*at == '\\') {
        notation->at += 1 + strspn(at + 1, "abcdefghijklmnopqrstuvwxyz");
        return *notation->at == '{' ? group(notation) : (Spans){0};
    } else {
        const size_t length = script_length(at);
        text_add(&inner.open, at, length);
        notation->at += length;
    }
    return end_span(&inner);
}

static const char *tight_group(Notation *notation) {
    return replaced(spans_text(group(notation)), " ", "");
}

/* `name` has a blank at each end. */
static void put_command(const char *name, SpanWriter *out) {
    for (size_t i = 0; i < COUNT(word_commands); i++) {
        if (strstr(word_commands[i][0], name) != NULL) {
            toggle_math(out);
            text_put(&out->open, word_commands[i][1]);
            toggle_math(out);
            return;
        }
    }
    size_t i = 0;
    while (i < COUNT(commands) && strstr(commands[i][0], name) == NULL) {
        i++;
    }
    text_put(&out->open, i < COUNT(commands) ? commands[i][1] : trimmed(name));
}

/* \text{x} is a name, and \text{for all} words. */
static void convert_text(Notation *notation, SpanWriter *out) {
    const Spans inside = group(notation);
    const bool are_words = strchr(spans_text(inside), ' ') != NULL;
    if (are_words) {
        toggle_math(out);
    }
    put_spans(out, inside);
    if (are_words) {
        toggle_math(out);
    }
}

static void convert_command(Notation *notation, SpanWriter *out) {
    size_t length = 0;
    while (isalpha((unsigned char)notation->at[length])) {
        length++;
    }
    const char *name = keep_format(" %.*s ", (int)length, notation->at);
    notation->at += length;
    if (length == 0) {
        const char sign = *notation->at;
        notation->at += sign != '\0';
        text_put_char(&out->open,
                      (char)(sign < ' ' || strchr(" ,;:!\\", sign) != NULL ? ' ' : sign));
    } else if (strstr(" frac dfrac tfrac ", name) != NULL) {
        const char *above = tight_group(notation);
        const char *below = tight_group(notation);
        text_printf(&out->open, is_digits(below) ? "(%s)/%s" : "(%s)/(%s)", above, below);
    } else if (strstr(" hspace color textcolor phantom ", name) != NULL) {
        group(notation);
    } else if (strstr(" texttt mathtt tt ", name) != NULL) {
        put_literal(out, spans_joined(group(notation), ""));
    } else if (strstr(" text textrm textbf textit ", name) != NULL) {
        convert_text(notation, out);
    } else if (same_string(name, " sum ")) {
        notation->at += starts_with(notation->at, "\\limits") ? strlen("\\limits") : 0;
        while (*notation->at == '_' || *notation->at == '^') {
            notation->at++;
            group(notation);
        }
        text_put(&out->open, "sum ");
    } else {
        put_command(name, out);
    }
}

/* a_ij, a_i1 and x_1i have two, and a_{2i} has one. */
static bool is_two_subscripts(const char *inside, bool braced) {
    if (strlen(inside) != 2 || !isalnum((unsigned char)inside[1])) {
        return false;
    }
    return strchr("ijk", inside[0]) != NULL || (!braced && strchr("ij", inside[1]) != NULL);
}

static void convert_script(Notation *notation, bool raised, Text *out) {
    const bool braced = *notation->at == '{';
    const char *inside = tight_group(notation);
    if (!raised && *inside == '(' && ends_with(inside, ")") && strchr(inside, ',') != NULL) {
        inside = keep_bytes(inside + 1, strlen(inside) - 2);
    }
    text_trim_end(out);
    if (raised) {
        text_printf(out,
                    same_string(inside, "th")                 ? "-%s"
                    : is_digits(inside) || strlen(inside) < 2 ? "^%s"
                                                              : "^(%s)",
                    inside);
    } else if (is_two_subscripts(inside, braced)) {
        text_printf(out, "[%c][%c]", inside[0], inside[1]);
    } else if (*inside != '\0') {
        /* Some pages have the comma after a name inside its subscript. */
        text_put(out, replaced(keep_format("[%s]", replaced(inside, ",", "][")), "[]", ","));
    }
}

/* Whether a ' here is a prime or an apostrophe: it touches a word, a literal or a formula. */
static bool follows_name(const Notation *notation, const SpanWriter *out) {
    if (out->open.length > 0) {
        const char before = out->open.data[out->open.length - 1];
        return isalnum((unsigned char)before) || before == ']';
    }
    const Span *last = out->spans.count > 0 ? &out->spans.items[out->spans.count - 1] : NULL;
    return last != NULL && (notation->fence == 0 || (last->is_literal && last->in_math));
}

/* The literal that starts here, if one does. It may have two pairs of quotes. */
static bool convert_literal(Notation *notation, SpanWriter *out) {
    static const char *const quotes[][2] = {
        {"\"`", "`\""}, {"'`", "`'"}, {"`\"", "\"`"}, {"`'", "'`"}, {"«`", "`»"}, {"\"", "\""},
        {"'", "'"},     {"“", "”"},   {"‘", "’"},     {"«", "»"},   {"`", "`"}};
    const char *at = notation->at;
    if (*at == '\'' && follows_name(notation, out)) {
        return false;
    }
    for (size_t i = 0; i < COUNT(quotes); i++) {
        if (!starts_with(at, quotes[i][0]) || (notation->of_function && *at == '`')) {
            continue;
        }
        const char *start = at + strlen(quotes[i][0]);
        const char *end = *start != '\0' ? strstr(start + 1, quotes[i][1]) : NULL;
        if (end != NULL && end - start <= LONGEST_LITERAL &&
            !(*start == '$' && isalpha((unsigned char)start[1])) &&
            !(*start == '"' && *at == '"' && end > start + 1)) {
            const char *text =
                unescape_html(unescape_html(keep_bytes(start, (size_t)(end - start))));
            text = *start == '\\' && end == start + 2 ? text + 1 : text;
            put_literal(out, strlen(text) > 2 ? replaced(text, "`", "") : text);
            notation->at = end + strlen(quotes[i][1]);
            return true;
        }
    }
    return false;
}

static bool convert_sign(Notation *notation, Text *out) {
    const char *plain;
    const size_t length = plain_sign(notation->at, &plain);
    if (length > 0) {
        text_put(out, plain);
        notation->at += length;
        return true;
    }
    for (size_t i = 0; i < COUNT(signs); i++) {
        if (*notation->at == *signs[i][0] && starts_with(notation->at, signs[i][0])) {
            text_put(out, signs[i][1]);
            notation->at += strlen(signs[i][0]);
            return true;
        }
    }
    return false;
}

static void convert(Notation *notation, char closing, SpanWriter *out) {
    notation->depth++;
    while (*notation->at != '\0' && *notation->at != closing) {
        if (!isalnum((unsigned char)*notation->at) && *notation->at != ' ' &&
            (convert_literal(notation, out) || convert_sign(notation, &out->open))) {
            continue;
        }
        const char next = *notation->at++;
        if (notation->depth > DEEPEST_GROUP) {
            continue;
        }
        if (next == '$' || next == '`') {
            const size_t run = 1 + strspn(notation->at, "$");
            const bool opens = notation->fence == 0;
            notation->at += (opens ? run : MIN(run, notation->fence)) - 1;
            notation->fence = opens && strchr(notation->at, next) != NULL ? run : 0;
            if (!opens || notation->fence > 0) {
                toggle_math(out);
            }
        } else if (next == '!' && *notation->at == '[') {
            notation->at += strcspn(notation->at, ")");
            notation->at += *notation->at != '\0';
            text_put(&out->open, " [picture] ");
        } else if (next == '\\') {
            convert_command(notation, out);
        } else if (next == '_' || next == '^') {
            convert_script(notation, next == '^', &out->open);
        } else if (next == '{' && *notation->at != '(' &&
                   (ends_with(text_string(&out->open), "min") ||
                    ends_with(text_string(&out->open), "max"))) {
            text_put_char(&out->open, '(');
            convert(notation, '}', out);
            text_put_char(&out->open, ')');
        } else if (next == '{' && notation->tex && !notation->of_function) {
            convert(notation, '}', out);
        } else {
            text_put_char(&out->open, (char)((unsigned char)next < ' ' ? ' ' : next));
        }
    }
    notation->at += *notation->at != '\0';
    notation->depth--;
}

Spans notation_read(const char *markdown, bool of_function) {
    SpanWriter out = {0};
    Notation notation = {markdown, of_function, .tex = strpbrk(markdown, "$\\") != NULL};
    convert(&notation, '\0', &out);
    return end_span(&out);
}

Mention mention_read(const char **at) {
    const char *start = *at;
    while (isalnum((unsigned char)**at) || **at == '\'' || **at == '_') {
        ++*at;
    }
    Mention mention = {.stem = keep_bytes(start, (size_t)(*at - start))};
    while (**at == '[') {
        start = ++*at;
        for (int depth = 0; **at != '\0' && (**at != ']' || depth > 0); ++*at) {
            depth += (**at == '[') - (**at == ']');
        }
        strings_add(&mention.subscripts, keep_bytes(start, (size_t)(*at - start)));
        *at += **at != '\0';
    }
    return mention;
}

bool mention_whole(const char *formula, Mention *mention) {
    const bool starts = isalpha((unsigned char)*formula) != 0;
    *mention = mention_read(&formula);
    return starts && *formula == '\0';
}

Strings formula_split(const char *formula, const char *signs_between, Strings *between) {
    Strings parts = {0};
    for (const char *at = formula;; formula = at) {
        for (int depth = 0; *at != '\0' && (depth > 0 || strchr(signs_between, *at) == NULL);
             at++) {
            depth += (strchr("([", *at) != NULL) - (strchr(")]", *at) != NULL);
        }
        strings_add(&parts, keep_bytes(formula, (size_t)(at - formula)));
        if (*at == '\0') {
            return parts;
        }
        if (between != NULL) {
            strings_add(between, keep_bytes(at, strspn(at, signs_between)));
        }
        at += strspn(at, signs_between);
    }
}

const char *formula_count(const char *first, const char *last) {
    const long skipped = strtol(first, NULL, 10) - 1;

    if (skipped == 0) {
        return last;
    }
    size_t stem = strlen(last);
    while (stem > 0 && isdigit((unsigned char)last[stem - 1])) {
        stem--;
    }
    const bool has_constant =
        stem > 1 && last[stem] != '\0' && strchr("+-", last[stem - 1]) != NULL;
    const char *base = has_constant ? keep_bytes(last, stem - 1) : last;
    const long constant = (has_constant ? strtol(last + stem - 1, NULL, 10) : 0) - skipped;
    return constant == 0 ? base : keep_format("%s%+ld", base, constant);
}

const char *order_named(const char *sign) {
    static const char *const orders[][2] = {{"<", "increasing"},
                                            {"<=", "sorted"},
                                            {">", "decreasing"},
                                            {">=", "non-increasing"},
                                            {"=", "equal"}};
    for (size_t i = 0; i < COUNT(orders); i++) {
        if (same_string(sign, orders[i][0])) {
            return orders[i][1];
        }
    }
    return NULL;
}
