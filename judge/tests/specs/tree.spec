Input
  N
  W_1 ... W_N
  repeat N-1: u v

Constraints
  2 <= N <= 10^5
  0 <= W_i < 2^64
  (u, v) is a tree on 1..N
