Input
  {A_1, ...}
  W[]
  repeat 8: B
  repeat until 0 0: a b
  repeat until end
    H:M
    S

Constraints
  0 <= |A| <= 20
  -9 <= A_i <= 9
  W consists of a-z
  |W_i| <= 10
  B consists of 0-1
  |B| = 8
  0 <= a, b <= 3
  H, M are padded to 2 digits
  0 <= H <= 23
  0 <= M <= 59
  S consists of a-z " .,"
  |S| <= 80
