package dev.rooksight.grade.download;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip as a tree of entries. No name in it can lead out of the tree, and a link is a plain file. */
final class Zip implements Closeable {
    /** An entry of the zip. Its path is the same string as its name, unless that is odd. */
    private record Item(String name, String path) {
        static Item of(String name, boolean backslashes) {
            String slashed = backslashes ? name.replace('\\', '/') : name;
            // A folder's path keeps its last slash.
            String path = Stream.of(slashed.split("/", -1))
                    .filter(part -> !List.of("", ".", "..").contains(part))
                    .collect(Collectors.joining("/", "", slashed.endsWith("/") ? "/" : ""));
            return new Item(name, path.equals(name) ? name : path);
        }
    }

    private final ZipFile zip;
    private boolean utf8 = true;

    Zip(Path file) throws IOException {
        zip = open(file);
    }

    /** Names that are not UTF-8 are code page 437, by the format's own rule. That keeps different names different. */
    private ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException e) {
            utf8 = false;
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    int size() {
        return zip.size();
    }

    List<Entry> entries() {
        // Some Windows tools write backslashes for slashes. But in Big5, GBK and Shift-JIS that byte may be the second
        // half of a letter, so outside UTF-8 there must be no slash, and a backslash that cannot be such a half.
        List<String> names = zip.stream().map(ZipEntry::getName).toList();
        boolean backslashes = utf8
                || (names.stream().noneMatch(name -> name.contains("/"))
                        && names.stream().anyMatch(name -> name.matches("(?s).*\\p{ASCII}\\\\.*")));
        return entries(names.stream().map(name -> Item.of(name, backslashes)).toList(), 0);
    }

    /** @param from the length of the folder's own path, with which each item's begins */
    private List<Entry> entries(List<Item> items, int from) {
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
                        : file(name, inside.get(0).name)));
        return entries;
    }

    private Entry file(String name, String nameInZip) {
        long size = Math.max(0, zip.getEntry(nameInZip).getSize());
        return new Entry.File(name, size, () -> zip.getInputStream(zip.getEntry(nameInZip)));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
