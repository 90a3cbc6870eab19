#include "os/os.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

/* ---- The head of a request. */

enum { LARGEST_HEAD = 16384 };

static HttpHead refuse(int status, const char *reason) {
    return (HttpHead){.status = status, .reason = reason};
}

const char *http_header(Strings lines, const char *name) {
    Strings values = {0};
    for (size_t i = 1; i < lines.count; i++) {
        if (starts_with_any_case(lines.items[i], name) && lines.items[i][strlen(name)] == ':') {
            strings_add(&values, trimmed(lines.items[i] + strlen(name) + 1));
        }
    }
    return values.count > 0 ? joined(values, ", ") : NULL;
}

/* Any page can make a browser post to localhost, but the browser then names that page. Some
 * browsers call an extension "null", as they do a sandboxed page; a page, though, cannot send the
 * JSON content type without a CORS preflight, which is never granted. */
static bool comes_from_page(Strings lines) {
    const char *origin = http_header(lines, "Origin");
    const char *type = http_header(lines, "Content-Type");
    if (origin == NULL) {
        return false;
    }
    if (same_string(origin, "null")) {
        return type == NULL || !starts_with_any_case(type, "application/json");
    }
    return strchr(origin, ',') != NULL || !(starts_with(origin, "chrome-extension://") ||
                                            starts_with(origin, "moz-extension://") ||
                                            starts_with(origin, "safari-web-extension://"));
}

HttpHead http_read_head(const char *bytes, size_t length, const char *method) {
    const char *end = memmem(bytes, MIN(length, LARGEST_HEAD), "\r\n\r\n", 4);
    if (end == NULL) {
        return length < LARGEST_HEAD ? (HttpHead){0} : refuse(431, "its head is too large");
    }
    const size_t head_length = (size_t)(end - bytes);
    const Strings lines = split_lines(keep_bytes(bytes, head_length));
    if (lines.count == 0 || memchr(bytes, '\0', head_length) != NULL ||
        strstr(lines.items[0], " HTTP/1.") == NULL) {
        return refuse(HTTP_BAD_REQUEST, "it is not HTTP");
    }
    if (comes_from_page(lines)) {
        return refuse(403, "its Origin is a web page, not the extension");
    }
    if (!starts_with(lines.items[0], keep_format("%s ", method))) {
        return refuse(405, keep_format("only %s is served", method));
    }
    const char *size = same_string(method, "GET") ? "0" : http_header(lines, "Content-Length");
    if (size == NULL || http_header(lines, "Transfer-Encoding") != NULL) {
        return refuse(411, "it has no Content-Length");
    }
    if (!is_digits(size)) {
        return refuse(HTTP_BAD_REQUEST, "its Content-Length is not a number");
    }
    const unsigned long long body_length = strtoull(size, NULL, 10);
    if (body_length > HTTP_LARGEST_BODY) {
        return refuse(413, "its body is over 16 MiB");
    }
    return (HttpHead){
        HTTP_OK, NULL, head_length + 4, (size_t)body_length, http_header(lines, "Expect") != NULL,
        lines};
}

/* ---- The server. */

enum { MOST_CLIENTS = 16, REQUEST_TIMEOUT_US = 3 * SECOND, BACKLOG = 64 };

typedef struct {
    int64_t deadline_us;
    int socket;    /* -1 for a free place */
    bool answered; /* the rest is read and dropped: closing early could lose the reply */
    HttpHead head;
    Text bytes;
} Client;

static int listen_on(const void *address, socklen_t size) {
    const int yes = 1;
    const int fd = socket(((const struct sockaddr *)address)->sa_family,
                          SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd >= 0 && (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
                    bind(fd, address, size) != 0 || listen(fd, BACKLOG) != 0)) {
        const int reason = errno;
        close(fd);
        errno = reason;
        return -1;
    }
    return fd;
}

