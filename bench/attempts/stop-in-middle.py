def flipAndInvertImage(image):
    n = len(image)
    for row in image:
        for j in range(n // 2):
            row[j], row[~j] = 1 - row[~j], 1 - row[j]
    return image
