Input
  N Q
  X_1 ... X_N
  repeat Q: one of
    1 x c
    2 l r
    "undo"
    3 x

Constraints
  1 <= N, Q <= 10^5
  0 <= X_i <= 10^6
  X is increasing
  1 <= x <= N
  c is one of L, R
  1 <= l <= r <= N
  count(kind, 2) >= 1
