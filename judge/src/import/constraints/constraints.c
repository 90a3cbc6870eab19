/* Takes a page through the steps that lead to its input.spec. */
#include "import/constraints/internal.h"

/* Each claim is tried on all the samples, so more than this is not a page that we can afford. */
enum { LARGEST_STATEMENT = 200000, LARGEST_SAMPLES = 200000 };

static bool is_affordable(const Draft *draft) {
    size_t bytes = 0;
    for (size_t i = 0; i < draft->sample_count; i++) {
        bytes += strlen(draft->samples[i].input) + 100;
    }
    return draft->statement != NULL && strlen(draft->statement) <= LARGEST_STATEMENT && bytes > 0 &&
           bytes <= LARGEST_SAMPLES;
}

/* Some archives have the Input section inside the story as well. */
static bool is_in_input(const PageSections *page, const Sentence *sentence) {
    for (size_t i = 0; i < MIN(page->input.count, 100); i++) {
        if (same_string(page->input.items[i].text, sentence->text)) {
            return true;
        }
    }
    return false;
}

static void add_other_demands(Inference *inference) {
    const PageSections *page = &inference->page;
    for (size_t i = 0; i < page->constraints.count; i++) {
        demand_add(inference, &page->constraints.items[i], IN_CONSTRAINT, SIZE_MAX);
    }
    for (size_t i = 0; i < page->story.count; i++) {
        if (!is_in_input(page, &page->story.items[i])) {
            demand_add(inference, &page->story.items[i], IN_STORY, SIZE_MAX);
        }
    }
    for (size_t i = 0; i < page->output.count; i++) {
        demand_add(inference, &page->output.items[i], IN_TASK, SIZE_MAX);
    }
}

/* A network of n-1 links is a tree if the samples are trees, even where the page has not the word.
 */
static void try_tree(Inference *inference) {
    const PageSections *page = &inference->page;
    if (sentences_have(page->story, "signs of a graph") ||
        sentences_have(page->input, "signs of a graph")) {
        Demand demand = {.sentence = "", .position = SIZE_MAX};
        const Strings lines =
            split_at("EDGES is a tree on 1..JOINED else EDGES is a tree on 0..JOINED-1", " else ");
        claims_add(&demand.claims, inference, lines, true);
        PUSH(inference->demands, inference->demand_count, demand);
    }
}

/* EDGES is the first row of two names or more, or the first of n-1 such rows; FROM and TO are
 * those, and NODES is the likely number of nodes; JOINED is how many nodes a tree of those rows
 * has. TEXT is each string, and DATASETS their number. */
static void name_the_parts(Inference *inference) {
    const char *nodes = inference->item_count > 0 ? NULL : "n";
    const char *datasets = inference->series.count;
    const char *edge_rows = "n-1";
    Symbol edges = {{.stem = "EDGES"}, "EDGES", .dimensions = 1};
    for (size_t i = 0; i < inference->item_count; i++) {
        const Item *item = &inference->items[i];
        if (nodes == NULL || item->opens_tests || strcasecmp(item->name, "n") == 0) {
            nodes = item->name;
        }
        if (item->is_text) {
            names_declare(inference, (Symbol){{.stem = "TEXT"}, .name = item->name});
        }
        if (item->opens_tests) {
            datasets = item->block;
        }
        const bool has_pairs =
            item->rows != NULL && i + 1 < inference->item_count && !item[1].opens_line;
        if (has_pairs && (edges.parts.count == 0 ||
                          (ends_with(item->rows, "-1") && !ends_with(edge_rows, "-1")))) {
            edge_rows = item->rows;
            edges.parts = (Strings){0};
            strings_add(&edges.parts, item[0].name);
            strings_add(&edges.parts, item[1].name);
        }
    }
    for (size_t i = inference->symbol_count; i-- > 0;) {
        const Symbol *symbol = &inference->symbols[i];
        if (symbol->parts.count > 0 && !starts_with(edges.name, "edge")) {
            edges = (Symbol){edges.mention, symbol->name, .parts = symbol->parts,
                             .dimensions = symbol->dimensions};
        }
        nodes =
            same_string(symbol->mention.stem, "n") && *symbol->name == '(' ? symbol->name : nodes;
    }
    names_declare(inference, (Symbol){{.stem = "NODES"}, .name = nodes != NULL ? nodes : "n"});
    names_declare(inference, (Symbol){{.stem = "JOINED"}, .name = formula_count("0", edge_rows)});
    names_declare(inference,
                  (Symbol){{.stem = "DATASETS"}, .name = datasets != NULL ? datasets : "T"});
    if (edges.parts.count > 1 && ends_with(edge_rows, "-1") && !inference->dialect->of_function) {
        try_tree(inference);
    }
    if (edges.parts.count > 1) {
        names_declare(inference, edges);
        names_declare(inference, (Symbol){{.stem = "FROM"}, .name = edges.parts.items[0]});
        names_declare(inference, (Symbol){{.stem = "TO"}, .name = edges.parts.items[1]});
    }
}

