import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts the worker in a temporary folder, hands it jobs, and replaces it when one hangs or ends it. */
final class Supervisor {
    static final String PACKED = "gridwalk packed ";
    static final String REFUSED = "gridwalk refused ";
    static final String DONE = "gridwalk done";
    static final String SPOILT = "gridwalk spoilt";
    private static final String ENDED = "gridwalk ended";
    private static final int SECONDS_A_CASE = 10;
    private static final int SECONDS_A_JOB = 30;

    final Path folder = Files.createTempDirectory("gridwalk");
    private volatile Process process;
    private BlockingQueue<String> replies;

    Supervisor() throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        // Started from source, Gridwalk's classes exist only in memory, and the worker needs them as files.
        for (Class<?> each : Gridwalk.class.getNestMembers()) {
            String file = each.getName().replace('.', '/') + ".class";
            try (InputStream in = Gridwalk.class.getClassLoader().getResourceAsStream(file)) {
                if (in == null) throw new IOException("This JDK is too old. Install a current one from adoptium.net.");
                Path copy = folder.resolve("classes").resolve(file);
                Files.createDirectories(copy.getParent());
                Files.copy(in, copy);
            }
        }
        start();
    }

    private void start() throws IOException {
        // Files that a student's code writes by a relative path land here, not among the user's own.
        Path home = Files.createTempDirectory(folder, "home");
        Process started = new ProcessBuilder(Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true",
                "-Duser.home=" + home, "-Djava.io.tmpdir=" + home, "-cp", folder.resolve("classes").toString(),
                Worker.class.getName())
                .directory(home.toFile()).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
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
        replies = queue;
    }

    /** Gives the packed cases, and then the packed trace of each. */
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
        List<String> packed = new ArrayList<>();
        String refusal = null;
        while (true) {
            long wait = Math.min(TimeUnit.SECONDS.toNanos(SECONDS_A_CASE), deadline - System.nanoTime());
            String reply = replies.poll(wait, TimeUnit.NANOSECONDS);
            if (reply == null || reply.equals(ENDED)) {
                end();
                throw new Refusal(reply == null ? "It was still running, or waiting for something, at the time limit."
                        : "It ended Java itself, or used up all its memory.");
            } else if (reply.startsWith(PACKED)) {
                packed.add(reply.substring(PACKED.length()));
            } else if (reply.startsWith(REFUSED)) {
                refusal = reply.substring(REFUSED.length());
            } else {
                if (!reply.equals(DONE) || refusal != null) end();
                if (refusal != null) throw new Refusal(refusal);
                packed.add(0, packed.remove(packed.size() - 1));
                return packed;
            }
        }
    }

    private void end() throws InterruptedException {
        Process running = process;
        process = null;
        if (running == null) return;
        running.descendants().forEach(ProcessHandle::destroyForcibly);
        running.destroyForcibly().waitFor();
    }

    private void close() {
        try {
            end();
            try (Stream<Path> paths = Files.walk(folder)) {
                paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
            }
        } catch (IOException | InterruptedException left) {
            System.err.println("Could not remove the temporary folder " + folder + ".");
        }
    }
}
