def transpose(matrix):
    out = []
    column = [0] * len(matrix)
    for c in range(len(matrix[0])):
        for r in range(len(matrix)):
            column[r] = matrix[r][c]
        out.append(column)
    return out
