import sys


def main() -> None:
    tokens = sys.stdin.read().split()


main()
