function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  let count = 0;
  for (const line of [board[row], board.map((cells) => cells[col])]) {
    const at = line.indexOf('R');
    if (line.slice(at + 1).join('').replaceAll('.', '').startsWith('p')) count++;
    if (line.find((cell, i) => i < at && cell !== '.') === 'p') count++;
  }
  return count;
}
