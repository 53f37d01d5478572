def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    def look(r, c, dr, dc):
        if r < 0 or r > 7 or c < 0 or c > 7 or board[r][c] == 'B':
            return 0
        if board[r][c] == 'p':
            return 1
        return look(r + dr, c + dc, dr, dc)
    return look(row, col, -1, 0) + look(row, col, 1, 0) + look(row, col, 0, 1) + look(row, col, 1, 0)
