TopCoder input
  dice[5]

Constraints
  1 <= dice_i <= 6
