#include "os/os.h"
#include "run/internal.h"

#include <fcntl.h>
#include <unistd.h>

static Side other(Side side) {
    return side == SOLUTION ? INTERACTOR : SOLUTION;
}

bool relay_open(Relay *relay, Execution *executions) {
    relay->executions = executions;
    relay->line_open = false;
    relay->last_sender = INTERACTOR;
    relay->exchanges = 0;
    relay->transcript = (Text){0};
    for (Side sender = SOLUTION; sender < SIDES; sender++) {
        int output[2];
        int input[2];
        if (pipe2(output, O_CLOEXEC) != 0 || pipe2(input, O_CLOEXEC) != 0) {
            return false;
        }
        fcntl(output[0], F_SETFL, O_NONBLOCK);
        fcntl(input[1], F_SETFL, O_NONBLOCK);
        Channel *channel = &relay->channels[sender];
        memset(channel, 0, offsetof(Channel, bytes));
        channel->from = output[0];
        channel->to = input[1];
        executions[sender].launch.streams[STDOUT_FILENO] = output[1];
        executions[other(sender)].launch.streams[STDIN_FILENO] = input[0];
    }
    return true;
}

struct pollfd relay_poll_event(const Relay *relay, Side sender) {
    const Channel *channel = &relay->channels[sender];
    return channel->sent < channel->length ? (struct pollfd){.fd = channel->to, .events = POLLOUT}
                                           : (struct pollfd){.fd = channel->from, .events = POLLIN};
}

static void record(Relay *relay, Side sender, const char *bytes, size_t length) {
    enum { LONGEST_LINE = 200 };
    static const char *const prefixes[] = {[SOLUTION] = "> ", [INTERACTOR] = "< "};
    Text *log = &relay->transcript;
    const bool is_whole = relay->whole != NO_FILE;
    if (sender != relay->last_sender) {
        text_put(log, relay->line_open ? "\n" : "");
        relay->exchanges += sender == SOLUTION;
        relay->line_open = false;
    }
    relay->last_sender = sender;
    const char *end = bytes + length;
    for (const char *at = is_whole ? bytes : end - MIN(length, TRANSCRIPT_SIZE); at < end;) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        const char *line_end = newline != NULL ? newline : end;
        if (!relay->line_open) {
            text_put(log, prefixes[sender]);
        }
        text_add(log, at, MIN((size_t)(line_end - at), is_whole ? SIZE_MAX : LONGEST_LINE));
        if (newline != NULL) {
            text_put_char(log, '\n');
        }
        relay->line_open = newline == NULL;
        at = newline != NULL ? newline + 1 : end;
    }
    if (is_whole) {
        write_at(relay->whole, log->data, log->length, file_size(relay->whole));
        text_cut(log, 0);
    } else if (log->length > (size_t)4 * TRANSCRIPT_SIZE) {
        const size_t kept = (size_t)2 * TRANSCRIPT_SIZE;
        memmove(log->data, log->data + log->length - kept, kept);
        text_cut(log, kept);
    }
}

bool relay_move(Relay *relay, Side sender) {
    Channel *channel = &relay->channels[sender];
    bool moved = false;
    if (channel->sent == channel->length) {
        const ssize_t got = read(channel->from, channel->bytes, sizeof channel->bytes);
        channel->sent = 0;
        channel->length = (size_t)MAX(got, 0);
        moved = got > 0;
        if (moved) {
            relay->executions[sender].piped_bytes += got;
            record(relay, sender, channel->bytes, channel->length);
        } else if (channel->closing && channel->to != NO_FILE) {
            close(channel->to);
            channel->to = NO_FILE;
        }
    }
    if (relay->executions[other(sender)].pid == 0 || channel->to == NO_FILE) {
        moved |= channel->sent < channel->length;
        channel->sent = channel->length; /* the receiver is gone */
    } else if (channel->sent < channel->length) {
        const ssize_t put =
            write(channel->to, channel->bytes + channel->sent, channel->length - channel->sent);
        channel->sent += (size_t)MAX(put, 0);
        moved |= put > 0;
    }
    return moved;
}

void relay_end_input(Relay *relay, Side sender) {
    relay->channels[sender].closing = true;
    while (!relay_input_ended(relay, sender) && relay_move(relay, sender)) {
    }
}

bool relay_input_ended(const Relay *relay, Side sender) {
    return relay->channels[sender].to == NO_FILE;
}

void relay_close(Relay *relay, DialogueEnd *end) {
    for (Side sender = SOLUTION; sender < SIDES; sender++) {
        while (relay_move(relay, sender)) {
        }
        close(relay->channels[sender].from);
        if (!relay_input_ended(relay, sender)) {
            close(relay->channels[sender].to);
        }
    }
    if (relay->whole != NO_FILE) {
        close(relay->whole);
    }
    end->exchanges = relay->exchanges;
    enum { LAST_LINES = 20 };
    const Text *log = &relay->transcript;
    size_t start = log->length;
    for (size_t lines = 0; start > 0 && log->length - start < TRANSCRIPT_SIZE; start--) {
        if (log->data[start - 1] == '\n' && start < log->length && ++lines == LAST_LINES) {
            break;
        }
    }
    end->length = log->length - start;
    memcpy(end->transcript, text_string(log) + start, end->length);
    text_free(&relay->transcript);
}
