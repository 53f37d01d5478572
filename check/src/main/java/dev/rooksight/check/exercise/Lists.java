package dev.rooksight.check.exercise;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Lists that make each item when it is asked for, so that they take no memory and can be split anywhere. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> lazy(int size, IntFunction<T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    public static <T, R> List<R> map(List<T> items, Function<T, R> change) {
        return lazy(items.size(), index -> change.apply(items.get(index)));
    }

    public static <T> List<T> join(List<T> first, List<T> second) {
        int split = first.size();
        return lazy(split + second.size(), index -> index < split ? first.get(index) : second.get(index - split));
    }

    /** At most so many items, evenly apart. */
    public static <T> List<T> spread(List<T> items, int count) {
        int taken = Math.min(count, items.size());
        return lazy(taken, index -> items.get((int) ((long) index * items.size() / taken)));
    }
}
