import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads the Java files of one submission. Nothing in a zip is ever written to the path that it names. */
final class Finder {
    private static final int MOST_ENTRIES = 20_000;
    private static final int MOST_DEPTH = 20;
    private static final int MOST_NESTED_ZIPS = 3;
    private static final int MOST_FILE_BYTES = 500_000;
    private static final int MOST_JAVA_BYTES = 5_000_000;
    private static final int MOST_ZIP_BYTES = 50_000_000;

    private final List<Source> sources = new ArrayList<>();
    private final Path scratch;
    private int entries;
    private int javaBytes;
    private int zipBytes;
    /** Why a file was passed over. It matters only if no other has any Java. */
    private String problem;

    private Finder(Path scratch) {
        this.scratch = scratch;
    }

    static List<Source> sourcesOf(Path submission, Path scratch) throws Refusal {
        Finder finder = new Finder(scratch);
        try {
            if (Files.isDirectory(submission)) finder.readFolder(submission, "", 0);
            else finder.readFile(submission, nameOf(submission), "");
        } catch (IOException unreadable) {
            throw new Refusal("A folder cannot be read: " + unreadable.getMessage());
        }
        if (finder.sources.isEmpty() && finder.problem != null) throw new Refusal(finder.problem);
        return finder.sources;
    }

    static List<Path> entriesOf(Path folder) throws IOException, Refusal {
        if (!Files.isDirectory(folder)) {
            throw new Refusal("--class needs a folder of submissions. If you have one zip of them all, unzip it.");
        }
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) if (!isClutter(nameOf(child))) entries.add(child);
        }
        Collections.sort(entries);
        return entries;
    }

    /** By way of the URI, which keeps accents even where the terminal's locale has none. */
    static String nameOf(Path path) {
        String[] parts = path.toUri().getPath().split("/");
        return parts.length == 0 ? "/" : Normalizer.normalize(parts[parts.length - 1], Normalizer.Form.NFC);
    }

    private static boolean isClutter(String name) {
        return name.startsWith(".") && !name.equals(".") || name.matches(
                "(?i)__MACOSX|node_modules|Thumbs\\.db|desktop\\.ini|index\\.html|module-info\\.java"
                        + "|Gridwalk( ?\\(\\d+\\))?\\.java|Gridwalk.*\\.class|gridwalk-result.*\\.json");
    }

    private static boolean hasEnding(String name, String ending) {
        return name.toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private void countEntry() throws Refusal {
        if (++entries > MOST_ENTRIES) throw new Refusal("It has more than the limit of 20,000 files.");
    }

    private void readFolder(Path folder, String prefix, int depth) throws IOException, Refusal {
        for (Path child : entriesOf(folder)) {
            countEntry();
            String path = prefix + nameOf(child);
            if (!Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) readFile(child, path, path + "/");
            else if (depth < MOST_DEPTH && Files.isReadable(child)) readFolder(child, path + "/", depth + 1);
        }
    }

    private void readFile(Path file, String path, String zipPrefix) {
        if (!Files.isRegularFile(file) || !hasEnding(path, ".java") && !hasEnding(path, ".zip")) return;
        int before = sources.size();
        zipBytes = 0;
        try (InputStream in = Files.newInputStream(file)) {
            use(read(in, path), path, zipPrefix, 0);
            return;
        } catch (Refusal refusal) {
            problem = refusal.getMessage();
        } catch (IOException | IllegalArgumentException unreadable) {
            problem = path + (hasEnding(path, ".zip") ? " is damaged or has a password." : " cannot be read.");
        }
        sources.subList(before, sources.size()).clear();
    }

    /** Counts the bytes as they come, since a zip can lie about its sizes. */
    private byte[] read(InputStream in, String path) throws IOException, Refusal {
        if (hasEnding(path, ".zip")) {
            byte[] bytes = in.readNBytes(MOST_ZIP_BYTES - zipBytes + 1);
            zipBytes += bytes.length;
            if (zipBytes > MOST_ZIP_BYTES) throw new Refusal("The zip is larger than the limit of 50 MB.");
            return bytes;
        }
        byte[] bytes = in.readNBytes(MOST_FILE_BYTES + 1);
        javaBytes += bytes.length;
        if (bytes.length > MOST_FILE_BYTES) throw new Refusal(path + " is larger than the limit of 500 kB.");
        if (javaBytes > MOST_JAVA_BYTES) throw new Refusal("It has more than the limit of 5 MB of Java.");
        return bytes;
    }

    private void use(byte[] bytes, String path, String zipPrefix, int nesting) throws IOException, Refusal {
        if (hasEnding(path, ".java")) {
            Source source = Source.decode(path, bytes);
            // The runner itself may be there under any name.
            if (!source.text.contains("gridwalk-result.json")) sources.add(source);
        } else if (nesting < MOST_NESTED_ZIPS) {
            Path copy = Files.write(Files.createTempFile(scratch, "submission", ".zip"), bytes);
            try (ZipFile zip = open(copy)) {
                for (ZipEntry entry : Collections.list(zip.entries())) readEntry(zip, entry, zipPrefix, nesting);
            } finally {
                Files.delete(copy);
            }
        }
    }

    private static ZipFile open(Path file) throws IOException {
        ZipFile zip = null;
        try {
            zip = new ZipFile(file.toFile());
            Collections.list(zip.entries());
            return zip;
        } catch (ZipException | IllegalArgumentException notUtf8) {
            if (zip != null) zip.close();
            // Windows writes names in its old code page.
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    private void readEntry(ZipFile zip, ZipEntry entry, String prefix, int nesting) throws IOException, Refusal {
        countEntry();
        String name = entry.getName().replace('\\', '/');
        if (name.matches("(?s)(/.|[A-Za-z]:|(.*/)?\\.\\./).*")) {
            throw new Refusal("The zip has a path that leads outside itself: " + name);
        }
        for (String part : name.split("/")) if (isClutter(part)) return;
        if (!hasEnding(name, ".java") && !hasEnding(name, ".zip")) return;
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = read(in, name);
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) throw new ZipException(name);
            use(bytes, prefix + name, prefix + name + "/", nesting + 1);
        }
    }
}
