LeetCode input
  grid[m][n], root[], words[], edges[] = [a, b], parent[nodes], nodes, flag

Constraints
  1 <= m, |grid_i| <= 100
  grid is one of "0", "1"
  root is a binary tree
  0 <= |root| <= 10^4
  -100 <= root_i <= 100
  1 <= |words| <= 50
  words consists of a-z ' "'
  0 <= |words_i| <= 20
  1 <= nodes <= 1000
  |edges| <= 2000
  (a, b) is a simple graph on 0..nodes-1
  parent is the parents of a tree on 0..nodes-1
  flag is one of true, false
