class Solution {
    public int numRookCaptures(char[][] board) {
        int at = 0, count = 0;
        while (board[at / 8][at % 8] != 'R') at++;
        String down = "";
        for (char[] cells : board) down += cells[at % 8];
        for (String line : List.of(new String(board[at / 8]), down)) {
            int rook = line.indexOf('R');
            String left = line.substring(0, rook);
            if (left.lastIndexOf('p') > left.indexOf('B')) count++;
            if (line.substring(rook).replace(".", "").startsWith("Rp")) count++;
        }
        return count;
    }
}
