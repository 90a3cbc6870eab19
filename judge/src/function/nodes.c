/* The spellings that leetcode.conf can name:
 *
 *     list        [1,2,3]
 *     tree        [1,null,2], in level order
 *     n-ary       [1,null,2,3,null,4], with null after the root and after each node's children
 *     adjacency   [[2],[1]]: the neighbours of the nodes 1, 2 and so on
 *     pairs       [[7,null],[9,0]]: a list of values, each with the index of its second link
 *     levels      [1,#,2,3,#]: each level of a tree, along its third link. Only for outputs */
#include "function/internal.h"

/* ---- From the site's spelling to a table, with a column for the values and one for each field. */

typedef struct {
    Text cells;
    size_t count;
} Column;

typedef struct {
    ValueWriter *writer;
    Cursor *rest;
    Column values;
    Column fields[MOST_LINKS];
} Table;

static void add_cell(Column *column, int64_t number) {
    text_printf(&column->cells, "%s%" PRId64, column->count++ > 0 ? "," : "", number);
}

static bool refuse_node(const Table *table, Literal token, const char *fault) {
    table->writer->bad = (BadValue){token, {ELEMENT_SIGNED, .bits = 32}, fault};
    return false;
}

static bool add_node(Table *table, Literal token) {
    if (!fits_integer(token, (Type){ELEMENT_SIGNED, .bits = 32})) {
        return refuse_node(table, token, NULL);
    }
    add_cell(&table->values, strtoll(token.start, NULL, 10));
    return true;
}

static int64_t number_at(const Table *table, size_t index) {
    return (int64_t)(table->writer->first_node + index);
}

static size_t items_left(Cursor rest) {
    size_t count = 0;
    for (Literal token; (token = literal_next(&rest)).kind != LITERAL_CLOSE; count++) {
        literal_skip(&rest, &token);
    }
    return count;
}

/* The node at the index that the token gives, counted from `first`, among `count`; or -2. */
static int64_t node_at_index(const Table *table, Literal token, int first, size_t count) {
    const int64_t index = fits_integer(token, (Type){ELEMENT_SIGNED, .bits = 32})
                              ? strtoll(token.start, NULL, 10) - first
                              : -1;
    return index >= 0 && index < (int64_t)count ? number_at(table, (size_t)index) : -2;
}

static bool read_linked(Table *table, bool in_pairs) {
    const ValueWriter *writer = table->writer;
    const size_t all = items_left(*table->rest);
    const size_t count = writer->tail >= 0 ? MIN(all, writer->tail_from) : all;
    for (size_t i = 0; i < all; i++) {
        Literal token = literal_next(table->rest);
        if (in_pairs && (token.kind != LITERAL_OPEN || items_left(*table->rest) != 2)) {
            return refuse_node(table, token, "expected a value and an index, such as [7,null]");
        }
        if (i < count && !add_node(table, in_pairs ? literal_next(table->rest) : token)) {
            return false;
        }
        if (i < count) {
            add_cell(&table->fields[0], i + 1 < count ? number_at(table, i + 1) : writer->tail);
        } else {
            literal_skip(table->rest, &token);
        }
        if (in_pairs && i < count) {
            token = literal_next(table->rest);
            const int64_t other =
                token.kind == LITERAL_NULL ? -1 : node_at_index(table, token, 0, count);
            if (other < -1) {
                return refuse_node(table, token, "no node has this index");
            }
            add_cell(&table->fields[1], other);
            literal_next(table->rest);
        }
    }
    const Literal close = literal_next(table->rest);
    return writer->tail < number_at(table, count) ||
           refuse_node(table, close, "the list has no node for its tail to point to");
}

/* `parents` may be NULL. */
static bool read_tree(Table *table, Column *parents) {
    size_t place = 0; /* the root's, and then two for each node */
    for (Literal token; (token = literal_next(table->rest)).kind != LITERAL_CLOSE; place++) {
        const size_t made = table->values.count;
        const bool is_null = token.kind == LITERAL_NULL;
        if (place > 2 * made && !is_null) {
            return refuse_node(table, token, "no node of the tree is left to be its parent");
        }
        if (!is_null && !add_node(table, token)) {
            return false;
        }
        if (place > 0 && place <= 2 * made) {
            add_cell(&table->fields[(place - 1) % 2], is_null ? -1 : number_at(table, made));
        }
        if (!is_null && parents != NULL) {
            add_cell(parents, place > 0 ? number_at(table, (place - 1) / 2) : -1);
        }
    }
    return true;
}

