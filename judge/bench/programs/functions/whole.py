import sys

nums = list(map(int, sys.stdin.read().split()))[1:]
print("\n".join(map(str, [2 * number for number in nums])))
