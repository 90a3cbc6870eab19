Input
  N K
  A_1 ... A_N
  B_1 ... B_N
  repeat N: L R
  repeat N: t c
  S

Constraints
  1 <= N <= 2,000
  1 <= K <= 3
  1 <= A_i, B_i <= 10^9
  A_i != A_{i+1}
  |B_i - B_{i+1}| <= K
  1 <= L_i < R_i <= 10.000
  R_i < L_{i+1}
  0 <= t_i <= 10^9
  t_i < t_{i+1}
  c is one of U, D, S
  c_i != c_{i+1}
  S consists of a-c
  |S| = N
  S_i != S_{i+1}
