/* HTML, Markdown and plain text into blocks, and text into Markdown and LaTeX. */
#include "export/internal.h"
#include "markup/markup.h"
#include "table.h"

#include <string.h>

/* Each block as KIND, LINE, a colon and its text, with "|" between them. */
static const char *page(const char *text) {
    static const char *const hidden[] = {"menu", NULL};
    static const char *const bodies[] = {"statement", NULL};
    const Document document =
        markup_read(text, &(HtmlSelectors){hidden, bodies, bodies + COUNT(bodies) - 1,
                                           bodies + COUNT(bodies) - 1});
    Strings blocks = {0};
    for (size_t i = document.body_start; i < document.body_end; i++) {
        const Block *block = document_block(&document, i);
        const char *shown = block->kind == BLOCK_VERBATIM ? block->text : block->marked;
        strings_add(&blocks, keep_format("%c%u:%s", "PHV"[block->kind], block -> line, shown));
    }
    return joined(blocks, "|");
}

/* Without the line of the title. */
static const char *latex(const char *markdown) {
    return strchr(latex_statement("", markdown), '\n') + 1;
}

static const struct {
    const char *(*convert)(const char *);
    const char *text;
    const char *result;
} rows[] = {
    {page, "<h2>In</h2>\n<p>a  &lt;\nb<br>c</p>", "H1:In|P2:a < b|P3:c"},
    {page, "<p><var>a<sub>i+1</sub></var> 10<sup>9</sup> <code><tt>x</tt></code>",
     "P1:$a_{i+1}$ 10^9 `x`"},
    {page, "<pre>\n 1 <abc>\n2</pre>", "V2: 1 <abc>\n2\n"},
    {page, "<pre><div>1</div><div></div><div>2</div></pre>", "V1:1\n\n2\n"},
    {page, "<ol><li>a<ul><li>b</ul></ol>", "P1:1. a|P1:   - b"},
    {page, "<p>a<script>b</script><span class='x menu'>c</span><!-- d -->e", "P1:ae"},
    {page, "<p>a<div id=statement><div>b</div>c</div>d", "P1:b|P1:c"},
    {page, "<p><script type='math/tex'>a&le;b</script>", "P1:$a≤b$"},
    {page, "## In\n\n# . #\n\n    1\n\n~~~\n2\n~~~\n", "H1:In|P3:# . #|V5:1\n|V8:2\n"},
    {page, "## In\na<b and c>d <b>e</b>\n", "H1:In|P2:a<b and c>d e"},
    {page, "## In\n|a|b|\n|-|-|\n|1|2|\n", "H1:In|P2:a|P2:b|P4:1|P4:2"},
    {page, "Input\xC2\xA0\n1 2\n3\nUse <b>\n", "P1:Input|P2:1 2\n3|P4:Use <b>"},

    {markdown_literal, "# *a * b", "\\# \\*a * b"},
    {markdown_literal, "$a<b*c$", "$a<b*c$"},
    {markdown_literal, "<b> `<i>` `", "&lt;b> `<i>` \\`"},
    {markdown_literal, "[a](b.png) [c](javascript:d)", "[a](b.png) [c]\\(javascript:d)"},

    {latex, "50% & #1 a_b {c} \\input", "50\\% \\& \\#1 a\\_b \\{c\\} \\textbackslash{}input\n"},
    {latex, "a-b -- ≤ Ж \x01", "a-b -{}- $\\le$ Ж (U+0001)\n"},
    {latex, "`a_$b$` ``c`d`` \\*e", "\\texttt{a\\_\\$b\\$} \\texttt{c`d} *e\n"},
    {latex, "**a $b$** [c](d) [e]", "\\textbf{a $b$} {c} {[}e{]}\n"},
    {latex, "<b> &lt; $a &lt; b$", "\\textless{}b\\textgreater{} \\textless{} $a < b$\n"},
    {latex, "&#92;input&#123;", "\\textbackslash{}input\\{\n"},
    {latex, "$a \\lt 10^{9} ≥ é$", "$a < 10^{9} \\ge  \\text{é}$\n"},
    {latex, "$5 to $10", "\\$5 to \\$10\n"},
    {latex, "$\\input x$", "\\$\\textbackslash{}input x\\$\n"},
    {latex, "$^^5c$", "\\$\\textasciicircum{}\\textasciicircum{}5c\\$\n"},
    {latex, "$}{$", "\\$\\}\\{\\$\n"},
    {latex, "$a&b$", "\\$a\\&b\\$\n"},
    {latex, "$$\n\\begin{cases} 1 & 2\n\\end{cases}\n$$",
     "\\[ \\begin{cases} 1 & 2 \\end{cases} \\]\n"},
    {latex, "- a\n  b\n* c\n\nd",
     "\\begin{itemize}\n\\item a\n  b\n\\item c\n\\end{itemize}\n\nd\n"},
    {latex, "~~~\n# a\n[b]\n~~~",
     "\\begin{quote}\n\\mbox{\\texttt{\\#~a}}\n\\\\\n\\mbox{\\texttt{{[}b{]}}}\n\\end{quote}\n"},
    {latex, "a\n    # bc", "a\n\\begin{quote}\n\\mbox{\\texttt{~~~~\\#~bc}}\n\\end{quote}\n"},
    {latex, "|a\n|-",
     "\\begin{quote}\n\\mbox{\\texttt{\\textbar{}a}}\n\\\\\n\\mbox{\\texttt{\\textbar{}-}}\n"
     "\\end{quote}\n"},
    {latex, "# T\na\n## Task\nb\n## Idea\nc\n### Input\nd\n## Input\ne\n### Sizes\nf",
     "a\nb\n\\section*{Input}\ne\n\\section*{Sizes}\nf\n"},
    {latex, "a\n\nIdea\n----\nb", "a\n"},
    {latex, "a\n<details>\nb\n</details>\n## Output\nc", "a\n\\section*{Output}\nc\n"},
};

int main(void) {
    for (size_t i = 0; i < COUNT(rows); i++) {
        expect_text(rows[i].text, rows[i].convert(rows[i].text), rows[i].result);
    }
    return table_status();
}
