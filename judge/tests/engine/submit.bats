#!/usr/bin/env bats
# judge submit, against a stand-in for CPH-Submit on loopback and a stand-in for the clipboard.

load ../helpers

# one URL: a problem with a right solution, which needs a header of its own.
one() {
    put problems/a/one.h '#define ONE "1" /* é */\n'
    put problems/a/solution.c '#include <stdio.h>\n#include "one.h"\nint main(void) { puts(ONE); }\n'
    put problems/a/problem.conf "url = $1\n"
    put testdata/a/1.in '1\n'
    put testdata/a/1.out '1\n'
    local tool
    for tool in wl-copy xsel clip.exe; do
        put_script "bin/$tool" 'exit 1'
    done
    put_script bin/xclip "cat >'$PWD/clipboard'"
    PATH=$PWD/bin:$PATH
}

start_submitting() {
    judge_in_background submit a --port 0
    eventually grep -q 'waiting for CPH-Submit' "$log"
    port=$(sed -n 's/.*127.0.0.1:\([0-9]*\).*/\1/p' "$log")
}

# poll REQUEST HEADER...: sets $reply to the whole answer.
poll() {
    local socket
    exec {socket}<>"/dev/tcp/127.0.0.1/$port"
    printf '%s\r\n' "$1 HTTP/1.1" "${@:2}" "" >&"$socket"
    reply=$(timeout 30 cat <&"$socket")
    exec {socket}>&-
}

@test "the extension's poll gets the exported text once, and no web page does" {
    one https://codeforces.com/contest/1900/problem/A
    start_submitting
    local host="Host: localhost:$port" mark="cph-submit: true"
    poll "GET /getSubmit" "$host"
    [[ $reply == "HTTP/1.1 400"* ]]
    poll "GET /getSubmit" "$host" "$mark" "Origin: https://example.org"
    [[ $reply == "HTTP/1.1 403"* ]]
    poll "GET /getSubmit" "Host: example.org:$port" "$mark"
    [[ $reply == "HTTP/1.1 400"* ]]
    poll "GET /other" "$host" "$mark"
    [[ $reply == "HTTP/1.1 400"* ]]
    poll "GET /getSubmit" "$host" "cph-submit: false"
    [[ $reply == "HTTP/1.1 400"* ]]
    poll "GET /getSubmit" "$host" "$mark" "Origin: null"
    [[ $reply == "HTTP/1.1 40"* ]]
    poll "OPTIONS /getSubmit" "$host" "Access-Control-Request-Headers: cph-submit"
    [[ $reply == "HTTP/1.1 405"* && $reply != *Access-Control* ]]
    poll "GET /getSubmit" "$host" "$mark" "Origin: chrome-extension://abc"
    [[ $reply == *'"empty": false, "languageId": 43, "url": "https://codeforces.com/contest/1900/problem/A", "problemName": "1900A"'* ]]
    [[ $reply == *'#define ONE \"1\" /* é */\n'* ]]
    await_judge
    expect 0 "handed over"
    expect_no accepted
    judge status
    expect 0 passing "handed over"
}

@test "a failing solution is not handed over without --force" {
    one https://example.org/1
    put testdata/a/1.out '2\n'
    judge submit a
    expect 1 "gets WA" "Nothing was handed over"
    [[ ! -e clipboard ]]
    judge submit a --force
    expect 0 "handed over"
    [[ -s clipboard ]]
}

@test "a busy port and a missing poll each name the cause and the next way" {
    one https://cses.fi/problemset/task/1068
    start_submitting
    judge submit a --port "$port"
    expect 2 "cannot listen on port $port" "submit a --clipboard"
    judge submit a --clipboard
    expect 0 "handed over to the clipboard"
    [[ ${ENGINE:-judge} == judge ]] || return 0 # the wait is eight seconds
    await_judge
    expect 2 "did not ask for the text" "submit a --clipboard"
}

@test "another site, or a language without a number, gets the clipboard, the address and the language" {
    one https://atcoder.jp/contests/abc300/tasks/abc300_a
    judge submit a
    expect 0 "handed over to the clipboard" "pick the language c" https://atcoder.jp/contests/abc300/tasks/abc300_a
    judge export a -o -
    expect_equal "$(<clipboard)" "$output"
    put problems/a/problem.conf 'url = https://codeforces.com.example.org/contest/1/problem/A\n'
    judge submit a
    expect 0 clipboard
    put problems/a/problem.conf 'url = https://cses.fi/problemset/task/1068\n'
    put "$JUDGE_CONFIG/languages.conf" '[c]\ncph-submit =\n'
    judge submit a --port 0
    expect 0 clipboard
}

