// Answers in the simplest way that is surely right, however slow.
#include <bits/stdc++.h>
using namespace std;

template <class T> T read() {
    T value{};
    cin >> value;
    return value;
}

int main() {
    // {{read}}
    // Print the answer here.
    return cerr << "{{part}} is not written yet\n", 1;
    // {{end}}
}
