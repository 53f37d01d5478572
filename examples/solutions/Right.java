class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int numRookCaptures(char[][] board) {
        int captures = 0;
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (board[row][column] == 'R') {
                    for (int[] step : STEPS) {
                        captures += firstPiece(board, row, column, step) == 'p' ? 1 : 0;
                    }
                }
            }
        }
        return captures;
    }

    private char firstPiece(char[][] board, int row, int column, int[] step) {
        int r = row + step[0];
        int c = column + step[1];
        while (r >= 0 && r < board.length && c >= 0 && c < board[r].length) {
            if (board[r][c] != '.') {
                return board[r][c];
            }
            r += step[0];
            c += step[1];
        }
        return '.';
    }
}