@test "TopCoder gets its class" {
    one ''
    copy_problem rose-petals
    needs g++
    judge submit rose-petals
    expect 0 "pick C++"
    grep -q 'class RosePetals' clipboard
}

@test "without a clipboard it writes the file, and on a terminal it asks that for its clipboard" {
    one https://example.org/1
    put_script bin/xclip 'exit 1'
    judge submit a
    expect 2 build/submit/a.c "no clipboard took the text"
    on_terminal submit a </dev/null
    expect 0 $'\033]52;c;'"$(base64 -w 0 build/submit/a.c)"$'\a'
}

@test "a letter that only an earlier contest has is not handed over" {
    load ../listening
    local contest
    for contest in 'C. Old' 'A. New'; do
        start_listening --once
        post "$(problem "$contest" "\"group\": \"${contest#* }\"")"
        await_judge
    done
    judge submit c --force
    expect 2 "not of the latest contest" "write its whole name"
}

@test "an untouched template is not handed over, even with --force" {
    one ''
    judge new b
    judge submit b --force --clipboard
    expect 2 "solution.c is still the untouched template"
    cp problems/b/solution.c loose.c
    judge submit loose.c --clipboard
    expect 2 "loose.c is still the untouched template"
    put "$JUDGE_CONFIG/template/solution.c" '/* {{name}} */\nint main(void) {}\n'
    cp "$JUDGE_CONFIG/template/solution.c" loose.c
    judge submit loose.c --clipboard
    expect 2 untouched
    judge new c
    rm -r "$JUDGE_CONFIG/template"
    judge submit c --clipboard
    expect 2 untouched
    [[ ! -e clipboard ]]
    echo 'int more;' >>problems/c/solution.c
    judge submit c --clipboard
    expect 0 "handed over"
}

# expect_sent URL NUMBER [AS-URL]
expect_sent() {
    put problems/a/problem.conf "url = $1\n"
    start_submitting
    poll "GET /getSubmit" "Host: localhost:$port" "cph-submit: true"
    await_judge
    [[ $reply == *"\"languageId\": $2, \"url\": \"${3:-$1}\""* ]] || complain "$1 was sent as: $reply"
}

expect_clipboard() {
    put problems/a/problem.conf "url = $1\n"
    judge submit a --port 0
    expect 0 "handed over to the clipboard"
}

@test "the extension gets an address in the one spelling that it can submit, or nothing" {
    ci_only
    one ''
    expect_sent 'http://WWW.Codeforces.com/contest/1293/problem/b1/?locale=ru#top' 43 https://codeforces.com/contest/1293/problem/B1
    expect_sent codeforces.com/problemset/problem/4/A 43 https://codeforces.com/problemset/problem/4/A
    expect_sent https://codeforces.com/group/aBc/contest/7/problem/C 43
    expect_sent 'https://cses.fi/problemset/task/1068/?x=1' 43 https://cses.fi/problemset/task/1068
    expect_sent https://maang.in/problems/Two-Sum-1 48
    expect_clipboard https://codeforces.com/contest/1293/problem/0
    expect_clipboard https://m1.codeforces.com/contest/1293/problem/A
    expect_clipboard https://codeforces.com/contest/1293
    expect_clipboard https://codeforces.com/contest/1293/problem/A.
    put "$JUDGE_CONFIG/languages.conf" '[c]\ncph-submit = 99\n'
    expect_sent https://codeforces.com/gym/100001/problem/A 99
}

@test "C++ is sent as the standard that it was checked with, and to CSES only if any will do" {
    ci_only g++
    one ''
    rm problems/a/solution.c
    local url=https://codeforces.com/contest/1/problem/A cses=https://cses.fi/problemset/task/1
    put problems/a/solution.cpp '#include <cstdio>\nint main() { std::puts("1"); }\n'
    expect_sent "$url" 54
    expect_sent "$cses" 54
    put problems/a/solution.cpp '#include <cstdio>\n#include <string_view>\nint main() { std::puts(std::string_view("1").data()); }\n'
    expect_clipboard "$cses"
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nflags = -O2 -std=c++20\n'
    expect_sent "$url" 89
    put problems/a/solution.cpp '#include <cstdio>\nint main() { std::puts("1"); }\n'
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nflags = -O2 -std=c++11\n'
    expect_clipboard "$url"
}

@test "an unchecked solution is handed over, and the last line says so" {
    one ''
    put problems/a/problem.conf 'checker = any-answer\n'
    put testdata/a/2.in '2\n'
    put testdata/a/2.out '2\n'
    judge submit a
    expect 0 "handed over to the clipboard"
    expect_equal "${lines[-1]}" "It is unchecked: nothing failed here, but 1 output differs from the answer and was not checked."
}
