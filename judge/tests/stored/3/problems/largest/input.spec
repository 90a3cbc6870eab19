Input
  n
  a_1 ... a_n
  s

Constraints
  1 <= n <= 10^5  # powers assumed; the page has The first line contains an integer n (1 <= n <= 105).
  1 <= a_i <= 1000
  s consists of a-z
  2 <= |s| <= 2
  # It is guaranteed that the numbers come from a fair die.
  # what s is made of is taken from the samples
  # the bounds of |s| are taken from the samples
