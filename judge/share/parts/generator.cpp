// Prints one input: {{part}} SEED SIZE. The size runs from 1 (tiny) to 100.
#include <bits/stdc++.h>
using namespace std;

static mt19937_64 random_bits;
static long long input_size;
static bool line_started;

// A number of the range that is near 0: within the size of it, if the range allows.
template <class Low, class High> auto pick(Low low, High high) {
    using T = common_type_t<Low, High>;
    const T near = min<T>(max<T>(0, low), high);
    const T first = max<T>(low, near - input_size), last = min<T>(high, near + input_size);
    return first + T(random_bits() % (long long)max<T>(last - first + 1, 1));
}

static string pick_word(const string &words) {
    istringstream stream(words);
    const vector<string> all(istream_iterator<string>(stream), {});
    return all[random_bits() % all.size()];
}

static string pick_string(const string &letters, long long length) {
    string text;
    while (length-- > 0) {
        text += letters[pick(0LL, (long long)letters.size() - 1)];
    }
    return text;
}

template <class T> T put(T value) {
    cout << (line_started ? " " : "") << value;
    line_started = true;
    return value;
}

static void end_line() {
    cout << '\n';
    line_started = false;
}

int main(int, char **argv) {
    random_bits.seed(stoull(argv[1]));
    input_size = stoll(argv[2]);
    // {{read}}
    // Each value keeps to its bounds. Constraints on whole lists are yours to meet.
    // {{end}}
}
