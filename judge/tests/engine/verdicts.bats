#!/usr/bin/env bats
# Programs that misbehave, under 1 s, 64M and 8M of output.

load ../helpers

@test "a spinning program is TLE, stopped soon after a fractional limit" {
    try time.c spin --time-limit 0.25s
    expect_verdict TLE "time limit of 250 ms"
    expect_between "$(field cpu_ms)" 250 900
}

@test "a program that blocks every signal and spins is TLE" {
    try time.c spin-deaf --time-limit 100ms
    expect_verdict TLE "CPU time"
}

@test "a program that ends by itself just over the limit is TLE" {
    try time.c brief --time-limit 58ms
    expect_verdict TLE
}

@test "a program that sleeps, dozes or stops itself is TLE for being idle" {
    add_case 2 'doze\n' 'ok\n'
    add_case 3 'stop\n' 'ok\n'
    try time.c sleep --time-limit 100ms -j 3
    expect_equal "$(verdicts)" "1=TLE 2=TLE 3=TLE"
    expect_equal "$(grep -c 'idle.*wall-clock' <<<"$output")" 3
    expect 1
}

@test "a short sleep costs no CPU time" {
    try time.c nap --time-limit 200ms
    expect_verdict AC
    expect_between "$(field cpu_ms)" 0 100
    expect_between "$(field wall_ms)" 300 60000
}

@test "half a second of CPU is measured within 5%" {
    try time.c half
    expect_verdict AC
    expect_between "$(field cpu_ms)" 475 525
}

@test "waiting for a core is neither CPU time nor idle time" {
    needs taskset
    local i core
    for i in {1..14}; do add_case "$i" 'brief\n' 'ok\n'; done
    core=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)
    # Fourteen at once on one core each take longer than the wall-clock limit of 0.7 s.
    run taskset -c "$core" "$JUDGE" test "$PROGRAMS/time.c" --tests tests --time-limit 100ms -j 14
    expect 0 "14/14 passed"
}

@test "30 MiB is measured within 2 MiB" {
    try memory.c touch-30
    expect_verdict AC
    expect_between "$(field memory_kib)" $((30 * 1024)) $((32 * 1024))
}

@test "a small program's memory is its own, however large the judge is" {
    only_plain_engine "sanitizers make the supervisor large"
    printf '#%*s\n' $((20 << 20)) '' >ballast # which the judge holds while it works on the problem
    mkdir tests && mv ballast tests/problem.conf
    try memory.c nothing
    expect_verdict AC
    expect_between "$(field memory_kib)" 100 4096
}

@test "100 MiB is MLE, however briefly it is held" {
    try memory.c touch-100-briefly
    expect_verdict MLE "memory limit of 64 MiB"
}

@test "endless allocation is MLE, and is stopped" {
    try memory.c grow
    expect_verdict MLE
    expect_between "$(field memory_kib)" $((64 * 1024)) $((1024 * 1024))
    expect_no stack
}

@test "the memory limit wins over a crash" {
    try memory.c touch-66-and-crash
    expect_verdict MLE
    expect_no stack
}

@test "reserved address space and an untouched static array do not count" {
    add_case 2 'static\n' 'ok\n'
    try memory.c reserve
    expect_equal "$(verdicts)" "1=AC 2=AC"
}

@test "the stack may use the whole memory limit" {
    try memory.c recurse-40
    expect_verdict AC
    expect_between "$(field memory_kib)" $((38 * 1024)) $((48 * 1024))
}

@test "endless recursion is MLE and points at the stack, with small frames or large" {
    try memory.c recurse
    expect_verdict MLE stack
    try memory.c recurse-sparsely
    expect_verdict MLE stack
}

@test "a hard stack limit in the shell is JE, not a crash of the solution" {
    try memory.c nothing
    ulimit -s 8192
    try memory.c recurse-40
    expect_verdict JE "ulimit -s"
}

@test "an output flood is OLE, also with the signal ignored or into output.txt" {
    add_case 2 'flood-deaf\n' 'ok\n'
    add_case 3 'flood-file\n' 'ok\n'
    try output.c flood
    expect_equal "$(verdicts)" "1=OLE 2=OLE 3=OLE"
    expect 1 "output limit of 8 MiB"
}

@test "output of exactly the limit is allowed" {
    try output.c debug --output-limit 3B
    expect_verdict AC
    try output.c debug --output-limit 2B
    expect_verdict OLE
}

@test "text on stderr is harmless, even a flood" {
    add_case 2 'flood-stderr\n' 'ok\n'
    try output.c debug
    expect_equal "$(verdicts)" "1=AC 2=AC"
}

@test "of a flood on stderr, a failure shows the start and the end" {
    add_case 1 'flood-stderr\n' 'other\n'
    judge test "$PROGRAMS/output.c" --tests tests
    expect 1 "first words" "last words"
    expect_between "${#output}" 1 4000
}

@test "the right answer and then a failing exit status is RE" {
    try crash.c exit-1
    expect_verdict RE "exit status 1"
}

@test "a program that kills its process group harms only itself" {
    try crash.c kill-group
    expect_verdict RE SIGKILL
}

@test "a program that never reads a 20 MB input gets its true verdict" {
    put_script ignore 'echo ok'
    add_case 1 '' 'ok\n'
    head -c 20000000 /dev/zero | tr '\0' 7 >tests/1.in
    judge test ignore --format json
    expect_verdict AC
}

@test "the time of threads and of children counts" {
    local mode
    for mode in thread-time child-time; do
        try family.c "$mode"
        expect_verdict AC
        expect_between "$(field cpu_ms)" 200 260
    done
    try family.c child-spin --time-limit 200ms
    expect_verdict TLE "CPU time"
}

@test "the memory of threads and of children adds up" {
    add_case 2 'child-memory\n' 'ok\n'
    try family.c thread-memory
    expect_equal "$(verdicts)" "1=MLE 2=MLE"
}

@test "memory that children share with their parent counts once, also as they end" {
    try family.c shared-memory --time-limit 10s
    expect_verdict AC
    expect_between "$(field memory_kib)" $((40 * 1024)) $((44 * 1024))
}

@test "a source that does not compile is CE, in the compiler's words" {
    add_case 1 '' ''
    put broken.c 'int main(void) { return missing; }\n'
    judge test broken.c
    expect 1 "CE  broken.c" "broken.c:1:" missing
    put unlinked.c 'int absent(void);\nint main(void) { return absent(); }\n'
    judge test unlinked.c --format json
    expect_verdict CE absent
}

@test "a source that includes /dev/zero is CE: the compiler has limits too" {
    ci_only cc
    add_case 1 '' ''
    put endless.c '#include "/dev/zero"\nint main(void) { return 0; }\n'
    judge test endless.c --format json
    expect_verdict CE
}

@test "a crash of a program that uses the problem's own files gets no advice to name them" {
    add_case 1 '1\n' '1\n'
    put a.c '#include <stdio.h>\nint main(void) {\n#ifdef LOCAL\nfopen("my.txt", "r");\n#endif
        fopen("sum.in", "r");\nfopen("sum.out", "w");\nreturn 3;\n}\n'
    judge test a.c --input-file sum.in --output-file sum.out
    expect 1 "exit status 3"
    expect_no "uses the file"
    judge test a.c --input-file sum.in
    expect 1 "it uses the file sum.out; if the problem names its files, set output-file"
}

@test "a Python TLE says which interpreter ran" {
    needs python3
    add_case 1 '' ''
    put a.py 'while True: pass\n'
    judge test a.py --time-limit 100ms --format json
    expect_verdict TLE "of CPU time, under CPython (python3)"
}
