#include "base/base.h"

Hash hash_bytes(Hash hash, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) { /* FNV-1a */
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}

Hash hash_string(Hash hash, const char *string) {
    return hash_bytes(hash, string, strlen(string) + 1);
}

static void hash_set_grow(HashSet *set) {
    HashSet larger = {.capacity = MAX(4 * set->capacity, 16)};
    const size_t bytes = larger.capacity * sizeof *larger.slots;
    larger.slots = memset(memory_resize(NULL, bytes), 0, bytes);
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->slots[i] != 0) {
            hash_set_add(&larger, set->slots[i]);
        }
    }
    free(set->slots);
    *set = larger;
}

bool hash_set_add(HashSet *set, Hash hash) {
    if (2 * set->count >= set->capacity) {
        hash_set_grow(set);
    }
    hash += hash == 0; /* 0 marks a free slot */
    size_t slot = (size_t)hash & (set->capacity - 1);
    for (; set->slots[slot] != 0; slot = (slot + 1) & (set->capacity - 1)) {
        if (set->slots[slot] == hash) {
            return false;
        }
    }
    set->slots[slot] = hash;
    set->count++;
    return true;
}

void hash_set_free(HashSet *set) {
    free(set->slots);
    *set = (HashSet){0};
}
