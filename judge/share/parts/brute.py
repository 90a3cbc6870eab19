"""Answers in the simplest way that is surely right, however slow."""
import sys

text = sys.stdin.read()
given = iter(text.split())


def read():
    return next(given)


{{read}}
# Print the answer here.
sys.exit("{{part}} is not written yet")
{{end}}
