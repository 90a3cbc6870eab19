# shellcheck shell=bash disable=SC2154 # run.sh sets the variables

# runtime_row LABEL ROUNDS SOURCE COMMAND: the source is both the solution and the brute force.
runtime_row() {
    row "stress rounds, $1" ">= 10" 0 3 /dev/null \
        "$judge" stress --source "$3" --brute "$3" --generator pairs.spec --runs "$2" --size 10 \
        :: bash -c "for ((i = 1; i <= $2; i++)); do
            echo \$i 7 >in; $4 <in >got; $4 <in >wanted; diff got wanted || exit
        done"
}

bench_runtimes() {
    printf 'Input\n a b c d\nConstraints\n 1 <= a, b, c, d <= 1000\n' >pairs.spec
    printf 'import collections, sys\nprint(sum(map(int, sys.stdin.read().split())))\n' >add.py
    printf '%s\n' 'public class Add { public static void main(String[] a) {' \
        'java.util.Scanner s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); } }' >Add.java
    local python
    for python in python3 pypy3; do
        if command -v "$python" >/dev/null; then
            mkdir -p "$python"
            printf '[python]\ncompiler = %s\n' "$python" >"$python/languages.conf"
            JUDGE_CONFIG=$PWD/$python runtime_row "$python" 300 add.py "$python add.py"
        fi
    done
    if command -v javac >/dev/null; then
        javac Add.java
        runtime_row Java 200 Add.java "java Add"
    fi
}
