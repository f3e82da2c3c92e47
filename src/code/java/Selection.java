import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which of a submission's files are tried, and with which of the plan's suites. */
final class Selection {
    /** So many of a suite's names or phrases make a file its subject. */
    private static final int LEAST_CLUES = 2;
    private static final int NAMES_OF_A_WHOLE_CLASS = 4;
    /** Unpacking a zip gives its files times that are this close. */
    private static final int SAME_TIME_MILLIS = 2000;

    /** The suite for a class or a program. Null if the functions of the file are to be tried instead. */
    Json suite;
    /** The subject and the files that it needs, so that a stray test or an old copy cannot stop it compiling. */
    final List<Outline> needed = new ArrayList<>();
    /** Other files that can be compiled along with those. */
    final List<Outline> spare = new ArrayList<>();
    /** Other work that could as well have been the subject. */
    final List<String> passedOver = new ArrayList<>();
    final List<String> remarks = new ArrayList<>();

    Selection(List<Outline> all, Json plan) throws Refusal {
        List<Outline> files = newestCopies(all);
        Outline subject = null;
        int most = 0;
        for (Json each : plan.get("suites").items()) {
            for (Outline file : files) {
                int score = score(file, each, plan);
                if (score <= most) continue;
                most = score;
                subject = file;
                suite = each;
            }
        }
        if (subject == null) {
            throw new Refusal("None of its Java has a grid function, or looks like one of the assignments."
                    + (plan.has("signature") ? " This would work: " + plan.text("signature") : ""));
        }
        needed.add(subject);
        if (suite.text("kind").equals("program") && !subject.declares("main")) {
            List<String> types = subject.topTypes;
            files.stream().filter(file -> file.declares("main") && file.mentionsAny(types)).limit(1)
                    .forEach(file -> needed.add(0, file));
        }
        // The class that is asked for may inherit all of its methods.
        for (Outline file : files) {
            boolean isNamed = !Collections.disjoint(file.topTypes, suite.get("names").texts());
            if (isNamed && file.mentionsAny(subject.topTypes) && !clashes(file, needed)) needed.add(0, file);
        }
        for (int i = 0; i < needed.size(); i++) {
            for (Outline file : files) if (!clashes(file, needed) && needed.get(i).mentionsAny(file.topTypes)) needed.add(file);
        }
        for (Outline file : files) {
            if (needed.contains(file)) continue;
            if (score(file, suite, plan) == most && !file.mentionsAny(subject.topTypes)) passedOver.add(file.source.path);
            if (file.hasSyntaxError) remarks.add(file.source.path + " does not compile.");
            else if (!clashes(file, needed) && !clashes(file, spare)) spare.add(file);
        }
        if (suite.text("kind").equals("function")) suite = null;
    }

    /** The suite that the user chose comes first, then named classes and functions, then programs, then any grid. */
    private static int score(Outline file, Json suite, Json plan) {
        int clues = namesIn(file, suite);
        for (String phrase : suite.get("phrases").texts()) {
            if (Pattern.compile(phrase, Pattern.CASE_INSENSITIVE).matcher(file.strings).find()) clues++;
        }
        int chosen = suite.text("id").equals(plan.text("suite")) ? 1000 : 0;
        if (suite.text("kind").equals("function")) {
            // A whole assignment is other work, though one of its methods may fit the function that is asked for.
            boolean isAssignment = plan.get("suites").items().stream().anyMatch(other -> namesIn(file, other) >= NAMES_OF_A_WHOLE_CLASS);
            if (isAssignment && !plan.has("method")) return 0;
            // One that indexes a grid and declares none most likely does not compile, and is to be told so.
            if (!file.hasGrid && !file.source.text.contains("][")) return 0;
            return chosen + (file.declares(plan.text("method")) ? 100 : clues > 0 ? 25 : file.hasGrid || file.hasSyntaxError ? 2 : 1);
        }
        int enough = chosen > 0 ? 1 : LEAST_CLUES;
        return clues < enough ? 0 : chosen + 10 * clues + (suite.has("names") ? 10 : 0);
    }

    private static int namesIn(Outline file, Json suite) {
        return (int) suite.get("names").texts().stream().filter(file::declares).count();
    }

    private static boolean clashes(Outline file, List<Outline> others) {
        return others.stream().anyMatch(other -> other == file || !Collections.disjoint(other.topTypes, file.topTypes));
    }

    private static String identityOf(Outline file) {
        return file.publicType != null ? file.publicType : file.source.stem();
    }

    /** Browsers and course sites number a second file of the same name: Table-1.java, Table (2).java. */
    private static long copyNumber(Outline file) {
        Matcher number = Pattern.compile("(?:-|\\()(\\d{1,2})\\)?\\.(?:java$|zip/)").matcher(file.source.path);
        return number.find() ? Long.parseLong(number.group(1)) : 0;
    }

    private static void keepHighest(List<Outline> copies, ToLongFunction<Outline> rank, long slack) {
        long highest = copies.stream().mapToLong(rank).max().orElseThrow();
        copies.removeIf(copy -> rank.applyAsLong(copy) < highest - slack);
    }

    private List<Outline> newestCopies(List<Outline> all) {
        List<Outline> newest = new ArrayList<>();
        List<Outline> left = new ArrayList<>(all);
        left.sort(Comparator.comparing(file -> file.source.path.length()));
        while (!left.isEmpty()) {
            String identity = identityOf(left.get(0));
            List<Outline> copies = new ArrayList<>(left);
            copies.removeIf(file -> !identityOf(file).equals(identity));
            left.removeAll(copies);
            List<Outline> best = new ArrayList<>(copies);
            keepHighest(best, file -> file.source.attempt, 0);
            keepHighest(best, file -> file.source.path.matches("(?is)(.*[^a-z])?(old|backup|bak)[^a-z].*") ? 0 : 1, 0);
            keepHighest(best, Selection::copyNumber, 0);
            keepHighest(best, file -> file.source.time, SAME_TIME_MILLIS);
            Source kept = best.get(0).source;
            newest.add(best.get(0));
            for (Outline copy : copies) {
                if (copy.source.text.equals(kept.text)) continue;
                boolean isOlder = !best.contains(copy);
                if (!isOlder) passedOver.add(copy.source.path);
                else if (copy.source.attempt < kept.attempt) remarks.add("An earlier attempt at " + copy.source.path + " was passed over.");
                else remarks.add("An older copy, " + copy.source.path + ", was passed over for " + kept.path + ".");
            }
        }
        return newest;
    }
}
