LeetCode input
  fronts[n], backs[n]

Constraints
  1 <= n <= 1000
  1 <= fronts_i, backs_i <= 2000
