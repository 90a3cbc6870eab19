TopCoder input
  heights[n], names[n], budget

Constraints
  1 <= n <= 50
  1 <= heights_i <= 1000
  heights is non-increasing
  names consists of A-Z
  1 <= |names_i| <= 50
  sum(heights) <= budget <= 10^5
