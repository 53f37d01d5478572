title: Spiral Matrix III (LeetCode 885)
statement: >
  A grid has so many rows and columns, and row 0 is the top. From the cell [rStart, cStart] a walker spirals outwards, clockwise:
  1 step east, 1 south, 2 west, 2 north, 3 east, and so on. The walk may leave the grid and come back.
  Return every [row, column] of the grid, in the order in which the walker stands on them.
method: int[][] spiralMatrixIII(int rows, int cols, int rStart, int cStart)
model: Model.java
inputs:
  rows: {values: 1..100}
  cols: {values: 1..100}
  rStart: {values: 0..rows-1}
  cStart: {values: 0..cols-1}
examples:
  - {rows: 1, cols: 3, rStart: 0, cStart: 1}
  - {rows: 3, cols: 4, rStart: 1, cStart: 2}
