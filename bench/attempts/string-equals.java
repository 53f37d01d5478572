class Solution {
    public int numRookCaptures(char[][] board) {
        int at = 0, count = 0;
        while (board[at / 8][at % 8] != 'R') at++;
        String down = "";
        for (char[] cells : board) down += cells[at % 8];
        for (String line : List.of(new String(board[at / 8]), down)) {
            String[] pieces = line.replace(".", "").split("");
            for (int i = 0; i < pieces.length; i++) {
                if (pieces[i] == "R") {
                    if (i > 0 && pieces[i - 1] == "p") count++;
                    if (i + 1 < pieces.length && pieces[i + 1] == "p") count++;
                }
            }
        }
        return count;
    }
}
