def transpose(matrix: list[list[int]]) -> list[list[int]]:
    turned = []
    for column in range(len(matrix)):
        turned.append([row[column] for row in matrix])
    return turned
