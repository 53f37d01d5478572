package dev.rooksight.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** Where bytes become text, for boards, solutions and downloads alike. */
public final class Decoding {
    /** What the JDK puts in place of bytes that it cannot decode. */
    public static final char UNDECODABLE = '\uFFFD';

    private Decoding() {}

    public static boolean isUtf8(byte[] bytes) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    /** UTF-8, or UTF-16 if the text says so with a byte-order mark. */
    public static Reader reader(InputStream bytes) {
        try {
            PushbackInputStream in = new PushbackInputStream(bytes, 2);
            byte[] mark = in.readNBytes(2);
            in.unread(mark);
            boolean utf16 = mark.length == 2 && (mark[0] & mark[1] & 0xFE) == 0xFE;
            return new InputStreamReader(in, utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
