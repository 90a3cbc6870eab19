/* A worker's scratch space: the folder that programs run in, and the files around it.
 *
 * The folder holds nothing but a cleaned copy of the input when a run starts. That one file is
 * both standard input and input.txt, so no program can harm a fixture. */
#ifndef TRIAL_WORKSPACE_H
#define TRIAL_WORKSPACE_H

#include "compile/compile.h"

#include <dirent.h>
#include <sys/stat.h>

typedef enum {
    SLOT_OUTPUT,
    SLOT_INPUT,  /* cleaned, for a checker or an interactor */
    SLOT_ANSWER, /* likewise */
    SLOT_GENERATED,
    SLOT_EXPECTED,
    SLOT_ERRORS,
    SLOT_SPARE,
    SLOT_COUNT
} Slot;

typedef struct {
    int fd;
    char *path;
} ScratchFile;

typedef struct {
    Toolchain *toolchain;
    Runner runner;
    /* Slots are files in memory. That suits many small runs: ext4 writes an emptied file out to the
     * disk each time that it is closed. */
    bool in_memory;
    int slot_error;    /* the errno of a slot that could not be made */
    char *folder;      /* where solutions run */
    char *jury_folder; /* where checkers and interactors run, and leave their messages */
    DIR *listing;
    char input_name[NAME_MAX + 1];
    int input; /* read-only, to be standard input */
    int input_writer;
    struct stat folder_status;
    struct stat input_status;
    ScratchFile files[SLOT_COUNT];
} Workspace;

/* Needs a workspace that has been tidied or written to. Failure shows in workspace_check_room. */
ScratchFile workspace_file(Workspace *workspace, Slot slot);
/* Replaces a file's content. */
Error workspace_write(Workspace *workspace, Slot slot, const Text *text);
/* Replaces `text` with up to `most` bytes of a file. */
void workspace_read(Workspace *workspace, Slot slot, size_t most, Text *text);

/* Clears the folder of all but the input file, which is input.txt when `name` is NULL. */
Error workspace_tidy(Workspace *workspace, const char *name);
/* The same, and puts the input in that file. A NULL `input` is empty. */
Error workspace_stage(Workspace *workspace, const char *input, const char *name);
/* Opens the file that a program wrote in the folder, or returns NO_FILE. */
int workspace_open_written(const Workspace *workspace, const char *name);
/* The name of a file that a program left in the folder, other than output.txt; or NULL. */
const char *workspace_stray_file(Workspace *workspace);
/* Empties the jury's folder. */
Error workspace_stage_jury(const Workspace *workspace);

/* An error when the scratch disk has no room left, in which case a failed run proves nothing. */
Error workspace_check_room(Workspace *workspace);

#endif
