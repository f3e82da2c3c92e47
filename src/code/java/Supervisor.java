import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Starts the worker in a temporary folder, hands it jobs, and replaces it when one hangs or ends it. */
final class Supervisor {
    static final String RECORDING = "gridwalk recording ";
    static final String REFUSED = "gridwalk refused ";
    static final String ALIVE = "gridwalk alive";
    static final String DONE = "gridwalk done";
    private static final String ENDED = "gridwalk ended";
    private static final int SECONDS_A_TRIAL = 15;
    private static final int SECONDS_A_JOB = 120;

    private final Scratch scratch;
    private Process process;
    private BlockingQueue<String> replies;

    Supervisor(Scratch scratch) throws IOException {
        this.scratch = scratch;
        start();
    }

    private void start() throws IOException {
        // With no threads in the common pool, a parallel stream runs on the thread of its trial.
        List<String> options = List.of("-Xmx256m", "-Xms40m", "-Xmn24m", "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true",
                "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0");
        Process started = scratch.java(options, Worker.class)
                .directory(scratch.folder.toFile()).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        Thread reader = new Thread(() -> {
            try (BufferedReader in = new BufferedReader(
                    new InputStreamReader(started.getErrorStream(), StandardCharsets.UTF_8))) {
                for (String line; (line = in.readLine()) != null; ) if (line.startsWith("gridwalk ")) queue.add(line);
            } catch (IOException closed) {
                // The same as its end.
            }
            queue.add(ENDED);
        });
        reader.setDaemon(true);
        reader.start();
        process = started;
        scratch.workers.add(started);
        replies = queue;
    }

    /** Gives each recording as JSON. */
    List<String> run(Job job) throws IOException, InterruptedException, Refusal {
        if (process == null) start();
        try {
            ObjectOutputStream out = new ObjectOutputStream(process.getOutputStream());
            out.writeObject(job);
            out.flush();
        } catch (IOException gone) {
            // Its reader has queued ENDED.
        }
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS_A_JOB);
        List<String> recordings = new ArrayList<>();
        String refusal = null;
        while (true) {
            long wait = Math.min(TimeUnit.SECONDS.toNanos(SECONDS_A_TRIAL), deadline - System.nanoTime());
            String reply = replies.poll(wait, TimeUnit.NANOSECONDS);
            if (reply == null || reply.equals(ENDED)) {
                end();
                throw new Refusal(reply == null ? "It was still running, or waiting for something, at the time limit."
                        : "It used up all of Java's memory, or could not be loaded.");
            } else if (reply.startsWith(RECORDING)) {
                recordings.add(reply.substring(RECORDING.length()));
            } else if (reply.startsWith(REFUSED)) {
                refusal = reply.substring(REFUSED.length());
            } else if (reply.equals(DONE)) {
                if (refusal != null) throw new Refusal(refusal);
                return recordings;
            }
        }
    }

    void end() throws InterruptedException {
        if (process == null) return;
        process.destroyForcibly().waitFor();
        scratch.workers.remove(process);
        process = null;
    }
}
