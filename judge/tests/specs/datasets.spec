Input
  tests T until 0 0
    H W
    repeat H: S
    repeat until "END": name,x,y

Constraints
  T <= 20
  0 <= H <= 8
  1 <= W <= 8
  S consists of ".#S"
  |S| = W
  count(S, "S") = 1
  name consists of A-Z
  |name| <= 3
  x, y have exactly 1 decimal
  -10 <= x, y <= 10
