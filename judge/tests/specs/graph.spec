Input
  N M
  repeat M: u v w

Constraints
  2 <= N <= 400
  M <= 50000
  (u, v) is a simple connected graph on 1..N
  u_i < v_i
  w has 3 decimals
  0.5 <= w_i <= 100
