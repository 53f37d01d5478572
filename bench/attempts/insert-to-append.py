def transpose(matrix):
    out = [[] for _ in matrix[0]]
    for row in matrix:
        for c, cell in enumerate(row):
            out[c].insert(0, cell)
    return out
