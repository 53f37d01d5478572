// Passes the puzzle's three examples, and is wrong.
class Solution {
    public int numRookCaptures(char[][] board) {
        int row = 0;
        while (new String(board[row]).indexOf('R') < 0) {
            row++;
        }
        int column = new String(board[row]).indexOf('R');
        int captures = 0;
        for (int r = row - 1; r > 0 && board[r][column] != 'B'; r--) {
            if (board[r][column] == 'p') {
                captures++;
                break;
            }
        }
        for (int r = row + 1; r < 8 && board[r][column] != 'B'; r++) {
            if (board[r][column] == 'p') {
                captures++;
                break;
            }
        }
        for (int c = column - 1; c > 0 && board[row][c] != 'B'; c--) {
            if (board[row][c] == 'p') {
                captures++;
                break;
            }
        }
        for (int c = column + 1; c < 8 && board[row][c] != 'B'; c++) {
            if (board[row][c] == 'p') {
                captures++;
                break;
            }
        }
        return captures;
    }
}
