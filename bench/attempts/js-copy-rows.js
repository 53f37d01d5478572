function flipAndInvertImage(image) {
  const out = image.slice();
  image.forEach((row, r) => row.forEach((bit, c) => { out[r][row.length - 1 - c] = 1 - bit; }));
  return out;
}
