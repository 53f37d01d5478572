package dev.rooksight.grade.download;

import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.WorkLimit;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.lzma.LZMACompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/** A zip or a tar as a tree of entries. No name in it can lead out of the tree. Several threads may read it at once. */
final class Archive implements Closeable {
    /** With the numbers that a browser adds, as in {@code work.tar (1).gz}. */
    private static final Pattern EXTENSION =
            Pattern.compile("(?i)\\.(zip|tar|tgz|txz|tlz|tbz2?|tar[^.]*\\.(gz|xz|bz2|lzma))$");

    /** Archives of other kinds, and single files that are compressed. */
    private static final Pattern OTHER_EXTENSION =
            Pattern.compile("(?i)(\\.tar[^.]*)?\\.(rar|7z|zipx|gz|xz|bz2|lzma|t?zst|lz[4o]?|br|z|cab|sitx?|iso|dmg)$");

    /** Twice what the strongest setting of xz needs. */
    private static final int MAX_UNPACKING_KB = 128 << 10;

    /**
     * One member of the archive.
     *
     * @param path a folder's ends in a slash
     * @param entry makes its entry, given the last part of its path
     */
    record Item(String path, Function<String, Entry> entry) {
        Item {
            path = Stream.of(path.split("/", -1))
                    .filter(part -> !List.of("", ".", "..").contains(part))
                    .collect(Collectors.joining("/", "", path.endsWith("/") ? "/" : ""));
        }
    }

    private final List<Item> items;
    private final Closeable resource;

    Archive(List<Item> items, Closeable resource) {
        this.items = items;
        this.resource = resource;
    }

    static boolean hasExtension(String name) {
        return EXTENSION.matcher(name).find();
    }

    static boolean hasOtherExtension(String name) {
        return !hasExtension(name) && OTHER_EXTENSION.matcher(name).find();
    }

    static String withoutExtension(String name) {
        return (hasExtension(name) ? EXTENSION : OTHER_EXTENSION).matcher(name).replaceFirst("");
    }

    /** Its content tells the format. A compressed tar is unpacked into the workspace, if it has at most so many bytes. */
    static Archive open(Path file, Workspace workspace, long maxBytes, HeapShare heap) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.mark(TarConstants.DEFAULT_RCDSIZE);
            byte[] head = in.readNBytes(TarConstants.DEFAULT_RCDSIZE);
            in.reset();
            if (!isCompressed(head)) {
                return TarArchiveInputStream.matches(head, head.length)
                        ? tar(file, heap, () -> {})
                        : Zip.open(file, heap);
            }
            Path unpacked = workspace.newFile("tar");
            unpack(in, unpacked, maxBytes, heap);
            WorkLimit.spend(Files.size(unpacked));
            return tar(unpacked, heap, () -> Files.delete(unpacked));
        }
    }

    private static void unpack(InputStream in, Path unpacked, long maxBytes, HeapShare heap) throws IOException {
        int kilobytes = (int) Math.min(MAX_UNPACKING_KB, heap.room() >> 10);
        try (InputStream plain = new CompressorStreamFactory(true, kilobytes).createCompressorInputStream(in);
                OutputStream out = Files.newOutputStream(unpacked)) {
            Budget.require(IOUtils.copyLarge(plain, out, 0, maxBytes + 1) <= maxBytes, Budget.BYTES);
        } catch (IOException e) {
            // The reader of lzma wraps this exception, and that of xz does not.
            Throwable cause = e.getCause() instanceof MemoryLimitException ? e.getCause() : e;
            if (cause instanceof MemoryLimitException lack && lack.getMemoryNeededInKb() <= MAX_UNPACKING_KB) {
                throw new HeapShare.Exceeded();
            }
            throw e;
        }
    }

    private static boolean isCompressed(byte[] head) {
        return GzipCompressorInputStream.matches(head, head.length)
                || XZCompressorInputStream.matches(head, head.length)
                || LZMACompressorInputStream.matches(head, head.length)
                || BZip2CompressorInputStream.matches(head, head.length);
    }

    private static Archive tar(Path file, HeapShare heap, Closeable resource) throws IOException {
        int header = TarConstants.DEFAULT_RCDSIZE;
        FileChannel listing = heap.listing(file, header);
        try {
            List<TarArchiveEntry> members = new TarFile(
                            listing, TarConstants.DEFAULT_BLKSIZE, header, StandardCharsets.UTF_8.name(), false)
                    .getEntries();
            requireEnd(file, members);
            return new Archive(
                    members.stream().map(member -> item(file, member)).toList(),
                    () -> IOUtils.close(listing, resource));
        } catch (IOException | RuntimeException e) {
            listing.close();
            throw e;
        }
    }

    /** A whole tar ends in a block of zeros. Without that, one that was cut between two files would look whole. */
    private static void requireEnd(Path tar, List<TarArchiveEntry> members) throws IOException {
        int block = TarConstants.DEFAULT_RCDSIZE;
        long end = members.stream()
                .mapToLong(member -> member.getDataOffset() + member.getSize())
                .max()
                .orElse(0);
        try (InputStream in = Files.newInputStream(tar)) {
            in.skipNBytes((end + block - 1) / block * block);
            if (!Arrays.equals(in.readNBytes(block), new byte[block])) {
                throw new EOFException();
            }
        }
    }

    private static Item item(Path tar, TarArchiveEntry member) {
        // Each read has a channel of its own, since those of a TarFile share a position.
        Entry.Lazy<InputStream> content = () -> BoundedInputStream.builder()
                .setInputStream(
                        Channels.newInputStream(Files.newByteChannel(tar).position(member.getDataOffset())))
                .setMaxCount(member.getSize())
                .get();
        boolean isPlain =
                member.getLinkFlag() == TarConstants.LF_NORMAL || member.getLinkFlag() == TarConstants.LF_OLDNORM;
        return new Item(
                member.getName() + (member.isDirectory() ? "/" : ""),
                name -> isPlain ? new Entry.File(name, member.getSize(), content) : new Entry.Special(name));
    }

    int size() {
        return items.size();
    }

    List<Entry> entries() {
        return entries(items, 0);
    }

    /** @param from the length of the folder's own path, with which each item's begins */
    private static List<Entry> entries(List<Item> items, int from) {
        Map<String, List<Item>> children = new TreeMap<>();
        for (Item item : items) {
            int slash = item.path.indexOf('/', from);
            children.computeIfAbsent(
                            item.path.substring(from, slash < 0 ? item.path.length() : slash + 1),
                            unused -> new ArrayList<>(1))
                    .add(item);
        }
        children.keySet().removeAll(List.of("", "/"));
        List<Entry> entries = new ArrayList<>();
        children.forEach((name, inside) -> entries.add(
                name.endsWith("/")
                        ? new Entry.Folder(name.replace("/", ""), () -> entries(inside, from + name.length()))
                        : file(name, inside)));
        return entries;
    }

    private static Entry file(String name, List<Item> items) {
        List<Entry> copies = items.stream().map(item -> item.entry.apply(name)).toList();
        return copies.size() == 1 ? copies.get(0) : new Entry.Duplicate(name, copies);
    }

    @Override
    public void close() throws IOException {
        resource.close();
    }
}
