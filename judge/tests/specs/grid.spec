Input
  H W
  repeat H: S
  repeat H: A_1 ... A_W

Constraints
  1 <= H, W <= 1000
  H*W <= 20000
  S_i consists of ".#"
  |S_i| = W
  count(S, "#") <= 20
  1 <= A_ij <= H*W
  A is distinct across rows