bool http_server_open(HttpServer *server, uint16_t port) {
    struct sockaddr_in four = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof four;
    server->sockets[0] = listen_on(&four, size);
    if (server->sockets[0] < 0 ||
        getsockname(server->sockets[0], (struct sockaddr *)&four, &size) != 0) {
        return false;
    }
    server->port = ntohs(four.sin_port);
    const struct sockaddr_in6 six = {
        .sin6_family = AF_INET6, .sin6_port = four.sin_port, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    server->sockets[1] = listen_on(&six, sizeof six);
    return true;
}

static void drop(Client *client) {
    close(client->socket);
    text_free(&client->bytes);
    *client = (Client){.socket = -1};
}

/* A reply may be larger than the socket holds, so this waits for the client, though not for long.
 */
static bool answer(Client *client, int status, const char *body) {
    Text reply = {0};
    text_printf(&reply,
                "HTTP/1.1 %d %s\r\nContent-Type: text/plain; charset=utf-8\r\nCache-Control: "
                "no-store\r\nContent-Length: %zu\r\nConnection: close\r\n\r\n%s",
                status, status != HTTP_OK ? "Refused" : "OK", strlen(body), body);
    size_t sent = 0;
    for (ssize_t put = 1; put > 0 && sent < reply.length; sent += (size_t)MAX(put, 0)) {
        poll(&(struct pollfd){client->socket, POLLOUT, 0}, 1, REQUEST_TIMEOUT_US / MILLISECOND);
        put = send(client->socket, reply.data + sent, reply.length - sent, MSG_NOSIGNAL);
    }
    const bool whole = sent == reply.length;
    shutdown(client->socket, SHUT_WR);
    text_free(&reply);
    text_free(&client->bytes);
    client->answered = true;
    if (status != HTTP_OK) {
        notice("refused a request: %s", body);
    }
    return whole;
}

/* Returns false when the receiver wants no more. */
static bool serve(Client *client, const Receiver *receiver) {
    char block[65536];
    const ssize_t got = recv(client->socket, block, sizeof block, 0);
    if (got <= 0 && (got == 0 || errno != EAGAIN)) {
        if (client->bytes.length > 0) {
            answer(client, HTTP_BAD_REQUEST, "it was cut short");
        }
        drop(client);
    }
    if (got <= 0 || client->answered) {
        return true;
    }
    text_add(&client->bytes, block, (size_t)got);
    HttpHead *head = &client->head;
    if (head->status == HTTP_INCOMPLETE) {
        static const char go_on[] = "HTTP/1.1 100 Continue\r\n\r\n";
        *head = http_read_head(client->bytes.data, client->bytes.length, receiver->method);
        if (head->expects_continue) {
            send(client->socket, go_on, sizeof go_on - 1, MSG_NOSIGNAL);
        }
    }
    if (head->reason != NULL) {
        answer(client, head->status, head->reason);
    } else if (head->status == HTTP_OK &&
               client->bytes.length >= head->body_start + head->body_length) {
        const HttpRequest request = {head->lines, client->bytes.data + head->body_start,
                                     head->body_length};
        const char *reply = "";
        Error error = receiver->read(receiver->context, &request, &reply);
        const bool whole = answer(client, error != NULL ? HTTP_BAD_REQUEST : HTTP_OK,
                                  error != NULL ? error : reply);
        return error != NULL ||
               (receiver->handle != NULL ? receiver->handle(receiver->context) : !whole);
    }
    return true;
}

/* When all places are taken, the client that has waited longest gives way. */
static void accept_client(int listener, Client *clients) {
    const int socket = accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
    Client *oldest = clients;
    for (Client *client = clients; client < clients + MOST_CLIENTS; client++) {
        oldest = client->deadline_us < oldest->deadline_us ? client : oldest;
    }
    if (socket >= 0) {
        if (oldest->socket >= 0) {
            drop(oldest);
        }
        *oldest = (Client){.socket = socket, .deadline_us = clock_us() + REQUEST_TIMEOUT_US};
    }
}

bool http_server_run(const HttpServer *server, const Receiver *receiver) {
    Client clients[MOST_CLIENTS];
    for (size_t i = 0; i < MOST_CLIENTS; i++) {
        clients[i] = (Client){.socket = -1};
    }
    bool wanted = true;
    while (wanted && (receiver->deadline_us == 0 || clock_us() < receiver->deadline_us)) {
        struct pollfd events[MOST_CLIENTS + COUNT(server->sockets)];
        int timeout_ms = receiver->deadline_us != 0 ? 100 : -1;
        for (size_t i = 0; i < COUNT(events); i++) {
            events[i] = (struct pollfd){i < MOST_CLIENTS ? clients[i].socket
                                                         : server->sockets[i - MOST_CLIENTS],
                                        POLLIN, 0};
            timeout_ms = i < MOST_CLIENTS && clients[i].socket >= 0 ? 100 : timeout_ms;
        }
        poll(events, COUNT(events), timeout_ms);
        const int64_t now = clock_us();
        for (size_t i = 0; i < COUNT(events) && wanted; i++) {
            if (events[i].revents != 0 && i >= MOST_CLIENTS) {
                accept_client(events[i].fd, clients);
            } else if (events[i].revents != 0) {
                wanted = serve(&clients[i], receiver);
            }
            if (i < MOST_CLIENTS && clients[i].socket >= 0 && now > clients[i].deadline_us) {
                if (clients[i].bytes.length > 0) {
                    answer(&clients[i], 408, "it took too long to arrive");
                }
                drop(&clients[i]);
            }
        }
    }
    for (size_t i = 0; i < MOST_CLIENTS; i++) {
        text_free(&clients[i].bytes);
    }
    return !wanted;
}
