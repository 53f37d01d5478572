function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  const met = [];
  let r, c;
  for (r = row - 1; r >= 0 && board[r][col] === '.'; r--);
  met.push(board[r]?.[col]);
  for (c = col - 1; r >= 0 && board[row][c] === '.'; c--);
  met.push(board[row][c]);
  for (r = row + 1; r < 8 && board[r][col] === '.'; r++);
  met.push(board[r]?.[col]);
  for (c = col + 1; r < 8 && board[row][c] === '.'; c++);
  met.push(board[row][c]);
  return met.filter((cell) => cell === 'p').length;
}
