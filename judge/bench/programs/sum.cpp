// A typical small C++ attempt: streams, a vector and a sort.
#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<long long> numbers;
    for (long long number; cin >> number;) {
        numbers.push_back(number);
    }
    sort(numbers.begin(), numbers.end());
    cout << accumulate(numbers.begin(), numbers.end(), 0LL) << '\n';
}
