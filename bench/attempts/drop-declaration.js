function numRookCaptures(board) {
  let row = 0, col = 0;
  for (let i = 0; i < 8; i++) {
    if (board[i].includes('R')) {
      row = i;
      let col = board[i].indexOf('R');
    }
  }
  const lines = [board[row], board.map((cells) => cells[col])].map((line) => line.join('').replaceAll('.', ''));
  return lines.reduce((sum, text) => sum + text.includes('pR') + text.includes('Rp'), 0);
}
