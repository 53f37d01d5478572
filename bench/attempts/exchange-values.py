def transpose(matrix):
    height = len(matrix)
    width = len(matrix[0])
    out = [[0] * width for _ in range(height)]
    for r, row in enumerate(matrix):
        for c, cell in enumerate(row):
            out[c][r] = cell
    return out
