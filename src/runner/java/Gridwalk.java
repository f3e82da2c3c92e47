import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.tools.ToolProvider;

/**
 * Runs your Java on small boards and records what it does in gridwalk-result.json.
 * Drop that file on Gridwalk's Check panel to get the verdict.
 *
 *     java Gridwalk.java [--class] [PATH]
 *
 * It needs JDK 11 or newer. If Java says that it cannot find the main class "Gridwalk.java", or that
 * jdk.compiler is missing, install a current JDK, such as Temurin from adoptium.net.
 *
 * It runs the code with your own rights and is no sandbox. It sends nothing anywhere.
 */
public final class Gridwalk {
    private static final String RESULT = "gridwalk-result.json";
    private static final String TUNED = "gridwalk.tuned";
    private static final String USAGE = "Usage: java Gridwalk.java [--class] [PATH]\n"
            + "PATH is a .java file, a folder or a zip, by default the current folder.\n"
            + "With --class, each entry of PATH is one submission.";
    private static final String WARNING = "This runs the code with your own rights. It is no sandbox.";

    private Gridwalk() {}

    public static void main(String[] args) throws InterruptedException {
        boolean isClass = false;
        String path = null;
        for (String arg : args) {
            if (arg.equals("--help") || arg.equals("-h")) {
                System.out.println(USAGE + "\n" + WARNING);
                return;
            }
            if (arg.equals("--class")) isClass = true;
            else if (arg.startsWith("--") || path != null) fail("Unexpected \"" + arg + "\".\n" + USAGE);
            else path = arg;
        }
        if (ToolProvider.getSystemJavaCompiler() == null) {
            fail("This Java has no compiler. Install JDK 11 or newer, such as Temurin from adoptium.net.");
        }
        try {
            Path root = Paths.get(path == null ? "" : path).toAbsolutePath().normalize();
            if (!Files.exists(root)) fail("There is no file or folder " + root + ".");
            Scratch scratch = new Scratch(args);
            // A class is compiled about twice as fast with options that can only be given when Java starts.
            if (isClass && !Boolean.getBoolean(TUNED)) {
                List<String> options = List.of("-D" + TUNED + "=true", "-Djava.io.tmpdir=" + scratch.folder);
                System.exit(scratch.java(options, Gridwalk.class, args).inheritIO().start().waitFor());
            }
            record(root, isClass, scratch);
        } catch (Refusal | InvalidPathException problem) {
            fail(problem.getMessage());
        } catch (IOException | ExecutionException problem) {
            fail("Could not make " + RESULT + ": " + problem);
        }
    }

    private static void record(Path root, boolean isClass, Scratch scratch)
            throws IOException, InterruptedException, ExecutionException, Refusal {
        System.out.println(WARNING);
        Supervisor supervisor = new Supervisor(scratch);
        List<Path> entries = isClass ? Finder.entriesOf(root) : List.of(root);
        if (entries.isEmpty()) throw new Refusal("There are no submissions in " + root + ".");
        Builder builder = new Builder();
        // One submission runs while the next is compiled.
        ExecutorService running = Executors.newSingleThreadExecutor();
        List<Future<String>> futures = new ArrayList<>();
        for (Path entry : entries) {
            Submission submission = Submission.prepare(entry, builder, scratch.folder);
            String progress = "[" + (futures.size() + 1) + "/" + entries.size() + "] ";
            futures.add(running.submit(() -> {
                String json = submission.runWith(supervisor);
                System.out.println(progress + submission.summary());
                return json;
            }));
        }
        running.shutdown();
        List<String> submissions = new ArrayList<>();
        for (Future<String> future : futures) submissions.add(future.get());
        supervisor.end();
        Path result = Paths.get(RESULT).toAbsolutePath();
        Files.writeString(result, "{\"format\":\"gridwalk-result\",\"version\":1,\"neighbours\":"
                + Settings.NEIGHBOURS + ",\"isClass\":" + isClass + ",\"submissions\":[\n"
                + String.join(",\n", submissions) + "\n]}\n");
        System.out.println("Wrote " + result + "\nDrop it on Gridwalk's Check panel to see the verdict.");
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(2);
    }
}
