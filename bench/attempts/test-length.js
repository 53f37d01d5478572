function positives(numbers) {
  if (numbers === []) {
    return [];
  }
  const rest = positives(numbers.slice(1));
  return numbers[0] > 0 ? [numbers[0], ...rest] : rest;
}
