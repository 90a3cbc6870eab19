#!/usr/bin/env bats
# export --to file: one source that means on a real judge what the original meant.

load ../helpers

# export_c INCLUDES VALUE [FLAG...]: a program that prints VALUE, which must be 5.
export_c() {
    add_case 1 '' '5\n'
    put my.c "#include <stdio.h>\n$1\nint main(void) { printf(\"%d\\\\n\", $2); }\n"
    judge export my.c --output - "${@:3}"
}

# prints_alone NUMBER [FLAG...]: the exported text, built with no header within reach.
prints_alone() {
    put alone/main.c ''
    echo "$output" >alone/main.c
    cc "${@:2}" alone/main.c -o alone/main
    expect_equal "$(alone/main)" "$1"
}

@test "headers on any include path are inlined once, and the system's are left" {
    put lib/mine/add.h '#pragma once\n#include <stdlib.h>\n#include "two.h"\nstatic int add(int n) { return abs(n) + TWO; }\n'
    put lib/mine/two.h '// a comment\n#if !defined(TWO_H)\n#define TWO_H\nenum { TWO = 2 };\n#endif /* TWO_H */\n'
    put "$JUDGE_CONFIG/languages.conf" "[c]\nflags = -I '$PWD/lib'\n"
    local includes='#include <mine/add.h>\n#include <mine/two.h>\n#include "mine/add.h"'
    export_c "$includes" 'add(3)'
    expect 0 "#include <stdlib.h>"
    expect_equal "$(grep -c 'TWO = 2' <<<"$output")" 1
    prints_alone 5
    rm "$JUDGE_CONFIG/languages.conf"
    export_c "$includes" 'add(3)' -I lib
    prints_alone 5
    C_INCLUDE_PATH=$PWD/lib export_c "$includes" 'add(3)'
    prints_alone 5
}

@test "a header for local builds stays out, although the user's flags define LOCAL" {
    put debug.h '#define SHOW(n) fprintf(stderr, "secret %d", n)\n'
    put "$JUDGE_CONFIG/languages.conf" '[c]\nflags = -DLOCAL\n'
    export_c '#ifdef LOCAL\n#include "debug.h"\n#else\n#define SHOW(n) 0\n#endif' '(SHOW(1), 5)'
    expect 0 "#ifdef LOCAL"
    expect_no secret
    prints_alone 5
}

@test "the text means the same whichever way a condition goes, and an unguarded header comes each time" {
    put once.h '#pragma once\nenum { ONE = 1 };\n'
    put more.h '+ 2\n'
    export_c '#ifdef OTHER\n#include "once.h"\n#endif\n#include "once.h"\nenum { ALL = ONE\n#include "more.h"\n#include "more.h"\n};' ALL
    expect 0
    prints_alone 5
    prints_alone 5 -DOTHER
}

@test "__has_include is left to the judge, unless the text needs the header" {
    put five.h '#define VALUE 5\n'
    export_c '#if __has_include("five.h")\n#include "five.h"\n#endif' VALUE
    prints_alone 5
    export_c '#if __has_include("five.h")\n#include "five.h"\n#else\n#define VALUE 5\n#endif' VALUE
    expect 0 __has_include
}

@test "a text that needs the user's macros or an include that cannot be followed is refused" {
    export_c '' VALUE -D VALUE=5
    expect 1 "the exported text gets CE"
    put lib/five.h 'enum { VALUE = 5 };\n'
    CPATH=$PWD/lib export_c '#define HEADER <five.h>\n#include HEADER' VALUE
    expect 1 "still includes" five.h
}

@test "a file without cases is exported with a warning, as is one over 64 KiB" {
    { printf '/*%70000s*/\n' '' && cat "$PROGRAMS/copy.c"; } >big.c
    judge export big.c
    expect 0 build/submit/big.c "no case checks" "at most 64 KiB"
    cmp big.c build/submit/big.c
}

@test "Python and Java export as they are, Java under its class's name and without its package" {
    ci_only python3 javac java
    add_case 1 '' '5\n'
    put my.py 'print(5)\n'
    judge export my.py
    cmp my.py build/submit/my.py
    put my.java 'package contest.a;\npublic class Main { public static void main(String[] a) { System.out.println(5); } }\n'
    judge export my.java --time-limit 20s
    expect 0
    sed '1s/.*//' my.java | cmp - build/submit/Main.java
}

