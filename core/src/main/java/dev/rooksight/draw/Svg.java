package dev.rooksight.draw;

/** SVG text under construction. Nothing needs escaping, since a board holds only letters and dots. */
final class Svg {
    private final StringBuilder text = new StringBuilder();

    /** Adds a line: the template with a value for each {@code ?}, and double quotes for single ones. */
    void add(String template, Object... values) {
        int next = 0;
        for (int i = 0; i < template.length(); i++) {
            char c = template.charAt(i);
            if (c == '?') {
                text.append(values[next++]);
            } else {
                text.append(c == '\'' ? '"' : c);
            }
        }
        text.append('\n');
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
