package dev.rooksight.grade.download;

/** How much of one student's files may be opened. */
public final class Budget {
    static final long MAX_BYTES = 1L << 30;
    static final String BYTES = "1 GB unpacked";

    private static final long MAX_SOURCE_BYTES = 64 << 20;
    private static final int MAX_FILES = 10_000;

    /** The student is past a limit, which the message names. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Exceeded(String limit) {
            super(limit);
        }
    }

    private long bytes;
    private long sourceBytes;
    private int files;

    Budget() {}

    static void require(boolean within, String limit) {
        if (!within) {
            throw new Exceeded(limit);
        }
    }

    void addEntry(Entry entry) {
        require(++files <= MAX_FILES, "10,000 files and folders");
        bytes += entry instanceof Entry.File file ? Math.min(file.size(), MAX_BYTES + 1) : 0;
        require(bytes <= MAX_BYTES, BYTES);
    }

    void addSource(int length) {
        sourceBytes += length;
        require(sourceBytes <= MAX_SOURCE_BYTES, "64 MB of source files");
    }
}
