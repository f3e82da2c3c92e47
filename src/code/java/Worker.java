import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** The second Java process, in which students' code runs. It can be ended without losing anyone else's results. */
final class Worker {
    private static final long STACK_BYTES = 4 << 20;
    private static final long NANOS_BETWEEN_SIGNS_OF_LIFE = 200_000_000;

    private final PrintStream replies;
    private long lastReply;

    private Worker(PrintStream replies) {
        this.replies = replies;
    }

    public static void main(String[] args) {
        Locale.setDefault(Locale.US);
        ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        BufferedInputStream in = new BufferedInputStream(System.in);
        // Java itself may write warnings to standard output, so replies go by standard error.
        Worker worker = new Worker(System.err);
        new Thread(null, () -> worker.serve(in), "main", STACK_BYTES).start();
    }

    private void serve(BufferedInputStream in) {
        try {
            while (true) {
                Job job = (Job) new ObjectInputStream(in).readObject();
                System.setErr(new PrintStream(OutputStream.nullOutputStream()));
                try {
                    new Subjects(job, this::showLife, recording -> replies.println(Supervisor.RECORDING + Json.of(recording))).record();
                } catch (Refusal refusal) {
                    replies.println(Supervisor.REFUSED + refusal.getMessage());
                }
                replies.println(Supervisor.DONE);
            }
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error end) {
            Runtime.getRuntime().halt(1);
        }
    }

    private void showLife() {
        if (System.nanoTime() - lastReply < NANOS_BETWEEN_SIGNS_OF_LIFE) return;
        lastReply = System.nanoTime();
        replies.println(Supervisor.ALIVE);
    }
}
