class Solution {
    public int[][] flipAndInvertImage(int[][] image) {
        int side = image.length;
        int[][] flipped = new int[side][side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                flipped[row][column] = 1 - image[row][side - 1 - column];
            }
        }
        return flipped;
    }
}
