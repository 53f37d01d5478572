class Solution {
    public double[] columnMeans(int[][] marks) {
        double[] means = new double[marks[0].length];
        for (int[] row : marks) {
            for (int column = 0; column < row.length; column++) {
                means[column] += (double) row[column] / marks.length;
            }
        }
        return means;
    }
}
