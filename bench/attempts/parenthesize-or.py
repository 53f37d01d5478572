def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        r, c = row, col
        while 0 <= r + dr < 8 and 0 <= c + dc < 8 and board[r][c] == 'R' or board[r][c] == '.':
            r, c = r + dr, c + dc
        count += board[r][c] == 'p'
    return count
