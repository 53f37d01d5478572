def flipAndInvertImage(image):
    for row in image:
        row = [1 - bit for bit in reversed(row)]
    return image
