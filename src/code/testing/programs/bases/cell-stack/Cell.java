public class Cell {
    final int col;
    final int row;

    Cell(int col, int row) {
        this.col = col;
        this.row = row;
    }

    @Override
    public boolean equals(Object o) {
        if (!(o instanceof Cell)) return false;
        Cell other = (Cell) o;
        return col == other.col && row == other.row;
    }

    @Override
    public int hashCode() { return 31 * row + col; }

    @Override
    public String toString() {
        return "(" + col + "," + row + ")";
    }
}
