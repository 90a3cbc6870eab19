/* Reads an open file from any offset through a fixed buffer. */
#ifndef CHECK_READER_H
#define CHECK_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { END_OF_FILE = -1, READER_BLOCK = 65536 };

typedef struct {
    int fd;
    int64_t base; /* the offset of bytes[0] */
    size_t at;
    size_t length;
    bool failed; /* a read error, which otherwise looks like the end */
    char bytes[READER_BLOCK];
} Reader;

void reader_open(Reader *reader, int fd, int64_t offset);
/* Replaces the buffer with the next block; false at the end. */
bool reader_fill(Reader *reader);

static inline int reader_peek(Reader *reader) {
    return reader->at < reader->length || reader_fill(reader)
               ? (unsigned char)reader->bytes[reader->at]
               : END_OF_FILE;
}

static inline int64_t reader_offset(const Reader *reader) {
    return reader->base + (int64_t)reader->at;
}

/* White space other than a newline. */
static inline bool is_blank_byte(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r' && byte != '\n');
}

#endif
