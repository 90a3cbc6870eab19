/* A small HTTP server on the loopback addresses. A slow client holds up no other. */
#ifndef IMPORT_HTTP_SERVER_H
#define IMPORT_HTTP_SERVER_H

#include "base/error.h"

#include <stdint.h>

typedef struct {
    int sockets[2]; /* for 127.0.0.1 and ::1; the second is -1 without IPv6 */
    uint16_t port;
} HttpServer;

/* Port 0 picks a free one. */
Error http_server_open(HttpServer *server, uint16_t port);

typedef struct {
    void *context;
    /* Called before the reply, which the extension waits for only briefly. An error refuses. */
    Error (*read)(void *context, const char *body, size_t length);
    /* Called after the reply, for slow work. False stops the server. */
    bool (*handle)(void *context);
} Receiver;

void http_server_run(const HttpServer *server, const Receiver *receiver);

#endif
