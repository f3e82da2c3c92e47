import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a list of students from a class's folder or zip, as course sites give it. */
final class Download {
    private static final int MOST_ZIP_BYTES = 200_000_000;
    private static final String GRADESCOPE_INDEX = "submission_metadata.yml";

    /** In each pattern, `key` is what all of a student's entries share, and `file` is the name that they gave. */
    private enum Site {
        BLACKBOARD("(?<key>.+_(?<student>(?<id>[^_]+)))_attempt_(?<attempt>\\d{4}(-\\d\\d){5})(\\.txt|_(?<file>.+))", null),
        MOODLE("(?<key>(?<student>.+?)_(?<id>\\d+))_assignsubmission_[a-z]+(?<attempt>)_?(?<file>.*)",
                "${key}_assignsubmission_file/feedback.txt"),
        BRIGHTSPACE("(?<key>(?<id>\\d+)-\\d+ - (?<student>.+?)) - (?<attempt>[^-]*\\d{4}[^-]*?)( - (?<file>.+))?",
                "${key} - ${attempt}/feedback.txt"),
        CANVAS("(?<key>(?<student>[\\p{Ll}\\p{Lo}\\p{M}\\d_]*?)_?(LATE_)?(?<=^|_)(?<id>\\d{2,}|anon_[A-Za-z0-9]+))"
                + "_((?<attempt>\\d{3,})_(?<file>.+)|(text|link)\\.html)", "${key}_${attempt}_feedback.txt"),
        GRADESCOPE("(?<key>(?<student>submission_(?<id>\\d+)))(?<attempt>)(?<file>)", null);

        final Pattern pattern;
        final String feedbackName;

        Site(String pattern, String feedbackName) {
            this.pattern = Pattern.compile("^" + pattern + "$");
            this.feedbackName = feedbackName;
        }

        static Site of(Entry entry) {
            for (Site site : values()) if (site.pattern.matcher(entry.name).matches()) return site;
            return null;
        }
    }

    private Download() {}

    static List<Student> studentsOf(Entry root, Path scratch) throws IOException, Refusal {
        if (!root.isFolder() && !root.is(".zip")) throw new Refusal("--class needs a folder or a zip of submissions.");
        List<Entry> entries = unwrap(contentsOf(root, scratch), scratch);
        Map<String, Student> students = new LinkedHashMap<>();
        String index = "";
        for (Entry entry : entries) {
            Site site = Site.of(entry);
            if (site != null) add(entry, site, students);
            else if (entry.name.equals(GRADESCOPE_INDEX)) index = textOf(entry);
            else if (!isIndex(entry)) students.put(entry.name, Student.of(entry));
        }
        for (String record : index.split("\n(?=\\S)")) {
            if (!record.matches("(?s)submission_\\d+:.*")) continue;
            String folder = record.substring(0, record.indexOf(':'));
            String id = folder.replaceAll("\\D", "");
            // One who handed in no file has no folder.
            Student student = students.computeIfAbsent("GRADESCOPE " + id, unused -> new Student(folder));
            student.id = id;
            List<String> names = new ArrayList<>();
            String submitters = record.replaceFirst("(?s).*?:submitters:(.*?)(\n  :.*|$)", "$1");
            for (Matcher name = Pattern.compile(":name: *(['\"]?)(.*)\\1").matcher(submitters); name.find(); ) {
                names.add(name.group(2).replace("''", "'").replace("\\\"", "\""));
            }
            if (!names.isEmpty()) student.student = String.join(", ", names);
        }
        return new ArrayList<>(students.values());
    }

    private static String textOf(Entry entry) throws IOException {
        byte[] bytes = entry.read(20_000_000);
        return bytes == null ? "" : new String(bytes, StandardCharsets.UTF_8).replace("\r", "");
    }

    private static boolean isIndex(Entry entry) {
        return !entry.isFolder() && entry.name.matches("(?is).*\\.(csv|xlsx?|ya?ml|json)|readme.*");
    }

    /** A class's zip stays open until the runner ends. */
    private static List<Entry> contentsOf(Entry entry, Path scratch) throws IOException, Refusal {
        if (entry.isFolder()) return entry.children();
        try {
            return entry.unzip(MOST_ZIP_BYTES, scratch, new ArrayList<>()).children();
        } catch (IOException | IllegalArgumentException unreadable) {
            throw new Refusal(entry.name + " is damaged or has a password.");
        } catch (Refusal refusal) {
            throw new Refusal(entry.name + " " + refusal.getMessage() + ".");
        }
    }

