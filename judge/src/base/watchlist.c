#include "base/watchlist.h"

#include "base/paths.h"

#include <dirent.h>
#include <string.h>
#include <sys/socket.h>

static int notes_socket = -1;

void watchlist_start(int socket) {
    notes_socket = socket;
}

static void send_note(NoteKind kind, Hash state, const char *text) {
    Note note = {.kind = kind, .state = state};
    const size_t size = strlen(text) + 1;
    if (size <= sizeof note.text) {
        memcpy(note.text, text, size);
        send(notes_socket, &note, offsetof(Note, text) + size, MSG_NOSIGNAL);
    }
}

void watchlist_add(const char *path) {
    if (notes_socket >= 0) {
        send_note(NOTE_FILE, watchlist_state(path), path);
    }
}

void watchlist_add_failure(const char *name) {
    if (notes_socket >= 0) {
        send_note(NOTE_FAILURE, 0, name);
    }
}

Hash watchlist_state(const char *path) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return hash_stamp(path);
    }
    Hash state = HASH_START;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const char *name = entry->d_name;
        if (name[0] != '.' && name[0] != '#' && !ends_with(name, "~")) {
            state += hash_string(HASH_START, name); /* a sum, as the order may change */
        }
    }
    closedir(folder);
    return state;
}
