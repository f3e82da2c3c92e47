import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What one student handed in, and the reading of its Java files. */
final class Student {
    private static final int MOST_ENTRIES = 20_000;
    private static final int MOST_DEPTH = 20;
    private static final int MOST_NESTED_ZIPS = 3;
    private static final int MOST_FILE_BYTES = 500_000;
    private static final int MOST_JAVA_BYTES = 5_000_000;
    private static final int MOST_ZIP_BYTES = 50_000_000;
    private static final int MOST_ZIPS = 50;

    /** A file or folder, with the name that it had before a course site changed it. */
    static final class Upload {
        final Entry entry;
        final String name;
        /** Later attempts have higher numbers. */
        final long attempt;

        Upload(Entry entry, String name, long attempt) {
            this.entry = entry;
            this.name = name;
            this.attempt = attempt;
        }
    }

    final String name;
    /** What a course site's names tell: the student, their id, and the file name under which it takes feedback. */
    String student;
    String id;
    String feedbackName;
    /** The dated attempt that came last, where the site keeps earlier ones too. */
    long newestAttempt;
    final List<Upload> uploads = new ArrayList<>();
    final List<String> remarks = new ArrayList<>();
    /** A sentence for each file that may hold code and was not read. */
    final List<String> unread = new ArrayList<>();
    private int entries;
    private int javaBytes;
    private int zips;

    Student(String name) {
        this.name = name;
    }

    static Student of(Entry entry) {
        Student student = new Student(entry.name);
        student.uploads.add(new Upload(entry, entry.isFolder() || entry.is(".zip") ? "" : entry.name, 0));
        return student;
    }

    List<Source> sources(Path scratch) throws IOException, Refusal {
        List<Source> sources = new ArrayList<>();
        for (Upload upload : uploads) read(upload, 0, 0, scratch, sources);
        if (!sources.isEmpty() && sources.stream().allMatch(source -> source.attempt < newestAttempt)) {
            remarks.add("The newest attempt has no Java that could be read, so an older one was marked.");
        }
        return sources;
    }

    private void read(Upload upload, int depth, int nesting, Path scratch, List<Source> sources)
            throws IOException, Refusal {
        Entry entry = upload.entry;
        if (++entries > MOST_ENTRIES) throw new Refusal("It has more than the limit of 20,000 files.");
        if (javaBytes > MOST_JAVA_BYTES) throw new Refusal("It has more than the limit of 5 MB of Java.");
        List<Closeable> opened = new ArrayList<>();
        List<Entry> children = List.of();
        String cause = null;
        try {
            if (entry.is(".java")) {
                readJava(upload, sources);
            } else if (entry.is(".zip")) {
                if (nesting == MOST_NESTED_ZIPS) throw new Refusal("is inside more than the limit of 3 zips");
                if (++zips > MOST_ZIPS) throw new Refusal("is past the limit of 50 zips");
                children = entry.unzip(MOST_ZIP_BYTES, scratch, opened).children();
            } else if (entry.isFolder()) {
                if (depth == MOST_DEPTH) throw new Refusal("is deeper than the limit of 20 folders");
                if (depth > 0 && entry.isLink()) throw new Refusal("is a link to another folder");
                children = entry.children();
            } else if (entry.name.matches("(?is).*\\.(rar|7z|tar|t?gz|bz2|xz|jar)")) {
                cause = "is an archive other than a zip";
            } else if (entry.name.matches("(?is).*\\.(docx?|odt|rtf|pages|pdf)|.*online ?text\\.html")) {
                cause = "is a document, not a .java file";
            } else if (entry.is(".java.txt")) {
                cause = "has a name that ends in .txt, and not in .java";
            } else if (entry.is(".py")) {
                cause = "is Python, which runs in the page: drop it on My code";
            }
        } catch (Refusal refusal) {
            cause = refusal.getMessage();
        } catch (IOException | IllegalArgumentException unreadable) {
            cause = entry.is(".zip") ? "is damaged or has a password" : "is damaged or cannot be opened";
        }
        if (cause != null) unread.add((upload.name.isEmpty() ? entry.name : upload.name) + " was not read: it " + cause + ".");
        try {
            for (Entry child : children) {
                Upload inner = new Upload(child, (upload.name.isEmpty() ? "" : upload.name + "/") + child.name, upload.attempt);
                read(inner, depth + 1, nesting + (entry.isFolder() ? 0 : 1), scratch, sources);
            }
        } finally {
            for (Closeable each : opened) each.close();
        }
    }

    private void readJava(Upload upload, List<Source> sources) throws IOException, Refusal {
        byte[] bytes = upload.entry.read(MOST_FILE_BYTES);
        if (bytes == null) throw new Refusal("is larger than the limit of 500 kB");
        javaBytes += bytes.length;
        Source source = Source.decode(upload.name, bytes);
        source.attempt = upload.attempt;
        source.time = upload.entry.time();
        // The runner itself may be there under any name.
        if (!source.text.contains("\npublic final class Gridwalk ")) sources.add(source);
    }
}
