function flipAndInvertImage(image) {
  const out = new Array(image.length);
  for (const row of image) out.push(row.map((bit) => 1 - bit).reverse());
  return out;
}
