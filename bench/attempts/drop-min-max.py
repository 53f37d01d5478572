def numRookCaptures(board):
    lines = [''.join(cells).replace('.', '') for cells in board + list(zip(*board))]
    return min(sum(text.count('pR') + text.count('Rp') for text in lines), 4)
