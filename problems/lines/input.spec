Input
  n
  repeat n: cell_1 ... cell_n

Constraints
  4 <= n <= 25
  0 <= cell_ij <= 7
