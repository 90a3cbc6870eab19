// Answers in the simplest way that is surely right, however slow.
#include <bits/stdc++.h>
using namespace std;

static istream &given = cin;

template <class T> T read() {
    T value{};
    given >> value;
    return value;
}

int main() {
    // {{read}}
    // Print the answer here.
    return cerr << "{{part}} is not written yet\n", 1;
    // {{end}}
}
