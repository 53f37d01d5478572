function flipAndInvertImage(image) {
  return image.map((row) => {
    const flipped = [];
    row.forEach((bit) => flipped.push(1 - bit));
    return flipped;
  });
}