@test "Python's own modules are bundled, from beside the source and from PYTHONPATH" {
    slow_toolchain python3
    add_case 1 '' '5 é \\ """ once\n'
    put lib/other.py 'from pack import deep\ndef add(a, b): return a + b + deep.ZERO\nif __name__ == "__main__": print("no")\n'
    put lib/pack/__init__.py '__all__ = ["starred"]\n'
    put lib/pack/starred.py '\xef\xbb\xbfTEXT = """é \\\\ """ + \x27\x27\x27"""\x27\x27\x27\r\n'
    put lib/pack/deep.py 'from .inner.zero import ZERO\nimport other\n'
    put lib/pack/inner/zero.py 'ZERO = 0\n'
    put lib/unused.py 'SECRET = 1\n'
    put more/far.py 'WORD = "once"\n'
    put near.py 'import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), "more"))\nfrom far import WORD\n'
    put my.py '#!/usr/bin/env python3\n"""About."""\nfrom __future__ import annotations\nimport heapq, near
from other import add\nfrom pack import *\nprint(add(2, 3), starred.TEXT, near.WORD)\n'
    PYTHONPATH=$PWD/lib judge export my.py --output alone/
    expect 0 "Submit this file"
    expect_equal "$(python3 -I alone/my.py)" "$(<tests/1.out)"
    expect_equal "$(head -1 alone/my.py) $(grep -c -e SECRET -e heappush alone/my.py)" "#!/usr/bin/env python3 0"
}

@test "a Python module that cannot be bundled is out of the exported text's reach" {
    slow_toolchain python3
    add_case 1 '' '5\n'
    put lib/five.py 'print(5)\n'
    put my.py "import sys\nfolder = ''.join(['$PWD', '/lib'])\nsys.path.append(folder)\nimport five\n"
    judge export my.py
    expect 1 "my.py:4 imports five, which cannot be bundled"
    put my.py '__import__("".join("five"))\n'
    PYTHONPATH=$PWD/lib judge export my.py
    expect 1 "the exported text gets RE"
}

@test "Rust's modules and included files are bundled" {
    ci_only rustc
    add_case 1 '' '5 a"\\b 255\n'
    put a.rs '#![allow(unused)]\npub mod b;\npub mod inline { pub mod c; }\n#[path = "far/d.rs"]\npub mod d;\n'
    put a/b/mod.rs "pub fn one<'x>(_: &'x str) -> i32 { let _ = '{'; include!(\"sum.in\") * 0 + 1 } // end"
    put a/b/sum.in '7 + 7\n'
    put a/inline/c.rs 'pub const ONE: i32 = 1;\r\n'
    put far/d.rs 'mod e;\npub use e::ONE;\n'
    put far/e.rs 'pub const ONE: i32 = 1;\n'
    put items.rs 'const TWO: i32 = 2;\n'
    put text.txt 'a"\\b'
    put byte.bin '\xff'
    put unused.rs 'SECRET\n'
    put my.rs 'mod a;\n#[cfg(test)] mod absent;\n/* /* */ mod unused; */\ninclude!("items.rs");\nfn main() { let _ = r#"" mod unused;"#;
println!("{} {} {}", a::b::one("") + a::inline::c::ONE + a::d::ONE + TWO, include_str!("text.txt"), std::include_bytes!("byte.bin")[0]); }\n'
    judge export my.rs --output -
    expect 0 "pub mod b {" "mod absent;"
    expect_no SECRET
    expect_no "#[path"
}

@test "in other languages, a program that needs another of the user's files is refused" {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    add_case 1 '' '5\n'
    put lib.sh 'echo 5\n'
    put my.sh ". '$PWD/lib.sh'\n"
    judge export my.sh
    expect 1 "my.sh needs $(realpath lib.sh)" "bundled only in C, C++, Python and Rust"
    # shellcheck disable=SC2016
    put my.sh '. ${0%my.sh}lib.sh\n'
    judge export my.sh
    expect 1 "the exported text gets RE" "bundled only in"
    [[ ! -e build ]]
}

