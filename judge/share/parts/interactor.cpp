// Talks to the solution: {{part}} INPUT ANSWER FEEDBACK_DIR, as Kattis calls it.
#include <bits/stdc++.h>
using namespace std;

static ifstream given;

[[noreturn]] static void reject(const string &reason) {
    cerr << reason << '\n';
    exit(43);
}

// The next token of the case's input, which the solution never sees.
template <class T> T read() {
    T value{};
    given >> value;
    return value;
}

// The solution's next token.
template <class T = long long> T receive() {
    T value{};
    if (!(cin >> value)) {
        reject("the solution stopped asking, or sent a token of another type");
    }
    return value;
}

int main(int, char **argv) {
    given.open(argv[1]);
    // {{read}}
    // Talk to the solution here, with cout << ... << endl, receive() and reject().
    return cerr << "{{part}} is not written yet\n", 1;
    // {{end}}
    return 42;
}
