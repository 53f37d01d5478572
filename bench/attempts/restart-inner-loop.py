def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        while 0 <= row < 8 and 0 <= col < 8 and board[row][col] != 'B':
            if board[row][col] == 'p':
                count += 1
                break
            row += dr
            col += dc
    return count
