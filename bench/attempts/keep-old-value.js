function flipAndInvertImage(image) {
  for (const row of image) {
    for (let left = 0, right = row.length - 1; left < right; left++, right--) {
      row[left] = row[right];
      row[right] = row[left];
    }
  }
  return image.map((row) => row.map((bit) => 1 - bit));
}
