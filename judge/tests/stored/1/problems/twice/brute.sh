#!/bin/sh
read -r n
echo $((n + n))
