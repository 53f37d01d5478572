def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    down = [line[col] for line in board]
    for cells in (board[row], down):
        count += ''.join(cells).replace('.', '').count('Rp')
        seen = False
        for cell in cells:
            if cell == 'p':
                seen = True
            elif cell == 'B':
                continue
            elif cell == 'R':
                count += seen
    return count
