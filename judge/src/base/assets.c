#include "base/assets.h"

/* The assembler reads the file, relative to the top of the source tree, and ends it with a NUL. */
#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n.global " #name "\n" #name ":\n.incbin \"" path "\"\n"          \
            ".byte 0\n.popsection\n")

EMBED(asset_languages, "judge/share/languages.conf");
EMBED(asset_fork_server, "judge/share/fork_server.c");
EMBED(asset_fork_protocol, "judge/src/run/fork_protocol.h");
EMBED(asset_manual, "judge/share/judge.1.in");
EMBED(asset_template_conf, "judge/share/template/problem.conf");
EMBED(asset_template_readme, "judge/share/template/README.md");
EMBED(asset_template_c, "judge/share/template/solution.c");
EMBED(asset_template_cpp, "judge/share/template/solution.cpp");
EMBED(asset_template_java, "judge/share/template/solution.java");
EMBED(asset_template_py, "judge/share/template/solution.py");
EMBED(asset_template_rs, "judge/share/template/solution.rs");
