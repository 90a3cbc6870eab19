#!/usr/bin/env bats
# judge listen, over a real socket on a port that the system picks.
# drivers/import_table.c has what each message and title becomes.

load ../helpers
load ../listening

@test "a problem arrives with its samples, limits and title" {
    start_listening --once
    post "$(<"$ROOT/judge/tests/pages/companion.json")" "Content-Type: application/json" "Origin: chrome-extension://abc"
    expect_equal "$reply" 200
    await_judge
    expect 0 problems/a-two-sum-1/solution.c "2 samples"
    expect_equal "$(cat testdata/a-two-sum-1/* | xargs)" "1 2 3 0"
    run cat problems/a-two-sum-1/problem.conf
    expect 0 "title = A. Two Sum! é😀 #1" 'origin = "Judge - Round # 7"'
    judge test problems/a-two-sum-1/solution.c
    expect 1 "of 1.5 s" "of 128 MiB"
}

@test "a whole contest arrives; any title gives a safe name, and nothing is overwritten" {
    start_listening --once
    local batch='"batch": {"id": "x", "size": 5}'
    post "$(problem '../../-rf *' "$batch")"
    post "$(problem 'Задача' "$batch"', "url": "https://example.org/7/B"')"
    post "$(problem 'rf\nchecker = exact' "$batch")"
    post "$(problem RF "$batch"', "input": {"type": "file", "fileName": "../x"}, "output": {"type": "file", "fileName": "a.out"}')"
    echo mine >problems/rf/solution.c
    post "$(problem '../../-rf *' "$batch")"
    await_judge
    expect 0 "problems/rf exists already" "5 of the contest's 5" "not a plain file name"
    expect_equal "$(echo problems/*)" "problems/b problems/rf problems/rf-2 problems/rf-checker-exact"
    expect_equal "$(<problems/rf/solution.c)" mine
    expect_equal "$(grep -h -e '^checker' -e '-file' problems/*/problem.conf)" "output-file = a.out"
}

@test "a contest keeps its letters, or gets some in its order" {
    start_listening --once
    local rest='"batch": {"id": "x", "size": 4}, "url": "https://example.org/'
    post "$(problem Zebra "${rest}zebra\"")"
    post "$(problem Apple "${rest}apple\"")"
    post "$(problem 'F2. Mango' "${rest}mango\"")"
    post "$(problem 'A Lime' "${rest}12/problem/G\"")"
    await_judge
    expect_equal "$(cd problems && echo *)" "a-zebra b-apple f2-mango g-a-lime"
}

@test "an interactive problem's samples do not become fixtures" {
    start_listening --once
    post "$(problem Guess '"interactive": true')"
    await_judge
    expect 0 "judge new guess --part interactor"
    is_empty_folder testdata/guess
    put page 'This is an interactive problem. Ask away.\nSample Input\n1\nSample Output\n? 5\n'
    judge import guess page --add
    expect 0 problems/guess/README.md
    expect_equal "$(grep -oE '^# Guess|Ask away|sample input' problems/guess/README.md | xargs)" "# Guess Ask away sample input"
    judge import guess page --add
    expect 0 "has all of that already"
    expect_no "has text already"
}

@test "requests from web pages are refused" {
    start_listening
    local origin
    for origin in https://example.org http://localhost:8000; do
        post "$(problem Page)" "origin: $origin" "Content-Type: application/json"
        expect_equal "$reply" 403
    done
    post "$(problem Page)" "Origin: null" "Content-Type: text/plain"
    expect_equal "$reply" 403
    is_empty_folder .
    post "$(problem Extension)" "Origin: null" "Content-Type: application/json"
    expect_equal "$reply" 200
}

@test "oversized, deep and malformed requests are refused, and the next one is served" {
    start_listening --once
    send $'POST / HTTP/1.1\r\nContent-Length: 999999999999\r\n\r\n'
    expect_equal "$reply" 413
    send "POST / HTTP/1.1$(printf '%20000s' '')"
    expect_equal "$reply" 431
    send $'GET / HTTP/1.1\r\n\r\n'
    expect_equal "$reply" 405
    local body
    for body in "$(printf '[%.0s' {1..5000})" '{"name": "a", "tests": [' '{"name": "a", "tests": [{}]}' '7'; do
        post "$body"
        expect_equal "$reply" 400
    done
    is_empty_folder .
    put testdata/fine/1.in ''
    post "$(problem Fine '"url": "https://example.org/fine"')"
    await_judge
    expect 0 "nested too deeply" problems/fine-2
}

@test "a stalled client holds up no other, and is dropped" {
    start_listening
    local stalled
    exec {stalled}<>"/dev/tcp/127.0.0.1/$port"
    printf 'POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{' >&"$stalled"
    post "$(problem Quick)"
    expect_equal "$reply" 200
    read -r -t 30 _ reply _ <&"$stalled"
    expect_equal "$reply" 408
}

@test "it binds to loopback only, and says so when its port is taken" {
    start_listening
    local bound
    bound=$(cat /proc/net/tcp* | awk -v port="$(printf ':%04X$' "$port")" '$4 == "0A" && $2 ~ port { print $2 }')
    [[ $bound == *0100007F:* ]]
    expect_equal "$(grep -vE '^(0100007F|0{24}01000000):' <<<"$bound")" ""
    judge listen --port "$port"
    expect 2 "cannot listen on port $port"
}
