/* Reading, writing and removing files. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"

#include <stdint.h>

/* Opens a regular file for reading without ever blocking; -1 with errno set for anything else. */
int open_regular(const char *path);
/* Reads until `size` bytes or the end of the file; returns the count, or -1. */
int64_t read_at(int fd, char *bytes, size_t size, int64_t offset);
bool write_at(int fd, const char *bytes, size_t length, int64_t offset);
/* False for an `fd` of -1 too. */
bool write_and_close(int fd, const char *bytes, size_t length);
int64_t file_size(int fd);

/* Appends what is left of a stream, up to `most` bytes. */
bool read_stream(int fd, size_t most, Text *text);
/* Replaces the text with all of an open file. */
void read_whole(int fd, Text *text);
/* Appends a whole regular file. */
Error read_file(const char *path, Text *text);
/* Whether the file exists with exactly these bytes. */
bool file_holds(const char *path, const Text *text);

/* Fingerprints. Of a file's identity, size and times; 0 when it does not exist. */
Hash hash_stamp(const char *path);
/* Of a regular file's bytes; the stamp for anything else. */
Hash hash_content(const char *path);

/* For files in a private folder: writes in place, making the folders on the way. */
Error write_file(const char *path, const char *bytes, size_t length);

Error make_folders(const char *path);
/* The names in a folder in natural order, without the hidden ones. */
Error list_folder(const char *path, Strings *names);
/* Removes a file, or a folder with all in it, whatever their permissions. Follows no link. */
void remove_tree(const char *path);

#endif
