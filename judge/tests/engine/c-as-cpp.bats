#!/usr/bin/env bats
# C for the sites that take only C++, and what a text needs of its site. An export judges its own
# text, so status 0 says that the C++ printed what the C did.

load ../helpers

# exports ANSWER [FLAG...]: exports my.c, whose text is on standard input, to Contester.
exports() {
    needs c++
    cat >my.c
    add_case 1 'one line\n' "$1\n"
    judge export my.c --to contester --output - "${@:2}"
}

@test "C that is C++ already stays byte for byte, and needs nothing" {
    exports '2 1' <<'C'
#include <stdio.h>
#include <stdlib.h>
#define true 1
int main(void) {	/* a new class */
    int two = -2; printf("%d %d\n", abs(two), true); return 0; }
C
    expect 0
    expect_equal "$output" "$(<my.c)"
    expect_no needs
}

@test "conversions that only C makes get casts" {
    exports '1 2 x 44 c 1' <<'C'
#include <stdio.h>
#include <stdlib.h>
struct node { int value; };
enum side { LEFT, RIGHT };
int order(int *a, int *b) { return *a - *b; }
int main(void) {
	int *a = malloc(8), wide = 300; /* é */ struct node *node = calloc(1, sizeof *node);
    char *s = "x", narrow[] = {wide == 300 ? wide : 0}, full[3] = "abc";
    char braced[2] = {"ab"}, few[2] = {1, 2, 3, 4};
    enum side side = wide - 299;
    a[0] = 2, a[1] = 1;
    if (s == '\0') return 1;
    qsort(a, 2, sizeof *a, order);
    printf("%d %d %s %d %c %d\n", a[0], a[1], s, *narrow + node->value, full[2], side);
}
C
    expect 0 'int *a = (int*)malloc(8), wide' '(struct node*)calloc' '(char*)"x"' ')order);' \
        '{(char)(wide == 300 ? wide : 0)}'
}

@test "a conversion inside a macro is cast there" {
    exports 0 <<'C'
#include <stdio.h>
#include <stdlib.h>
#define MAKE(p) p = calloc(1, 4)
int main(void) { int *a; MAKE(a); printf("%d\n", *a); }
C
    expect 0 'p = (int*)calloc(1, 4)'
}

@test "names that C++ or its library has are changed, but not in strings" {
    exports 'new 3 1 5 7' <<'C'
#include <stdio.h>
typedef enum { false, true } bool;
struct list { int this; };
typedef struct list *list;
int div = -5, new_ = 1;
bool less(int a, int b) { return a < b; }
int main(void) { int new = 2; _Bool or = 7; struct list l = {7}; list p = &l;
    printf("new %d %d %d %d\n", new + new_, less(0, or), abs(div), p->this); }
C
    expect 0 'int new__ = 2' 'int div_ = -5' '#include <stdlib.h>'
}

@test "old C gets its types, declarations and headers" {
    exports '8 6 n 4' <<'C'
n, m;
int n, k;
int m = 4;
char line[20];
int later();
main() {
    gets(line);
    printf("%d %d %c %d\n", (int)strlen(line), twice(3), pick(1, line), later(m));
    if (!m) return;
}
twice(x) { return 2 * x; }
pick(i, s) char *s; { return s[i]; }
int later(int x) { return x + k; }
C
    expect 0 '#include <string.h>' 'int twice(int x);' 'int pick(int i, char *s)' 'int later(int x);'
}

@test "jumps pass initializers, and parameters have variable bounds" {
    exports '3 6' <<'C'
#include <stdio.h>
int last(int n, int m, int a[n][m], int b[n]) { return a[n - 1][m - 1] + b[0]; }
void none(int n, struct tm *times[n]) {}
long main(void) {
    int a[2][3] = {{1, 2, 3}, {4, 5, 6}}, b[2] = {0};
    if (b[0]) goto end;
    int x = 1, y = 2;
    printf("%d %d\n", x + y, last(2, 3, a, b));
end:
    return 0;
}
C
    expect 0 'int x; x = 1; int y; y = 2;' 'int b[]' '*times[]' 'int main' \
        'Visual C++ lacks variable-length arrays'
}

