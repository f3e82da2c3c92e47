import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** For --watch: serves the page to this computer alone, tells it of saves, and records the plans that it sends. */
final class Server {
    private static final int MOST_REQUEST_BYTES = 2_000_000;
    private static final int POLL_MILLIS = 15_000;
    private static final int MILLIS_FOR_AN_OPEN_PAGE = 1500;

    private final Path root;
    private final Scratch scratch;
    private final Address address;
    private final Watcher watcher;
    private final Supervisor supervisor;
    private final Javac javac = new Javac();
    private final CountDownLatch pageSeen = new CountDownLatch(1);
    /** Gzipped. */
    private final byte[] page;
    private Submission compiled;
    private String compiledRevision;

    Server(Path root, Scratch scratch) throws IOException {
        this.root = root;
        this.scratch = scratch;
        // Without this, each small answer waits 40 ms for the other side to acknowledge its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        page = Base64.getDecoder().decode(Files.readString(scratch.folder.resolve("page.txt")));
        address = Address.of(root);
        watcher = new Watcher(root);
        supervisor = new Supervisor(scratch);
    }

    void start() throws IOException, InterruptedException {
        new Thread(watcher).start();
        address.server.createContext("/", this::handle);
        address.server.setExecutor(Executors.newCachedThreadPool());
        address.server.start();
        String url = "http://" + address.host() + "/#runner=" + address.secret + "&" + Files.readString(scratch.folder.resolve("link.txt"));
        System.out.println("Gridwalk is at " + url + "\nIt is watching " + root + ". Press Ctrl+C to stop.");
        if (!address.isReused || !pageSeen.await(MILLIS_FOR_AN_OPEN_PAGE, TimeUnit.MILLISECONDS)) Address.openInBrowser(url, scratch.folder);
    }

    private void handle(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getRequestHeaders();
        String request = exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
        String origin = headers.getFirst("Origin");
        byte[] secret = String.valueOf(headers.getFirst("Authorization")).getBytes(StandardCharsets.UTF_8);
        try {
            // A site whose name leads to this computer still sends its own name.
            if (!address.host().equals(headers.getFirst("Host")) || origin != null && !origin.equals("http://" + address.host())) {
                send(exchange, 403, "Only Gridwalk's own page may ask.");
            } else if (request.equals("GET /")) {
                exchange.getResponseHeaders().set("Content-Encoding", "gzip");
                send(exchange, 200, "text/html", page);
            } else if (!MessageDigest.isEqual(secret, ("Bearer " + address.secret).getBytes(StandardCharsets.UTF_8))) {
                send(exchange, 403, "Open the address that the runner printed.");
            } else if (request.equals("GET /changes")) {
                pageSeen.countDown();
                send(exchange, 200, watcher.awaitOther(exchange.getRequestURI().getQuery(), POLL_MILLIS));
            } else if (request.equals("POST /record")) {
                byte[] body = exchange.getRequestBody().readNBytes(MOST_REQUEST_BYTES + 1);
                if (body.length > MOST_REQUEST_BYTES) send(exchange, 413, "The request is larger than the limit of 2 MB.");
                else send(exchange, 200, record(Json.parse(new String(body, StandardCharsets.UTF_8))));
            } else {
                send(exchange, 404, "There is nothing here.");
            }
        } catch (InterruptedException | RuntimeException | StackOverflowError unreadable) {
            send(exchange, 400, "That is not a plan.");
        } finally {
            exchange.close();
        }
    }

    /** A plan for one reading asks about code that has been judged, so it is run on what was compiled for that. */
    private synchronized String record(Json plan) throws IOException, InterruptedException {
        String revision = watcher.revision();
        if (compiled == null || !plan.has("again")) {
            compiled = new Submission(Student.of(new Entry(root)), plan, javac, scratch.folder);
        }
        String recorded = compiled.runWith(supervisor, plan, false);
        if (!revision.equals(compiledRevision)) System.out.println(compiled.summary());
        compiledRevision = revision;
        return recorded;
    }

    private static void send(HttpExchange exchange, int status, String text) throws IOException {
        send(exchange, status, "text/plain", text.getBytes(StandardCharsets.UTF_8));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type + "; charset=utf-8");
        headers.set("Cache-Control", "no-store");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("X-Frame-Options", "DENY");
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }
}
