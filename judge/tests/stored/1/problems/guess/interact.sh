#!/bin/sh
read -r got
[ "$got" = "$(cat "$1")" ] && exit 42
exit 43