@test "what would compile and mean something else keeps its meaning in C" {
    exports '4 4 2 1.414213562373 1 8 3' <<'C'
#include <stdio.h>
#include <stdlib.h>
double sqrt(double), pow(double, double);
#define HALF 3 / 2
struct pair { int a; };
struct pair nothing(void) {}
int count;
int step(int n) { for (int i = 0; i < n; i++) count++; }
int main(void) { float two = 2; double x = -2.5; step(3); nothing();
    printf("%d %d %g %.12f %g %g %d\n", (int)sizeof 'a', (int)sizeof(x < 1), 1.0 * abs(x),
           sqrt(two), sqrt(HALF), pow(2.0, count), count); }
C
    expect 0 'abs((int)x)' 'pow(2.0, (double)count)' 'count++;  return 0; }'
}

@test "rarer C: a void's value, a repeated global, a jump to a case, a macro named abs" {
    exports '5 2 3 6' <<'C'
#include <stdlib.h>
#define abs(x) ((x) < 0 ? -(x) : (x))
#include <stdio.h>
int total;
int other, twin;
int total = 5;
int spare, other, last;
int first_use, twin;
int first(int n,int a[n][n]){return a[1][0];}
void add(int *to) { return ++*to ; }
int main(void) {
    int two = 1, a[2][2] = {{1, 2}, {3, 4}};
    add(&two);
    switch (two) { case 1: ; int x = 1, y = 2; total = x + y; default: break; }
    if (sizeof(two) == 0) return 1;
    printf("%d %d %d %d\n", total, abs(-two), first(2, a), (int)sizeof(!two) + 2);
}
C
    expect 0 '(void)(++*to)' 'extern int total' 'abs_(-two)' 'sizeof(two)' ')a_;return a[1][0];}'
}

@test "the user's own abs is not one of the library's overloads" {
    exports 2 <<'C'
#include <stdio.h>
#include <stdlib.h>
int abs(int x) { return x < 0 ? -x : x; }
int main(void) { double x = -2.5; printf("%g\n", 1.0 * abs(x)); }
C
    expect 0 'abs_(x)'
}

@test "what cannot be mended is refused at the user's own file and line" {
    put lib.h '\nint outer(void) {\n    int inner(void) { return 1; }\n    return inner();\n}\n'
    exports 1 <<<$'\n\n#include "lib.h"\nmain() { printf("%d\\n", outer()); }'
    expect 1 'lib.h:3: Contester takes C++' 'int inner(void)' 'Nothing was exported'
    exports 0 <<<$'#include <stdio.h>\nint main(void) { printf("%d\\n", htonl(0)); }'
    expect 1 'my.c:2: Contester takes C++' htonl
}

@test "a name that a macro makes a string of is not changed unseen" {
    exports ok <<'C'
#include <stdio.h>
#define SHOW(x) printf(#x)
int main(void) { int new = 0; if (new) SHOW(new); puts("ok"); }
C
    expect 1 'my.c:2: ' '"new_"'
}

@test "a C function without its header reaches TopCoder" {
    needs c++
    put problems/size/problem.conf 'topcoder-method = int Sizer.size(String word)\n'
    put problems/size/solution.c 'int size(char *class) { return strlen(class); }\n
/* Reads one word. */\nint main(void) { printf("%d\\n", size("abc")); }\n'
    put testdata/size/1.in ''
    put testdata/size/1.out '3\n'
    judge export size --to topcoder --output -
    expect 0 '#include <string.h>' 'strlen(class_)' 'class Sizer'
}

@test "one line says which standard and which of GNU's features a text needs" {
    needs c++
    add_case 1 '' '1\n'
    put my.cpp '#include <stdio.h>\n#ifdef LOCAL\n#include <bits/stdc++.h>\n#endif
int main() { __int128 one = [](auto x) { return x; }(1); printf("%d\\n", (int)one); }\n'
    judge export my.cpp --to contester --output -
    expect 0 'the text needs C++14 and GNU C++ (Visual C++ lacks __int128)'
    judge export my.cpp --to atcoder --output -
    expect 0
    expect_no needs
}

@test "static data above the memory limit gets a line, and is exported" {
    add_case 1 '' '0\n'
    put my.c '#include <stdio.h>\nint a[100000000];\nint main(void) { printf("%d\\n", a[5]); }\n'
    judge export my.c --to atcoder --memory-limit 256M --output -
    expect 0 'needs 381' 'MiB of static data'
    judge export my.c --to atcoder --memory-limit 512M --output -
    expect 0
    expect_no needs
}
