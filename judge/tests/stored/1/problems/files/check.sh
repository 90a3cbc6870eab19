#!/bin/sh
cmp "$2" "$3"