@test "Pascal that includes a file by its whole path is refused" {
    ci_only fpc
    add_case 1 '' '5\n'
    put five.inc 'const five = 5;\n'
    put a.pas "{\$I $PWD/five.inc}\nbegin writeln(five) end.\n"
    judge export a.pas --output -
    expect 1 "needs $PWD/five.inc"
}

@test "an import whose name is computed gets a warning, though no case reaches it" {
    slow_toolchain python3
    add_case 1 '' '5\n'
    put a.py 'print(5)\nif open(0).read():\n    __import__(input())\n'
    judge export a.py --output -
    expect 0 "a.py:3 imports a module whose name is computed"
}

# export_py SOURCE [FLAG...]: a program that must print 5.
export_py() {
    add_case 1 '' '5\n'
    put my.py "import os, sys\n$1\n"
    judge export my.py --output - "${@:2}"
}

@test "a Python module that the site would not import stays out, and one that it may import goes in" {
    slow_toolchain python3
    put secret.py 'SECRET = 1\n'
    put config.py 'from os import environ as env\nDEBUG = "LOCAL" in env\nif __name__ == "__main__": import secret\n'
    local name
    for name in a b c d e f; do
        put "$name.py" "NEEDED_$name = 1\n"
    done
    export_py 'if not os.environ.get("ONLINE_JUDGE"): import secret
if "ONLINE_JUDGE" not in os.environ: from secret import *
if os.getenv("LOCAL", "0") == "1" and input(): import secret
if os.getenv("ONLINE_JUDGE") is not None: import a
else: import secret
local = True
if "ONLINE_JUDGE" in os.environ: local = False
def at_home(): return len(sys.argv) > 1
def show(): import secret
if local or at_home(): show()
from config import DEBUG
DEBUG and __import__("secret")
if os.path.exists("'"$PWD"'/secret.py"): import secret
def main():
    if not local: return
    import secret
main()
big = False
for word in sys.stdin:
    if big: import b
    big = True
late = False
def rare():
    if late: import c
late = True
seen = False
if sys.stdin.read(): seen = True
if seen: import d
def both(): import e
if local: both()
if seen: both()
os.environ["MINE"] = "1"
if seen and os.getenv("MINE"): import f
print(5)'
    expect 0 NEEDED_{a,b,c,d,e,f} "my.py:2 imports secret where the site does not run it"
    expect_no SECRET
}

@test "the bundler works out the usual folders of sys.path, and runs none of the source" {
    slow_toolchain python3
    local name
    for name in a b c d; do
        put "in_$name/$name.py" "NEEDED_$name = 1\n"
    done
    put notes.txt 'precious\n'
    export_py "from pathlib import Path
HERE = os.path.dirname(os.path.abspath(__file__))
sys.path.insert(0, HERE + '/in_a')
sys.path.append(str(Path(__file__).resolve().parent / 'in_b'))
sys.path += [f'{Path(__file__).parents[0]}/in_c']
def prepare(): sys.path.append('$PWD/in_d')
prepare()
import a, b, c, d
if False: sys.path.append(open('$PWD/notes.txt', 'w').name)
if False: sys.path.append(Path('$PWD/notes.txt').write_text(''))
print(5)"
    expect 0 NEEDED_{a,b,c,d}
    expect_equal "$(<notes.txt)" precious
}

@test "Python that needs this machine is refused with its line, though no case reaches it" {
    slow_toolchain python3
    put lib/rare.py ''
    export_py 'print(5)\nif sys.stdin.read():\n  sys.path.append("".join(["l", "ib"]))\n  import rare'
    expect 1 "my.py:5 imports rare" "my.py:4 adds a computed folder"
    export_py "print(5)\nif sys.stdin.read(): open('$PWD/table.txt')"
    expect 1 "my.py:3 opens $PWD/table.txt"
    export_py "print(5)\nif os.getenv('LOCAL'): open('$PWD/in')\ntry: open('$PWD/in')\nexcept OSError: pass
if sys.platform == 'darwin': open('$PWD/in')\nif sys.stdin.read(): open(os.path.abspath('input.txt'))"
    expect 0
    put site-packages/mine.py 'FIVE = 5\n'
    put site-packages/sortedcontainers.py 'from mine import FIVE\n'
    export PYTHONPATH=$PWD/site-packages
    export_py 'print(5)\nif sys.stdin.read(): import mine'
    expect 1 "my.py:3 imports mine, which is installed on this machine"
    export_py 'try: from mine import FIVE\nexcept ImportError: FIVE = 4\nprint(FIVE)'
    expect 1 "the exported text gets WA"
    export_py 'from sortedcontainers import FIVE\nprint(FIVE)'
    expect 0 "needs the package sortedcontainers"
}

