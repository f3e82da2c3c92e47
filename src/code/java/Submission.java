import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One student's work, on its way from files to a line of the result. */
final class Submission {
    private final Student student;
    private final List<String> remarks = new ArrayList<>();
    private final List<Object> files = new ArrayList<>();
    private List<Object> errors = List.of();
    private List<String> passedOver = List.of();
    private String suite;
    private Job job;
    private String problem;

    /** Compiles it. Whatever goes wrong costs only this submission. */
    Submission(Student student, Json plan, Javac javac, Path scratch) {
        this.student = student;
        try {
            compile(student.sources(scratch), plan, javac);
        } catch (Refusal refusal) {
            problem = refusal.getMessage();
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError | AssertionError failure) {
            problem = "The compiler failed on it, with " + failure.getClass().getSimpleName() + ".";
        }
        remarks.addAll(student.remarks);
    }

    /** The result file's first line. */
    static String heading(Json plan, boolean isClass) {
        String json = Json.of(Json.object("format", "gridwalk-result", "version", 2, "isClass", isClass,
                "asked", plan.get("asked"), "submissions", List.of()));
        return json.substring(0, json.length() - "]}".length()) + "\n";
    }

    private void compile(List<Source> all, Json plan, Javac javac) throws IOException, Refusal {
        if (all.isEmpty()) throw new Refusal("No .java file was found.");
        Builder builder = new Builder(javac, all, plan);
        Selection selection = builder.selection;
        suite = selection.suite == null ? null : selection.suite.text("id");
        passedOver = selection.passedOver;
        errors = builder.errors;
        for (Outline file : selection.needed) {
            files.add(Json.object("name", file.source.path, "text", file.source.text));
            if (file.publicType != null && !file.source.stem().equals(file.publicType)) {
                remarks.add("javac would refuse " + file.source.fileName() + ": it must be named " + file.publicType + ".java.");
            }
        }
        String packageName = selection.needed.get(0).packageName;
        if (packageName != null) remarks.add("It is in the package " + packageName + ".");
        job = builder.build();
        remarks.addAll(selection.remarks);
        if (job != null) job.suite = suite;
    }

    /** Gives its line of the result. It can be run again, with other cases. */
    String runWith(Supervisor supervisor, Json plan, boolean isInClass) throws IOException, InterruptedException {
        List<String> recordings = List.of();
        if (job != null) {
            job.plan = Json.of(plan);
            job.isInClass = isInClass;
            problem = null;
            try {
                recordings = supervisor.run(job);
            } catch (Refusal refusal) {
                problem = refusal.getMessage();
            }
        }
        String json = Json.of(Json.object("name", student.name, "student", student.student, "id", student.id,
                "feedbackName", student.feedbackName, "language", "java", "release", Runtime.version().feature(),
                "suite", suite, "files", files, "passedOver", passedOver, "unread", student.unread, "remarks", remarks,
                "errors", errors, "problem", problem));
        return json.substring(0, json.length() - 1) + ",\"recordings\":[" + String.join(",", recordings) + "]}";
    }

    String summary() {
        String outcome = problem != null ? "not run. " + problem : errors.isEmpty() ? "recorded" : "does not compile";
        // A name must not be able to send commands to the terminal.
        return (student.name + ": " + outcome).replaceAll("\\p{Cc}", " ");
    }
}
