Input
  N M
  repeat M: k s_1 ... s_k
  L_1 ... L_N
  R_1 ... R_N
  repeat N: word

Constraints
  2 <= N <= 1000
  N % 2 = 0
  0 <= M <= 100
  1 <= k_i, s_ij <= N
  s is distinct
  -100 <= L_i < R_i <= 100
  (L, R) is distinct
  word consists of a-z
  word is distinct
  sum(|word_i|) <= 5000
