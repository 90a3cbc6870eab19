import re


def no_blank():
    line.append("\0")


def end_line():
    print(re.sub(" ?\0 ?", "", " ".join(map(str, line))))
    line.clear()


