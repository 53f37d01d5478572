function numRookCaptures(board) {
  let row, col;
  for (let r = 0; r < 8; r++) {
    for (let c = 0; c < 8; c++) {
      if (board[r][c] === 'R') [row, col] = [r, c];
    }
  }
  const met = [];
  let r, c;
  for (r = row - 1; r > 0 && board[r][col] === '.'; r--);
  met.push(board[r]?.[col]);
  for (r = row + 1; r < 7 && board[r][col] === '.'; r++);
  met.push(board[r]?.[col]);
  for (c = col - 1; c > 0 && board[row][c] === '.'; c--);
  met.push(board[row][c]);
  for (c = col + 1; c < 7 && board[row][c] === '.'; c++);
  met.push(board[row][c]);
  return met.filter((cell) => cell === 'p').length;
}
