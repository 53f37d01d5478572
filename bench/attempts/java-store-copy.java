class Solution {
    int[][] spiralMatrixIII(int rows, int cols, int rStart, int cStart) {
        int[][] path = new int[rows * cols][];
        int[] at = {rStart, cStart};
        for (int turn = 0, count = 0; count < path.length; turn++) {
            for (int step = 0; step <= turn / 2; step++) {
                if (at[0] >= 0 && at[0] < rows && at[1] >= 0 && at[1] < cols) path[count++] = at;
                at[1 - turn % 2] += turn % 4 < 2 ? 1 : -1;
            }
        }
        return path;
    }
}
