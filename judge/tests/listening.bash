# For suites that play Competitive Companion.
# shellcheck disable=SC2034,SC2154 # helpers.bash sets $log, and the suites read $reply

start_listening() {
    judge_in_background listen --port 0 "$@"
    eventually grep -q '^listening' "$log"
    port=$(sed -n 's/^listening on 127.0.0.1:\([0-9]*\).*/\1/p' "$log")
}

# Sends the bytes, and sets $reply to the answer's status.
send() {
    local socket
    exec {socket}<>"/dev/tcp/127.0.0.1/$port"
    printf '%s' "$1" >&"$socket"
    read -r -t 30 _ reply _ <&"$socket"
    exec {socket}>&-
}

# post BODY [HEADER...]
post() {
    local LC_ALL=C head
    printf -v head '%s\r\n' "POST / HTTP/1.1" "Host: localhost" "Content-Length: ${#1}" "${@:2}" ""
    send "$head$1"
}

# problem TITLE [MORE MEMBERS]
problem() {
    printf '{"name": "%s", "tests": [{"input": "1\\n", "output": "1\\n"}]%s}' "$1" "${2:+, $2}"
}
