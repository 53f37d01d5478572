function numRookCaptures(board) {
  const taken = new Set();
  board.forEach((line, row) => line.forEach((cell, col) => {
    if (cell !== 'R') return;
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      let r = row + dr, c = col + dc;
      while (board[r]?.[c] === '.') [r, c] = [r + dr, c + dc];
      if (board[r]?.[c] === 'p') taken.add([r, c]);
    }
  }));
  return taken.size;
}
