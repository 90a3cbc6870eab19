#include "base/hash.h"

#include "base/files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Hash hash_bytes(Hash hash, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) { /* FNV-1a */
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}

Hash hash_string(Hash hash, const char *string) {
    return hash_bytes(hash, string, strlen(string) + 1);
}

Hash hash_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    /* The change time moves even when a tool puts the modification time back. */
    Hash hash = hash_bytes(HASH_START, &status.st_ino, sizeof status.st_ino);
    hash = hash_bytes(hash, &status.st_size, sizeof status.st_size);
    hash = hash_bytes(hash, &status.st_mtim, sizeof status.st_mtim);
    return hash_bytes(hash, &status.st_ctim, sizeof status.st_ctim);
}

Hash hash_content(const char *path) {
    const int fd = open_regular(path);
    if (fd < 0) {
        return hash_stamp(path);
    }
    Hash hash = HASH_START;
    char block[16384];
    for (ssize_t got; (got = read(fd, block, sizeof block)) > 0;) {
        hash = hash_bytes(hash, block, (size_t)got);
    }
    close(fd);
    return hash;
}
