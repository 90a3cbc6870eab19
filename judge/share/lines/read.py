import re

position = 0


def match(pattern):
    global position
    found = re.compile(pattern).match(text, position)
    position = found.end() if found else position
    return found


def take(wanted):
    """Passes blanks, and the text if that comes next. A newline in it stands for the line's end."""
    end = r"[ \t\r]*(\n|\Z)" if wanted.endswith("\n") else ""
    return match(r"[ \t]*" + re.escape(wanted.rstrip("\n")) + end) is not None


def read(ends=" \t\r\n"):
    return match(rf"\s*(.[^{re.escape(ends)}]*)").group(1).rstrip()


def has_more():
    return match(r"(?=\s*\S)") is not None