static void add_list_cell(Column *column, Column *items) {
    text_printf(&column->cells, "%s[%s]", column->count++ > 0 ? "," : "",
                text_string(&items->cells));
    text_free(&items->cells);
    *items = (Column){0};
}

static bool read_n_ary(Table *table) {
    Column children = {0};
    size_t nulls = 0;
    for (Literal token; (token = literal_next(table->rest)).kind != LITERAL_CLOSE;) {
        const size_t made = table->values.count;
        if (token.kind == LITERAL_NULL) {
            if (nulls++ > 0 && table->fields->count < made) {
                add_list_cell(table->fields, &children);
            }
        } else if (made > 0 ? nulls == 0 || nulls > made : nulls > 0) {
            text_free(&children.cells);
            return refuse_node(table, token, "no node of the tree is left to be its parent");
        } else if (!add_node(table, token)) {
            text_free(&children.cells);
            return false;
        } else if (made > 0) {
            add_cell(&children, number_at(table, made));
        }
    }
    if (children.count > 0) {
        add_list_cell(table->fields, &children);
    }
    return true;
}

static bool read_adjacency(Table *table) {
    const size_t count = items_left(*table->rest);
    for (Literal token; (token = literal_next(table->rest)).kind != LITERAL_CLOSE;) {
        if (token.kind != LITERAL_OPEN) {
            return refuse_node(table, token, "expected the list of a node's neighbours");
        }
        Column neighbours = {0};
        while ((token = literal_next(table->rest)).kind != LITERAL_CLOSE &&
               node_at_index(table, token, 1, count) >= 0) {
            add_cell(&neighbours, node_at_index(table, token, 1, count));
        }
        add_cell(&table->values, (int64_t)table->values.count + 1);
        add_list_cell(table->fields, &neighbours);
        if (token.kind != LITERAL_CLOSE) {
            return refuse_node(table, token, "no node has this number");
        }
    }
    return true;
}

bool nodes_write_table(ValueWriter *writer, const Shape *shape, Cursor *rest, Text *out) {
    Table table = {writer, .rest = rest};
    writer->shape = shape;
    writer->first_node = writer->node_count;
    writer->nodes = *rest;
    bool fits;
    if (same_string(shape->input, "tree")) {
        fits = read_tree(&table, strings_contain(shape->links, "parent") ? &table.fields[2] : NULL);
    } else if (shape->list != NULL) {
        fits = same_string(shape->input, "n-ary") ? read_n_ary(&table) : read_adjacency(&table);
    } else {
        fits = read_linked(&table, same_string(shape->input, "pairs"));
    }
    writer->node_count += table.values.count;
    writer->tail = -1;
    text_printf(out, ",\"%s\",[%s]", shape->class_name, text_string(&table.values.cells));
    text_free(&table.values.cells);
    for (size_t i = 0; i < MAX(shape->links.count, 1); i++) {
        Column *column = &table.fields[i];
        while (column->count < table.values.count) {
            if (shape->list != NULL) {
                add_list_cell(column, &(Column){0});
            } else {
                add_cell(column, -1);
            }
        }
        text_printf(out, ",\"%s\",[%s]", shape->list != NULL ? shape->list : shape->links.items[i],
                    text_string(&column->cells));
        text_free(&column->cells);
    }
    return fits;
}

/* ---- From a driver's table, with a row for each node, to the site's spelling. */

typedef struct {
    int64_t number;
    Literal value;
    int64_t links[MOST_LINKS]; /* -1 for none */
    Cursor list;               /* in its list of nodes, if the shape has one */
    size_t position;           /* in a linked list */
} Row;

typedef struct {
    Row *rows; /* in the order of their numbers */
    size_t count;
    Row *first;
    Text *out;
} Graph;

static int by_number(const void *left, const void *right) {
    const int64_t a = ((const Row *)left)->number;
    const int64_t b = ((const Row *)right)->number;
    return (a > b) - (a < b);
}

