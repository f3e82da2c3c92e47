import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;

/** Listens to the probes during one trial, keeps what is printed, and stops code that would not stop. */
class Guard implements ObjIntConsumer<Object>, IntUnaryOperator {
    private static final int MOST_PRINTED = 100_000;
    private static final int TICKS_A_CHARACTER = 4;
    private static final int TICKS_UNHEARD = 255;
    private static final int LAST_TICKS = 20_000;
    private static final long MOST_NANOS = 10_000_000_000L;

    /** Thrown through the student's code. If that catches it, a later probe throws it again. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    final List<Job.Site> sites;
    final StringBuilder printed = new StringBuilder();
    /** More was printed than is kept. */
    boolean clipped;
    /** Why it was stopped, as an ending of the result file, or null. */
    String stopped;
    Integer stoppedAt;
    String stoppedBy;
    /** A tick is a call, or a round of a loop. */
    long ticks;
    Integer lastLoop;
    private final long mostTicks;
    private final long deadline = System.nanoTime() + MOST_NANOS;
    /** How often each loop, by its line, went round just before the limit. */
    private final Map<Integer, Integer> lastRounds = new HashMap<>();

    Guard(List<Job.Site> sites, long mostTicks) {
        this.sites = sites;
        this.mostTicks = mostTicks;
    }

    @Override
    public int applyAsInt(int number) {
        if (stopped != null) throw new Stop();
        Job.Site site = sites.get(number);
        if (site.kind == Job.Kind.LOOP) lastLoop = site.line;
        boolean isNearEnd = ticks > mostTicks - LAST_TICKS;
        if (isNearEnd && site.kind == Job.Kind.LOOP) lastRounds.merge(site.line, 1, Integer::sum);
        if (ticks > mostTicks) stop("endless", outermostLoop(site.line), null);
        if (System.nanoTime() > deadline) stop("slow", site.line, null);
        int unheard = isNearEnd ? 0 : TICKS_UNHEARD;
        ticks += unheard + 1;
        return unheard;
    }

    @Override
    public void accept(Object value, int number) {
        Job.Site site = sites.get(number);
        if (site.kind == Job.Kind.EXIT) stop("exit", site.line, null);
        stop("refused", site.line, site.name);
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
        ticks += TICKS_A_CHARACTER * (text.length() + 8L);
        clipped |= printed.length() + text.length() > MOST_PRINTED;
        if (!clipped) printed.append(text);
    }

    void stop(String ending, Integer line, String cause) {
        if (stopped == null) {
            stopped = ending;
            stoppedAt = line;
            stoppedBy = cause;
        }
        throw new Stop();
    }

    /** Tells it of the array or list that holds the case's board. */
    void given(Object grid) {}

    /** Tells it that all before now only set the scene. */
    void begin() {}
}
