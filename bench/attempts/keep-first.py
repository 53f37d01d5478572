def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    across, down = board[row], [line[col] for line in board]
    right = None
    for k in range(8):
        if k > col and across[k] != '.':
            right = across[k]
        down[k] = down[k].strip('.')
    column = ''.join(down)
    return (right == 'p') + ('pR' in ''.join(across).replace('.', '')) + ('pR' in column) + ('Rp' in column)
