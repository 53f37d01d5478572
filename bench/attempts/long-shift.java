class Solution {
    public int numRookCaptures(char[][] board) {
        int at = 0;
        while (board[at / 8][at % 8] != 'R') at++;
        long taken = 0;
        for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            for (int r = at / 8 + way[0], c = at % 8 + way[1]; r >= 0 && r < 8 && c >= 0 && c < 8; r += way[0], c += way[1]) {
                if (board[r][c] == 'p') taken |= 1 << (r * 8 + c);
                if (board[r][c] != '.') break;
            }
        }
        return Long.bitCount(taken);
    }
}
