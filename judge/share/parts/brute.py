"""Answers in the simplest way that is surely right, however slow."""
import sys

given = iter(sys.stdin.read().split())


def read():
    return next(given)


{{read}}
# Print the answer here.
sys.exit("{{part}} is not written yet")
{{end}}
