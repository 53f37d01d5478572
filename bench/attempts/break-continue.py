def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    across, down = board[row], [line[col] for line in board]
    count = 0
    for ray in (across[:col][::-1], across[col + 1:], down[:row][::-1], down[row + 1:]):
        for cell in ray:
            if cell == 'B':
                continue
            if cell == 'p':
                count += 1
                break
    return count
