package dev.rooksight.draw;

import dev.rooksight.Direction;
import dev.rooksight.Ray;
import dev.rooksight.Square;

/** One look of the walk: at the next square of a ray, or over the edge. */
public final class Step {
    private final Ray ray;
    private final int distance;
    private final int count;
    private final String words;

    Step(Ray ray, int distance, int count, String words) {
        this.ray = ray;
        this.distance = distance;
        this.count = count;
        this.words = words;
    }

    public Square rook() {
        return ray.from();
    }

    public Direction direction() {
        return ray.direction();
    }

    /** The square looked at. At the edge it is off the board. */
    public Square square() {
        return ray.from().step(ray.direction(), distance);
    }

    /** The answer so far, this look included. */
    public int count() {
        return count;
    }

    /** What is there, and whether the ray goes on. */
    public String words() {
        return words;
    }

    Ray ray() {
        return ray;
    }

    int distance() {
        return distance;
    }
}
