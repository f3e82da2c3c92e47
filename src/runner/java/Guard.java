import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/** Listens to the probes during one trial, keeps what is printed, and stops code that would not stop. */
class Guard implements ObjIntConsumer<Object> {
    private static final int MOST_PRINTED = 300_000;
    private static final int LAST_TICKS = 20_000;

    /** Thrown through the student's code. If that catches it, the next probe throws it again. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;
    }

    final List<Job.Site> sites;
    final StringBuilder printed = new StringBuilder();
    /** Why it was stopped, as an ending of the result file, or null. */
    String stopped;
    Integer stoppedAt;
    private final long mostTicks;
    private final long deadline;
    private long ticks;
    /** How often each loop, by its line, went round just before the limit. */
    private final Map<Integer, Integer> lastRounds = new HashMap<>();

    Guard(List<Job.Site> sites, int cells) {
        this.sites = sites;
        // Far more than even a program that fills from every cell needs.
        mostTicks = 200_000 + 200L * cells * cells;
        deadline = System.nanoTime() + 2_000_000_000L;
    }

    @Override
    public void accept(Object value, int number) {
        Job.Site site = sites.get(number);
        if (stopped != null) throw new Stop();
        if (site.kind == Job.Kind.EXIT) stop("exit", site.line);
        if (++ticks > mostTicks - LAST_TICKS && site.kind == Job.Kind.LOOP) lastRounds.merge(site.line, 1, Integer::sum);
        if (ticks > mostTicks) stop("endless", outermostLoop(site.line));
        if (ticks % 64 == 0 && System.nanoTime() > deadline) stop("slow", site.line);
    }

    /** The loops inside an endless one go round too, but more often than it does. */
    private int outermostLoop(int otherwise) {
        int line = otherwise;
        int fewest = Integer.MAX_VALUE;
        for (Map.Entry<Integer, Integer> loop : lastRounds.entrySet()) {
            if (loop.getValue() >= fewest) continue;
            line = loop.getKey();
            fewest = loop.getValue();
        }
        return line;
    }

    void print(String text) {
        if (printed.length() + text.length() > MOST_PRINTED) stopHere("flood");
        printed.append(text);
    }

    void stopHere(String ending) {
        stop(ending, Source.lineOf(new Throwable().getStackTrace()));
    }

    void stop(String ending, Integer line) {
        if (stopped == null) {
            stopped = ending;
            stoppedAt = line;
        }
        throw new Stop();
    }

    /** Tells it of the array that holds the case's board. */
    void given(Object[] grid) {}
}
