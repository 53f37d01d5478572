class Model {
    double total(int[][] grid, int row, int[] list, String[] words, char letter, double scale, boolean negates) {
        int sum = Arrays.stream(grid[row]).sum() + Arrays.stream(list).sum();
        for (String word : words) {
            sum += word.charAt(0) == letter ? word.length() : 0;
        }
        return (negates ? -sum : sum) * scale;
    }
}
