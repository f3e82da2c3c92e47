import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Path;
import java.util.UUID;

/** Notices saves by looking at the files again and again. Java's WatchService takes seconds to notice one on macOS. */
final class Watcher implements Runnable {
    private static final int PAUSE_MILLIS = 40;
    private static final int MOST_ENTRIES = 20_000;

    private final Path root;
    /** Differs after every change, and from that of any other runner. */
    private String revision = UUID.randomUUID().toString();

    Watcher(Path root) {
        this.root = root;
    }

    synchronized String revision() {
        return revision;
    }

    /** Gives the revision as soon as it is not the known one, or after a while in any case. */
    synchronized String awaitOther(String known, long millis) throws InterruptedException {
        if (revision.equals(known)) wait(millis);
        return revision;
    }

    private synchronized void announce() {
        revision = UUID.randomUUID().toString();
        notifyAll();
    }

    private String stamps() {
        StringBuilder stamps = new StringBuilder();
        try {
            new Entry(root).addStamps(stamps, new int[] {MOST_ENTRIES});
        } catch (IOException | DirectoryIteratorException changing) {
            // A folder went away while it was read. The next look finds what is there.
        }
        return stamps.toString();
    }

    @Override
    public void run() {
        String announced = stamps();
        String last = announced;
        try {
            while (true) {
                long start = System.nanoTime();
                String now = stamps();
                // An editor may remove a file and then rename another, so a change counts once it holds still.
                if (now.equals(last) && !now.equals(announced)) {
                    announced = now;
                    announce();
                }
                last = now;
                // A large folder is looked at less often, so that this never takes more than a tenth of a core.
                Thread.sleep(Math.max(PAUSE_MILLIS, (System.nanoTime() - start) / 100_000));
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }
}
