#include "base/base.h"

static size_t read_code_escape(const char *at, const char *letters, uint32_t *code) {
    if (at[0] != '\\' || at[1] == '\0' || strchr(letters, at[1]) == NULL) {
        return 0;
    }
    const size_t count = at[1] == 'x' ? 2 : at[1] == 'u' ? 4 : 8;
    char digits[9] = {0};
    for (size_t i = 0; i < count; i++) {
        digits[i] = at[2 + i];
        if (!isxdigit((unsigned char)digits[i])) {
            return 0;
        }
    }
    *code = (uint32_t)strtoul(digits, NULL, 16);
    return 2 + count;
}

size_t unescape_code(const char *at, const char *letters, uint32_t *code) {
    const size_t length = read_code_escape(at, letters, code);
    if (length == 0 || *code < 0xD800 || *code > 0xDBFF) {
        return length;
    }
    uint32_t low;
    const size_t second = read_code_escape(at + length, "u", &low);
    if (second == 0 || low < 0xDC00 || low > 0xDFFF) {
        return length;
    }
    *code = 0x10000 + ((*code - 0xD800) << 10) + (low - 0xDC00);
    return length + second;
}

size_t unescape_json(const char *at, uint32_t *code) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = at[0] == '\\' && at[1] != '\0' ? strchr(letters, at[1]) : NULL;
    if (letter == NULL) {
        return unescape_code(at, "u", code);
    }
    *code = (uint32_t)meanings[letter - letters];
    return 2;
}

static size_t read_numbered_reference(const char *at, References syntax, Text *text) {
    const bool html = syntax == REFERENCES_HTML;
    const bool hex = at[2] == 'x' || (html && at[2] == 'X');
    const char *digits = at + 2 + hex;
    const size_t length = strspn(digits, hex ? "0123456789abcdefABCDEF" : "0123456789");
    const bool ended = digits[length] == ';';
    const unsigned long code = length > 0 ? strtoul(digits, NULL, hex ? 16 : 10) : 0;
    if (code == 0 || code > LAST_CHARACTER || is_surrogate((uint32_t)code) || (!ended && !html)) {
        return 0;
    }
    /* Browsers read the controls from 128 on as Windows-1252. */
    static const uint16_t western[] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    if (html && code == 0xA0) {
        text_put_char(text, ' ');
    } else if (html && code - 0x80 < COUNT(western)) {
        utf8_encode(text, western[code - 0x80]);
    } else if (!html || code != '\r') {
        utf8_encode(text, (uint32_t)code);
    }
    return (size_t)(digits - at) + length + ended;
}

/* XML's come first. */
enum { XML_ENTITIES = 5, LONGEST_ENTITY = 8 };
static const char *const entities[][2] = {
    {"lt", "<"},       {"gt", ">"},     {"amp", "&"},   {"quot", "\""},  {"apos", "'"},
    {"nbsp", " "},     {"le", "≤"},     {"ge", "≥"},    {"leq", "≤"},    {"geq", "≥"},
    {"ne", "≠"},       {"minus", "−"},  {"sdot", "⋅"},  {"hellip", "…"}, {"ndash", "–"},
    {"mdash", "—"},    {"lsquo", "‘"},  {"rsquo", "’"}, {"ldquo", "“"},  {"rdquo", "”"},
    {"larr", "←"},     {"rarr", "→"},   {"uarr", "↑"},  {"darr", "↓"},   {"harr", "↔"},
    {"rArr", "⇒"},     {"infin", "∞"},  {"sum", "∑"},   {"radic", "√"},  {"isin", "∈"},
    {"equiv", "≡"},    {"asymp", "≈"},  {"oplus", "⊕"}, {"lfloor", "⌊"}, {"rfloor", "⌋"},
    {"lceil", "⌈"},    {"rceil", "⌉"},  {"bull", "•"},  {"thinsp", " "}, {"ensp", " "},
    {"emsp", " "},     {"shy", ""},     {"zwj", ""},    {"zwnj", ""},    {"Tab", "\t"},
    {"NewLine", "\n"}, {"euro", "€"},   {"trade", "™"}, {"OElig", "Œ"},  {"oelig", "œ"},
    {"Scaron", "Š"},   {"scaron", "š"}, {"prime", "′"}, {"empty", "∅"},  {"cap", "∩"},
    {"cup", "∪"},      {"and", "∧"},    {"or", "∨"},    {"lowast", "∗"}};

/* The names of consecutive characters: Latin-1, and Greek in both cases. */
static const struct {
    uint32_t first;
    const char *names;
} entity_runs[] = {
    {0xA1,
     " iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
     "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest "
     "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute "
     "Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc "
     "Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute "
     "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide "
     "oslash ugrave uacute ucirc uuml yacute thorn yuml "},
    {0x391,
     " Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho "
     "- Sigma Tau Upsilon Phi Chi Psi Omega "},
    {0x3B1,
     " alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
     "sigmaf sigma tau upsilon phi chi psi omega "},
};

static bool put_entity_of_run(const char *name, Text *text) {
    char spaced[LONGEST_ENTITY + 3];
    snprintf(spaced, sizeof spaced, " %s ", name);
    for (size_t i = 0; i < COUNT(entity_runs); i++) {
        const char *found = strstr(entity_runs[i].names, spaced);
        uint32_t code = entity_runs[i].first;
        for (const char *at = entity_runs[i].names; found != NULL && at < found; at++) {
            code += *at == ' ';
        }
        if (found != NULL) {
            utf8_encode(text, code);
            return true;
        }
    }
    return false;
}

/* Old pages write these and the names of Latin-1 without their ';', and browsers take them so.
 * Before a '=', such a name is a part of an address. */
static bool may_lack_semicolon(const char *name, char next) {
    char spaced[LONGEST_ENTITY + 3];
    snprintf(spaced, sizeof spaced, " %s ", name);
    return strstr(" lt gt amp quot nbsp ", spaced) != NULL ||
           (next != '=' && strstr(entity_runs[0].names, spaced) != NULL);
}

size_t unescape_reference(const char *at, References syntax, Text *text) {
    if (*at != '&') {
        return 0;
    }
    if (at[1] == '#') {
        return read_numbered_reference(at, syntax, text);
    }
    char name[LONGEST_ENTITY + 1] = {0};
    size_t length = 0;
    for (; length < LONGEST_ENTITY && isalnum((unsigned char)at[1 + length]); length++) {
        name[length] = at[1 + length];
    }
    const bool html = syntax == REFERENCES_HTML;
    const bool ended = at[1 + length] == ';';
    if (length == 0 || (!ended && !(html && may_lack_semicolon(name, at[1 + length])))) {
        return 0;
    }
    for (size_t i = 0; i < (html ? COUNT(entities) : XML_ENTITIES); i++) {
        if (*entities[i][0] == *name && same_string(entities[i][0], name)) {
            text_put(text, entities[i][1]);
            return 1 + length + ended;
        }
    }
    return html && put_entity_of_run(name, text) ? 1 + length + ended : 0;
}

char *unescape_html(const char *string) {
    Text text = {0};
    while (*string != '\0') {
        const size_t before = text.length;
        size_t length = unescape_reference(string, REFERENCES_HTML, &text);
        if (length == 0 ||
            string[length - 1] != ';') { /* in code, `int &lt` declares a reference */
            text_cut(&text, before);
            length = 1 + strcspn(string + 1, "&");
            text_add(&text, string, length);
        }
        string += length;
    }
    return text_keep(&text);
}
