Input
  N

Constraints
  1 <= N <= 99
