/*
 * Runs your Java on many boards, for Gridwalk to judge and to show.
 *
 *     java Gridwalk.java --watch [PATH]    opens Gridwalk in your browser, and shows every save
 *     java Gridwalk.java [--class] [PATH]  writes gridwalk-result.json, to drop on Gridwalk's page
 *
 * It needs JDK 11 or newer. If, in this file's folder, Java cannot find the main class "Gridwalk.java"
 * or jdk.compiler, install a current JDK, such as Temurin from adoptium.net.
 *
 * The code that it runs can compute and print, and nothing else. It sends nothing anywhere.
 */

// From JDK 22, a file such as your own String.java would take the place of a class that is not imported.
import java.io.IOException;
import java.lang.InterruptedException;
import java.lang.Process;
import java.lang.ProcessBuilder;
import java.lang.Runtime;
import java.lang.String;
import java.lang.System;
import java.lang.Thread;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** Puts the runner in a temporary folder and starts it there, with options that can only be given when Java starts. */
public final class Gridwalk extends Thread {
    private final Process runner;

    private Gridwalk(Process runner) {
        this.runner = runner;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("gridwalk");
        for (String[] file : files()) {
            Files.writeString(folder.resolve(file[0]), String.join("", List.of(file).subList(1, file.length)));
        }
        List<String> command = new ArrayList<>();
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(/* options */));
        command.add("-Dgridwalk.folder=".concat(folder.toString()));
        command.add(folder.resolve("Runner.java").toString());
        command.addAll(List.of(args));
        Process runner = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Gridwalk(runner));
        System.exit(runner.waitFor());
    }

    /** If this process is ended, the runner ends too, and removes its folder. */
    @java.lang.Override
    public void run() {
        runner.destroy();
        runner.onExit().join();
    }

    /** Each is a name, and then a text in parts. */
    private static String[][] files() {
        return new String[][] {/* files */};
    }
}
