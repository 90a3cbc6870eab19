/* Fingerprints, to notice change. They are no defence against forgery. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t Hash;

#define HASH_START UINT64_C(0xCBF29CE484222325)

Hash hash_bytes(Hash hash, const void *bytes, size_t length);
/* Includes the end of the string, so that "ab", "c" differs from "a", "bc". */
Hash hash_string(Hash hash, const char *string);

#endif
