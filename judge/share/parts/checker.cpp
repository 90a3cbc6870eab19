// Judges an output: {{part}} INPUT ANSWER FEEDBACK_DIR < OUTPUT, as Kattis calls it.
#include <bits/stdc++.h>
using namespace std;

static ifstream given, expected_;

[[noreturn]] static void reject(const string &reason) {
    cerr << reason << '\n';
    exit(43);
}

// The input's next token.
template <class T> T read() {
    T value{};
    given >> value;
    return value;
}

// The next token of the answer file, which holds one right answer.
template <class T = long long> T answer() {
    T value{};
    expected_ >> value;
    return value;
}

// The solution's next token; output<string>() takes any word.
template <class T = long long> T output() {
    T value{};
    if (!(cin >> value) || !(cin.eof() || isspace(cin.peek()))) {
        reject("the output ends too soon, or has a token of another type");
    }
    return value;
}

static void accept_only_the_answer() {
    istream_iterator<string> end;
    if (vector<string>({cin}, end) != vector<string>({expected_}, end)) {
        cerr << "{{part}} is not written yet\n";
        exit(1);
    }
}

int main(int, char **argv) {
    ios::sync_with_stdio(false);
    given.open(argv[1]);
    expected_.open(argv[2]);
    // {{read}}
    // Check the output here, as in: if (output() != N) reject("it is not N");
    accept_only_the_answer();
    // {{end}}
    if (string more; cin >> more) {
        reject("the output goes on after the answer");
    }
    return 42;
}
