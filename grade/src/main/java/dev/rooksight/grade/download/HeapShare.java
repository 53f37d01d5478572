package dev.rooksight.grade.download;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.apache.commons.io.channels.FilterFileChannel;

/**
 * How much of the heap one student's files may take. Memory is asked for before it is spent, because a full heap fails
 * whichever thread allocates next, and that may be another student's.
 */
public final class HeapShare {
    /** The files need more than this share. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** For each byte of a text, while it is decoded and searched. */
    private static final int TEXT_BYTES = 8;

    /** For each byte of code, which is also cut into words. Each of those may be one letter. */
    private static final int CODE_BYTES = 32;

    private static final int LINE_BYTES = 48;
    private static final int ENTRY_BYTES = 700;

    /** An entry's name is held in several forms. */
    private static final int COPIES_OF_NAME = 4;

    private final long bytes;
    private long kept;
    private long largestUse;

    HeapShare(long bytes) {
        this.bytes = bytes;
    }

    /** Half of the heap is divided among so many students. The rest is for the class's list, the cases and garbage. */
    public static HeapShare among(int students) {
        return new HeapShare(Runtime.getRuntime().maxMemory() / 2 / students);
    }

    /** For the lines of a file that a report holds. */
    public void keepLines(String text) {
        keep((long) Character.BYTES * text.length() + LINE_BYTES * text.lines().count());
    }

    void useText(long length) {
        use(TEXT_BYTES * length);
    }

    void useCode(long length) {
        use(CODE_BYTES * length);
    }

    /** For work on one file. Files are worked on in turn, so only the largest counts. */
    synchronized void use(long needed) {
        largestUse = Math.max(largestUse, needed);
        keep(0);
    }

    private synchronized void keep(long more) {
        kept += more;
        if (kept + largestUse > bytes) {
            throw new Exceeded();
        }
    }

    synchronized long room() {
        return bytes - kept;
    }

    /**
     * Opens an archive for a library that loads its whole list of entries. What that reads is kept until it is closed.
     *
     * @param headerBytes the length of the read with which each entry begins
     */
    FileChannel listing(Path archive, int headerBytes) throws IOException {
        return new FilterFileChannel(FileChannel.open(archive)) {
            private long listed;

            @Override
            public int read(ByteBuffer into) throws IOException {
                long cost = into.remaining() == headerBytes ? ENTRY_BYTES : (long) COPIES_OF_NAME * into.remaining();
                listed += cost;
                keep(cost);
                return super.read(into);
            }

            @Override
            protected void implCloseChannel() throws IOException {
                super.implCloseChannel();
                giveBack(listed);
            }
        };
    }

    private synchronized void giveBack(long freed) {
        kept -= freed;
    }
}
