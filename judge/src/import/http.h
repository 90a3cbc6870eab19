/* Reads the head of an HTTP request, and decides whether to take its body. */
#ifndef IMPORT_HTTP_H
#define IMPORT_HTTP_H

#include <stdbool.h>
#include <stddef.h>

enum { HTTP_INCOMPLETE = 0, HTTP_OK = 200, HTTP_BAD_REQUEST = 400, HTTP_LARGEST_BODY = 16 << 20 };

typedef struct {
    int status;         /* HTTP_INCOMPLETE until the head is whole; then HTTP_OK or a refusal */
    const char *reason; /* for a refusal */
    size_t body_start;
    size_t body_length;
    bool expects_continue;
} HttpHead;

HttpHead http_read_head(const char *bytes, size_t length);

#endif
