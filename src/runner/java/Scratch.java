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

/** A temporary folder with Gridwalk's own classes, from which more Java processes can be started. */
final class Scratch {
    final Path folder = Files.createTempDirectory("gridwalk");

    Scratch() throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
        // Started from source, Gridwalk's classes exist only in memory.
        for (Class<?> each : Gridwalk.class.getNestMembers()) {
            String file = each.getName().replace('.', '/') + ".class";
            try (InputStream in = Gridwalk.class.getClassLoader().getResourceAsStream(file)) {
                if (in == null) throw new IOException("This JDK is too old. Install a current one from adoptium.net.");
                Path copy = folder.resolve("classes").resolve(file);
                Files.createDirectories(copy.getParent());
                Files.copy(in, copy);
            }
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
