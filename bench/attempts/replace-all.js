function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  let count = 0;
  for (const line of [board[row], board.map((cells) => cells[col])]) {
    const text = line.join('').replace('.', '');
    count += text.includes('pR') + text.includes('Rp');
  }
  return count;
}
