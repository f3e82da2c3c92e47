import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;

/** Where a runner listens, and its secret. Both are kept for each folder, so that an open page finds a restarted runner. */
final class Address {
    final HttpServer server;
    final String secret;
    /** A page from an earlier run may still be waiting here. */
    final boolean isReused;

    private Address(int port, String secret) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), port), 0);
        this.secret = secret;
        isReused = port != 0;
    }

    static Address of(Path root) throws IOException {
        Path folder = Paths.get(System.getProperty("user.home"), ".gridwalk");
        Path file = folder.resolve(UUID.nameUUIDFromBytes(root.toString().getBytes(StandardCharsets.UTF_8)).toString());
        try {
            String[] kept = Files.readString(file).split(" ");
            if (kept.length == 3 && kept[0].equals("1")) return new Address(Integer.parseInt(kept[1]), kept[2]);
        } catch (IOException | IllegalArgumentException unusable) {
            // It is the first time, or the port is in use.
        }
        Address address = new Address(0, UUID.randomUUID().toString().replace("-", ""));
        try {
            Files.createDirectories(folder);
            if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            Files.writeString(file, "1 " + address.server.getAddress().getPort() + " " + address.secret);
        } catch (IOException readOnly) {
            // The next run then has another address.
        }
        return address;
    }

    String host() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    /** Without a browser, the printed address has to do. */
    static void openInBrowser(String url, Path scratch) {
        String system = System.getProperty("os.name");
        try {
            // By way of a private file, since other users of a machine can see a command's arguments.
            Path page = Files.writeString(scratch.resolve("open.html"),
                    "<meta http-equiv=refresh content=\"0;url=" + url.replace("&", "&amp;") + "\">");
            List<String> command = system.startsWith("Windows") ? List.of("rundll32", "url.dll,FileProtocolHandler", page.toUri().toString())
                    : List.of(system.startsWith("Mac") ? "open" : "xdg-open", page.toString());
            new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        } catch (IOException noBrowser) {
            System.out.println("No browser could be started. Open that address yourself.");
        }
    }
}
