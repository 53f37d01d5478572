def transpose(matrix):
    out = [[0] * len(matrix)] * len(matrix[0])
    for r, row in enumerate(matrix):
        for c, cell in enumerate(row):
            out[c][r] = cell
    return out
