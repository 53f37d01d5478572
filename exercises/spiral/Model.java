class Solution {
    public int[][] spiralMatrixIII(int rows, int cols, int rStart, int cStart) {
        int[][] eastSouthWestNorth = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        int[][] visited = new int[rows * cols][];
        int row = rStart;
        int column = cStart;
        for (int leg = 0, count = 0; count < visited.length; leg++) {
            for (int step = 0; step <= leg / 2; step++) {
                if (row >= 0 && row < rows && column >= 0 && column < cols) {
                    visited[count++] = new int[] {row, column};
                }
                row += eastSouthWestNorth[leg % 4][0];
                column += eastSouthWestNorth[leg % 4][1];
            }
        }
        return visited;
    }
}
