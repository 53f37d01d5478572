function transpose(matrix) {
  const out = [];
  const column = matrix.map(() => 0);
  matrix[0].forEach((cell, c) => {
    matrix.forEach((row, r) => { column[r] = row[c]; });
    out.push(column);
  });
  return out;
}
