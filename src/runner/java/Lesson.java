import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How to recognise one assignment's programs, and what to try on them. */
final class Lesson {
    private static final Pattern COMMENT = Pattern.compile("//[^\n]*|/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern STRING = Pattern.compile("\"[^\"\n]*\"");
    private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface|enum|record)\\s+([\\w$]+)");

    final String id;
    final String className;
    /** Patterns that such a program's source is likely to match. */
    final String[] signs;
    /** Each is a board and its trials, separated by spaces. */
    final String[] cases;

    Lesson(String id, String className, String[] signs, String[] cases) {
        this.id = id;
        this.className = className;
        this.signs = signs;
        this.cases = cases;
    }

    /** This goes by the text, since it must also work on a file that does not compile. */
    int signsIn(Source source) {
        String code = COMMENT.matcher(source.text).replaceAll(" ");
        int count = 0;
        for (String sign : signs) {
            if (Pattern.compile(sign, Pattern.CASE_INSENSITIVE).matcher(code).find()) count++;
        }
        return count;
    }

    /** The file and those that it needs, so that a stray test or an old copy cannot stop it compiling. */
    List<Source> filesFor(Source subject, List<Source> all) {
        List<Source> others = new ArrayList<>(all);
        others.remove(subject);
        String folder = subject.path.substring(0, subject.path.lastIndexOf('/') + 1);
        others.sort(Comparator.comparing((Source other) -> !other.path.startsWith(folder))
                .thenComparing(other -> other.path.length()));
        List<Source> chosen = new ArrayList<>(List.of(subject));
        List<String> declared = typesIn(subject);
        if (className.isEmpty() && !hasMain(subject)) {
            for (Source other : others) {
                if (!hasMain(other) || !mentions(codeOf(other), declared)) continue;
                chosen.add(0, other);
                declared.addAll(typesIn(other));
                break;
            }
        }
        for (int i = 0; i < chosen.size(); i++) {
            String code = codeOf(chosen.get(i));
            for (Source other : others) {
                List<String> types = typesIn(other);
                if (types.isEmpty() || declared.contains(types.get(0))) continue;
                types.removeAll(declared);
                if (!mentions(code, types)) continue;
                chosen.add(other);
                declared.addAll(types);
            }
        }
        List<Source> numbered = new ArrayList<>();
        int line = 0;
        for (Source source : chosen) {
            numbered.add(new Source(source.path, source.text, line));
            line += source.lineCount();
        }
        return numbered;
    }

    private static boolean hasMain(Source source) {
        return Pattern.compile("\\bvoid\\s+main\\s*\\(").matcher(codeOf(source)).find();
    }

    private static String codeOf(Source source) {
        return COMMENT.matcher(STRING.matcher(source.text).replaceAll("")).replaceAll(" ");
    }

    private static boolean mentions(String code, List<String> names) {
        for (String name : names) {
            if (Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(code).find()) return true;
        }
        return false;
    }

    private static List<String> typesIn(Source source) {
        List<String> types = new ArrayList<>();
        for (Matcher found = TYPE.matcher(codeOf(source)); found.find(); ) types.add(found.group(1));
        return types;
    }
}
