"""Talks to the solution: {{part}} INPUT ANSWER FEEDBACK_DIR, as Kattis calls it."""
import sys

text = open(sys.argv[1]).read()
given = iter(text.split())


def reject(reason):
    print(reason, file=sys.stderr)
    sys.exit(43)


def read():
    """The next token of the case's input, which the solution never sees."""
    return next(given)


def send(*values):
    print(*values, flush=True)


def receive():
    """The tokens of the solution's next line."""
    return sys.stdin.buffer.readline().decode(errors="replace").split() or reject("the solution stopped asking")


{{read}}
# Talk to the solution here, with send(), receive() and reject().
sys.exit("{{part}} is not written yet")
{{end}}

sys.exit(42)
