// Spiral Matrix III (LeetCode 885)
//
// A grid has so many rows and columns, and row 0 is the top. From the cell
// [rStart, cStart] a walker spirals outwards, clockwise: 1 step east, 1 south,
// 2 west, 2 north, 3 east, and so on. The walk may leave the grid and come
// back. Return every [row, column] of the grid, in the order in which the
// walker stands on them.
//
// Constraints
// - rows is from 1 to 100.
// - cols is from 1 to 100.
// - rStart is from 0 to rows - 1.
// - cStart is from 0 to cols - 1.
//
// Example 1
//   rows = 1
//   cols = 3
//   rStart = 0
//   cStart = 1
//   Answer: [[0,1],[0,2],[0,0]]
//
// Example 2
//   rows = 3
//   cols = 4
//   rStart = 1
//   cStart = 2
//   Answer: [[1,2],[1,3],[2,3],[2,2],[2,1],[1,1],[0,1],[0,2],[0,3],[2,0],[1,0],[
//   0,0]]
//
// rook: --exercise spiral

// Make the answer with malloc.
// Set *returnSize to its rows, and *returnColumnSizes to their lengths.
int** spiralMatrixIII(int rows, int cols, int rStart, int cStart, int* returnSize, int** returnColumnSizes) {
    // Write your solution here.
    *returnSize = 0;
    return NULL;
}
