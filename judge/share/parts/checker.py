"""Judges an output: {{part}} INPUT ANSWER FEEDBACK_DIR < OUTPUT, as Kattis calls it."""
import sys

text = open(sys.argv[1]).read()
given = iter(text.split())
expected = iter(open(sys.argv[2]).read().split())
printed = iter(sys.stdin.buffer.read().decode(errors="replace").split())


def reject(reason):
    print(reason, file=sys.stderr)
    sys.exit(43)


def read():
    """The input's next token."""
    return next(given)


def answer(kind=int):
    """The next token of the answer file, which holds one right answer."""
    return kind(next(expected))


def output(kind=int):
    """The solution's next token; output(str) takes any word."""
    token = next(printed, None)
    try:
        return kind(token) if token is not None else reject("the output ends too soon")
    except ValueError:
        reject(f"{token[:40]!r} is not of the type {kind.__name__}")


{{read}}
# Check the output here, as in: if output() + output() != N: reject("the sum is wrong")
if list(printed) != list(expected): sys.exit("{{part}} is not written yet")
{{end}}

if next(printed, None) is not None:
    reject("the output goes on after the answer")
sys.exit(42)
