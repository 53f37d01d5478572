def flipAndInvertImage(image):
    for row in image:
        old = row[:]
        at = len(row) - 1
        for bit in old:
            row[at] = 1 - bit
            at += 1
    return image
