function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  let count = 0;
  for (const line of [board[row], board.map((cells) => cells[col])]) {
    const pieces = line.filter((cell) => cell !== '.');
    for (const i in pieces) {
      if (pieces[i] === 'R') count += (pieces[i - 1] === 'p') + (pieces[i + 1] === 'p');
    }
  }
  return count;
}
