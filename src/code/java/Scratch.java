import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The temporary folder that the runner was put in, with its classes, from which a second Java can be started. */
final class Scratch {
    final Path folder = Paths.get(System.getProperty("gridwalk.folder"));

    /** The processes that are running in it. */
    final Set<Process> workers = ConcurrentHashMap.newKeySet();

    Scratch() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
    }

    /** Started from source, the runner's classes exist only in memory. */
    private void writeClasses(Path classes) throws IOException {
        for (Class<?> each : Runner.class.getNestMembers()) {
            try (InputStream in = Runner.class.getClassLoader().getResourceAsStream(each.getName() + ".class")) {
                if (in == null) {
                    // JDK 11 does not hand them out.
                    String source = folder.resolve("Runner.java").toString();
                    ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-cp", classes.toString(), "-d", classes.toString(), source);
                    return;
                }
                Files.copy(in, classes.resolve(each.getName() + ".class"));
            }
        }
    }

    /** In a run this short, Java's optimising compiler costs more time than it saves, so it is left out. */
    ProcessBuilder java(List<String> options, Class<?> main) throws IOException {
        if (Files.notExists(folder.resolve("classes"))) writeClasses(Files.createDirectory(folder.resolve("classes")));
        List<String> command = new ArrayList<>(List.of(
                Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", folder.resolve("classes").toString()));
        command.addAll(options);
        command.add(main.getName());
        return new ProcessBuilder(command);
    }

    private void remove() {
        // Of the processes that it started, a browser may go on.
        for (Process worker : workers) worker.destroyForcibly().onExit().join();
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        } catch (IOException left) {
            System.err.println("Could not remove the temporary folder " + folder + ".");
        }
    }
}
