function transpose(matrix) {
  const turned = matrix[0].map(() => []);
  for (let i = 0; i < matrix.length; i++) {
    for (let i = 0; i < turned.length; i++) {
      turned[i].push(matrix[i][i]);
    }
  }
  return turned;
}
