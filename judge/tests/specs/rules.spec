Input
  T
  tests T
    N Q p
    P_1 ... P_N
    A_1 ... A_N
    D
    repeat N: G_1 ... G_3
    repeat Q: t x

Constraints
  1 <= T <= 100
  1 <= N, Q <= 20
  p <= 1,000,000
  p is prime
  P is a permutation of 1..N
  P is not the identity
  A_i = -1 or 1 <= A_i <= N
  A is not constant
  D consists of 0-9
  |D| <= 50
  D has no leading zero
  0 <= G_ij <= 2
  G is distinct as rows
  1 <= t <= 2
  1 <= x <= 10^9
  if t = 1 then x <= N
