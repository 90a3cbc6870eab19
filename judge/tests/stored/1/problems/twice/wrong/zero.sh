#!/bin/sh
# Verdict: WA
echo 0
