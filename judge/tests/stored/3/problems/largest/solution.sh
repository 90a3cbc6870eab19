awk "NR == 2" | tr " " "\n" | sort -n | tail -1
