Input
  T
  tests T
    N
    A_1 ... A_N
    S

Constraints
  1 <= T <= 10^4
  1 <= N <= 2*10^5
  sum(N) <= 2*10^5
  |A_i| <= 10^18
  S consists of "01"
  |S| = N
