#!/bin/sh
echo $(($1 % 10))
