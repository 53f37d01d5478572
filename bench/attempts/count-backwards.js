function numRookCaptures(board) {
  const row = board.findIndex((line) => line.includes('R'));
  const col = board[row].indexOf('R');
  let count = 0;
  for (const line of [board[row], board.map((cells) => cells[col])]) {
    const at = line.indexOf('R');
    if (line.slice(at + 1).join('').replaceAll('.', '').startsWith('p')) count++;
    for (let i = 0; i < at; i++) {
      if (line[i] === 'p') count++;
      if (line[i] !== '.') break;
    }
  }
  return count;
}
