#include "export/topcoder.h"

#include "base/text.h"
#include "source/code.h"

#include <string.h>

typedef struct {
    const char *name; /* in C++ */
    bool is_string;
    bool is_array;
} Type;

static bool read_type(const char *word, Type *type) {
    static const char *const known[][2] = {{"int", "int"},
                                           {"long", "long long"},
                                           {"double", "double"},
                                           {"char", "char"},
                                           {"String", "std::string"}};
    type->is_array = ends_with(word, "[]");
    const char *element = keep_bytes(word, strlen(word) - (type->is_array ? 2 : 0));
    type->is_string = same_string(element, "String");
    for (size_t i = 0; i < COUNT(known); i++) {
        if (same_string(element, known[i][0])) {
            type->name = type->is_array ? keep_format("std::vector<%s>", known[i][1]) : known[i][1];
            return true;
        }
    }
    return false;
}

static bool is_identifier(const char *word) {
    return *word != '\0' && code_word_length(word) == strlen(word);
}

/* An array reaches the C function as a pointer and a size, and a string as a char pointer. */
static void pass_argument(Text *body, Strings *arguments, Type type, const char *name) {
    const char *array = name;
    if (type.is_array && type.is_string) {
        array = keep_format("%sPointers", name);
        text_printf(body,
                    "        std::vector<char *> %s;\n"
                    "        for (size_t i = 0; i < %s.size(); i++)\n"
                    "            %s.push_back(const_cast<char *>(%s[i].c_str()));\n",
                    array, name, array, name);
    }
    strings_add(arguments, type.is_array    ? keep_format("%s.empty() ? 0 : &%s[0], (int)%s.size()",
                                                          array, array, array)
                           : type.is_string ? keep_format("const_cast<char *>(%s.c_str())", name)
                                            : name);
}

static void add_call(Text *body, Type result, const char *method, Strings arguments) {
    if (!result.is_array) {
        text_printf(body, "        return ::%s(%s);\n", method, joined(arguments, ", "));
        return;
    }
    strings_add(&arguments, "&returnSize");
    text_printf(body,
                "        int returnSize = 0;\n"
                "        const %s *returned = ::%s(%s);\n"
                "        return %s(returned, returned + returnSize);\n",
                result.is_string ? "char *const" : keep_format("%s::value_type", result.name),
                method, joined(arguments, ", "), result.name);
}

Error topcoder_class(const char *signature, TopCoderClass *result) {
    Error malformed =
        keep_format("topcoder-method '%s' is not like 'int Adder.total(int[] numbers)'; the "
                    "types are int, long, double, char, String and arrays of them",
                    signature);
    char *spaced = replaced(replaced(signature, " []", "[]"), "[]", "[] ");
    for (char *at = spaced; (at = strpbrk(at, ".(),;")) != NULL;) {
        *at = ' ';
    }
    const Strings words = split_words(spaced);
    Type returned;
    if (words.count < 3 || words.count % 2 == 0 || !read_type(words.items[0], &returned) ||
        !is_identifier(words.items[1]) || !is_identifier(words.items[2])) {
        return malformed;
    }
    Strings parameters = {0};
    Strings arguments = {0};
    Text body = {0};
    for (size_t i = 3; i < words.count; i += 2) {
        Type type;
        if (!read_type(words.items[i], &type) || !is_identifier(words.items[i + 1])) {
            text_free(&body);
            return malformed;
        }
        strings_add(&parameters, keep_format("%s %s", type.name, words.items[i + 1]));
        pass_argument(&body, &arguments, type, words.items[i + 1]);
    }
    result->class_name = words.items[1];
    result->method = words.items[2];
    add_call(&body, returned, result->method, arguments);
    result->wrapper =
        keep_format("class %s {\n  public:\n    %s %s(%s) {\n%s    }\n};\n", result->class_name,
                    returned.name, result->method, joined(parameters, ", "), text_keep(&body));
    result->includes =
        keep_format("%s%s", strstr(result->wrapper, "std::string") ? "#include <string>\n" : "",
                    strstr(result->wrapper, "std::vector") ? "#include <vector>\n" : "");
    return NULL;
}
