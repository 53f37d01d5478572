package example;

import org.jspecify.annotations.NullMarked;

/** With the gaps closed, a capture is a pawn that touches a rook. */
@NullMarked
class Solution {
    int numRookCaptures(char[][] board) {
        StringBuilder lines = new StringBuilder();
        for (char[] row : board) {
            lines.append(row).append(' ');
        }
        for (int column = 0; column < board[0].length; column++) {
            for (char[] row : board) {
                lines.append(row[column]);
            }
            lines.append(' ');
        }
        String pieces = lines.toString().replace(".", "");
        int captures = 0;
        for (int at = 0; at < pieces.length(); at++) {
            captures += pieces.startsWith("Rp", at) || pieces.startsWith("pR", at) ? 1 : 0;
        }
        return captures;
    }
}
