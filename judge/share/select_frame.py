# For gdb: selects the innermost frame that is in the user's own files.
import os

frame = gdb.newest_frame() if gdb.selected_thread() else None
while frame is not None:
    table = frame.find_sal().symtab
    if table is not None and os.path.realpath(table.fullname()) in own_files:
        gdb.execute("frame %d" % frame.level())
        break
    frame = frame.older()