/* A letter that is no argument may be a name for a length, as in n=|nums| or |edges|=n-1. */
static void name_length(Inference *inference, const char *length, const char *formula,
                        bool exactly) {
    const char *factor =
        isdigit((unsigned char)formula[0]) && formula[1] == '*' ? keep_bytes(formula, 1) : NULL;
    const char *rest = formula + (factor != NULL ? 2 : 0);
    const char *of = length + 1;
    if (*length != '|' || !isalpha((unsigned char)*rest) ||
        !names_know(inference, mention_read(&of)) || !same_string(of, "|")) {
        return;
    }
    const Mention letter = mention_read(&rest);
    const bool shifted = factor == NULL && (same_string(rest, "-1") || same_string(rest, "+1"));
    if (names_know(inference, letter) || letter.subscripts.count > 0 ||
        (*rest != '\0' && !shifted) || exactly != (factor == NULL && !shifted)) {
        return;
    }
    const Claims meanings = names_resolve(inference, (Claim){.alternatives = only(length)}, 0);
    const char *resolved = meanings.items[0].alternatives.items[0];
    if (exactly) {
        strings_add(&inference->lengths, keep_format("%s = %s", letter.stem, resolved));
    }
    names_declare(inference,
                  (Symbol){letter, .name = exactly   ? letter.stem
                                           : shifted ? keep_format("(%s%c1)", resolved,
                                                                   *rest == '-' ? '+' : '-')
                                                     : keep_format("(%s/%s)", resolved, factor)});
}

static void name_lengths(Inference *inference, bool exactly) {
    for (const Demand *demand = inference->demands; demand != NULL && demand->sentence != NULL;
         demand++) {
        for (size_t k = 0; k < demand->claims.count; k++) {
            Strings signs = {0};
            const char *line = demand->claims.items[k].alternatives.items[0];
            const Strings sides = formula_split(line, "<>=!", &signs);
            for (size_t i = 0; i < signs.count; i++) {
                if (same_string(signs.items[i], "=")) {
                    name_length(inference, sides.items[i], sides.items[i + 1], exactly);
                    name_length(inference, sides.items[i + 1], sides.items[i], exactly);
                }
            }
        }
    }
}

typedef enum { BY_NAMED_TUPLES, BY_ANY_TUPLES, BY_PICTURE, BY_BOTH, BY_PROSE } ItemSource;

static Fit read_by(Inference *inference, ItemSource source) {
    if (source <= BY_ANY_TUPLES) {
        layout_from_arguments(inference, source == BY_ANY_TUPLES);
    } else if (source == BY_PICTURE) {
        series_read(inference);
        items_from_picture(inference);
    } else {
        series_read(inference);
        items_from_prose(inference, source == BY_BOTH);
    }
    add_other_demands(inference);
    if (source <= BY_ANY_TUPLES) {
        name_lengths(inference, true);
        name_lengths(inference, false);
    }
    name_the_parts(inference);
    return source <= BY_ANY_TUPLES ? inference_fit(inference) : layout_search(inference);
}

static bool is_better_fit(const Fit *fit, const Fit *best) {
    if (fit->text == NULL || best->text == NULL) {
        return fit->text != NULL;
    }
    return fit->is_guessed != best->is_guessed ? best->is_guessed : fit->comments < best->comments;
}

/* A picture may have |V| for a number that the input gives, which is then called V. */
static PageSections sections_of(const char *statement, const Dialect *dialect) {
    const PageSections page = page_sections(statement, dialect);
    const char *renamed = statement;
    for (size_t i = 0; page.block_count > 0 && i < page.blocks[0].items[0].count; i++) {
        const char *name = page.blocks[0].items[0].atoms[i].text;
        if (strlen(name) == 3 && *name == '|') {
            renamed = replaced(renamed, name, keep_format(" %c ", name[1]));
        }
    }
    return renamed != statement ? page_sections(renamed, dialect) : page;
}

void infer_spec(Draft *draft) {
    if (!is_affordable(draft)) {
        return;
    }
    const char *statement = draft->statement;
    Dialect dialect = {.names = argument_names(draft)};
    dialect.of_function = dialect.names.count > 0;
    const char *inline_text = replaced(statement, "```", "");
    const char mark = dialect.of_function ? '`' : '$';
    dialect.typeset = strchr(inline_text, mark) != strrchr(inline_text, mark) &&
                      draft_fact(draft, "topcoder-method") == NULL;
    dialect.flattened =
        strpbrk(statement, "^$_") == NULL && draft_fact(draft, "topcoder-method") == NULL;
    Inference page = {
        draft, &dialect, wordings_load(), sections_of(statement, &dialect),
        .directed = (strstr(statement, " directed") != NULL || strstr(statement, "有向") != NULL) &&
                    strstr(statement, "undirected") == NULL};
    page.ranged = ranged_names(&page.page);
    const ItemSource first = dialect.of_function         ? BY_NAMED_TUPLES
                             : page.page.block_count > 0 ? BY_PICTURE
                                                         : BY_PROSE;
    const ItemSource last = dialect.of_function ? BY_ANY_TUPLES : BY_PROSE;
    Inference unfit = page;
    Fit best = {0};
    for (ItemSource source = first; source <= last; source++) {
        Inference inference = page;
        const Fit fit = read_by(&inference, source);
        best = is_better_fit(&fit, &best) ? fit : best;
        unfit = source == first ? inference : unfit;
        if (best.text != NULL && (dialect.of_function ? best.comments == 0 : !best.is_guessed)) {
            break;
        }
    }
    draft->spec = best.text;
    if (best.text == NULL && unfit.item_count + unfit.demand_count > 0) {
        draft->spec_draft = inference_draft(&unfit);
    }
}
