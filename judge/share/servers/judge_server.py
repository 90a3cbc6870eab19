"""Keeps Python loaded for the rounds of a stress run, and forks for each. See run/servers.c."""
import _ast
import atexit
import os
import sys

REQUESTS = 0
SOURCE = sys.argv[1]


def import_ahead(tree):
    """Only installed modules: one of the user's own may read the input as it loads."""
    folders = [sys.path[0]] + os.environ.get("PYTHONPATH", "").split(":")
    for statement in tree.body:
        names = []
        if isinstance(statement, _ast.Import):
            names = [alias.name for alias in statement.names]
        elif isinstance(statement, _ast.ImportFrom) and statement.level == 0:
            names = [statement.module]
        for name in names:
            own = [os.path.join(folder, name.split(".")[0]) for folder in folders if folder]
            if not any(os.path.exists(path) or os.path.exists(path + ".py") for path in own):
                try:
                    __import__(name)
                except Exception:
                    return


def run(code, folder, input_path, output_path, *arguments):
    """Returns whether the program ended well."""
    os.chdir(folder)
    for stream, opened in enumerate([os.open(input_path, os.O_RDONLY), os.open(output_path, os.O_WRONLY)]):
        os.dup2(opened, stream)
        os.close(opened)
    sys.argv = [SOURCE, *map(os.fsdecode, arguments)]
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = SOURCE
    main.__builtins__ = __builtins__
    try:
        exec(code, main.__dict__)
    except SystemExit as stop:
        if stop.code not in (None, 0):
            return False
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__:
        if not getattr(stream, "closed", False):
            stream.flush()
    return True


def uses_hashes(node):
    """Forked copies share the seed of the hashes, which decides the order of a set of strings."""
    if isinstance(node, list):
        return any(map(uses_hashes, node))
    name = getattr(node, "id", None) or getattr(node, "attr", None)
    if name in ("set", "frozenset", "hash", "keys") or isinstance(node, (_ast.Set, _ast.SetComp)):
        return True
    return any(uses_hashes(getattr(node, field, None)) for field in getattr(node, "_fields", ()))


def serve():
    sys.path[0] = os.path.dirname(os.path.realpath(SOURCE))
    with open(SOURCE, "rb") as source:
        text = source.read()
    code = compile(text, SOURCE, "exec")
    tree = compile(text, SOURCE, "exec", _ast.PyCF_ONLY_AST)
    import_ahead(tree)
    server = sys.modules["__main__"]  # keeps this module alive in the copies
    reply = b"16" if uses_hashes(tree) else b"1024"  # the runs that it is good for
    while server:
        os.write(REQUESTS, reply)
        request = os.read(REQUESTS, 65536)
        if not request:
            return
        copy = os.fork()
        if copy == 0:
            ended_well = False
            try:
                ended_well = run(code, *request.split(b"\0")[:-1])
            finally:
                os._exit(not ended_well)
        reply = b"0" if os.waitpid(copy, 0)[1] == 0 else b"1"


serve()
