Input
  N K
  A_1 ... A_N

Constraints
  1 <= K <= N <= 2*10^5
  1 <= A_i <= 10^9
