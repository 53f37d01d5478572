function transpose(matrix) {
  const out = new Array(matrix[0].length).fill([]);
  matrix.forEach((row) => row.forEach((cell, c) => out[c].push(cell)));
  return out;
}
