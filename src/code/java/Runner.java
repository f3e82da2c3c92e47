import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;

/** Records a submission or a class in gridwalk-result.json. Gridwalk.java starts it, or `gridwalk check` does. */
public final class Runner {
    private static final String RESULT = "gridwalk-result.json";
    private static final String USAGE = "Usage: java Gridwalk.java [--watch | --class] [PATH]\n"
            + "PATH is a .java file, a folder or a zip, by default the current folder.\n"
            + "With --watch, Gridwalk opens in your browser, and shows every save and every click.\n"
            + "With --class, PATH holds a whole class, as a course site gives it or one entry for each student.";
    /** So many compiled submissions may wait to be run. */
    private static final int MOST_WAITING = 12;

    private Runner() {}

    public static void main(String[] args) throws InterruptedException {
        Scratch scratch = new Scratch();
        boolean isClass = false;
        boolean watches = false;
        String path = null;
        for (String arg : args) {
            if (arg.equals("--help") || arg.equals("-h")) {
                System.out.println(USAGE);
                return;
            }
            if (arg.equals("--class") && !watches) isClass = true;
            else if (arg.equals("--watch") && !isClass) watches = true;
            else if (arg.startsWith("--") || path != null) fail("Unexpected \"" + arg + "\".\n" + USAGE);
            else path = arg;
        }
        try {
            Path root = Paths.get(path == null ? "" : path).toAbsolutePath().normalize();
            if (!Files.exists(root)) fail("There is no file or folder " + root + ".");
            if (watches) new Server(root, scratch).start();
            else record(root, isClass, scratch);
        } catch (Refusal | InvalidPathException problem) {
            fail(problem.getMessage());
        } catch (IOException | ExecutionException problem) {
            fail((watches ? "Could not start: " : "Could not make " + RESULT + ": ") + problem);
        }
    }

    private static void record(Path root, boolean isClass, Scratch scratch)
            throws IOException, InterruptedException, ExecutionException, Refusal {
        // Two workers keep up with the compiler. A student's own run needs only one.
        int workers = isClass ? 2 : 1;
        BlockingQueue<Supervisor> idle = new LinkedBlockingQueue<>();
        while (idle.size() < workers) idle.add(new Supervisor(scratch));
        Json plan = Json.parse(Files.readString(scratch.folder.resolve("plan.json")));
        List<Student> students = isClass ? Download.studentsOf(new Entry(root), scratch.folder) : List.of(Student.of(new Entry(root)));
        if (students.isEmpty()) throw new Refusal("There are no submissions in " + root + ".");
        Javac javac = new Javac();
        // Each is written as soon as it has run, so that memory does not grow with the class.
        Path draft = scratch.folder.resolve(RESULT);
        try (Writer out = Files.newBufferedWriter(draft)) {
            out.write(Submission.heading(plan, isClass));
            // Submissions run while the next is compiled, and are written in their order.
            ExecutorService running = Executors.newFixedThreadPool(workers);
            Deque<Future<String[]>> waiting = new ArrayDeque<>();
            int written = 0;
            for (Student student : students) {
                Submission submission = new Submission(student, plan, javac, scratch.folder);
                waiting.add(running.submit(() -> {
                    Supervisor supervisor = idle.take();
                    try {
                        return new String[] {submission.runWith(supervisor, plan, isClass), submission.summary()};
                    } finally {
                        idle.add(supervisor);
                    }
                }));
                boolean isLast = written + waiting.size() == students.size();
                while (!waiting.isEmpty() && (isLast || waiting.size() > MOST_WAITING || waiting.peek().isDone())) {
                    String[] lineAndSummary = waiting.remove().get();
                    out.write(lineAndSummary[0] + (++written < students.size() ? ",\n" : "\n]}\n"));
                    System.out.println("[" + written + "/" + students.size() + "] " + lineAndSummary[1]);
                }
            }
            running.shutdown();
        }
        for (Supervisor supervisor : idle) supervisor.end();
        Path result = Files.move(draft, Paths.get(RESULT).toAbsolutePath(), StandardCopyOption.REPLACE_EXISTING);
        System.out.println("Wrote " + result + "\nDrop it on Gridwalk's page to see the verdict."
                + (isClass ? "" : "\nTo see every save in the page as you work, run: java Gridwalk.java --watch"));
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(2);
    }
}
