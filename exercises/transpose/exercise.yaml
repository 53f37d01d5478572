title: Transpose Matrix (LeetCode 867)
statement: >
  Return a matrix whose rows are the columns of this one. So what stands at matrix[i][j] stands at [j][i] in the answer.
  The matrix need not be square.
method: int[][] transpose(int[][] matrix)
model: Model.java
inputs:
  matrix: {length: 1..1000, width: 1..1000, values: -1000000000..1000000000}
examples:
  - {matrix: [[4, 7], [2, 9]]}
  - {matrix: [[5, 0, 8], [-3, 6, 1]]}