static Row *row_of(const Graph *graph, int64_t number) {
    return bsearch(&(Row){.number = number}, graph->rows, graph->count, sizeof(Row), by_number);
}

static int64_t link_of(Literal token) {
    return token.kind == LITERAL_INTEGER ? strtoll(token.start, NULL, 10) : -1;
}

/* Which of the driver's fields this is, or -1. `names` is their quoted list. */
static int field_position(Literal names, const char *field) {
    int position = 0;
    for (const char *at = names.start + 1;
         at < names.start + names.length && code_word_length(at) > 0;
         at += code_word_length(at) + 1, position++) {
        if (same_name(at, code_word_length(at), field)) {
            return position;
        }
    }
    return -1;
}

static bool has_fields(Literal names, const Shape *shape) {
    bool has = shape->list == NULL || field_position(names, shape->list) >= 0;
    for (size_t i = 0; i < shape->links.count; i++) {
        has &= field_position(names, shape->links.items[i]) >= 0;
    }
    return has;
}

static Row read_row(Cursor *rest, const int *positions) {
    Row row = {
        link_of(literal_next(rest)), literal_next(rest), {-1, -1, -1}, cursor_of("]", NULL), 0};
    literal_skip(rest, &row.value);
    Literal token;
    for (int position = 0;
         (token = literal_next(rest)).kind > LITERAL_CLOSE || token.kind == LITERAL_OPEN;
         position++) {
        for (size_t i = 0; i < MOST_LINKS; i++) {
            row.links[i] = positions[i] == position ? link_of(token) : row.links[i];
        }
        if (position == positions[MOST_LINKS] && token.kind == LITERAL_OPEN) {
            row.list = *rest;
        }
        literal_skip(rest, &token);
    }
    return row;
}

static void read_graph(Cursor *rest, Literal names, const Shape *shape, Graph *graph) {
    int positions[MOST_LINKS + 1];
    for (size_t i = 0; i < MOST_LINKS; i++) {
        positions[i] = i < shape->links.count ? field_position(names, shape->links.items[i]) : -1;
    }
    positions[MOST_LINKS] = shape->list != NULL ? field_position(names, shape->list) : -1;
    literal_next(rest);
    while (literal_next(rest).kind == LITERAL_OPEN) {
        const Row row = read_row(rest, positions);
        PUSH_OWNED(graph->rows, graph->count, row);
    }
    literal_next(rest);
    if (graph->count > 0) {
        const int64_t first = graph->rows->number;
        qsort(graph->rows, graph->count, sizeof(Row), by_number);
        graph->first = row_of(graph, first);
    }
}

static void put_word(const Graph *graph, const char *word, size_t length) {
    if (graph->out->data[graph->out->length - 1] != '[') {
        text_put_char(graph->out, ',');
    }
    text_add(graph->out, word, length);
}

static void put_row(const Graph *graph, const Row *row) {
    put_word(graph, row != NULL ? row->value.start : "null",
             row != NULL ? row->value.length : strlen("null"));
}

/* These return false if the nodes have a cycle. */

static bool show_linked(const Graph *graph, const Row *first, size_t link, bool in_pairs) {
    size_t length = 0;
    for (Row *row = row_of(graph, first->number); row != NULL;
         row = row_of(graph, row->links[link])) {
        row->position = length;
        if (length++ == graph->count) {
            return false;
        }
    }
    for (const Row *row = first; row != NULL; row = row_of(graph, row->links[link])) {
        const Row *other = row_of(graph, row->links[1]);
        if (!in_pairs) {
            put_row(graph, row);
        } else {
            put_word(graph, "[", 1);
            put_row(graph, row);
            text_printf(graph->out, other != NULL ? ",%zu]" : ",null]",
                        other != NULL ? other->position : 0);
        }
    }
    return true;
}

typedef struct {
    const Row *row; /* NULL for an absent child, or for the end of a node's children */
    size_t depth;
} Visit;

