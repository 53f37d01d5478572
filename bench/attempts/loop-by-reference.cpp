vector<vector<int>> flipAndInvertImage(vector<vector<int>>& image) {
    for (auto& row : image) {
        reverse(row.begin(), row.end());
        for (int bit : row) bit ^= 1;
    }
    return image;
}
