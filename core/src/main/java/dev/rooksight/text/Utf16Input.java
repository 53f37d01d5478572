package dev.rooksight.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Turns UTF-16 into UTF-8. No cell needs a surrogate pair, so each half becomes U+FFFD. */
final class Utf16Input extends InputStream {
    private final InputStream in;
    private final boolean bigEndian;
    private final byte[] raw;
    private int rawLength;
    private final byte[] encoded;
    private int position;
    private int limit;

    /** Reads {@code head}, then the stream. */
    Utf16Input(byte[] head, InputStream in, boolean bigEndian) {
        this.in = in;
        this.bigEndian = bigEndian;
        raw = Arrays.copyOf(head, head.length + 8192);
        rawLength = head.length;
        encoded = new byte[2 * raw.length];
    }

    @Override
    public int read() throws IOException {
        return position < limit || encode() ? encoded[position++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (position == limit && !encode()) {
            return -1;
        }
        int count = Math.min(length, limit - position);
        System.arraycopy(encoded, position, into, offset, count);
        position += count;
        return count;
    }

    private boolean encode() throws IOException {
        while (rawLength < 2) {
            int count = in.read(raw, rawLength, raw.length - rawLength);
            if (count < 0) {
                return false;
            }
            rawLength += count;
        }
        position = 0;
        limit = 0;
        for (int i = 0; i + 1 < rawLength; i += 2) {
            int c = (raw[bigEndian ? i : i + 1] & 0xFF) << 8 | (raw[bigEndian ? i + 1 : i] & 0xFF);
            limit = Markup.encode(Character.isSurrogate((char) c) ? 0xFFFD : c, encoded, limit);
        }
        raw[0] = raw[rawLength - 1];
        rawLength %= 2;
        return true;
    }
}
