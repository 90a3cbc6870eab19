Input
  N
  P_2 ... P_N
  Q_1 ... Q_N

Constraints
  2 <= N <= 10^5
  P is the parents of a tree on 1..N
  P_i < i
  Q is a permutation of 1..N
