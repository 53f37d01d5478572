def flipAndInvertImage(image):
    n = len(image)
    return [[1 - image[n - 1 - r][c] for c in range(n)] for r in range(n)]
