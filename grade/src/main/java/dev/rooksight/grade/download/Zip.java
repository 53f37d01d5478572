package dev.rooksight.grade.download;

import dev.rooksight.internal.Decoding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;

/** Reads a zip's names as the tool that wrote them meant them, and checks each file as it is read. A link is a plain file. */
final class Zip {
    /** The fixed part of an entry in the central directory, after its signature. */
    private static final int HEADER_BYTES = 42;

    private Zip() {}

    static Archive open(Path file, HeapShare heap) throws IOException {
        FileChannel listing = heap.listing(file, HEADER_BYTES);
        try {
            return of(ZipFile.builder()
                    .setSeekableByteChannel(listing)
                    .setIgnoreLocalFileHeader(true)
                    .get());
        } catch (IOException | RuntimeException e) {
            listing.close();
            throw e;
        }
    }

    private static Archive of(ZipFile zip) {
        List<ZipArchiveEntry> members = Collections.list(zip.getEntries());
        // Names with no UTF-8 flag are code page 437 by the format's rule, which keeps different names different. But
        // macOS and Linux write UTF-8 without the flag.
        Charset unflagged = members.stream().allMatch(member -> Decoding.isUtf8(member.getRawName()))
                ? StandardCharsets.UTF_8
                : Charset.forName("IBM437");
        Function<ZipArchiveEntry, String> nameOf = member -> new String(
                member.getRawName(),
                member.getGeneralPurposeBit().usesUTF8ForNames() ? StandardCharsets.UTF_8 : unflagged);
        char separator = usesBackslashes(members.stream().map(nameOf).toList(), unflagged) ? '\\' : '/';
        List<Archive.Item> items = members.stream()
                .map(member -> new Archive.Item(
                        nameOf.apply(member).replace(separator, '/'),
                        name -> new Entry.File(name, Math.max(0, member.getSize()), () -> read(zip, member))))
                .toList();
        return new Archive(items, zip);
    }

    /**
     * Some Windows tools write backslashes for slashes. But in Big5, GBK and Shift-JIS that byte may be the second half of
     * a letter, so outside UTF-8 there must be no slash, and a backslash that cannot be such a half.
     */
    private static boolean usesBackslashes(List<String> names, Charset charset) {
        return charset.equals(StandardCharsets.UTF_8)
                || (names.stream().noneMatch(name -> name.contains("/"))
                        && names.stream().anyMatch(name -> name.matches("(?s).*\\p{ASCII}\\\\.*")));
    }

    /** A zip can lie about a size, so no more than that is read. At its end, the stream throws if the checksum is wrong. */
    private static InputStream read(ZipFile zip, ZipArchiveEntry member) throws IOException {
        InputStream content;
        // Finding where the data begins moves a position that all threads share.
        synchronized (zip) {
            content = zip.getInputStream(member);
        }
        return ChecksumInputStream.builder()
                .setInputStream(BoundedInputStream.builder()
                        .setInputStream(content)
                        .setMaxCount(Math.max(0, member.getSize()))
                        .get())
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(member.getCrc())
                .get();
    }
}
