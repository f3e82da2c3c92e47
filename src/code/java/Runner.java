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
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Records a submission or a class in gridwalk-result.json. Gridwalk.java starts it, or `gridwalk check` does. */
public final class Runner {
    private static final String RESULT = "gridwalk-result.json";
    private static final String USAGE = "Usage: java Gridwalk.java [--watch | --class] [PATH]\n"
            + "PATH is a .java file, a folder or a zip, by default the current folder.\n"
            + "With --watch, Gridwalk opens in your browser, and shows every save and every click.\n"
            + "With --class, PATH holds a whole class, as a course site gives it or one entry for each student.";
    /** So many compiled submissions may wait to be run. */
    private static final int MOST_WAITING = 4;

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
        Supervisor supervisor = new Supervisor(scratch);
        Json plan = Json.parse(Files.readString(scratch.folder.resolve("plan.json")));
        List<Student> students = isClass ? Download.studentsOf(new Entry(root), scratch.folder) : List.of(Student.of(new Entry(root)));
        if (students.isEmpty()) throw new Refusal("There are no submissions in " + root + ".");
        Javac javac = new Javac();
        // Each is written as soon as it has run, so that memory does not grow with the class.
        Path draft = scratch.folder.resolve(RESULT);
        try (Writer out = Files.newBufferedWriter(draft)) {
            out.write(Submission.heading(plan, isClass));
            // One submission runs while the next is compiled.
            ExecutorService running = Executors.newSingleThreadExecutor();
            Deque<Future<?>> waiting = new ArrayDeque<>();
            for (int i = 0; i < students.size(); i++) {
                Submission submission = new Submission(students.get(i), plan, javac, scratch.folder);
                int number = i + 1;
                waiting.add(running.submit(() -> {
                    out.write(submission.runWith(supervisor, plan, isClass) + (number < students.size() ? ",\n" : "\n]}\n"));
                    System.out.println("[" + number + "/" + students.size() + "] " + submission.summary());
                    return null;
                }));
                while (waiting.size() > (number < students.size() ? MOST_WAITING : 0)) waiting.remove().get();
            }
            running.shutdown();
        }
        supervisor.end();
        Path result = Files.move(draft, Paths.get(RESULT).toAbsolutePath(), StandardCopyOption.REPLACE_EXISTING);
        System.out.println("Wrote " + result + "\nDrop it on Gridwalk's page to see the verdict."
                + (isClass ? "" : "\nTo see every save in the page as you work, run: java Gridwalk.java --watch"));
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(2);
    }
}