    /** Opens what only wraps the class: a lone folder or zip that is not one student's, or any that holds a site's names. */
    private static List<Entry> unwrap(List<Entry> entries, Path scratch) throws IOException {
        List<Entry> others = new ArrayList<>(entries);
        others.removeIf(Download::isIndex);
        List<Entry> unwrapped = new ArrayList<>();
        for (Entry entry : entries) {
            List<Entry> inside = List.of();
            try {
                boolean mayWrap = Site.of(entry) == null && !entry.isLink() && others.size() < 10;
                if (mayWrap && (entry.isFolder() || entry.is(".zip"))) inside = unwrap(contentsOf(entry, scratch), scratch);
            } catch (Refusal | IOException unreadable) {
                // It gets a row, which names the cause.
            }
            boolean wraps = inside.stream().anyMatch(each -> Site.of(each) != null)
                    || others.size() == 1 && inside.size() > 1 && !isProject(inside);
            unwrapped.addAll(wraps ? inside : List.of(entry));
        }
        return unwrapped;
    }

    /** One student's work has a src folder, or files that are named after their classes. */
    private static boolean isProject(List<Entry> entries) throws IOException {
        boolean hasJava = false;
        for (Entry entry : entries) {
            if (entry.name.equals("src")) return true;
            if (!entry.is(".java")) continue;
            String name = Pattern.quote(entry.name.replaceFirst("[^\\p{L}\\d_].*", ""));
            if (!Pattern.compile("(class|interface|enum|record)\\s+" + name + "\\b").matcher(textOf(entry)).find()) return false;
            hasJava = true;
        }
        return hasJava && entries.stream().filter(each -> each.isFolder() || each.is(".zip")).count() < 2;
    }

    private static void add(Entry entry, Site site, Map<String, Student> students) throws IOException {
        Matcher parts = site.pattern.matcher(entry.name);
        parts.matches();
        String key = parts.group("key");
        Student student = students.computeIfAbsent(site + " " + (site == Site.BLACKBOARD ? key : parts.group("id")), unused -> {
            Student first = new Student(key);
            first.student = parts.group("student").isEmpty() ? null : parts.group("student");
            first.id = parts.group("id");
            return first;
        });
        String late = "The course site marks it as late.";
        if (site == Site.CANVAS && key.contains("LATE_") && !student.remarks.contains(late)) student.remarks.add(late);
        String file = parts.group("file");
        if (file == null && !entry.isFolder()) {
            String typed = "A typed answer or a link was not read: it is not a .java file.";
            if (site == Site.CANVAS && !student.unread.contains(typed)) student.unread.add(typed);
            // A username may hold a _, and only the receipt tells where it starts.
            Matcher receipt = Pattern.compile("Name: .*\\((.+)\\)").matcher(site == Site.BLACKBOARD ? textOf(entry) : "");
            if (receipt.find() && key.endsWith("_" + receipt.group(1))) student.id = student.student = receipt.group(1);
            return;
        }
        long attempt = numberOf(parts.group("attempt"));
        if (site.feedbackName != null && student.uploads.stream().allMatch(upload -> upload.attempt < attempt)) {
            student.feedbackName = parts.replaceFirst(site.feedbackName);
        }
        if (site == Site.BLACKBOARD || site == Site.BRIGHTSPACE) student.newestAttempt = Math.max(student.newestAttempt, attempt);
        student.uploads.add(new Student.Upload(entry, file == null ? "" : file, attempt));
    }

    /** A number that grows with time, from a file's id, a timestamp, or a date such as "Mar 2, 2026 205 PM". */
    private static long numberOf(String attempt) {
        Matcher date = Pattern.compile("([A-Z][a-z]{2})\\D*(\\d+), (\\d{4}) (\\d\\d?)\\D?(\\d\\d)\\W*([AP])M").matcher(attempt);
        if (!date.find()) return Long.parseLong(("0" + attempt.replaceAll("\\D", "")).replaceFirst("(?<=.{18}).*", ""));
        int month = "JanFebMarAprMayJunJulAugSepOctNovDec".indexOf(date.group(1)) / 3;
        long day = (Long.parseLong(date.group(3)) * 12 + month) * 31 + Integer.parseInt(date.group(2));
        int hour = Integer.parseInt(date.group(4)) % 12 + (date.group(6).equals("P") ? 12 : 0);
        return (day * 24 + hour) * 60 + Integer.parseInt(date.group(5));
    }
}
