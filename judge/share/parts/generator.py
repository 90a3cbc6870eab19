"""Prints one input: {{part}} SEED SIZE. The size runs from 1 (tiny) to 100."""
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
line = []


def pick(low, high):
    """A number of the range that is near 0: within `size` of it, if the range allows."""
    near = min(max(0, low), high)
    low, high = max(low, near - size), min(high, near + size)
    return random.randint(low, high) if isinstance(low + high, int) else round(random.uniform(low, high), 1)


def pick_word(words):
    return random.choice(words.split())


def pick_string(letters, length):
    return "".join(random.choices(letters[: size + 1], k=length))


def put(value):
    line.append(value)
    return value


def end_line():
    print(*line)
    line.clear()


{{read}}
# Each value keeps to its bounds. Constraints on whole lists are yours to meet.
{{end}}
