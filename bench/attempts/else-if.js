function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  let count = 0;
  for (const line of [board[row], board.map((cells) => cells[col])]) {
    const text = line.join('').replaceAll('.', '');
    if (text.includes('pR')) count++;
    else if (text.includes('Rp')) count++;
  }
  return count;
}
