def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        r = row + dr
        c = col + dc
        while 0 <= r < 8 or 0 <= c < 8:
            if board[r][c] == 'B':
                break
            if board[r][c] == 'p':
                count += 1
                break
            r += dr
            c += dc
    return count
