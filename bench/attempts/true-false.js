function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  let count = 0;
  for (const line of [board[row], board.map((cells) => cells[col])]) {
    const at = line.indexOf('R');
    for (const ray of [line.slice(0, at).reverse(), line.slice(at + 1)]) {
      let blocked = true;
      for (const cell of ray) {
        if (cell === 'p' && !blocked) count++;
        if (cell !== '.') blocked = true;
      }
    }
  }
  return count;
}