@test "Rust's files under a false cfg stay out, although the user's flags make it true" {
    ci_only rustc
    add_case 1 '' '5\n'
    put "$JUDGE_CONFIG/languages.conf" '[rust]\nflags = --edition=2021 --cfg local\n'
    put secret.txt 'SECRET\n'
    put debug.rs '// SECRET\n'
    put five.rs 'pub const FIVE: i32 = 5;\n'
    put my.rs '#[cfg(not(ONLINE_JUDGE))] const A: &str = include_str!("secret.txt");\n#[cfg(local)] mod debug;
#[cfg(any(local, ONLINE_JUDGE))] mod five;\nfn main() { println!("{}", five::FIVE); }\n'
    judge export my.rs --output -
    expect 0 "FIVE: i32"
    expect_no SECRET
    put my.rs 'fn main() {\nprintln!("{}", if cfg!(local) { 5 } else { 4 }); }\n'
    judge export my.rs --output -
    expect 1 "the exported text gets WA" "my.rs:2 uses local"
}

@test "a macro from any key of languages.conf is named, also where it only changes the answer" {
    local key
    for key in 'flags = -D SIZE=5' 'compiler = cc -DSIZE=5' 'compile = cc -DSIZE=5 -o {program} {source}'; do
        put "$JUDGE_CONFIG/languages.conf" "[c]\n$key\n"
        export_c '#ifndef SIZE\n#define SIZE 4\n#endif' SIZE
        expect 1 "the exported text gets WA" "my.c:2 uses SIZE"
    done
    export_c '#ifndef SIZE\n#define SIZE 6\n#endif' 'SIZE > 0 ? 5 : 0'
    expect 0 "warning: my.c:2 uses SIZE"
}

@test "an absolute path is refused, unless the site does not compile or need that line" {
    put five.txt '5\n'
    export_c "void rare(void) { freopen(\"$PWD/five.txt\", \"r\", stdin); }" 5
    expect 1 "my.c:2 names $PWD/five.txt"
    export_c "#define NAME \"$PWD/five.txt\"" "(freopen(NAME, \"r\", stdin), getchar() - '0')"
    expect 1 "the exported text gets" "my.c:2 names $PWD/five.txt"
    export_c "#ifdef LOCAL\nvoid rare(void) { fopen(\"$PWD/five.txt\", \"r\"); }\n#endif" 5
    expect 0
    expect_no names
    export_c "int five(void) { if (fopen(\"$PWD/five.txt\", \"r\")) fflush(stdout); return 5; }" 'five()'
    expect 0 "(\"$PWD/five.txt\""
    export_c '#include <stdlib.h>\nvoid rare(void) { if (getenv("LOCAL")) fopen("/home/me/in", "r"); }' 5
    expect 0
    export_c 'void rare(void) { fopen("/dev/stdin", "r"); puts("/home/me"); }' 5
    expect 0
    expect_no names
}

@test "a file in the home folder is not there for the exported text" {
    put home/five.txt '5\n'
    HOME=$PWD/home export_c '#include <stdlib.h>\nchar name[999];' \
        '(sprintf(name, "%s/five.txt", getenv("HOME")), fgetc(fopen(name, "r")) - 48)'
    expect 1 "the exported text gets RE"
}

@test "Kotlin loses its package line" {
    ci_only kotlinc java
    add_case 1 '' '5\n'
    put my.kt 'package contest.a\nfun main() { println(5) }\n'
    judge export my.kt --time-limit 20s --output -
    expect 0 "fun main"
    expect_no package
}
