function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  let count;
  for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
    for (let r = row + dr, c = col + dc; r >= 0 && r < 8 && c >= 0 && c < 8; r += dr, c += dc) {
      if (board[r][c] === 'p') count++;
      if (board[r][c] !== '.') break;
    }
  }
  return count;
}
