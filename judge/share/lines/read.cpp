const string text(istreambuf_iterator<char>(given), {});
size_t position = 0;
// Passes blanks, and the text if that comes next. A newline in it stands for the end of a line.
[[maybe_unused]] auto take = [&](const string &wanted) {
    size_t at = position;
    for (size_t i = 0; i < wanted.size(); i++, at++) {
        if (i == 0 || wanted[i] == '\n') {
            at = min(text.find_first_not_of(" \t\r", at), text.size());
        }
        if ((at < text.size() ? text[at] : '\n') != wanted[i]) {
            return false;
        }
    }
    position = min(at, text.size());
    return true;
};
[[maybe_unused]] auto has_more = [&] {
    return text.find_first_not_of(" \t\r\n", position) != string::npos;
};
auto read_until = [&](const char *ends) {
    const size_t start = min(text.find_first_not_of(" \t\r\n", position), text.size());
    position = min(text.find_first_of(ends, start + 1), text.size());
    return text.substr(start, position - start);
};