static bool show_tree(const Graph *graph, const Shape *shape) {
    const bool by_levels = same_string(shape->output, "levels");
    Visit *queue = NULL;
    size_t count = 0;
    PUSH_OWNED(queue, count, ((Visit){graph->first, 0}));
    if (shape->list != NULL) {
        PUSH_OWNED(queue, count, (Visit){0});
    }
    size_t kept = 0; /* the output up to its last node */
    size_t levels = 0;
    bool ends = true;
    for (size_t at = 0; at < count && ends; at++) {
        const Visit visit = queue[at];
        if (!by_levels) {
            put_row(graph, visit.row);
        }
        if (visit.row == NULL) {
            continue;
        }
        /* Trees may share their branches, so only a path that is too long shows a cycle. */
        ends = visit.depth < graph->count && at < 4 * graph->count + MIB(1);
        if (by_levels && visit.depth == levels) {
            ends = ends && show_linked(graph, visit.row, 2, false);
            put_word(graph, "#", 1);
            levels++;
        }
        kept = graph->out->length;
        Cursor list = visit.row->list;
        for (size_t i = 0, more = true; more; i++) {
            const int64_t link =
                shape->list != NULL ? link_of(literal_next(&list)) : visit.row->links[i];
            PUSH_OWNED(queue, count, ((Visit){row_of(graph, link), visit.depth + 1}));
            more = shape->list != NULL ? link >= 0 : i == 0;
        }
    }
    text_cut(graph->out, kept);
    free(queue);
    return ends;
}

static int by_node_value(const void *left, const void *right) {
    return literal_order(((const Row *)left)->value, ((const Row *)right)->value);
}

static void show_adjacency(const Graph *graph) {
    Row *sorted = memcpy(memory_resize(NULL, graph->count * sizeof(Row)), graph->rows,
                         graph->count * sizeof(Row));
    qsort(sorted, graph->count, sizeof(Row), by_node_value);
    for (size_t i = 0; i < graph->count; i++) {
        put_word(graph, "[", 1);
        for (Literal token; (token = literal_next(&sorted[i].list)).kind > LITERAL_CLOSE;) {
            put_row(graph, row_of(graph, link_of(token)));
        }
        text_put_char(graph->out, ']');
    }
    free(sorted);
}

static Verdict show_graph(const Graph *graph, const Call *call, const Shape *shape, Text *message) {
    const Classic *classic = call->classic;
    const Row *first = graph->first;
    if (classic != NULL && same_string(classic->result, "copy") &&
        graph->rows->number < (int64_t)call->node_count) {
        text_put(message, "the result must be a copy, but it has a node of the input");
        return WA;
    }
    if (classic != NULL && *classic->found != '\0') {
        const char *found = replaced(classic->found, "{value}",
                                     keep_bytes(first->value.start, first->value.length));
        text_put(graph->out, replaced(found, "{index}", keep_format("%" PRId64, first->number)));
        return AC;
    }
    if (call->by_value && call->shown < 0) {
        text_add(graph->out, first->value.start, first->value.length);
        return AC;
    }
    const bool in_pairs = same_string(shape->output, "pairs");
    const bool is_list = in_pairs || same_string(shape->output, "list");
    bool ends = true;
    text_put_char(graph->out, '[');
    if (same_string(shape->output, "adjacency")) {
        show_adjacency(graph);
    } else {
        ends = is_list ? show_linked(graph, first, 0, in_pairs) : show_tree(graph, shape);
    }
    text_put_char(graph->out, ']');
    if (!ends) {
        text_printf(message, "the %s of the result has a cycle", is_list ? "linked list" : "tree");
    }
    return ends ? AC : RE;
}

Verdict nodes_show(const SiteSource *source, const Call *call, const Shape *shape, Cursor *rest,
                   Text *output, Text *message) {
    const Literal names = literal_next(rest);
    if (shape == NULL || !has_fields(names, shape)) {
        const Shape *declared = shape;
        shape = declared == NULL && call->shape != NULL && has_fields(names, call->shape)
                    ? call->shape
                    : NULL;
        for (size_t i = source->shape_count; i-- > 0 && shape == NULL && declared == NULL;) {
            shape = has_fields(names, &source->shapes[i]) ? &source->shapes[i] : NULL;
        }
    }
    Graph graph = {.out = output};
    if (shape != NULL && names.kind == LITERAL_STRING) {
        read_graph(rest, names, shape, &graph);
    }
    Verdict verdict = RE;
    if (graph.first != NULL) {
        verdict = show_graph(&graph, call, shape, message);
    } else {
        text_put(message, "the result is an object of another class than the site takes");
    }
    free(graph.rows);
    return verdict;
}
