/* Reading, writing and removing files. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

/* Opens a regular file for reading without ever blocking; -1 with errno set for anything else. */
int open_regular(const char *path);
/* Reads until `size` bytes or the end of the file; returns the count, or -1. */
int64_t read_at(int fd, char *bytes, size_t size, int64_t offset);
bool write_at(int fd, const char *bytes, size_t length, int64_t offset);
int64_t file_size(int fd);

/* Appends what is left of a stream, up to `most` bytes. */
bool read_stream(int fd, size_t most, Text *text);
/* Appends a whole regular file. */
Error read_file(const char *path, Text *text);
/* Whether the file exists with exactly these bytes. */
bool file_holds(const char *path, const Text *text);

/* For files in a private folder: writes in place, making the folders on the way. */
Error write_file(const char *path, const char *bytes, size_t length);

typedef enum { KEEP_EXISTING, REPLACE_EXISTING } Overwrite;
/* For users' files: all or nothing, by a temporary file beside it. */
Error save_file(const char *path, const char *bytes, size_t length, Overwrite overwrite);
/* Renames, unless `to` exists. */
Error move_to_new(const char *from, const char *to);

Error make_folders(const char *path);
/* Makes PARENT/PREFIXxxxxxx, which is removed when the judge ends unless it has been renamed. */
Error make_draft_folder(const char *parent, const char *prefix, const char **path);
/* The names in a folder in natural order, without the hidden ones. */
Error list_folder(const char *path, Strings *names);
/* Removes a file, or a folder with all in it, whatever their permissions. Follows no link. */
void remove_tree(const char *path);

#endif
