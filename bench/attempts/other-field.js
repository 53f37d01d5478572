function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  let count = 0;
  for (const way of [{ y: -1, x: 0 }, { y: 1, x: 0 }, { y: 0, x: -1 }, { y: 0, x: 1 }]) {
    for (let r = row + way.y, c = col + way.x; r >= 0 && r < 8 && c >= 0 && c < 8; r += way.y, c += way.y) {
      if (board[r][c] === 'p') count++;
      if (board[r][c] !== '.') break;
    }
  }
  return count;
}
