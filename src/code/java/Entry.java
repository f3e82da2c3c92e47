import java.io.Closeable;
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
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A file or a folder, on disk or in a zip. Nothing in a zip is ever written to the path that it names. */
final class Entry {
    private static final Pattern CLUTTER = Pattern.compile(
            "(?is)\\..+|__MACOSX|node_modules|Thumbs\\.db|desktop\\.ini|index\\.html?|(module|package)-info\\.java"
                    + "|Gridwalk( ?\\(\\d+\\))?\\.java|Gridwalk.*\\.class|gridwalk-result.*");

    final String name;
    private final Path path;
    private final ZipFile zip;
    private final ZipEntry zipped;
    /** What is in a folder of a zip. */
    private final List<Entry> inside = new ArrayList<>();

    /** The name comes by way of the URI, which keeps accents even where the terminal's locale has none. */
    Entry(Path path) {
        this(path.toUri().getPath().replaceAll("(?s)^.*/(?=.)|/$", ""), path, null, null);
    }

    private Entry(String name, Path path, ZipFile zip, ZipEntry zipped) {
        this.name = Normalizer.normalize(name, Normalizer.Form.NFC);
        this.path = path;
        this.zip = zip;
        this.zipped = zipped;
    }

    boolean isFolder() {
        return path == null ? zipped == null : Files.isDirectory(path);
    }

    boolean isLink() {
        return path != null && !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && isFolder();
    }

    boolean is(String ending) {
        return !isFolder() && name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length());
    }

    long time() {
        return path == null ? zipped.getTime() : path.toFile().lastModified();
    }

    /** Differs whenever a Java file in it has been saved, added or removed. It looks at no more than `budget` entries. */
    void addStamps(StringBuilder stamps, int[] budget) throws IOException {
        if (is(".java") || is(".zip")) stamps.append(path).append(time()).append(' ').append(path.toFile().length());
        if (!isFolder()) return;
        for (Entry child : children()) if (--budget[0] > 0 && !child.isLink()) child.addStamps(stamps, budget);
    }

    List<Entry> children() throws IOException {
        List<Entry> children = new ArrayList<>(inside);
        if (path != null) {
            try (DirectoryStream<Path> paths = Files.newDirectoryStream(path)) {
                for (Path child : paths) children.add(new Entry(child));
            }
        }
        children.removeIf(child -> CLUTTER.matcher(child.name).matches());
        children.sort(Comparator.comparing(child -> child.name));
        return children;
    }

    /** Gives null past the limit. It counts the bytes as they come, since a zip can lie about its sizes. */
    byte[] read(int limit) throws IOException {
        if (path != null && !Files.isRegularFile(path)) throw new IOException(name);
        try (InputStream in = path == null ? zip.getInputStream(zipped) : Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) return null;
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (path == null && checksum.getValue() != zipped.getCrc()) throw new ZipException(name);
            return bytes;
        }
    }

    /** This zip as a folder, which can be read until what is added to `opened` is closed. */
    Entry unzip(int limit, Path scratch, List<Closeable> opened) throws IOException, Refusal {
        Path file = path;
        if (file == null) {
            byte[] bytes = read(limit);
            if (bytes == null) throw new Refusal("is larger than the limit of " + limit / 1_000_000 + " MB");
            Path copy = Files.write(Files.createTempFile(scratch, "submission", ".zip"), bytes);
            opened.add(() -> Files.delete(copy));
            file = copy;
        }
        ZipFile archive = open(file);
        opened.add(0, archive);
        if (archive.size() > 200_000) throw new Refusal("has more than the limit of 200,000 files");
        Entry root = new Entry(name, null, null, null);
        for (ZipEntry each : Collections.list(archive.entries())) {
            String whole = each.getName().replace('\\', '/');
            if (whole.matches("(?s)(/.|[A-Za-z]:|(.*/)?\\.\\./).*")) throw new Refusal("has a path that leads outside itself");
            if (whole.endsWith("/")) continue;
            String[] parts = whole.split("/+");
            Entry folder = root;
            for (int i = 0; i < parts.length - 1; i++) if (!parts[i].equals(".")) folder = folder.folderNamed(parts[i]);
            folder.inside.add(new Entry(parts[parts.length - 1], null, archive, each));
        }
        return root;
    }

    private Entry folderNamed(String part) {
        Entry made = new Entry(part, null, null, null);
        // A zip lists a folder's files together, so the one that is wanted is usually the last.
        for (int i = inside.size() - 1; i >= 0; i--) {
            if (inside.get(i).isFolder() && inside.get(i).name.equals(made.name)) return inside.get(i);
        }
        inside.add(made);
        return made;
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
}
