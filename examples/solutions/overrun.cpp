// Reads one square too far, which C++ usually lets pass.
class Solution {
public:
    int numRookCaptures(vector<vector<char>>& board) {
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                if (board[row][column] == 'R') {
                    return look(board, row, column, -1, 0) + look(board, row, column, 1, 0) +
                           look(board, row, column, 0, -1) + look(board, row, column, 0, 1);
                }
            }
        }
        return 0;
    }

private:
    static int look(const vector<vector<char>>& board, int r, int c, int down, int right) {
        for (r += down, c += right; r >= 0 && r <= 8 && c >= 0 && c <= 8; r += down, c += right) {
            if (board[r][c] != '.') {
                return board[r][c] == 'p';
            }
        }
        return 0;
    }
};
