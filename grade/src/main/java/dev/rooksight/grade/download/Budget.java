package dev.rooksight.grade.download;

/** How much of one student's files may be opened. */
public final class Budget {
    static final long MAX_BYTES = 1L << 30;
    static final String BYTES = "1 GB unpacked";

    private static final long MAX_SOURCE_BYTES = 64 << 20;
    /** Each process of the solution gets its own copy of the data. */
    private static final long MAX_DATA_BYTES = 16 << 20;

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
    private long dataBytes;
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

    /** Whether there was room for it. A student may send more, which is then left out. */
    boolean addData(long length) {
        boolean fits = dataBytes + length <= MAX_DATA_BYTES;
        dataBytes += fits ? length : 0;
        return fits;
    }

    void addSource(int length) {
        sourceBytes += length;
        require(sourceBytes <= MAX_SOURCE_BYTES, "64 MB of source files");
    }
}
