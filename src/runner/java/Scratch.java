import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A temporary folder with Gridwalk's own classes, from which more Java processes can be started. */
final class Scratch {
    final Path folder = Files.createTempDirectory("gridwalk");

    Scratch(String[] args) throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
        Path classes = Files.createDirectory(folder.resolve("classes"));
        // Started from source, Gridwalk's classes exist only in memory.
        for (Class<?> each : Gridwalk.class.getNestMembers()) {
            String file = each.getName().replace('.', '/') + ".class";
            try (InputStream in = Gridwalk.class.getClassLoader().getResourceAsStream(file)) {
                if (in == null) {
                    compileAgain(args, classes);
                    return;
                }
                Files.createDirectories(classes.resolve(file).getParent());
                Files.copy(in, classes.resolve(file));
            }
        }
    }

    /** JDK 11 does not hand out those classes. Its command is its launcher, the source file and the arguments. */
    private void compileAgain(String[] args, Path classes) throws IOException {
        String command = System.getProperty("sun.java.command", "");
        int end = command.length() - (args.length == 0 ? 0 : String.join(" ", args).length() + 1);
        Path source = Paths.get(command.substring(command.indexOf(' ') + 1, Math.max(end, command.indexOf(' ') + 1)));
        String copy = Files.copy(source, folder.resolve("Gridwalk.java")).toString();
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-d", classes.toString(), copy) != 0) {
            throw new IOException("Gridwalk.java could not compile itself.");
        }
    }

    /** In a run this short, Java's optimising compiler costs more time than it saves, so it is left out. */
    ProcessBuilder java(List<String> options, Class<?> main, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1", "-cp", folder.resolve("classes").toString()));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(List.of(args));
        return new ProcessBuilder(command);
    }

    private void remove() {
        ProcessHandle.current().children().forEach(child -> {
            // A second Gridwalk has a folder of its own to remove, so it is asked first.
            child.destroy();
            child.onExit().completeOnTimeout(child, 2, TimeUnit.SECONDS).join();
            child.destroyForcibly();
        });
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        } catch (IOException left) {
            System.err.println("Could not remove the temporary folder " + folder + ".");
        }
    }
}
