class Solution {
    public int numRookCaptures(char[][] board) {
        int at = 0, count = 0;
        while (board[at / 8][at % 8] != 'R') at++;
        String down = "";
        for (char[] cells : board) down += cells[at % 8];
        for (String line : List.of(new String(board[at / 8]), down)) {
            String pieces = line.replace("[.]", "");
            if (pieces.contains("pR")) count++;
            if (pieces.contains("Rp")) count++;
        }
        return count;
    }
}
