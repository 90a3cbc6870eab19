cut -c1
